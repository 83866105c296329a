//! The derive macros of `ib-layout`.
