//! `_init` and `_validate` agree with Rust's `default` and `validate`.

use ib_layout::IbLayout;
use ib_layout::c_header::CHeader;

use crate::mixed_layouts::{Greeting, GreetingWire};
use crate::toolchain::{Project, S390X};

fn check(compiler: &str, runner: &str) {
    let wire = GreetingWire::default();
    let verdicts = Vec::from_iter((0..8 * Greeting::SIZE).map(|bit| {
        let mut changed = wire;
        changed.0[bit / 8] ^= 1 << (bit % 8);
        u8::from(Greeting::validate(&changed).is_ok())
    }));
    assert!(verdicts.contains(&0) && verdicts.contains(&1));
    let header = CHeader::new("ibl").layout(Greeting::SCHEMA).generate();
    let project = Project::new(&header.unwrap());
    project.write("main.c", include_str!("defaults.c"));
    project.run(&format!("{compiler} -O2 -o main main.c"));
    let output = project.run_with_input(&format!("{runner} ./main"), &[]);
    assert_eq!(output, [&wire.0[..], &verdicts].concat().repeat(2));
}

#[test]
#[ignore = "needs gcc"]
fn defaults_agree_on_this_host() {
    check("gcc", "");
}

#[test]
#[ignore = "needs gcc-s390x-linux-gnu and qemu-user"]
fn defaults_agree_on_a_big_endian_host() {
    check(S390X, "qemu-s390x");
}
