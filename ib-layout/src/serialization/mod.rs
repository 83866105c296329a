//! The form that `#[ib(impl(Serialize, Deserialize))]` gives layouts and values.
//!
//! On a layout it implements serde's traits for the struct and for its wire type, which have the same
//! form. The types of its fields need no impls of their own, and nothing is allocated.
//!
//! ```
//! use core::net::Ipv4Addr;
//! use ib_layout::IbLayout;
//!
//! #[derive(IbLayout, Debug, PartialEq)]
//! #[ib(impl(Serialize, Deserialize))]
//! struct Route {
//!     gateway: Ipv4Addr,
//!     #[ib(bits = 4)]
//!     lanes: [u8; 2],
//!     cookie: [u8; 2],
//! }
//!
//! let json = r#"{"gateway":"10.0.0.1","lanes":[1,15],"cookie":"c0de"}"#;
//! let wire: RouteWire = serde_json::from_str(json)?;
//! assert_eq!(wire.0, [10, 0, 0, 1, 0x1f, 0xc0, 0xde]);
//! assert_eq!(serde_json::to_string(&Route::unpack(&wire))?, json);
//!
//! let error = serde_json::from_str::<Route>(&json.replace("15", "16")).unwrap_err();
//! assert!(error.to_string().starts_with("`Route.lanes[1]` is 4 bits wide and cannot hold 16"));
//! # Ok::<(), serde_json::Error>(())
//! ```
//!
//! # What is written
//!
//! | | Human-readable formats | Binary formats |
//! |---|---|---|
//! | A layout | A struct of its fields | A map from their names, so that fields can be added |
//! | An array | A sequence | The same |
//! | An integer, a `bool`, flags | The number or the `bool` | The same |
//! | A float | The number. If it is not finite, text: `"inf"`, `"NaN"`, or its bits as `"0x…"` | The number |
//! | An enum or a named value, of up to 64 bits | The name of its variant or constant, `"ACTIVE"`, or the number if it has none | The number |
//! | An IP address | Its text | Its bytes |
//! | A newtype over bytes | What its `display` writes if its `FromStr` reads that back, as with a GID, or else `"0x…"` | Its bytes |
//! | A byte array | Hexadecimal text | Its bytes |
//! | A `text` field | The string. If it is not UTF-8, or more follows its NUL, a sequence of all its bytes | Its bytes |
//!
//! **Secrets are written in full.** Overlays and joins are not written, since the fields beneath them
//! carry every bit. Nor are reserved bits, which are read back as zero, even under an overlay: to keep
//! them, store the bytes of the wire type. Byte order makes no difference to the form.
//!
//! A value that is too wide for its field or type is an error, as it is for `pack`. So is a struct whose
//! `fixed` field differs. A wire type is written as it is, and would then not be read back.
//!
//! # What is read
//!
//! All of the above, with the fields in any order. A named value is always read from its number too, so
//! what was stored before it had a name still opens. A type of up to 64 bits that has names, `hex` or
//! its own `FromStr` also takes text: `"0x1f"`, `"READ | WRITE"`, a label. Digits in quotation marks are that
//! number, never a label, since JSON writes the keys of a map so.
//!
//! These are errors, and each names the field:
//!
//! - A value that is too wide, or differs from a `fixed` one.
//! - An array of another length, or text that is too long.
//! - A field that is unknown or repeated.
//! - A field that is missing, unless it has a `default` or is `fixed`, or is a layout of only such fields.
//!   When you add a field to a layout that has been stored, give it a `default`.

mod bytes;
#[doc(hidden)]
pub mod entry;
mod path;
mod read;
mod scalar;
mod write;
