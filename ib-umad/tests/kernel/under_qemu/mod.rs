//! The tests, under one name so that a filter can leave them out.

mod connection;
mod ports;
mod requests;
mod rmpp;
