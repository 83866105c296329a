//! What several test programs share.

pub mod exercise;
pub mod recordings;
