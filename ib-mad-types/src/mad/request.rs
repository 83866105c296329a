use core::fmt;
use core::marker::PhantomData;

use ib_layout::IbLayout;

use super::{MadView, front_mut, write};
use crate::attribute::{self, offset_in};
use crate::class::{
    BaseboardMgt, Class, ClassId, ClassSet, CongestionMgt, MlnxNodeToNode, MlnxVendor, Subn,
    SubnAdm,
};
use crate::common::{Mad, MadHeaderWire, MadWire, Method, MgmtClass, TransactionId};
use crate::smp::{DirectedPath, SmpDirectedRoute};
use crate::vendor::VendorRange2Mad;
use crate::{Attribute, ManagementKey, ModifierWire};

/// The version of the MAD format.
const BASE_VERSION: u8 = 1;

/// The headers of a request, with no attribute yet.
#[inline(always)]
pub(crate) fn blank_request(class: ClassId, version: u8, method: Method) -> MadWire {
    let mut mad = MadWire::default();
    let header = mad.mad_header_mut();
    header.set_base_version(BASE_VERSION);
    header.set_mgmt_class(class.mgmt_class());
    header.set_class_version(version);
    header.set_method(method);
    if let Some(oui) = class.oui() {
        front_mut::<VendorRange2Mad>(&mut mad).set_oui(oui);
    }
    mad
}

/// A MAD to send: the attribute `A` in the class `C`.
///
/// Start one with a function of [`Class`], or from an SA [`Query`](crate::sa::Query). Each step
/// gives bytes that can be sent, but for a GetMulti, which needs [its GIDs](Self::with_gids).
///
/// ```
/// use ib_mad_types::class::{Class, Subn};
/// use ib_mad_types::{common::TransactionId, smp::PortInfo};
///
/// let request = Subn::get::<PortInfo>()
///     .with_modifier(2)
///     .with_transaction_id(TransactionId(7))
///     .directed(&"0,1,3".parse()?);
/// let to_send: &[u8; 256] = request.as_bytes();
/// # Ok::<(), ib_mad_types::smp::DirectedPathError>(())
/// ```
#[must_use = "a request does nothing until you send its bytes"]
pub struct Request<C, A> {
    mad: MadWire,
    types: PhantomData<fn() -> (C, A)>,
}

impl<C: Class, A: Attribute> Request<C, A> {
    const START: usize = {
        attribute::check::<A>();
        assert!(
            <A::Class as ClassSet>::MEMBERS.contains(C::ID),
            "the class's number is not one that the attribute belongs to"
        );
        if let Some(oui) = C::ID.oui() {
            assert!(
                oui.0 >> VendorRange2Mad::OUI.bits() == 0,
                "the class's OUI is wider than 24 bits"
            );
        }
        let class = C::ID.mgmt_class();
        let start = offset_in(A::OFFSET, class);
        assert!(
            start + A::SIZE <= class.data_end(),
            "the attribute does not fit in a MAD of its class"
        );
        start
    };

    #[inline]
    pub(crate) fn new(method: Method, attribute: &A::Wire) -> Self {
        let _ = Self::START;
        let mut mad = blank_request(C::ID, C::VERSION, method);
        write::attribute::<A>(&mut mad, attribute);
        write::modifier::<A>(&mut mad, Default::default());
        Self {
            mad,
            types: PhantomData,
        }
    }

    /// Sets the attribute modifier: a [`modifier`](crate::modifier) layout, or the port or block
    /// number if that is all it needs.
    #[inline]
    pub fn with_modifier(mut self, modifier: impl Into<ModifierWire<A>>) -> Self {
        write::modifier::<A>(&mut self.mad, modifier.into());
        self
    }

    /// The attribute, to change in place.
    #[inline]
    pub fn attribute_mut(&mut self) -> &mut A::Wire {
        A::view_mut(&mut self.mad.0[Self::START..]).expect("START leaves room for the attribute")
    }
}

impl<C, A> Request<C, A> {
    /// Sets the transaction id, which the reply repeats. Linux leaves you the low 32 bits.
    #[inline]
    pub fn with_transaction_id(mut self, id: TransactionId) -> Self {
        self.header_mut().set_transaction_id(id);
        self
    }

    /// The common header, for what the other methods do not set.
    #[inline]
    pub fn header_mut(&mut self) -> &mut MadHeaderWire {
        self.mad.mad_header_mut()
    }

    /// The bytes to send.
    #[inline]
    pub const fn as_bytes(&self) -> &[u8; Mad::SIZE] {
        &self.mad.0
    }

    /// The request as its receiver sees it.
    #[inline]
    pub fn view(&self) -> MadView<'_> {
        MadView::of(&self.mad)
    }

    pub(crate) fn mad_mut(&mut self) -> &mut MadWire {
        &mut self.mad
    }
}

impl<A> Request<Subn, A> {
    /// Makes this a directed-route SMP along `path`. Send it to [`DirectedPath::first_lid`].
    #[inline]
    pub fn directed(mut self, path: &DirectedPath) -> Self {
        self.header_mut()
            .set_mgmt_class(MgmtClass::SUBN_DIRECTED_ROUTE);
        path.write_to(front_mut::<SmpDirectedRoute>(&mut self.mad));
        self
    }
}

macro_rules! keyed_classes {
    ($($class:ident: $key:literal),*) => {$(
        impl<A> Request<$class, A> {
            #[doc = concat!("Sets the ", $key, " that authorizes the request.")]
            #[inline]
            pub fn with_key(mut self, key: ManagementKey) -> Self {
                write::key(&mut self.mad, key);
                self
            }
        }
    )*};
}

keyed_classes!(Subn: "M_Key", SubnAdm: "SM_Key", BaseboardMgt: "B_Key", CongestionMgt: "CC_Key", MlnxVendor: "vendor key", MlnxNodeToNode: "manager's key");

impl<C, A> AsRef<[u8]> for Request<C, A> {
    fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl<C, A> From<Request<C, A>> for MadWire {
    fn from(request: Request<C, A>) -> Self {
        request.mad
    }
}

impl<C, A> Clone for Request<C, A> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<C, A> Copy for Request<C, A> {}

impl<C, A> PartialEq for Request<C, A> {
    fn eq(&self, other: &Self) -> bool {
        self.mad == other.mad
    }
}

impl<C, A> Eq for Request<C, A> {}

impl<C, A> fmt::Debug for Request<C, A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Request").field(&self.view()).finish()
    }
}
