//! Management classes as types. Each builds the requests of its own attributes.
//!
//! ```
//! use ib_mad_types::class::{Class, PerfMgt, Subn};
//! use ib_mad_types::{common::ClassPortInfo, smp::PortInfo};
//!
//! let port_3 = Subn::get::<PortInfo>().with_modifier(3);
//! let capabilities = PerfMgt::get::<ClassPortInfo>();
//! assert_eq!(port_3.as_bytes()[..4], [1, 0x01, 1, 0x01]);
//! assert_eq!(capabilities.as_bytes()[..4], [1, 0x04, 1, 0x01]);
//! ```
//!
//! An attribute in a class where it does not belong does not compile:
//!
//! ```compile_fail,E0277
//! use ib_mad_types::class::{Class, PerfMgt};
//!
//! PerfMgt::get::<ib_mad_types::smp::PortInfo>();
//! ```

mod format;
mod id;
#[cfg(feature = "nvidia")]
mod mlnx_keyed;
mod set;

use ib_layout::IbWire;

pub use id::ClassId;
#[cfg(feature = "nvidia")]
pub use mlnx_keyed::MlnxVendorOrNodeToNode;
pub use set::{AnyGeneral, ClassSet, GeneralClass, Includes, Members};

use crate::common::{Method, MgmtClass, Notice};
use crate::pma::SelectsPort;
use crate::{Attribute, Oui, Request};

/// A management class. Its functions start a [`Request`], with the versions, class, attribute id
/// and data offset filled in.
///
/// Implement it, and [`GeneralClass`], for a class of your own: see [`Attribute`]. Its number decides
/// its headers, and 0x0a is taken to have Mellanox's.
pub trait Class: Sized + 'static {
    /// The class's number and vendor.
    const ID: ClassId;

    /// The version of the class's formats that requests name.
    const VERSION: u8;

    /// A request with any method.
    #[inline]
    fn request<W>(method: Method, attribute: &W) -> Request<Self, W::Layout>
    where
        W: IbWire<Layout: Attribute<Class: Includes<Self>>>,
    {
        Request::new(method, attribute)
    }

    /// A Get whose data is all zero. If the attribute has fields that say what to get, such as
    /// `port_select`, use [`PerfMgt::get_port`] or [`request`](Self::request).
    #[inline]
    fn get<A: Attribute<Class: Includes<Self>>>() -> Request<Self, A> {
        Request::new(Method::GET, &A::Wire::default())
    }

    /// A Set. For an SA record, which also needs a component mask, use a [`Query`](crate::sa::Query).
    #[inline]
    fn set<W>(attribute: &W) -> Request<Self, W::Layout>
    where
        W: IbWire<Layout: Attribute<Class: Includes<Self>>>,
    {
        Request::new(Method::SET, attribute)
    }

    /// A Send, which is how every CM message travels.
    #[inline]
    fn send<W>(attribute: &W) -> Request<Self, W::Layout>
    where
        W: IbWire<Layout: Attribute<Class: Includes<Self>>>,
    {
        Request::new(Method::SEND, attribute)
    }

    /// A Trap with this notice. Its [reply](crate::MadView::reply) is the TrapRepress.
    #[inline]
    fn trap<W>(notice: &W) -> Request<Self, W::Layout>
    where
        W: IbWire<Layout: Attribute<Class: Includes<Self>>>,
    {
        const { assert!(W::Layout::ID.0 == Notice::ID.0, "a trap carries a notice") };
        Request::new(Method::TRAP, notice)
    }
}

macro_rules! classes {
    ($($(#[$doc:meta])* $name:ident = $id:expr, version $version:literal $(, $general:ident)?;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {}

        impl Class for $name {
            const ID: ClassId = $id;
            const VERSION: u8 = $version;
        }

        $(impl $general for $name {})?
    )*
        /// Each class's version, for a request that is made at run time.
        #[cfg(feature = "__programs")]
        pub(crate) const VERSIONS: &[(ClassId, u8)] = &[$(($name::ID, $name::VERSION)),*];
    };
}

classes! {
    /// Subnet management: [`smp`](crate::smp). A request is routed by LID unless you
    /// [direct](Request::directed) it.
    Subn = ClassId::new(MgmtClass::SUBN_LID_ROUTED), version 1;
    /// Subnet administration: [`sa`](crate::sa). Ask for records with a [`Query`](crate::sa::Query).
    SubnAdm = ClassId::new(MgmtClass::SUBN_ADM), version 2, GeneralClass;
    /// Performance management: [`pma`](crate::pma).
    PerfMgt = ClassId::new(MgmtClass::PERF_MGT), version 1, GeneralClass;
    /// Baseboard management: [`bm`](crate::bm).
    BaseboardMgt = ClassId::new(MgmtClass::BASEBOARD_MGT), version 1, GeneralClass;
    /// Device management: [`dm`](crate::dm).
    DevMgt = ClassId::new(MgmtClass::DEV_MGT), version 1, GeneralClass;
    /// Communication management: [`cm`](crate::cm).
    ComMgt = ClassId::new(MgmtClass::COM_MGT), version 2, GeneralClass;
    /// SNMP tunnelling: [`snmp`](crate::snmp).
    Snmp = ClassId::new(MgmtClass::SNMP), version 1, GeneralClass;
    /// Congestion control: [`cc`](crate::cc).
    CongestionMgt = ClassId::new(MgmtClass::CONGESTION_MGT), version 2, GeneralClass;
    /// Mellanox's class 0x0a, which `vendstat` uses: [`vendor`](crate::vendor).
    MlnxVendor = ClassId::new(format::MLNX), version 1, GeneralClass;
    /// NVIDIA's class 0x0c, node to node, whose attributes need the feature `nvidia`. They start at
    /// byte 32, after a key. Other users of the number start at byte 24, which is the class's
    /// [data offset](MgmtClass::data_offset), so it is no [`GeneralClass`]. No open source gives its
    /// version, which is taken to be 1.
    MlnxNodeToNode = ClassId::new(format::MLNX_N2N), version 1;
    /// The class of `ibping`: [`vendor`](crate::vendor).
    IbPing = ClassId::vendor(MgmtClass(0x32), Oui::OPEN_IB), version 1, GeneralClass;
    /// The class of `ibsysstat`: [`vendor`](crate::vendor).
    IbSysStat = ClassId::vendor(MgmtClass(0x33), Oui::OPEN_IB), version 1, GeneralClass;
}

impl PerfMgt {
    /// A Get of an attribute for one port, or for [`ALL_PORTS`](crate::pma::ALL_PORTS).
    ///
    /// ```
    /// use ib_mad_types::{class::PerfMgt, pma::PortCounters};
    ///
    /// let request = PerfMgt::get_port::<PortCounters>(3);
    /// assert_eq!(request.view().attribute::<PortCounters>()?.port_select(), 3);
    /// # Ok::<(), ib_mad_types::MadError>(())
    /// ```
    ///
    /// An attribute without a `port_select` does not compile:
    ///
    /// ```compile_fail,E0277
    /// use ib_mad_types::{class::PerfMgt, common::ClassPortInfo};
    ///
    /// PerfMgt::get_port::<ClassPortInfo>(3);
    /// ```
    #[inline]
    #[doc(alias = "pma_query_via")]
    pub fn get_port<A: Attribute<Class: Includes<Self>> + SelectsPort>(
        port: u8,
    ) -> Request<Self, A> {
        let mut request = Self::get::<A>();
        A::PORT_SELECT.set(request.attribute_mut(), port);
        request
    }
}
