//! The command line, checked once and turned into plain values.

mod command_line;
mod parsing;
mod player;
mod request;
#[cfg(feature = "ssh")]
mod visitor;

pub use self::command_line::{
    AnnounceFlags, ChatFormat, Command, HostFlags, Settings, SshFlags, WebFlags, completions,
};
pub use self::request::{PlayOptions, Removal, Request, Task};
#[cfg(feature = "ssh")]
pub use self::visitor::visitors_request;
