//! A request for an attribute that is known only at run time.

use crate::Entry;
use crate::class::{ClassId, VERSIONS};
use crate::common::{MadWire, Method};
use crate::mad::blank_request;

/// A request whose data is zero, and whose modifier has only what picks the entry's shape. It is
/// `None` unless the entry is an attribute of `class`.
pub fn request(entry: &Entry, class: ClassId, method: Method) -> Option<MadWire> {
    let id = entry.attribute_id().filter(|_| entry.is_in(class))?;
    let known = VERSIONS.iter().find(|(known, _)| *known == class);
    let mut mad = blank_request(class, known.map_or(1, |&(_, version)| version), method);
    let header = mad.mad_header_mut();
    header.set_attribute_id(id);
    header.set_attribute_modifier(entry.shape_modifier());
    Some(mad)
}
