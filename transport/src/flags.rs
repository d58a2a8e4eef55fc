//! The command-line flags of serving.

use std::path::PathBuf;

use clap::{Command, Parser};
use wordle_platform::without_empty_variables;

use crate::Address;

/// The flags that both servers have.
#[derive(Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub struct ServerFlags {
    /// Where to listen: HOST:PORT (port 0 picks a free one), a URL, or unix:PATH
    #[arg(long, value_name = "ADDRESS", required = false)]
    #[allow(clippy::doc_markdown, reason = "this comment is help text")]
    pub(crate) listen: Address,

    /// Serve TLS with this certificate chain (PEM)
    #[arg(long, value_name = "FILE", requires = "tls_key")]
    pub(crate) tls_cert: Option<PathBuf>,

    /// The certificate's private key (PEM)
    #[arg(long, value_name = "FILE", requires = "tls_cert")]
    pub(crate) tls_key: Option<PathBuf>,

    /// Threads that serve calls [default: one for every two cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

/// Reads a server's command line, which has [`ServerFlags`], or exits with the usage.
pub fn parse_server_settings<S: Parser>(prefix: &str, default_address: &'static str) -> S {
    let command =
        without_empty_variables(ServerFlags::adapt(S::command(), prefix, default_address));
    S::from_arg_matches(&command.get_matches()).unwrap_or_else(|error| error.exit())
}

impl From<Address> for ServerFlags {
    /// As with only `--listen`.
    fn from(listen: Address) -> Self {
        Self { listen, tls_cert: None, tls_key: None, threads: None }
    }
}

impl ServerFlags {
    /// What `--threads` asks for.
    pub fn threads(&self) -> Option<u16> {
        self.threads
    }

    /// Gives the flags this server's default address, and variables such as `{prefix}_LISTEN`.
    pub fn adapt(command: Command, prefix: &str, default_address: &'static str) -> Command {
        command.mut_arg("listen", |flag| flag.default_value(default_address)).mut_args(|flag| {
            let name = flag.get_id().as_str();
            if !["listen", "tls_cert", "tls_key", "threads"].contains(&name) {
                return flag;
            }
            let variable = format!("{prefix}_{}", name.to_uppercase());
            flag.env(variable)
        })
    }
}
