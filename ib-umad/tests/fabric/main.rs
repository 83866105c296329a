//! Discovery, counters and routes: on a fake fabric, and on ibsim beside infiniband-diags.

mod fake;
#[cfg(target_os = "linux")]
mod live;
mod scripted;
