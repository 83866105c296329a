//! A Set made from a Get, checked on raw bytes.

use ib_mad_types::smp::{PortInfoWire, SwitchInfoWire};

#[test]
fn a_port_info_set_clears_the_fields_that_would_act_and_no_others() {
    let mut expected = [0xff; 64];
    expected[29] = 0x00; // LinkWidthEnabled
    expected[32] = 0xf0; // PortState
    expected[33] = 0x00; // PortPhysicalState, LinkDownDefaultState
    expected[35] = 0xf0; // LinkSpeedEnabled
    expected[51] = 0x7f; // ClientReregister
    expected[56] = 0xf8; // LinkSpeedExtEnabled2
    expected[63] = 0xe0; // LinkSpeedExtEnabled
    assert_eq!(PortInfoWire([0xff; 64]).to_set().0, expected);
    assert_eq!(PortInfoWire([0; 64]).to_set().0, [0; 64]);
}

#[test]
fn a_switch_info_set_does_not_clear_port_state_change() {
    let mut expected = [0xff; 20];
    expected[11] = 0xfb;
    assert_eq!(SwitchInfoWire([0xff; 20]).to_set().0, expected);
    assert_eq!(SwitchInfoWire([0; 20]).to_set().0, [0; 20]);
}
