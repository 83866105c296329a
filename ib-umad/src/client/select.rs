//! Which port, block or slot of an attribute is meant.

use ib_mad_types::class::{Class, CongestionMgt, DevMgt, MlnxVendor, PerfMgt, Subn};
use ib_mad_types::pma::SelectsPort;
use ib_mad_types::{Attribute, ModifierWire, Request, modifier};

/// Says which instance of the attribute `A` a Get or Set is for.
///
/// | Give | For |
/// |---|---|
/// | `()` | An attribute that a node has once. The modifier is zero |
/// | A number | The port, block, slot or index, wherever the attribute keeps it |
/// | A [`modifier`] layout | An attribute that needs more than one number |
/// | A reference to the attribute | A Get whose data says what to get |
/// | A pair of these | Both |
///
/// PortSamplesControl has a port and an index, so there a number needs its type: `u8` or `u32`.
/// A number for an attribute that has no place for one does not compile:
///
/// ```compile_fail,E0277
/// use ib_umad::ib_mad_types::{Lid, smp::NodeInfo};
///
/// ib_umad::Client::open_default().unwrap().get::<NodeInfo>(Lid(4), 3);
/// ```
///
/// For the modifier of an attribute of your own, implement this with [`Request::with_modifier`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not select an instance of `{A}`",
    note = "give `()`, the port or block number if it has one, or the wire type of its modifier"
)]
pub trait Select<A: Attribute<Class: Class>> {
    /// Writes the selection into a request.
    fn apply(self, request: Request<A::Class, A>) -> Request<A::Class, A>;
}

impl<A: Attribute<Class: Class>> Select<A> for () {
    fn apply(self, request: Request<A::Class, A>) -> Request<A::Class, A> {
        request
    }
}

impl<A: Attribute<Class: Class>> Select<A> for &A::Wire {
    fn apply(self, mut request: Request<A::Class, A>) -> Request<A::Class, A> {
        *request.attribute_mut() = *self;
        request
    }
}

impl<A: Attribute<Class: Class>, S: Select<A>, T: Select<A>> Select<A> for (S, T) {
    fn apply(self, request: Request<A::Class, A>) -> Request<A::Class, A> {
        self.1.apply(self.0.apply(request))
    }
}

impl<A: Attribute<Class: Class + sealed::KeepsPort<A>>> Select<A> for u8 {
    fn apply(self, request: Request<A::Class, A>) -> Request<A::Class, A> {
        sealed::KeepsPort::with_port(request, self)
    }
}

mod sealed {
    /// A class that knows where the attribute `A` keeps a port's number.
    pub trait KeepsPort<A>: Sized {
        fn with_port(request: super::Request<Self, A>, port: u8) -> super::Request<Self, A>;
    }
}

macro_rules! port_in_modifier {
    ($($class:ident),*) => {$(
        impl<A: Attribute> sealed::KeepsPort<A> for $class
        where
            ModifierWire<A>: From<u8>,
        {
            fn with_port(request: Request<Self, A>, port: u8) -> Request<Self, A> {
                request.with_modifier(port)
            }
        }
    )*};
}

port_in_modifier!(Subn, CongestionMgt, DevMgt, MlnxVendor);

impl<A: Attribute + SelectsPort> sealed::KeepsPort<A> for PerfMgt {
    fn with_port(mut request: Request<Self, A>, port: u8) -> Request<Self, A> {
        A::PORT_SELECT.set(request.attribute_mut(), port);
        request
    }
}

macro_rules! modifiers {
    ($($ty:ty),* $(,)?) => {$(
        impl<A: Attribute<Class: Class>> Select<A> for $ty
        where
            ModifierWire<A>: From<Self>,
        {
            fn apply(self, request: Request<A::Class, A>) -> Request<A::Class, A> {
                request.with_modifier(self)
            }
        }
    )*};
}

modifiers! {
    u16,
    u32,
    modifier::SmControl,
    modifier::BlockModifierWire,
    modifier::EnhVlArbiterModifierWire,
    modifier::HierarchyInfoModifierWire,
    modifier::IndexModifierWire,
    modifier::MulticastForwardingModifierWire,
    modifier::PKeyTableModifierWire,
    modifier::PortInfoModifierWire,
    modifier::PortModifierWire,
    modifier::RawModifierWire,
    modifier::ServiceEntriesModifierWire,
    modifier::SlToVlModifierWire,
    modifier::SlotModifierWire,
    modifier::SmInfoModifierWire,
    modifier::VlArbitrationModifierWire,
}

#[cfg(feature = "nvidia")]
modifiers! {
    modifier::MlnxArGroupCopyModifierWire,
    modifier::MlnxNvlHbfModifierWire,
    modifier::MlnxProfilesModifierWire,
    modifier::MlnxBerModifierWire,
    modifier::MlnxQosConfigVlModifierWire,
    modifier::MlnxRailFilterModifierWire,
    modifier::RegisterModifierWire,
}
