use ib_layout::{IbLayout, IbValue, Text};

use crate::{Gid, PKey, ServiceId};

/// The password that guards a service's name. Zero means that none is set.
///
/// `Debug` and `Display` hide any key but zero. The field holds the value.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(hex, secret, impl(Debug, Display, FromStr))]
pub struct ServiceKey(pub [u8; 16]);

/// A service that a port has advertised. A Set registers it, and a Delete withdraws it.
///
/// The four arrays at the end are the service's to use, and each element has its own component
/// bit. libibmad reads them as one block.
#[doc(alias("ib_service_record_t", "sa_service_rec", "SR"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 176)]
#[non_exhaustive]
pub struct ServiceRecord {
    /// The id to connect to.
    #[doc(alias = "IB_SA_SR_ID_F")]
    pub service_id: ServiceId,
    /// The port that offers the service.
    #[doc(alias = "IB_SA_SR_GID_F")]
    #[ib(at = 64)]
    pub service_gid: Gid,
    /// The partition in which it is offered.
    #[doc(alias("ServiceP_Key", "IB_SA_SR_PKEY_F"))]
    #[ib(at = 192)]
    pub service_p_key: PKey,
    /// For how many more seconds the record is kept, or [`ServiceRecord::INDEFINITE_LEASE`].
    #[doc(alias = "IB_SA_SR_LEASE_F")]
    #[ib(reserved_before = 16, at = 224)]
    pub service_lease: u32,
    /// Proves the right to use the name. It reads as zero unless the request is trusted.
    #[doc(alias = "IB_SA_SR_KEY_F")]
    #[ib(at = 256)]
    pub service_key: ServiceKey,
    /// UTF-8 text, padded with NULs. A name of 64 bytes has none.
    #[doc(alias = "IB_SA_SR_NAME_F")]
    #[ib(at = 384, text)]
    pub service_name: [u8; 64],
    /// The service's own 8-bit values.
    #[ib(at = 896, bits = 8, components = each)]
    pub service_data8: [u8; 16],
    /// The service's own 16-bit values.
    #[ib(at = 1024, components = each)]
    pub service_data16: [u16; 8],
    /// The service's own 32-bit values.
    #[ib(at = 1152, components = each)]
    pub service_data32: [u32; 4],
    /// The service's own 64-bit values.
    #[ib(at = 1280, components = each)]
    pub service_data64: [u64; 2],
}

impl ServiceRecord {
    /// The lease of a record that never expires.
    pub const INDEFINITE_LEASE: u32 = u32::MAX;
}

impl ServiceRecordWire {
    /// The service's name, up to its first NUL. It is safe to print, whatever was registered.
    pub fn name(&self) -> Text<'_> {
        Text::new(self.service_name())
    }
}

/// The key that a service's name is bound to. The SA gives it only to a trusted request.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 80)]
#[non_exhaustive]
pub struct ServiceAssociationRecord {
    /// The key that a registration under the name must have.
    pub service_key: ServiceKey,
    /// UTF-8 text, padded with NULs. opa-ff gives it only 16 bytes.
    #[ib(at = 128, text)]
    pub service_name: [u8; 64],
}

impl ServiceAssociationRecordWire {
    /// The service's name, up to its first NUL. It is safe to print, whatever was registered.
    pub fn name(&self) -> Text<'_> {
        Text::new(self.service_name())
    }
}
