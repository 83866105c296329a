//! The real sysfs, and the reasons for which a port cannot be opened or used.

use std::thread;

use ib_mad_types::class::{Class, PerfMgt, Subn, SubnAdm};
use ib_mad_types::common::{ClassPortInfo, Method, MgmtClass};
use ib_mad_types::smp::{NodeInfo, PortState};
use ib_mad_types::{Lid, PKey};
use ib_umad::port::{self, Address, Device, LinkLayer, Port, PortError};
use rustix::thread::{Uid, set_thread_uid};

use crate::guest::{self, Change, FAR, NEAR, PATIENCE};

#[test]
#[ignore = "needs Debian, to boot its kernel under qemu"]
fn the_list_has_both_adapters() {
    guest::run(|| {
        let ports = port::list()?;
        assert_eq!(ports.len(), 2, "{ports:?}");
        for (port, adapter) in ports.iter().zip([NEAR, FAR]) {
            assert_eq!(
                (&*port.adapter, port.number, port.gid),
                (adapter.name, 1, adapter.gid)
            );
            assert_eq!(
                (port.link_layer, port.state),
                (LinkLayer::Ethernet, PortState::ACTIVE)
            );
            assert_eq!((port.lid, port.sm_lid), (Lid(0), Lid(0)));
            assert_eq!(port.p_keys, [PKey(0xffff)]);
            assert_eq!(adapter.open()?.local()?, *port);
        }
        assert_eq!(port::open_default()?.local()?, ports[0]);
        Ok(())
    });
}

#[test]
#[ignore = "needs Debian, to boot its kernel under qemu"]
fn a_missing_module_is_named() {
    guest::run(|| {
        let _unloaded = Change::new("rmmod ib_umad", "modprobe ib_umad")?;
        let error = Device::open_default().err();
        assert!(
            matches!(error, Some(PortError::ModuleNotLoaded)),
            "{error:?}"
        );
        Ok(())
    });
}

#[test]
#[ignore = "needs Debian, to boot its kernel under qemu"]
fn a_user_without_permission_is_told_the_file() {
    guest::run(|| {
        // Linux keeps a user for each thread.
        let as_nobody = thread::spawn(|| {
            set_thread_uid(Uid::from_raw(65_534)).unwrap();
            Device::open(Some(NEAR.name), None).err()
        });
        let error = as_nobody.join().unwrap();
        assert!(
            matches!(&error, Some(PortError::NoPermission { path, .. }) if path.ends_with("infiniband/umad0")),
            "{error:?}"
        );
        Ok(())
    });
}

#[test]
#[ignore = "needs Debian, to boot its kernel under qemu"]
fn roce_carries_no_smps_and_has_no_lids() {
    guest::run(|| {
        let mut device = NEAR.open()?;
        let smp = Subn::get::<NodeInfo>();
        let error = device.send(
            &FAR.address(smp.view().mgmt_class()),
            smp.as_bytes(),
            Some(PATIENCE),
        );
        assert!(matches!(error, Err(PortError::NoSmps { .. })), "{error:?}");
        let error = device.register(Subn::ID, Subn::VERSION, &[Method::GET]);
        assert!(matches!(error, Err(PortError::NoSmps { .. })), "{error:?}");

        let by_lid = Address::new(Lid(4), PerfMgt::ID.mgmt_class());
        let error = device.send(
            &by_lid,
            PerfMgt::get::<ClassPortInfo>().as_bytes(),
            Some(PATIENCE),
        );
        assert!(
            matches!(error, Err(PortError::NeedsGlobalRoute { .. })),
            "{error:?}"
        );
        Ok(())
    });
}

#[test]
#[ignore = "needs Debian, to boot its kernel under qemu"]
fn a_method_has_one_owner_until_its_port_closes() {
    guest::run(|| {
        let claim =
            |device: &mut Device| device.register(SubnAdm::ID, SubnAdm::VERSION, &[Method::SET]);
        let (mut first, mut second) = (FAR.open()?, FAR.open()?);
        claim(&mut first)?;
        let error = claim(&mut second);
        assert!(
            matches!(error, Err(PortError::Registration { .. })),
            "{error:?}"
        );
        drop(first);
        Ok(claim(&mut second)?)
    });
}

#[test]
#[ignore = "needs Debian, to boot its kernel under qemu"]
fn a_port_that_is_down_or_has_gone_says_so() {
    guest::run(|| {
        let adapter = Change::new(
            "ip link add v4 type veth peer name v5; rdma link add rxe4 type rxe netdev v4",
            "rdma link delete rxe4; ip link delete v4",
        )?;
        let error = Device::open(Some("rxe4"), None).err();
        assert!(matches!(error, Some(PortError::Down { .. })), "{error:?}");

        guest::shell("ip link set v4 up; ip link set v5 up")?;
        guest::wait_until(
            "rxe4 is up",
            || Ok(Device::open(Some("rxe4"), None).is_ok()),
        )?;
        let mut device = Device::open(Some("rxe4"), None)?;
        drop(adapter);
        let error = device.receive(&mut Vec::new(), Some(PATIENCE));
        assert!(matches!(error, Err(PortError::Gone { .. })), "{error:?}");
        let request = SubnAdm::get::<ClassPortInfo>();
        let error = device.send(&FAR.address(MgmtClass::SUBN_ADM), request.as_bytes(), None);
        assert!(matches!(error, Err(PortError::Gone { .. })), "{error:?}");
        Ok(())
    });
}
