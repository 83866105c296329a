use ib_layout::{IbLayout, IbValue};

use crate::{Gid, Mtu, PKey, Rate, Selector, ServiceId, ServiceLevel, Timeout};

/// How much the paths returned for a [`MultiPathRecord`] may have in common.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 2, impl(Debug, Display, FromStr), values(
    /// Nothing is asked for.
    UNSPECIFIED = 0 => "Unspecified",
    /// As little as possible, so that one fault breaks few of them.
    FAULT_INDEPENDENT = 1 => "FaultIndependent",
))]
pub struct IndependenceSelector(pub u8);

/// The head of a query for paths between two sets of ports. The reply is a table of
/// [`PathRecord`](super::PathRecord)s.
///
/// The source GIDs follow these 24 bytes, and then the destination GIDs.
#[doc(alias("ib_multipath_rec_t", "MPR"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 24)]
#[ib(join(
    /// The service that the paths are for, which may decide their quality of service.
    name = service_id, ty = ServiceId, parts(service_id8_msb, service_id56_lsb)
))]
#[non_exhaustive]
pub struct MultiPathRecord {
    /// Whether the paths are for raw packets, which have no InfiniBand transport header.
    pub raw_traffic: bool,
    /// The flow label for the global route header.
    #[ib(reserved_before = 3, at = 4, bits = 20, hex)]
    pub flow_label: u32,
    /// How many routers a packet may cross.
    #[ib(at = 24)]
    pub hop_limit: u8,
    /// The traffic class for the global route header.
    #[ib(at = 32)]
    pub t_class: u8,
    /// Whether each path must also work from its destination to its source.
    #[ib(at = 40)]
    pub reversible: bool,
    /// The most paths to return in all.
    #[doc(alias = "IB_SA_MP_NPATH_F")]
    #[ib(at = 41, bits = 7)]
    pub numb_path: u8,
    /// The partition.
    #[doc(alias = "P_Key")]
    #[ib(at = 48)]
    pub p_key: PKey,
    /// A class that the subnet's policy maps to a quality of service. Only OpenSM has this.
    #[ib(at = 64, bits = 12)]
    pub qos_class: u16,
    /// The service level.
    #[ib(at = 76)]
    pub sl: ServiceLevel,
    /// How `mtu` is compared.
    #[ib(at = 80)]
    pub mtu_selector: Selector,
    /// The largest payload wanted.
    #[ib(at = 82)]
    pub mtu: Mtu,
    /// How `rate` is compared.
    #[ib(at = 88)]
    pub rate_selector: Selector,
    /// The speed wanted.
    #[ib(at = 90)]
    pub rate: Rate,
    /// How `packet_life_time` is compared.
    #[ib(at = 96)]
    pub packet_life_time_selector: Selector,
    /// The time that a packet may take along a path.
    #[ib(at = 98)]
    pub packet_life_time: Timeout,
    /// The top 8 bits of the service id. python-rdma and Wireshark have them as reserved.
    #[ib(at = 104, hex)]
    pub service_id8_msb: u8,
    /// How much the paths may have in common. Wireshark has a GID scope in the reserved bits that
    /// follow.
    #[ib(at = 112)]
    pub independence_selector: IndependenceSelector,
    /// How many source GIDs follow.
    #[doc(alias = "IB_SA_MP_NSRC_F")]
    #[ib(reserved_before = 6, at = 120)]
    pub sgid_count: u8,
    /// How many destination GIDs follow those.
    #[doc(alias = "IB_SA_MP_NDEST_F")]
    #[ib(at = 128)]
    pub dgid_count: u8,
    /// The low 56 bits of the service id. python-rdma and Wireshark have them as reserved.
    #[ib(at = 136, bits = 56, hex)]
    pub service_id56_lsb: u64,
}

impl MultiPathRecordWire {
    /// The source GIDs in `rest`, the bytes that follow this head, or `None` if it is too short for
    /// them.
    #[doc(alias("SDGID", "IB_SA_MP_GID0_F"))]
    pub fn source_gids<'a>(
        &self,
        rest: &'a [u8],
    ) -> Option<impl ExactSizeIterator<Item = Gid> + Clone + use<'a>> {
        gids(rest, 0, self.sgid_count())
    }

    /// The destination GIDs in `rest`, the bytes that follow this head, or `None` if it is too
    /// short for them.
    ///
    /// ```
    /// use ib_mad_types::{Gid, sa::MultiPathRecordWire};
    ///
    /// let head = MultiPathRecordWire::default().with_sgid_count(1).with_dgid_count(2);
    /// let rest = [[1; 16], [2; 16], [3; 16]].concat();
    /// assert!(head.destination_gids(&rest).unwrap().eq([Gid([2; 16]), Gid([3; 16])]));
    /// ```
    pub fn destination_gids<'a>(
        &self,
        rest: &'a [u8],
    ) -> Option<impl ExactSizeIterator<Item = Gid> + Clone + use<'a>> {
        gids(rest, self.sgid_count(), self.dgid_count())
    }
}

fn gids(bytes: &[u8], skip: u8, count: u8) -> Option<impl ExactSizeIterator<Item = Gid> + Clone> {
    const SIZE: usize = size_of::<Gid>();
    let bytes = bytes.get(usize::from(skip) * SIZE..)?;
    let chunks = bytes.get(..usize::from(count) * SIZE)?.chunks_exact(SIZE);
    Some(chunks.map(|chunk| Gid(core::array::from_fn(|index| chunk[index]))))
}
