//! Chooses MADs by class and attribute.

use ib_layout::IbLayout;
use ib_mad_types::__programs::find_layout;
use ib_mad_types::common::{AttributeId, MadHeader, MadWire, Method, MgmtClass};
use ib_mad_types::{Entry, MadView, Registry};

use crate::conversations::Connection;
use crate::output::PickedLayout;

/// An empty list lets everything through.
pub(crate) struct Filter {
    pub(crate) classes: Vec<MgmtClass>,
    pub(crate) attributes: Vec<Attribute>,
}

#[derive(Clone)]
pub(crate) enum Attribute {
    /// In any class.
    Id(AttributeId),
    Named(&'static Entry),
}

impl Filter {
    pub(crate) fn is_empty(&self) -> bool {
        self.classes.is_empty() && self.attributes.is_empty()
    }

    /// Whether `-a` has this entry's name.
    pub(crate) fn names(&self, entry: &Entry) -> bool {
        self.attributes
            .iter()
            .any(|it| matches!(it, Attribute::Named(named) if named.name() == entry.name()))
    }

    pub(crate) fn allows(&self, mad: &[u8], shape: Option<&PickedLayout>) -> bool {
        let Ok(header) = MadHeader::view(mad) else {
            return self.is_empty();
        };
        let is_wanted = |attribute: &Attribute| match (attribute, shape) {
            (Attribute::Id(id), _) => *id == header.attribute_id(),
            (Attribute::Named(wanted), Some(shape)) => shape.answers_to(wanted.name()),
            (Attribute::Named(wanted), None) => MadView::parse(mad)
                .ok()
                .and_then(|view| Registry::BUILTIN.attribute(&view))
                .is_some_and(|entry| entry.name() == wanted.name()),
        };
        (self.classes.is_empty() || self.classes.contains(&header.mgmt_class()))
            && (self.attributes.is_empty() || self.attributes.iter().any(is_wanted))
    }

    /// Whether it allows any message of the connection.
    pub(crate) fn allows_connection(&self, connection: &Connection) -> bool {
        connection.attributes.iter().any(|&id| {
            let mut mad = MadWire::default();
            let header = mad.mad_header_mut();
            header.set_mgmt_class(MgmtClass::COM_MGT);
            header.set_method(Method::SEND);
            header.set_attribute_id(id);
            self.allows(&mad.0, None)
        })
    }
}

pub(crate) fn parse_attribute(text: &str) -> Result<Attribute, String> {
    if text
        .trim()
        .starts_with(|first: char| first.is_ascii_digit())
    {
        return text
            .parse()
            .map(Attribute::Id)
            .map_err(|error| error.to_string());
    }
    let entry = find_layout(text).map_err(|error| error.to_string())?;
    match entry.attribute_id() {
        Some(_) => Ok(Attribute::Named(entry)),
        None => Err(format!(
            "{} is a part of other layouts, not an attribute",
            entry.name()
        )),
    }
}
