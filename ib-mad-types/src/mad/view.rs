use core::fmt;

use ib_layout::IbLayout;

use super::MadError;
use crate::attribute::{self, offset_in};
use crate::class::{ClassId, ClassSet};
use crate::common::{
    AttributeId, MadHeader, MadHeaderWire, MadWire, Method, MgmtClass, Status, TransactionId,
};
use crate::smp::{DirectedPath, MadHeaderDirectedWire, SmpDirectedRoute};
use crate::vendor::VendorRange2Mad;
use crate::{Attribute, ModifierWire, Oui};

/// In baseboard management, the modifier's lowest bit marks a Send as a reply.
pub(super) const BASEBOARD_RESPONSE: u32 = 1;

/// A MAD of any class, read in place.
///
/// ```
/// use ib_mad_types::class::{Class, Subn};
/// use ib_mad_types::smp::{NodeInfo, NodeInfoWire};
/// use ib_mad_types::{AnyAttribute, MadView};
///
/// let request = Subn::get::<NodeInfo>();
/// # let reply = request.view().reply()?.with_attribute(&NodeInfoWire::default().with_num_ports(36))?;
/// # let received = reply.as_bytes();
/// let reply = MadView::parse(received)?;
/// assert!(reply.answers(&request.view()));
/// reply.check_status()?;
///
/// // Ask for the attribute that you expect,
/// assert_eq!(reply.attribute::<NodeInfo>()?.num_ports(), 36);
///
/// // or take what comes.
/// match reply.any_attribute()? {
///     AnyAttribute::NodeInfo(node) => println!("{}", node.node_guid()),
///     _ => println!("{} bytes of attribute {}", reply.data().len(), reply.attribute_id()),
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// The base version and class version are not checked, so that an agent can answer a bad one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct MadView<'a> {
    header: &'a MadHeaderWire,
    /// At least as long as the class's headers.
    bytes: &'a [u8],
}

impl<'a> MadView<'a> {
    /// Views `bytes` as one MAD, whatever its class, attribute and status.
    ///
    /// Pass the length that was received. An SA reply may be shorter than 256 bytes, and a
    /// reassembled one longer.
    ///
    /// # Errors
    ///
    /// If the bytes end inside the class's headers.
    #[inline]
    pub fn parse(bytes: &'a [u8]) -> Result<Self, MadError> {
        let header = layout_at::<MadHeader>(bytes, 0)?;
        let needed = header.mgmt_class().data_offset();
        if bytes.len() < needed {
            return Err(MadError::Truncated {
                part: "class's headers",
                needed,
                available: bytes.len(),
            });
        }
        Ok(Self { header, bytes })
    }

    /// Views a whole MAD, which has the headers of any class.
    #[inline]
    pub(super) fn of(mad: &'a MadWire) -> Self {
        Self {
            header: mad.mad_header(),
            bytes: &mad.0,
        }
    }

