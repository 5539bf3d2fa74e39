//! The landscape.

pub mod layout;
