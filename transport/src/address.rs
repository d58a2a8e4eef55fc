//! Where a server is, as people write it.

use std::fmt::{self, Display};
use std::io;
use std::path::PathBuf;
use std::str::FromStr;

use tokio::net::{TcpStream, UnixStream};
use tokio_util::either::Either;
use tonic::codegen::http::uri::Authority;

/// Where a server is: `HOST:PORT`, an `http://` or `https://` URL, or `unix:PATH`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Address {
    pub(crate) place: Place,
    pub(crate) scheme: Option<Scheme>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Place {
    Tcp { host_and_port: String },
    Unix(PathBuf),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Scheme {
    Http,
    Https,
}

impl Place {
    pub(crate) async fn connect(&self) -> io::Result<Either<TcpStream, UnixStream>> {
        match self {
            Self::Tcp { host_and_port } => {
                TcpStream::connect(host_and_port).await.map(Either::Left)
            }
            Self::Unix(path) => UnixStream::connect(path).await.map(Either::Right),
        }
    }
}

impl FromStr for Address {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text, None)
    }
}

impl Address {
    /// An address without a scheme speaks TLS if its caller has a CA certificate for it.
    pub(crate) fn uses_tls(&self, has_ca: bool) -> bool {
        self.scheme.map_or(has_ca, |scheme| scheme == Scheme::Https)
    }

    /// One spelling for each way of reaching a server, from any folder.
    pub fn canonical(&self, has_ca: bool) -> String {
        let scheme = if self.uses_tls(has_ca) { "https" } else { "http" };
        match &self.place {
            Place::Tcp { host_and_port } => format!("{scheme}://{}", host_and_port.to_lowercase()),
            Place::Unix(path) => {
                format!("unix:{}", std::path::absolute(path).as_ref().unwrap_or(path).display())
            }
        }
    }

    /// Whether what is sent there leaves this machine without TLS.
    pub fn is_exposed(&self, has_ca: bool) -> bool {
        let Place::Tcp { host_and_port } = &self.place else { return false };
        let is_loopback = host_and_port
            .parse::<std::net::SocketAddr>()
            .is_ok_and(|address| address.ip().is_loopback());
        !(is_loopback || host_and_port.starts_with("localhost:") || self.uses_tls(has_ca))
    }

    /// Reads an address, in which a bare host has `default_port`.
    pub fn parse(text: &str, default_port: Option<u16>) -> Result<Self, &'static str> {
        const FORMS: &str = "write HOST:PORT, http://HOST:PORT, https://HOST:PORT or unix:PATH";

        if let Some(path) = text.strip_prefix("unix:") {
            let path = path.strip_prefix("//").unwrap_or(path);
            let address = Self { place: Place::Unix(path.into()), scheme: None };
            return if path.is_empty() { Err(FORMS) } else { Ok(address) };
        }
        let (scheme, default_port, rest) = match text.split_once("://") {
            Some(("http", rest)) => (Some(Scheme::Http), Some(80), rest.trim_end_matches('/')),
            Some(("https", rest)) => (Some(Scheme::Https), Some(443), rest.trim_end_matches('/')),
            Some(_) => return Err(FORMS),
            None => (None, default_port, text),
        };
        let authority: Authority = rest.parse().map_err(|_| FORMS)?;
        let host = authority.host();
        if host.is_empty() || rest.contains('@') {
            return Err(FORMS);
        }
        let port = if rest == host { default_port } else { authority.port_u16() }.ok_or(FORMS)?;
        Ok(Self { place: Place::Tcp { host_and_port: format!("{host}:{port}") }, scheme })
    }
}

impl Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.place, self.scheme) {
            (Place::Unix(path), _) => write!(f, "unix:{}", path.display()),
            (Place::Tcp { host_and_port }, None) => write!(f, "{host_and_port}"),
            (Place::Tcp { host_and_port }, Some(Scheme::Http)) => {
                write!(f, "http://{host_and_port}")
            }
            (Place::Tcp { host_and_port }, Some(Scheme::Https)) => {
                write!(f, "https://{host_and_port}")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_is_read() {
        for (text, shown) in [
            ("localhost:1", "localhost:1"),
            ("[::1]:50052", "[::1]:50052"),
            ("http://localhost:7/", "http://localhost:7"),
            ("https://localhost", "https://localhost:443"),
            ("unix:game.sock", "unix:game.sock"),
            ("unix:///run/game.sock", "unix:/run/game.sock"),
        ] {
            assert_eq!(text.parse::<Address>().unwrap().to_string(), shown);
        }
    }

    #[test]
    fn a_bare_host_takes_the_default_port() {
        assert_eq!(
            Address::parse("localhost", Some(50052)).unwrap().to_string(),
            "localhost:50052"
        );
    }

    #[test]
    fn only_plain_text_to_another_machine_is_exposed() {
        let addresses =
            ["example.org:1", "https://example.org", "localhost:1", "[::1]:1", "unix:a"];
        assert_eq!(
            addresses.map(|text| text.parse::<Address>().unwrap().is_exposed(false)),
            [true, false, false, false, false]
        );
    }

    #[test]
    fn anything_else_is_refused() {
        for text in
            ["", "a", ":1", "http://a:99999", "ftp://a:1", "http://a:1/b", "u:p@a:1", "unix:"]
        {
            assert!(text.parse::<Address>().is_err(), "{text}");
        }
    }
}
