use ib_layout::{IbLayout, IbValue};

/// The controller slots of an I/O unit.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 132)]
#[doc(alias("IOUnitInfo", "ib_iou_info_t", "ib_dm_iou_info"))]
#[non_exhaustive]
pub struct IoUnitInfo {
    /// Goes up, and wraps, whenever the controller list changes.
    pub change_id: u16,
    /// How many slots the list has.
    #[ib(at = 16)]
    #[doc(alias = "MaxControllers")]
    pub max_controllers: u8,
    /// The modifier of a diagnostic attribute is a slot number. OpenSM has this bit at offset 25.
    #[ib(reserved_before = 6, at = 30)]
    #[doc(alias = "DiagDeviceID")]
    pub diag_device_id: bool,
    /// The unit has an option ROM. OpenSM has this bit at offset 24.
    #[ib(at = 31)]
    #[doc(alias = "OptionROM")]
    pub option_rom: bool,
    /// What each slot holds. Element 0 is slot 1, as in opa-ff; OpenSM's accessor differs for even
    /// slots.
    #[ib(at = 32)]
    #[doc(alias = "ControllerList")]
    pub controller_list: [SlotState; 256],
}

/// What a slot of an I/O unit holds.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 4, impl(Debug, Display, FromStr), values(
    /// The slot is empty.
    NOT_INSTALLED = 0 => "Not installed",
    /// The slot has a controller.
    INSTALLED = 1 => "Installed",
    /// The unit has no such slot.
    NO_SLOT = 15 => "No slot",
))]
pub struct SlotState(pub u8);
