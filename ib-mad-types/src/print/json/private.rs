//! The object under `private_data`.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::lists;
use super::strings::Quoted;
use crate::print::private::Private;

impl Serialize for Private<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("protocol", &Quoted(self.data.protocol()))?;
        map.serialize_entry("layout", self.data.schema().name())?;
        if let Some(reason) = self.data.reject_reason() {
            map.serialize_entry("reject_reason", &Quoted(reason))?;
        }
        // No protocol's layout has a secret.
        lists::serialize(&mut map, false, &|report| self.walk(report))?;
        map.end()
    }
}
