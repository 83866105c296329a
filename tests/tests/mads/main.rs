//! Whole MADs: views, builders, SA queries and tables, against what OpenSM, ibsim and
//! infiniband-diags sent.

mod forwarding;
mod hostile;
mod multicast;
mod notices;
mod nvidia_traps;
mod one_call;
mod opcodes;
mod paths;
mod queries;
mod recorded;
mod registry;
mod replies;
mod requests;
mod single_records;
mod subscriptions;
mod tables;
mod views;