    /// All the bytes. A class's own header is a view of them, such as `SaHeader::view(mad.as_bytes())`.
    #[inline]
    pub const fn as_bytes(&self) -> &'a [u8] {
        self.bytes
    }

    /// The common header.
    #[inline]
    pub const fn header(&self) -> &'a MadHeaderWire {
        self.header
    }

    /// The class's number.
    #[inline]
    pub const fn mgmt_class(&self) -> MgmtClass {
        self.header.mgmt_class()
    }

    /// The class, with its vendor if it has one.
    #[inline]
    pub fn class_id(&self) -> ClassId {
        let class = self.mgmt_class();
        if !class.is_vendor_range2() {
            return ClassId::new(class);
        }
        match self.bytes.get(VendorRange2Mad::OUI.byte_offset()..) {
            Some(&[high, middle, low, ..]) => {
                ClassId::vendor(class, Oui(u32::from_be_bytes([0, high, middle, low])))
            }
            _ => ClassId::new(class),
        }
    }

    /// The operation.
    #[inline]
    pub const fn method(&self) -> Method {
        self.header.method()
    }

    /// The status, without the direction bit of a directed-route SMP.
    #[inline]
    pub const fn status(&self) -> Status {
        match self.mgmt_class() {
            MgmtClass::SUBN_DIRECTED_ROUTE => MadHeaderDirectedWire(self.header.0).status(),
            _ => self.header.status(),
        }
    }

    /// The transaction id.
    #[inline]
    pub const fn transaction_id(&self) -> TransactionId {
        self.header.transaction_id()
    }

    /// The attribute's number.
    #[inline]
    pub const fn attribute_id(&self) -> AttributeId {
        self.header.attribute_id()
    }

    /// The bytes after the class's headers: in an SMP its 64 bytes of data, otherwise all the rest.
    #[inline]
    pub fn data(&self) -> &'a [u8] {
        let class = self.mgmt_class();
        let end = if class.is_smp() {
            class.data_end().min(self.bytes.len())
        } else {
            self.bytes.len()
        };
        self.bytes.get(class.data_offset()..end).unwrap_or_default()
    }

    /// Whether the class and attribute id are those of `A`.
    #[inline]
    pub fn is<A: Attribute>(&self) -> bool {
        self.attribute_id() == A::ID && self.is_in::<A::Class>()
    }

    /// The attribute, whatever the status. In an SA table it is the first record, which must be whole:
    /// [`table`](Self::table) also reads shorter revisions.
    ///
    /// # Errors
    ///
    /// If the MAD has another attribute or another shape of it, ends inside it, is an empty table, or
    /// is an RMPP packet that does not start a message.
    #[inline]
    pub fn attribute<A: Attribute>(&self) -> Result<&'a A::Wire, MadError> {
        let modifier = self.modifier::<A>()?;
        // With a single class, all that depends on it is known at compile time.
        let class = <A::Class as ClassSet>::MEMBERS
            .only()
            .map_or(self.mgmt_class(), ClassId::mgmt_class);
        let bytes = if class.uses_rmpp() {
            self.message_start()?
        } else {
            self.bytes
        };
        let wire = layout_at::<A>(bytes, offset_in(A::OFFSET, class))?;
        if !A::has_shape(&modifier, wire) {
            return Err(MadError::WrongShape {
                expected: const { A::SCHEMA.name() },
            });
        }
        Ok(wire)
    }

    /// The attribute modifier, as `A` reads it.
    ///
    /// # Errors
    ///
    /// If the MAD has another attribute.
    #[inline]
    pub fn modifier<A: Attribute>(&self) -> Result<ModifierWire<A>, MadError> {
        attribute::check::<A>();
        self.require::<A>()?;
        layout_at::<A::Modifier>(&self.header.0, MadHeader::ATTRIBUTE_MODIFIER.byte_offset())
            .copied()
    }

    /// The path of a directed-route SMP.
    ///
    /// The LID at which a combined route starts is in the packet's link header, so this path does
    /// not have it.
    ///
    /// # Errors
    ///
    /// If the MAD is of another class, is truncated, or has a hop count above 63.
    pub fn directed_path(&self) -> Result<DirectedPath, MadError> {
        let class = self.mgmt_class();
        if class != MgmtClass::SUBN_DIRECTED_ROUTE {
            return Err(MadError::WrongClass {
                wanted: "directed path",
                class,
            });
        }
        let smp = layout_at::<SmpDirectedRoute>(self.bytes, 0)?;
        DirectedPath::read(smp).ok_or(MadError::HopCount(smp.mad_header().hop_count()))
    }

    /// Whether this answers some request. A TrapRepress does.
    pub fn is_response(&self) -> bool {
        self.method().is_response()
            || self.method() == Method::TRAP_REPRESS
            || self.mgmt_class() == MgmtClass::BASEBOARD_MGT
                && self.method() == Method::SEND
                && self.header.attribute_modifier() & BASEBOARD_RESPONSE != 0
    }

    #[inline]
    pub(crate) fn is_in<S: ClassSet>(&self) -> bool {
        match S::MEMBERS.only() {
            // Most classes have no OUI to read.
            Some(only) if only.oui().is_none() => ClassId::new(self.mgmt_class()) == only,
            _ => S::MEMBERS.contains(self.class_id()),
        }
    }

    #[inline]
    pub(crate) fn require<A: Attribute>(&self) -> Result<(), MadError> {
        if self.is::<A>() {
            return Ok(());
        }
        Err(self.wrong_attribute(const { A::SCHEMA.name() }))
    }

    #[inline]
    pub(super) fn wrong_attribute(&self, expected: &'static str) -> MadError {
        MadError::WrongAttribute {
            expected,
            class: self.class_id(),
            id: self.attribute_id(),
        }
    }
}

/// Views the layout that starts at byte `offset` of a MAD.
#[inline]
pub(crate) fn layout_at<L: IbLayout>(mad: &[u8], offset: usize) -> Result<&L::Wire, MadError> {
    let needed = offset.saturating_add(L::SIZE);
    let wire = mad
        .get(offset..needed)
        .and_then(|bytes| L::view(bytes).ok());
    wire.ok_or(MadError::Truncated {
        part: const { L::SCHEMA.name() },
        needed,
        available: mad.len(),
    })
}

impl MadWire {
    /// Views this MAD. Unlike [`MadView::parse`] it cannot fail, since every class's headers fit.
    ///
    /// ```
    /// use ib_mad_types::class::{Class, Subn};
    /// use ib_mad_types::{common::MadWire, smp::NodeInfo};
    ///
    /// let stored = MadWire::from(Subn::get::<NodeInfo>());
    /// assert!(stored.view().is::<NodeInfo>());
    /// ```
    #[inline]
    pub fn view(&self) -> MadView<'_> {
        MadView::of(self)
    }
}

impl<'a> From<&'a MadWire> for MadView<'a> {
    #[inline]
    fn from(mad: &'a MadWire) -> Self {
        Self::of(mad)
    }
}

impl AsRef<[u8]> for MadView<'_> {
    fn as_ref(&self) -> &[u8] {
        self.bytes
    }
}

/// Shows only the common header, since the bytes may hold keys.
impl fmt::Debug for MadView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MadView")
            .field("header", self.header)
            .field("len", &self.bytes.len())
            .finish_non_exhaustive()
    }
}
