use ib_layout::{IbLayout, IbValue};

use crate::{Gid, Lid, Mtu, PKey, Rate, Selector, ServiceId, ServiceLevel, Timeout};

/// The code for the P_Key membership of a path's far end. No public source names the codes.
#[derive(IbValue, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[ib(bits = 2, impl(Display, FromStr))]
pub struct ReversePathMembership(pub u8);

/// A way from one port to another, with all that a sender must put in its packets.
///
/// [`PathRecordWire`] has the size and the bytes of libibverbs' `struct ibv_path_record`, so a
/// pointer to one can be cast to a pointer to the other. C's struct is aligned to 8 bytes and the
/// wire type to 1: before you hand C a pointer, put the value in a `#[repr(C, align(8))]` struct.
#[doc(alias("ib_path_rec_t", "ibv_path_record", "sa_path_rec", "PR"))]
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 64)]
#[non_exhaustive]
pub struct PathRecord {
    /// The service that the path is for, which may decide its quality of service. It has two
    /// component bits.
    #[ib(components = 2)]
    pub service_id: ServiceId,
    /// The destination port or multicast group.
    #[doc(alias = "IB_SA_PR_DGID_F")]
    #[ib(at = 64)]
    pub dgid: Gid,
    /// The source port.
    #[doc(alias = "IB_SA_PR_SGID_F")]
    #[ib(at = 192)]
    pub sgid: Gid,
    /// The LID to send to: the destination's, or a router's.
    #[doc(alias = "IB_SA_PR_DLID_F")]
    #[ib(at = 320)]
    pub dlid: Lid,
    /// The LID to send from.
    #[doc(alias = "IB_SA_PR_SLID_F")]
    #[ib(at = 336)]
    pub slid: Lid,
    /// Whether the path is for raw packets, which have no InfiniBand transport header.
    #[ib(at = 352)]
    pub raw_traffic: bool,
    /// The flow label for the global route header.
    #[ib(reserved_before = 3, at = 356, bits = 20, hex)]
    pub flow_label: u32,
    /// How many routers a packet may cross. 0 and 1 keep it in the subnet.
    #[ib(at = 376)]
    pub hop_limit: u8,
    /// The traffic class for the global route header.
    #[ib(at = 384)]
    pub t_class: u8,
    /// Whether the same path also works from the destination to the source, as a connection needs.
    #[ib(at = 392)]
    pub reversible: bool,
    /// In a query, the most paths to return for each pair of ports.
    #[doc(alias = "IB_SA_PR_NPATH_F")]
    #[ib(at = 393, bits = 7)]
    pub numb_path: u8,
    /// The partition.
    #[doc(alias = "P_Key")]
    #[ib(at = 400)]
    pub p_key: PKey,
    /// A class that the subnet's policy maps to a quality of service. opa-ff splits it into a type
    /// and a priority.
    #[ib(at = 416, bits = 12)]
    pub qos_class: u16,
    /// The service level.
    #[doc(alias = "IB_SA_PR_SL_F")]
    #[ib(at = 428)]
    pub sl: ServiceLevel,
    /// How a query's `mtu` is compared.
    #[ib(at = 432)]
    pub mtu_selector: Selector,
    /// The largest payload that every link of the path carries.
    #[ib(at = 434)]
    pub mtu: Mtu,
    /// How a query's `rate` is compared.
    #[ib(at = 440)]
    pub rate_selector: Selector,
    /// The speed of the path's slowest link.
    #[ib(at = 442)]
    pub rate: Rate,
    /// How a query's `packet_life_time` is compared.
    #[ib(at = 448)]
    pub packet_life_time_selector: Selector,
    /// The longest time that a packet takes along the path.
    #[ib(at = 450)]
    pub packet_life_time: Timeout,
    /// The path's rank among those returned. Zero is the best.
    #[ib(at = 456)]
    pub preference: u8,
    /// The membership of the P_Key on the way back. It needs
    /// [`Capabilities2::REVERSE_PATH_P_KEY_MEMBER_BIT`](super::Capabilities2::REVERSE_PATH_P_KEY_MEMBER_BIT).
    /// Only python-rdma has this field.
    #[ib(at = 464, reserved_after = 46)]
    pub reverse_path_p_key_member_bit: ReversePathMembership,
}
