use ib_layout::{IbLayout, IbValue, Text};

/// The firmware's view of what is wrong with a link.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 248)]
#[ib(overlay(
    /// The usual kind of code.
    name = monitor_opcode, layout = PddrMonitorOpcode, at = 32,
    when(group_opcode = PddrOpcodeGroup::MONITOR)
))]
#[non_exhaustive]
pub struct PddrTroubleshooting {
    /// The kind of code in `status_opcode`.
    #[ib(reserved_before = 16, at = 16)]
    pub group_opcode: PddrOpcodeGroup,
    /// The finding, as a code.
    #[ib(at = 32)]
    pub status_opcode: u32,
    /// The finding, in words.
    #[ib(reserved_before = 32, at = 96, text)]
    pub status_message: [u8; 236],
}

impl PddrTroubleshootingWire {
    /// The finding, up to its first NUL. It is safe to print.
    pub fn status_message_text(&self) -> Text<'_> {
        Text::new(self.status_message())
    }
}

/// A finding about a link, as a code.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 4)]
#[non_exhaustive]
pub struct PddrMonitorOpcode {
    /// 0 if all is well, and 1023 if nothing is known. Codes between them are about the signal,
    /// those from 1024 (no cable) about the module, and those from 2048 about the core.
    #[ib(reserved_before = 16, at = 16)]
    pub monitor_opcode: u16,
}

/// A kind of code in [`PddrTroubleshooting`].
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), values(
    /// For operators.
    MONITOR = 0,
    /// For debugging the firmware.
    ADVANCED = 1,
))]
pub struct PddrOpcodeGroup(pub u16);
