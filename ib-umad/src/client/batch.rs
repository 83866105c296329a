//! Many typed requests in one call.

use ib_mad_types::Attribute;
use ib_mad_types::class::Class;

use super::{Client, Select, Target};
use crate::Error;

impl Client {
    /// A [`get`](Self::get) for each target and selection, with a window of them in flight. Each has
    /// its own result, in the order given. There may be any number.
    ///
    /// # Errors
    ///
    /// If the port cannot receive.
    pub fn get_many<A: Attribute<Class: Class>>(
        &mut self,
        requests: impl IntoIterator<Item = (impl Into<Target>, impl Select<A>)>,
    ) -> Result<Vec<Result<A::Wire, Error>>, Error> {
        let options = self.options();
        let ahead = options.window.max(options.smp_window);
        let first = self.next_ticket();
        let mut requests = requests.into_iter().fuse();
        let mut results = Vec::new();
        // The index in `results` for each ticket, since a refused request has none.
        let mut places = Vec::new();
        let mut pending = 0;
        loop {
            if let Some((target, which)) = (pending < ahead).then(|| requests.next()).flatten() {
                let request = which.apply(A::Class::get());
                let submitted = self.submit_for_call(target, request);
                if submitted.is_ok() {
                    places.push(results.len());
                    pending += 1;
                }
                results.push(submitted.map(|_| A::Wire::default()));
            } else if pending > 0 {
                let (ticket, result) = self.result_from(first)?;
                let place = places[(ticket.number() - first.number()) as usize];
                results[place] = result.and_then(|response| response.attribute::<A>().copied());
                pending -= 1;
            } else {
                return Ok(results);
            }
        }
    }
}
