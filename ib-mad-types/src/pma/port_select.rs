use ib_layout::{IbLayout, Key};

/// An attribute whose `port_select` field says which port it is about.
///
/// [`PerfMgt::get_port`](crate::class::PerfMgt::get_port) takes any of them.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no `port_select` field",
    note = "ask for it with `get`, and give any port to `with_modifier`"
)]
pub trait SelectsPort: IbLayout {
    /// The field.
    const PORT_SELECT: Key<Self, u8>;
}

macro_rules! selects_port {
    ($($layout:ident,)*) => {$(
        impl SelectsPort for super::$layout {
            const PORT_SELECT: Key<Self, u8> = Self::PORT_SELECT;
        }
    )*};
}

selects_port! {
    PortCounters,
    PortCountersExtended,
    PortExtendedSpeedsCounters,
    PortExtendedSpeedsCountersRsFec,
    PortFlowCtlCounters,
    PortOpRcvCounters,
    PortRcvConCtrl,
    PortRcvDataSl,
    PortRcvErrorDetails,
    PortSamplesControl,
    PortSlRcvBecn,
    PortSlRcvFecn,
    PortVlOpData,
    PortVlOpPackets,
    PortVlXmitFlowCtlUpdateErrors,
    PortVlXmitTimeCong,
    PortVlXmitWaitCounters,
    PortXmitConCtrl,
    PortXmitDataSl,
    PortXmitDiscardDetails,
    SwPortVlCongestion,
}
