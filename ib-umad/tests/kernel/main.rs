//! Against Linux's own MAD stack: Debian's kernel with Soft-RoCE, under qemu.
//!
//! Run them with `.ci/run kernel`. Each test's body goes in [`guest::run`], and `.ci/guest/init` says
//! what it finds there. Soft-RoCE has no queue pair 0, so SMPs are tested against ibsim.
#![cfg(target_os = "linux")]

mod guest;
mod under_qemu;
