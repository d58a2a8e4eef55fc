//! Where keys come from and frames go.

mod device;
mod frames;
mod keys;
#[cfg(feature = "ssh")]
mod line;
mod local;
#[cfg(feature = "ssh")]
mod ssh;

pub use self::device::{Capabilities, Colours, Input, Stream, Terminal};
pub use self::frames::FullScreen;
pub use self::keys::Keys;
pub use self::local::LocalTerminal;
#[cfg(feature = "ssh")]
pub use self::ssh::{Ending, SshTerminal};
