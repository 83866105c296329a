use ib_layout::IbLayout;

/// The register MFSM: the speed of one fan. The request names it by `tacho`.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 8)]
#[non_exhaustive]
pub struct Mfsm {
    /// The fan's tachometer.
    #[ib(reserved_before = 4, at = 4, bits = 4)]
    pub tacho: u8,
    /// Says how many pulses of the tachometer make one turn. No open source gives the encoding.
    #[ib(reserved_before = 22, at = 30, bits = 2)]
    pub n: u8,
    /// Turns a minute. It is right only if `n` suits the fan.
    #[ib(reserved_before = 16, at = 48)]
    pub rpm: u16,
}
