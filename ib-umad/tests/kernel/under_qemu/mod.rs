//! The tests, under one name so that a filter can leave them out.

mod connection;
mod madquery;
mod ports;
mod requests;
mod rmpp;
