use ib_layout::{IbValue, Text};

use super::PddrModuleInfoWire;

impl PddrModuleInfoWire {
    /// The maker's name, without padding.
    pub fn vendor_name_text(&self) -> Text<'_> {
        unpadded(self.vendor_name())
    }

    /// The part number, without padding.
    pub fn vendor_pn_text(&self) -> Text<'_> {
        unpadded(self.vendor_pn())
    }

    /// The serial number, without padding.
    pub fn vendor_sn_text(&self) -> Text<'_> {
        unpadded(self.vendor_sn())
    }

    /// The revision, without padding.
    pub fn vendor_rev_text(&self) -> Text<'_> {
        let field = self.vendor_rev();
        unpadded(&field[field.iter().take_while(|&&byte| byte == 0).count()..])
    }
}

fn unpadded(field: &[u8]) -> Text<'_> {
    Text::new(Text::new(field).as_bytes().trim_ascii())
}

/// What is plugged into a port.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 4, impl(Debug, Display, FromStr), values(
    /// Something unknown.
    UNIDENTIFIED = 0,
    /// An active cable, copper or optical.
    ACTIVE_CABLE = 1,
    /// A transceiver with a separate fibre.
    OPTICAL_MODULE = 2,
    /// A passive copper cable.
    PASSIVE_COPPER = 3,
    /// Nothing.
    UNPLUGGED = 4,
    /// A twisted pair.
    TWISTED_PAIR = 5,
))]
pub struct PddrCableType(pub u8);

/// A cable's maker, as far as the firmware knows.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 4, impl(Debug, Display, FromStr), values(
    /// One that it does not know.
    OTHER = 0,
    /// Mellanox.
    MELLANOX = 1,
    /// Another whose OUI it knows.
    KNOWN_OUI = 2,
    /// NVIDIA.
    NVIDIA = 3,
))]
pub struct PddrCableVendor(pub u8);

/// The form of a plug. These are not SFF-8024's numbers.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(impl(Debug, Display, FromStr), values(
    /// Four lanes of 25 Gb/s.
    QSFP28 = 0,
    /// Four lanes of 10 or 14 Gb/s.
    QSFP_PLUS = 1,
    /// SFP28 or SFP+.
    SFP = 2,
    /// An SFP in an adapter for a QSFP cage.
    QSA = 3,
    /// A backplane, with no plug.
    BACKPLANE = 4,
    /// A double-density SFP, with CMIS.
    SFP_DD = 5,
    /// A double-density QSFP, with CMIS.
    QSFP_DD = 6,
    /// A QSFP with CMIS.
    QSFP_CMIS = 7,
    /// Eight lanes, with CMIS.
    OSFP = 8,
    /// From chip to chip, with no plug.
    C2C = 9,
    /// A dual SFP, with CMIS.
    DSFP = 10,
    /// A QSFP cable that splits.
    QSFP_SPLIT = 11,
))]
pub struct PddrCableIdentifier(pub u8);

/// The state of a CMIS module.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 3, impl(Debug, Display, FromStr), values(
    /// Only its management runs.
    LOW_POWER = 1,
    /// It is starting.
    POWERING_UP = 2,
    /// It has full power.
    READY = 3,
    /// It is stopping.
    POWERING_DOWN = 4,
    /// It has failed.
    FAULT = 5,
))]
pub struct PddrModuleState(pub u8);

/// The state of a data path in a CMIS module.
#[derive(IbValue, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[ib(bits = 4, impl(Debug, Display, FromStr), values(
    /// It is off.
    DEACTIVATED = 1,
    /// It is being set up.
    INIT = 2,
    /// It is being taken down.
    DEINIT = 3,
    /// It carries data.
    ACTIVATED = 4,
    /// Its transmitter is starting.
    TX_TURN_ON = 5,
    /// Its transmitter is stopping.
    TX_TURN_OFF = 6,
    /// It is set up, with the transmitter off.
    INITIALIZED = 7,
))]
pub struct PddrLaneState(pub u8);
