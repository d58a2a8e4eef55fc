//! The interfaces.

pub mod console;
pub mod plain;
pub mod screen;
pub mod share;
pub mod werdle;
