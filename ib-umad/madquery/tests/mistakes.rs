//! Wrong command lines. Each is refused before a port is opened.

use crate::{madquery, run};

#[test]
fn each_mistake_gets_its_cause_and_status_2() {
    for (line, message) in [
        ("get PortInof", "did you mean PortInfo"),
        ("get PortInfo prot_state=1", "did you mean `port_state`"),
        (
            "get PortInfo blok=1",
            "its modifier has `extended_speeds`, `port`",
        ),
        (
            "get PortInfo 4 3",
            "word 1 after the name is not FIELD=VALUE",
        ),
        ("get PortInfo lid=4", "a node ignores `lid`"),
        ("get NodeInfo guid=0x1", "a node ignores `node_guid`"),
        ("get Mtmp --class cc", "leave out --class"),
        (
            "set LinearForwardingTable --lid 3 port_block[5]=40",
            "with block=NUMBER",
        ),
        ("get PortInfo --port 256", "does not fit"),
        ("get PortInfo --port 1 port=2", "given twice"),
        ("get PortInfo --port 1 modifier=2", "given twice"),
        ("get PortInfo --lid 1 --path 0", "cannot be used with"),
        ("get NodeInfo --port 1", "no place for a port"),
        ("get LinearForwardingTable --port 1", "no place for a port"),
        ("get NodeInfo --class pma", "not an attribute of the class"),
        ("get PortCounters --path 0,1", "cannot take a path"),
        ("get MadHeader", "a part of other layouts"),
        ("get Ppcnt --lid 1 clr=1", "changes the device"),
        (
            "get Mtmp --lid 1 data.register.MTR=true",
            "changes the device",
        ),
        ("get MlnxAccessRegister", "only carries registers"),
        ("get Ppcnt symbol_error_counter=1", "write it in full"),
        ("table PortInfo", "use `madquery get PortInfo`"),
        ("table PathRecord dlid>3", "takes only `=`"),
        ("table PathRecord dlid!=3", "no field takes"),
        ("table PathRecord mtu>=1024 mtu<=2048", "given twice"),
        ("table PathRecord mtu=3000", "Mtu"),
        (
            "table PortInfoRecord link_speed_ext_active2=2",
            "cannot pick records by",
        ),
        ("set PortInfo --port 1 lmc=1", "say whose it is"),
        ("set PortInfo --lid 1 lmc=1", "say which port"),
        ("set PortInfo --lid 1 --port 1", "name the fields"),
        (
            "set PortInfo --lid 1 --port 1 port_state=armd",
            "try \"NoChange\"",
        ),
        ("set PortInfo --lid 1 --port 1 lmc=8", "3 bits"),
        (
            "set PathRecord --lid 1 sl=1",
            "cannot be read and written back",
        ),
        ("set Ppcnt --lid 1 --port 1 clr=1", "only 204 fit"),
        ("discover --dot --json", "either --dot or --json"),
        (
            "--json counters --prometheus",
            "either --prometheus or --json",
        ),
        ("counters --interval 0", "above zero"),
        ("counters --count 2", "--interval"),
        ("discover --ibsim x -C mlx5_0", "either --ibsim"),
    ] {
        let run = run(&mut madquery(line));
        run.assert_fails(2, message);
        assert_eq!(run.out, "", "{line}");
    }
}

#[test]
fn a_port_that_does_not_open_is_status_2() {
    let message = match cfg!(target_os = "linux") {
        true => "no simulator listens on \"madquery-absent\"",
        false => "Linux",
    };
    run(&mut madquery("discover --ibsim madquery-absent")).assert_fails(2, message);
}

#[test]
fn arguments_are_escaped_in_messages() {
    for line in [
        "get \x1b[2J",
        "get PI \x1b[2J",
        "get PI \x1b[2J=1",
        "get PI --lid \x1b[2J",
        "\x1b[2J",
    ] {
        let run = run(&mut madquery(line));
        assert!(run.status == 2 && !run.err.contains('\x1b'), "{run:?}");
    }
}
