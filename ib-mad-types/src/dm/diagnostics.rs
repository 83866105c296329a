use ib_layout::{IbLayout, IbValue};

/// How long a device's self-test may take.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct DiagnosticTimeout {
    /// The longest time, in milliseconds.
    #[doc(alias = "MaxDiagTime")]
    pub max_diag_time: u32,
}

/// Tells a device to get ready for its self-test. It carries no data.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 0)]
#[non_exhaustive]
pub struct PrepareToTest {}

/// Tells a device to run its self-test once. It carries no data.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 0)]
#[non_exhaustive]
pub struct TestDeviceOnce {}

/// Tells a device to run its self-test over and over. It carries no data.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 0)]
#[non_exhaustive]
pub struct TestDeviceLoop {}

/// The result of a device's self-test.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct DiagCode {
    /// What the test found.
    #[ib(reserved_after = 16)]
    #[doc(alias = "DiagCode")]
    pub diag_code: TestResult,
}

/// What a self-test found. Each vendor has its own codes for faults.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(hex, impl(Debug, Display, FromStr), values(
    /// The device works.
    OPERATIONAL = 0 => "Operational",
))]
pub struct TestResult(pub u16);
