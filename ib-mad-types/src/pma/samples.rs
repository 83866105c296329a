use ib_layout::{IbLayout, IbValue};

use crate::transport::Opcode;

/// Starts a timed sample of up to 15 quantities, and says what the agent can sample.
///
/// OpenSM's struct ends at byte 68. Linux's is not packed, so on 64-bit hosts its fields from
/// OptionMask on lie four bytes later than these, which are libibmad's and python-rdma's.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 192)]
#[doc(alias("ib_port_samples_control_t", "ib_pma_portsamplescontrol"))]
#[non_exhaustive]
pub struct PortSamplesControl {
    /// The transport opcode that per-opcode quantities count.
    #[doc(alias("OpCode", "IB_PSC_OPCODE_F"))]
    pub op_code: Opcode,
    /// The port to sample.
    #[ib(at = 8)]
    #[doc(alias("PortSelect", "IB_PSC_PORT_SELECT_F"))]
    pub port_select: u8,
    /// The code for the length of a tick, the unit of the start and the interval. At SDR a tick is
    /// 4 ns times one more than this.
    #[ib(at = 16)]
    #[doc(alias = "IB_PSC_TICK_F")]
    pub tick: u8,
    /// How many bits each sample counter has.
    #[ib(reserved_before = 5, at = 29)]
    #[doc(alias("CounterWidth", "IB_PSC_COUNTER_WIDTH_F"))]
    pub counter_width: CounterWidth,
    /// The kinds of quantity that each counter can take. Zero is a counter that does not exist, and
    /// bit 0 stands for the mandatory quantities.
    #[ib(reserved_before = 2, at = 34, bits = 3, gap(after = 10, bits = 1), hex)]
    #[doc(alias(
        "CounterMask0",
        "CounterMasks1to9",
        "CounterMasks10to14",
        "IB_PSC_COUNTER_MASK0_F",
        "IB_PSC_COUNTER_MASKS1TO9_F",
        "IB_PSC_COUNTER_MASKS10TO14_F"
    ))]
    pub counter_masks: [u8; 15],
    /// How many samples can run at once, less one. The attribute modifier picks the mechanism.
    #[ib(at = 80)]
    #[doc(alias("SampleMechanisms", "IB_PSC_SAMPLE_MECHS_F"))]
    pub sample_mechanisms: u8,
    /// How far the sample has come.
    #[ib(reserved_before = 6, at = 94)]
    #[doc(alias("SampleStatus", "IB_PSC_SAMPLE_STATUS_F"))]
    pub sample_status: SampleStatus,
    /// The optional quantities and attributes that the agent supports.
    #[ib(at = 96)]
    #[doc(alias("OptionMask", "IB_PSC_OPTION_MASK_F"))]
    pub option_mask: SampleOptions,
    /// The vendor's own quantities that the agent supports.
    #[ib(at = 160, hex)]
    #[doc(alias("VendorMask", "IB_PSC_VENDOR_MASK_F"))]
    pub vendor_mask: u64,
    /// Ticks from the Set until sampling starts.
    #[ib(at = 224)]
    #[doc(alias("SampleStart", "IB_PSC_SAMPLE_START_F"))]
    pub sample_start: u32,
    /// Ticks for which sampling runs.
    #[ib(at = 256)]
    #[doc(alias("SampleInterval", "IB_PSC_SAMPLE_INTVL_F"))]
    pub sample_interval: u32,
    /// The manager's mark on this sample, which the result repeats.
    #[ib(at = 288, hex)]
    #[doc(alias = "IB_PSC_TAG_F")]
    pub tag: u16,
    /// What each counter counts.
    #[ib(at = 304)]
    #[doc(alias("CounterSelect", "IB_PSC_COUNTER_SEL0_F"))]
    pub counter_select: [SampledQuantity; 15],
    /// The optional quantities that can be sampled but have no attribute of their own.
    #[ib(reserved_before = 32, at = 576, reserved_after = 896)]
    #[doc(alias("SamplesOnlyOptionMask", "IB_PSC_SAMPLES_ONLY_OPT_MASK_F"))]
    pub samples_only_option_mask: SampleOptions,
}

/// What the sample set up by [`PortSamplesControl`] counted.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 64)]
#[doc(alias("ib_port_samples_result_t", "ib_pma_portsamplesresult"))]
#[non_exhaustive]
pub struct PortSamplesResult {
    /// The tag that the sample was started with.
    #[ib(hex)]
    #[doc(alias = "IB_PSR_TAG_F")]
    pub tag: u16,
    /// The counters are final once this is [`SampleStatus::DONE`].
    #[ib(reserved_before = 14, at = 30)]
    #[doc(alias("SampleStatus", "IB_PSR_SAMPLE_STATUS_F"))]
    pub sample_status: SampleStatus,
    /// The count of each chosen quantity.
    #[ib(at = 32)]
    #[doc(alias = "IB_PSR_COUNTER0_F")]
    pub counter: [u32; 15],
}

/// [`PortSamplesResult`] with 64-bit counters.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 128)]
#[doc(alias = "ib_pma_portsamplesresult_ext")]
#[non_exhaustive]
pub struct PortSamplesResultExtended {
    /// The tag that the sample was started with.
    #[ib(hex)]
    pub tag: u16,
    /// The counters are final once this is [`SampleStatus::DONE`].
    #[ib(reserved_before = 14, at = 30)]
    #[doc(alias = "SampleStatus")]
    pub sample_status: SampleStatus,
    /// The code for how many bits each counter has. Only python-rdma has this field.
    #[ib(at = 32, bits = 2)]
    #[doc(alias = "ExtendedWidth")]
    pub extended_width: u8,
    /// The count of each chosen quantity.
    #[ib(reserved_before = 30, at = 64)]
    pub counter: [u64; 15],
}

/// How far a sample has come.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 2, impl(Debug, Display, FromStr), values(
    /// The sample is over, or none was started.
    DONE = 0 => "Done",
    /// The delay before sampling is running.
    STARTED = 1 => "Started",
    /// The counters are counting.
    RUNNING = 2 => "Running",
))]
pub struct SampleStatus(pub u8);

/// The code for the width of the sample counters.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 3, impl(Debug, Display, FromStr), values(
    /// The full width of a [`PortSamplesResult`] counter.
    BITS_32 = 4 => "32 bits",
))]
pub struct CounterWidth(pub u8);

/// What one sample counter counts. The named quantities are those that every agent has.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(hex, impl(Debug, Display, FromStr), values(
    /// Data sent, in 4-byte words.
    PORT_XMIT_DATA = 1 => "PortXmitData",
    /// Data received, in 4-byte words.
    PORT_RCV_DATA = 2 => "PortRcvData",
    /// Packets sent.
    PORT_XMIT_PKTS = 3 => "PortXmitPkts",
    /// Packets received.
    PORT_RCV_PKTS = 4 => "PortRcvPkts",
    /// Ticks in which the port had data to send and sent none.
    PORT_XMIT_WAIT = 5 => "PortXmitWait",
))]
pub struct SampledQuantity(pub u16);

/// A bit for each optional quantity. No public source names the bits.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(hex, impl(Debug, Display, FromStr))]
pub struct SampleOptions(pub u64);
