//! The bytes of a request, and what is written into them before they go.

use ib_mad_types::class::{Class, MlnxNodeToNode, MlnxVendor};
use ib_mad_types::common::{Mad, MadHeader, MadHeaderWire, Method, MgmtClass};
use ib_mad_types::ib_layout::IbLayout;
use ib_mad_types::smp::{DirectedPath, SmpDirectedRoute};
use ib_mad_types::{MadView, ManagementKey, Part, Registry};

use super::Options;
use crate::Error;

/// A request, which is at least as long as its class's headers.
#[expect(clippy::large_enum_variant, reason = "one MAD must not allocate")]
pub(super) enum Message {
    Single { bytes: [u8; Mad::SIZE], len: usize },
    Long(Box<[u8]>),
}

impl Message {
    /// A copy of `request`, with its class's key unless it has one.
    pub(super) fn new(request: &MadView<'_>, options: &Options) -> Self {
        let (given, class) = (request.as_bytes(), request.mgmt_class());
        let mut message = if given.len() > Mad::SIZE {
            Self::Long(given.into())
        } else {
            let mut bytes = [0; Mad::SIZE];
            bytes[..given.len()].copy_from_slice(given);
            let len = if class.is_smp() {
                Mad::SIZE
            } else {
                given.len()
            };
            Self::Single { bytes, len }
        };
        if let Some((offset, key)) = class.key_offset().zip(key_for(class, options)) {
            let key = key.0.to_be_bytes();
            let field = message.bytes_mut().get_mut(offset..offset + key.len());
            if let Some(field) = field.filter(|field| field.iter().all(|&byte| byte == 0)) {
                field.copy_from_slice(&key);
            }
        }
        message
    }

    /// Makes an SMP go along `path`.
    pub(super) fn direct(&mut self, path: &DirectedPath) {
        self.header_mut()
            .set_mgmt_class(MgmtClass::SUBN_DIRECTED_ROUTE);
        path.write_to(SmpDirectedRoute::view_mut(self.bytes_mut()).expect("an SMP is padded"));
    }

    pub(super) fn view(&self) -> MadView<'_> {
        let bytes = match self {
            Self::Single { bytes, len } => &bytes[..*len],
            Self::Long(bytes) => bytes,
        };
        MadView::parse(bytes).expect("the bytes are those of a view")
    }

    pub(super) fn header_mut(&mut self) -> &mut MadHeaderWire {
        MadHeader::view_mut(self.bytes_mut()).expect("the bytes are those of a view")
    }

    fn bytes_mut(&mut self) -> &mut [u8] {
        match self {
            Self::Single { bytes, len } => &mut bytes[..*len],
            Self::Long(bytes) => bytes,
        }
    }
}

fn key_for(class: MgmtClass, options: &Options) -> Option<ManagementKey> {
    const MLNX: MgmtClass = MlnxVendor::ID.mgmt_class();
    const MLNX_N2N: MgmtClass = MlnxNodeToNode::ID.mgmt_class();
    Some(match class {
        MgmtClass::SUBN_LID_ROUTED | MgmtClass::SUBN_DIRECTED_ROUTE => options.m_key,
        MgmtClass::SUBN_ADM => options.sm_key,
        MgmtClass::BASEBOARD_MGT => options.b_key,
        MgmtClass::CONGESTION_MGT => options.cc_key,
        MLNX => options.vendor_key,
        MLNX_N2N => options.node_to_node_key,
        _ => return None,
    })
}

/// Whether a reply is to be expected. Baseboard management answers a Send with a Send.
pub(super) fn expects_reply(mad: &MadView<'_>) -> bool {
    let baseboard = mad.mgmt_class() == MgmtClass::BASEBOARD_MGT && mad.method() == Method::SEND;
    !mad.is_response() && (mad.method().response().is_some() || baseboard)
}

/// Whether some of what a reply reports is missing, given that the port `cut` it or did not.
pub(super) fn is_incomplete(reply: &MadView<'_>, cut: bool) -> bool {
    // A refusal says all in its status, and a single record is measured when it is read.
    let single_record = reply.mgmt_class() == MgmtClass::SUBN_ADM
        && matches!(reply.method(), Method::GET_RESP | Method::DELETE_RESP);
    reply.status().is_success() && (cut && !single_record || reply.part() == Part::First)
}

pub(super) fn cut_short(reply: &MadView<'_>) -> Error {
    Error::Cut {
        attribute: attribute_name(reply),
        len: reply.as_bytes().len(),
    }
}

pub(super) fn attribute_name(mad: &MadView<'_>) -> String {
    match Registry::BUILTIN.attribute(mad) {
        Some(entry) => entry.name().to_owned(),
        None => format!(
            "attribute {} of class {}",
            mad.attribute_id(),
            mad.mgmt_class()
        ),
    }
}
