//! Big-endian bit layouts.
#![no_std]
