//! Where exchanges go when they end.

use super::directions::Directions;
use super::exchange::Exchange;

pub(super) struct Outlet<'a> {
    /// Tells a timeout from a reply that the input could not have shown.
    pub(super) directions: &'a Directions,
    pub(super) sink: &'a mut dyn FnMut(&Exchange),
}

impl Outlet<'_> {
    pub(super) fn send(&mut self, exchange: &Exchange) {
        (self.sink)(exchange);
    }
}
