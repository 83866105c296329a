use ib_layout::IbLayout;

use crate::ManagementKey;
use crate::rmpp::RmppHeader;

/// The first 56 bytes of an SA MAD, the common and RMPP headers included.
#[doc(alias("SAHeader", "ib_sa_hdr"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 56)]
#[non_exhaustive]
pub struct SaHeader {
    /// The common and RMPP headers.
    #[ib(nested)]
    pub rmpp_header: RmppHeader,
    /// The SA's key, which makes a request trusted, or zero. Replies have zero.
    #[doc(alias("SM_Key", "IB_SA_MKEY_F"))]
    #[ib(at = 288)]
    pub sm_key: ManagementKey,
    /// The distance from one record of a table to the next, in units of 8 bytes. An empty table may
    /// have zero.
    #[doc(alias = "IB_SA_ATTROFFS_F")]
    #[ib(at = 352)]
    pub attribute_offset: u16,
    /// Which fields of the request's record are to be matched or set.
    #[doc(alias = "IB_SA_COMPMASK_F")]
    #[ib(reserved_before = 16, at = 384, hex)]
    pub component_mask: u64,
}

/// A whole SA MAD.
#[doc(alias("SAMAD", "ib_sa_mad_t", "umad_sa_packet", "ib_sa_mad"))]
#[derive(IbLayout, Clone, PartialEq, Eq)]
#[ib(size = 256, secret_payload, impl(Debug))]
#[non_exhaustive]
pub struct SaMad {
    /// All of the headers.
    #[ib(nested)]
    pub sa_header: SaHeader,
    /// One record, or a piece of a table. A record may continue in the next segment.
    #[doc(alias = "IB_SA_DATA_F")]
    #[ib(at = 448)]
    pub subnet_admin_data: [u8; 200],
}

/// AttributeOffset counts this many bytes.
pub(crate) const OFFSET_UNIT: usize = 8;

/// The AttributeOffset of a table of `R`.
pub(crate) const fn attribute_offset<R: IbLayout>() -> u16 {
    const {
        let units = R::SIZE.div_ceil(OFFSET_UNIT);
        assert!(
            units <= u16::MAX as usize,
            "the record is too long for AttributeOffset"
        );
        units as u16
    }
}
