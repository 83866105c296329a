use ib_layout::IbLayout;

use super::{
    PddrCableIdentifier, PddrCableType, PddrCableVendor, PddrLaneState, PddrModuleState, PddrPower,
};
use crate::Oui;
use crate::register::{BiasCurrent, ModuleTemperature, Voltage};

/// What a port's cable or transceiver is, and what it measures. Codes come from the module's
/// memory, so their meaning follows its standard: SFF-8472, SFF-8636 or CMIS.
///
/// Later versions of mstflint add `tx_bias_scaling_factor` (2 bits at 1236), which is reserved
/// here. On a CMIS module, each step of it doubles the unit of the bias currents.
#[derive(IbLayout, Clone, Debug, PartialEq, Eq)]
#[ib(size = 248)]
#[non_exhaustive]
pub struct PddrModuleInfo {
    /// The kind of transmitter or copper.
    #[ib(at = 0, hex)]
    pub cable_technology: u8,
    /// How the cable splits at its far end.
    #[ib(at = 8)]
    pub cable_breakout: u8,
    /// The extended compliance code or, with CMIS, the host's interface.
    #[ib(at = 16, hex)]
    pub ext_ethernet_compliance_code: u8,
    /// The Ethernet standards met or, with CMIS, the medium's interface.
    #[ib(at = 24, hex)]
    pub ethernet_compliance_code: u8,
    /// What is plugged in.
    #[ib(at = 32)]
    pub cable_type: PddrCableType,
    /// Whether the firmware knows its maker.
    #[ib(at = 36)]
    pub cable_vendor: PddrCableVendor,
    /// Metres or, with CMIS, six bits of length below two that pick a unit of 0.1, 1, 10 or 100 m.
    #[ib(at = 40)]
    pub cable_length: u8,
    /// The form of the plug.
    #[ib(at = 48)]
    pub cable_identifier: PddrCableIdentifier,
    /// The class of its power draw.
    #[ib(at = 56)]
    pub cable_power_class: u8,
    /// With CMIS, the most that it draws, as byte 201 has it.
    #[ib(at = 64)]
    pub max_power: u8,
    /// The amplitude of the receiver's output.
    #[ib(at = 72)]
    pub cable_rx_amp: u8,
    /// Its emphasis or, with CMIS, pre-emphasis.
    #[ib(at = 80)]
    pub cable_rx_emphasis: u8,
    /// The equalisation of the transmitter's input.
    #[ib(at = 88)]
    pub cable_tx_equalization: u8,
    /// With CMIS, the loss at 25 GHz.
    #[ib(at = 96)]
    pub cable_attenuation_25g: u8,
    /// The loss at 12 GHz.
    #[ib(at = 104)]
    pub cable_attenuation_12g: u8,
    /// The loss at 7 GHz.
    #[ib(at = 112)]
    pub cable_attenuation_7g: u8,
    /// The loss at 5 GHz.
    #[ib(at = 120)]
    pub cable_attenuation_5g: u8,
    /// With CMIS, the receiver's post-emphasis.
    #[ib(at = 128)]
    pub cable_rx_post_emphasis: u8,
    /// The receiver's clock recovery: 0 is none, 1 can be turned off, and 2 cannot.
    #[ib(at = 136, bits = 4)]
    pub rx_cdr_cap: u8,
    /// The same for the transmitter.
    #[ib(at = 140, bits = 4)]
    pub tx_cdr_cap: u8,
    /// The lanes that receive with clock recovery, a bit each.
    #[ib(at = 144, hex)]
    pub rx_cdr_state: u8,
    /// The lanes that send with it.
    #[ib(at = 152, hex)]
    pub tx_cdr_state: u8,
    /// The maker, padded with spaces.
    #[ib(at = 160, text)]
    pub vendor_name: [u8; 16],
    /// The part number, padded with spaces.
    #[ib(at = 288, text)]
    pub vendor_pn: [u8; 16],
    /// The revision in ASCII, after any NULs.
    #[ib(at = 416)]
    pub vendor_rev: [u8; 4],
    /// The module's firmware, or 0.
    #[ib(at = 448, hex)]
    pub fw_version: u32,
    /// The serial number.
    #[ib(at = 480, text)]
    pub vendor_sn: [u8; 16],
    /// The module's temperature.
    #[ib(at = 608)]
    pub temperature: ModuleTemperature,
    /// Its supply.
    #[ib(at = 624)]
    pub voltage: Voltage,
    /// The light received on lane 0.
    #[ib(at = 640)]
    pub rx_power_lane0: PddrPower,
    /// The light received on lane 1.
    #[ib(at = 656)]
    pub rx_power_lane1: PddrPower,
    /// The light received on lane 2.
    #[ib(at = 672)]
    pub rx_power_lane2: PddrPower,
    /// The light received on lane 3.
    #[ib(at = 688)]
    pub rx_power_lane3: PddrPower,
    /// The light received on lane 4.
    #[ib(at = 704)]
    pub rx_power_lane4: PddrPower,
    /// The light received on lane 5.
    #[ib(at = 720)]
    pub rx_power_lane5: PddrPower,
    /// The light received on lane 6.
    #[ib(at = 736)]
    pub rx_power_lane6: PddrPower,
    /// The light received on lane 7.
    #[ib(at = 752)]
    pub rx_power_lane7: PddrPower,
    /// The light sent on lane 0.
    #[ib(at = 768)]
    pub tx_power_lane0: PddrPower,
    /// The light sent on lane 1.
    #[ib(at = 784)]
    pub tx_power_lane1: PddrPower,
    /// The light sent on lane 2.
    #[ib(at = 800)]
    pub tx_power_lane2: PddrPower,
    /// The light sent on lane 3.
    #[ib(at = 816)]
    pub tx_power_lane3: PddrPower,
    /// The light sent on lane 4.
    #[ib(at = 832)]
    pub tx_power_lane4: PddrPower,
    /// The light sent on lane 5.
    #[ib(at = 848)]
    pub tx_power_lane5: PddrPower,
    /// The light sent on lane 6.
    #[ib(at = 864)]
    pub tx_power_lane6: PddrPower,
    /// The light sent on lane 7.
    #[ib(at = 880)]
    pub tx_power_lane7: PddrPower,
    /// The laser's bias on lane 0.
    #[ib(at = 896)]
    pub tx_bias_lane0: BiasCurrent,
    /// The laser's bias on lane 1.
    #[ib(at = 912)]
    pub tx_bias_lane1: BiasCurrent,
    /// The laser's bias on lane 2.
    #[ib(at = 928)]
    pub tx_bias_lane2: BiasCurrent,
    /// The laser's bias on lane 3.
    #[ib(at = 944)]
    pub tx_bias_lane3: BiasCurrent,
    /// The laser's bias on lane 4.
    #[ib(at = 960)]
    pub tx_bias_lane4: BiasCurrent,
    /// The laser's bias on lane 5.
    #[ib(at = 976)]
    pub tx_bias_lane5: BiasCurrent,
    /// The laser's bias on lane 6.
    #[ib(at = 992)]
    pub tx_bias_lane6: BiasCurrent,
    /// The laser's bias on lane 7.
    #[ib(at = 1008)]
    pub tx_bias_lane7: BiasCurrent,
    /// The alarm for heat.
    #[ib(at = 1024)]
    pub temperature_high_th: ModuleTemperature,
    /// The alarm for cold.
    #[ib(at = 1040)]
    pub temperature_low_th: ModuleTemperature,
    /// The alarm for a high supply.
    #[ib(at = 1056)]
    pub voltage_high_th: Voltage,
    /// The alarm for a low supply.
    #[ib(at = 1072)]
    pub voltage_low_th: Voltage,
    /// The alarm for too much light received.
    #[ib(at = 1088)]
    pub rx_power_high_th: PddrPower,
    /// The alarm for too little.
    #[ib(at = 1104)]
    pub rx_power_low_th: PddrPower,
    /// The alarm for too much light sent.
    #[ib(at = 1120)]
    pub tx_power_high_th: PddrPower,
    /// The alarm for too little.
    #[ib(at = 1136)]
    pub tx_power_low_th: PddrPower,
    /// The alarm for a high bias.
    #[ib(at = 1152)]
    pub tx_bias_high_th: BiasCurrent,
    /// The alarm for a low bias.
    #[ib(at = 1168)]
    pub tx_bias_low_th: BiasCurrent,
    /// With CMIS, the module's state.
    #[ib(at = 1184)]
    pub module_st: PddrModuleState,
    /// Received power is an average, and not the amplitude of the modulation.
    #[ib(at = 1187)]
    pub rx_power_type: bool,
    /// The module has a linear direct drive.
    #[ib(at = 1188)]
    pub did_cap: bool,
    /// `rx_output_valid` is valid.
    #[ib(at = 1189)]
    pub rx_output_valid_cap: bool,
    /// The reach on single-mode fibre: eight bits of length, in km or, with bit 8, in 100 m.
    #[ib(at = 1190, bits = 10)]
    pub smf_length: u16,
    /// The laser's wavelength, in nm.
    #[ib(at = 1200)]
    pub wavelength: u16,
    /// With CMIS, the host's interface in use.
    #[ib(at = 1216, hex)]
    pub active_set_host_compliance_code: u8,
    /// With CMIS, the medium's interface in use.
    #[ib(at = 1224, hex)]
    pub active_set_media_compliance_code: u8,
    /// The InfiniBand speeds that it is made for.
    #[ib(reserved_before = 8, at = 1240, hex)]
    pub ib_compliance_code: u8,
    /// The nominal rate, in units of 250 Mb/s.
    #[ib(at = 1248)]
    pub nbr250: u8,
    /// The nominal rate, in units of 100 Mb/s.
    #[ib(at = 1256)]
    pub nbr100: u8,
    /// What it measures, from bit 0: temperature, voltage, power sent, power received and bias.
    #[ib(at = 1264, hex)]
    pub monitor_cap_mask: u8,
    /// The InfiniBand widths that it is made for.
    #[ib(reserved_before = 2, at = 1274, bits = 6, hex)]
    pub ib_width: u8,
    /// The data path of lane 0.
    #[ib(at = 1280)]
    pub dp_st_lane0: PddrLaneState,
    /// The data path of lane 1.
    #[ib(at = 1284)]
    pub dp_st_lane1: PddrLaneState,
    /// The data path of lane 2.
    #[ib(at = 1288)]
    pub dp_st_lane2: PddrLaneState,
    /// The data path of lane 3.
    #[ib(at = 1292)]
    pub dp_st_lane3: PddrLaneState,
    /// The data path of lane 4.
    #[ib(at = 1296)]
    pub dp_st_lane4: PddrLaneState,
    /// The data path of lane 5.
    #[ib(at = 1300)]
    pub dp_st_lane5: PddrLaneState,
    /// The data path of lane 6.
    #[ib(at = 1304)]
    pub dp_st_lane6: PddrLaneState,
    /// The data path of lane 7.
    #[ib(at = 1308)]
    pub dp_st_lane7: PddrLaneState,
    /// The reach on OM2 fibre, in m (10 m for an SFP).
    #[ib(at = 1312)]
    pub length_om2: u8,
    /// The reach on OM3 fibre, in 2 m (10 m for an SFP).
    #[ib(at = 1320)]
    pub length_om3: u8,
    /// The reach on OM4 fibre, in 2 m (10 m for an SFP).
    #[ib(at = 1328)]
    pub length_om4: u8,
    /// The reach on OM5 fibre, in 2 m.
    #[ib(at = 1336)]
    pub length_om5: u8,
    /// The reach on OM1 fibre, in 10 m.
    #[ib(at = 1344)]
    pub length_om1: u8,
    /// How far the wavelength may stray, in units of 5 pm.
    #[ib(at = 1352)]
    pub wavelength_tolerance: u16,
    /// The revision of its memory's standard.
    #[ib(at = 1368, hex)]
    pub memory_map_rev: u8,
    /// That standard's name, in ASCII.
    #[ib(at = 1376, hex)]
    pub memory_map_compliance: u32,
    /// When it was made: two digits each of year, month, day and lot.
    #[ib(at = 1408, text)]
    pub date_code: [u8; 8],
    /// The connector, as SFF-8024 numbers it.
    #[ib(at = 1472, hex)]
    pub connector_type: u8,
    /// The maker's OUI.
    #[ib(at = 1480)]
    pub vendor_oui: Oui,
    /// How many lanes must share a clock: 0 is eight, 1 four, 2 two, and 3 none.
    #[ib(reserved_before = 14, at = 1518, bits = 2)]
    pub tx_input_freq_sync: u8,
    /// The lanes whose output is valid, a bit each.
    #[ib(reserved_before = 8, at = 1528, hex)]
    pub rx_output_valid: u8,
    /// The longest fibre allowed, in m.
    #[ib(at = 1536)]
    pub max_fiber_length: u16,
    /// With CMIS, how configuring the data path went: 1 is done, 2 to 7 refused, and 12 under way.
    #[ib(reserved_before = 12, at = 1564, bits = 4, reserved_after = 416)]
    pub error_code: u8,
}
