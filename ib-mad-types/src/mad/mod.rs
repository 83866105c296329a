//! Whole datagrams: views of those received, and builders of those to send.

mod checked;
mod error;
mod notice;
mod part;
mod reply;
mod request;
mod status;
mod transaction;
mod view;
mod write;

pub use checked::ResponseError;
pub use error::MadError;
pub use notice::NoticeView;
pub use part::Part;
pub use reply::Reply;
pub use request::Request;
#[cfg(feature = "__programs")]
pub(crate) use request::blank_request;
pub use status::StatusError;
pub use transaction::TransactionKey;
pub use view::MadView;
pub(crate) use view::layout_at;
pub(crate) use write::{KEY_SIZE, front_mut};
