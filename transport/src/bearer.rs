//! A shared secret in the `authorization` header.

use std::path::Path;

use tonic::Request;
use tonic::metadata::AsciiMetadataValue;
use wordle_platform::{Failure, read_secret};

const HEADER: &str = "authorization";
const SCHEME: &[u8] = b"Bearer ";

/// A shared secret that one side presents and the other checks. It has no `Debug`, so that it
/// cannot be logged.
#[derive(Clone)]
pub struct BearerToken {
    header: AsciiMetadataValue,
    digest: blake3::Hash,
}

/// Why a request is not let in.
#[derive(Debug, Clone, Copy, thiserror::Error)]
pub enum BearerError {
    /// It has no token.
    #[error("the bearer token is missing")]
    Missing,
    /// It has another token.
    #[error("the bearer token is wrong")]
    Wrong,
}

impl BearerToken {
    /// Reads the file that `flag` named.
    pub fn read(path: &Path, flag: &str) -> Result<Self, Failure> {
        Self::new(&read_secret(path, flag)?).ok_or_else(|| {
            Failure::new(
                format!("{} is not one line of printable ASCII", path.display()),
                format!("Give {flag} a file made with `openssl rand -hex 32`."),
            )
        })
    }

    /// `None` unless it is one line of printable ASCII.
    pub fn new(token: &[u8]) -> Option<Self> {
        // HTTP drops the spaces around a header's value.
        let token = token.trim_ascii();
        let mut header = AsciiMetadataValue::try_from([SCHEME, token].concat()).ok()?;
        header.set_sensitive(true);
        let is_printable = !token.is_empty() && header.to_str().is_ok();
        is_printable.then(|| Self { header, digest: blake3::hash(token) })
    }

    /// Presents the token with a request.
    pub fn attach<T>(&self, request: &mut Request<T>) {
        request.metadata_mut().insert(HEADER, self.header.clone());
    }

    /// Refuses a request that does not present the token.
    pub fn check<T>(&self, request: &Request<T>) -> Result<(), BearerError> {
        // Digests have one length, and blake3 compares them in constant time.
        let is_right = blake3::hash(Self::presented(request)?.as_bytes()) == self.digest;
        if is_right { Ok(()) } else { Err(BearerError::Wrong) }
    }

    /// The token that a request has, right or wrong.
    pub fn presented<T>(request: &Request<T>) -> Result<&str, BearerError> {
        let header = request.metadata().get(HEADER).and_then(|header| header.to_str().ok());
        let parts = header.and_then(|header| header.split_at_checked(SCHEME.len()));
        let token = parts.filter(|(scheme, _)| scheme.as_bytes().eq_ignore_ascii_case(SCHEME));
        Ok(token.ok_or(BearerError::Missing)?.1)
    }
}
