//! A host's `sys` and `dev` in a temporary folder, with a pipe for each device.

use std::fs;
use std::path::PathBuf;

use rustix::fs::{CWD, FileType, Mode, mknodat};
use tempfile::TempDir;

use super::super::sysfs::Host;

pub(super) type Files<'a> = &'a [(&'a str, &'a str)];

pub(super) const DOWN: (&str, &str) = ("state", "1: DOWN");
pub(super) const INIT: (&str, &str) = ("state", "2: INIT");
pub(super) const ROCE: (&str, &str) = ("link_layer", "Ethernet");
pub(super) const NO_SMPS: (&str, &str) = ("cap_mask", "0xa751ec48");
pub(super) const SHARED_GUID: (&str, &str) = ("gids/0", "fe80:0000:0000:0000:9c63:c003:00aa:bb00");

pub(super) struct Tree {
    root: TempDir,
    ports: usize,
}

impl Tree {
    /// Each port is an active InfiniBand one but for the files given. Its devices have its place as their number.
    pub(super) fn new(ports: &[(&str, u8, Files<'_>)]) -> Self {
        let root = TempDir::new().unwrap();
        let mut tree = Self { root, ports: 0 };
        for &(adapter, number, files) in ports {
            tree.add(adapter, number, files);
        }
        tree
    }

    /// Four planes, of which the first is down, and the port that joins them.
    pub(super) fn multi_plane() -> Self {
        Self::new(&[
            ("mlx5_0", 1, &[SHARED_GUID, NO_SMPS]),
            ("smi0", 1, &[SHARED_GUID, DOWN]),
            ("smi0", 2, &[SHARED_GUID]),
            ("smi0", 3, &[SHARED_GUID]),
            ("smi0", 4, &[SHARED_GUID]),
        ])
    }

    pub(super) fn host(&self) -> Host {
        Host(self.root.path().into())
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    pub(super) fn write(&self, name: &str, line: &str) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, format!("{line}\n")).unwrap();
    }

    fn add(&mut self, adapter: &str, number: u8, changes: Files<'_>) {
        let index = self.ports;
        self.ports += 1;
        let gid = format!("fe80:0000:0000:0000:0002:c903:00a1:{index:04x}");
        let usual = [
            ("../../node_type", "1: CA"),
            ("link_layer", "InfiniBand"),
            ("state", "4: ACTIVE"),
            ("lid", "0x1a"),
            ("lid_mask_count", "2"),
            ("sm_lid", "0x10"),
            ("sm_sl", "3"),
            ("cap_mask", "0xa751e848"),
            ("gids/0", &gid),
            ("pkeys/0", "0xffff"),
        ];
        let folder = format!("sys/class/infiniband/{adapter}/ports/{number}");
        fs::create_dir_all(self.path(&folder)).unwrap();
        for (name, line) in usual.iter().chain(changes) {
            self.write(&format!("{folder}/{name}"), line);
        }
        self.write("sys/class/infiniband_mad/abi_version", "5");
        fs::create_dir_all(self.path("dev/infiniband")).unwrap();
        for kind in ["umad", "issm"] {
            let folder = format!("sys/class/infiniband_mad/{kind}{index}");
            self.write(&format!("{folder}/ibdev"), adapter);
            self.write(&format!("{folder}/port"), &number.to_string());
            let device = self.path(&format!("dev/infiniband/{kind}{index}"));
            mknodat(CWD, device, FileType::Fifo, Mode::RUSR | Mode::WUSR, 0).unwrap();
        }
    }
}
