//! Opening, refusing and waiting, with pipes for devices.

use std::fs;
use std::time::Duration;

use ib_mad_types::Lid;
use ib_mad_types::class::ClassId;
use ib_mad_types::common::{Method, MgmtClass};
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::tree::{DOWN, ROCE, Tree};
use super::{message, recording};
use crate::port::{Address, Arrival, Device, Port, PortError};

fn open(tree: &Tree) -> Result<Device, PortError> {
    Device::open_on(tree.host(), Some("a"), Some(1))
}

fn refusal(device: &mut Device, class: MgmtClass) -> PortError {
    let get = message(class, Method::GET, 256);
    device
        .send(&Address::new(Lid(4), class), &get, None)
        .unwrap_err()
}

#[test]
fn each_missing_part_has_its_error() {
    let tree = Tree::new(&[("a", 1, &[])]);
    let mut device = open(&tree).unwrap();
    fs::remove_file(tree.path("dev/infiniband/umad0")).unwrap();
    let error = open(&tree).unwrap_err();
    assert!(
        error
            .to_string()
            .contains("dev/infiniband/umad0 is missing")
    );
    fs::remove_dir_all(tree.path("sys/class/infiniband_mad/umad0")).unwrap();
    assert!(matches!(open(&tree), Err(PortError::NoDevice { .. })));
    fs::remove_dir_all(tree.path("sys/class/infiniband_mad")).unwrap();
    assert!(matches!(open(&tree), Err(PortError::ModuleNotLoaded)));
    fs::remove_dir_all(tree.path("sys/class/infiniband")).unwrap();
    assert!(matches!(open(&tree), Err(PortError::NoAdapter)));
    assert!(matches!(device.local(), Err(PortError::Gone { .. })));
}

#[test]
fn roce_refuses_smps_and_lids() {
    let tree = Tree::new(&[("a", 1, &[ROCE])]);
    let device = &mut open(&tree).unwrap();
    let smp = MgmtClass::SUBN_DIRECTED_ROUTE;
    for error in [
        refusal(device, smp),
        device
            .register(ClassId::new(smp), 1, &[Method::TRAP])
            .unwrap_err(),
        device.claim_subnet_manager().unwrap_err(),
    ] {
        assert!(matches!(error, PortError::NoSmps { .. }), "{error}");
    }
    let error = refusal(device, MgmtClass::PERF_MGT);
    assert!(matches!(error, PortError::NeedsGlobalRoute { .. }));
}

#[test]
fn a_port_that_is_down_refuses_what_needs_a_link() {
    let tree = Tree::new(&[("a", 1, &[DOWN])]);
    let error = refusal(&mut open(&tree).unwrap(), MgmtClass::PERF_MGT);
    assert!(matches!(error, PortError::Down { .. }));
}

#[test]
fn one_descriptor_tells_of_both_halves_of_a_multi_plane_port() {
    let tree = Tree::multi_plane();
    let mut device = Device::open_on(tree.host(), None, None).unwrap();
    // This opens the plane's device, and needs no ioctl.
    device.claim_subnet_manager().unwrap();
    let is_readable = |device: &Device| {
        let mut watched = [PollFd::from_borrowed_fd(
            device.fd().unwrap(),
            PollFlags::IN,
        )];
        poll(&mut watched, Some(&Timespec::default())).unwrap() == 1
    };
    let mut bytes = Vec::new();
    for (half, name, kind) in [
        ("umad0", "getresp", Arrival::Whole),
        ("umad2", "timeout", Arrival::Unanswered),
    ] {
        assert!(!is_readable(&device));
        fs::write(
            tree.path(&format!("dev/infiniband/{half}")),
            recording(name),
        )
        .unwrap();
        assert!(is_readable(&device));
        let received = device.receive(&mut bytes, Some(Duration::ZERO)).unwrap();
        assert_eq!(received.unwrap().kind, kind);
        assert_eq!(bytes, recording(name)[64..]);
    }
    let short = Some(Duration::from_millis(2));
    assert_eq!(device.receive(&mut bytes, short).unwrap(), None);
}

#[test]
fn the_longest_timeout_waits_for_a_message() {
    let tree = Tree::new(&[("a", 1, &[])]);
    let mut device = open(&tree).unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| fs::write(tree.path("dev/infiniband/umad0"), recording("getresp")).unwrap());
        let received = device.receive(&mut Vec::new(), Some(Duration::MAX));
        assert_eq!(received.unwrap().unwrap().kind, Arrival::Whole);
    });
}
