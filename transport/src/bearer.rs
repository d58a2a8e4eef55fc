use std::path::Path;

use tonic::metadata::AsciiMetadataValue;
use tonic::{Request, Status};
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

impl BearerToken {
    /// Reads the file that `flag` named.
    pub fn read(path: &Path, flag: &str) -> Result<Self, Failure> {
        let file = read_secret(path, flag)?;
        // HTTP drops the spaces around a header's value.
        let token = file.trim_ascii();
        let mut header = AsciiMetadataValue::try_from([SCHEME, token].concat())
            .ok()
            .filter(|header| !token.is_empty() && header.to_str().is_ok())
            .ok_or_else(|| {
                Failure::new(
                    format!("{} is not one line of printable ASCII", path.display()),
                    format!("Give {flag} a file made with `openssl rand -hex 32`."),
                )
            })?;
        header.set_sensitive(true);
        Ok(Self { header, digest: blake3::hash(token) })
    }

    /// Presents the token with a request.
    pub fn attach<T>(&self, request: &mut Request<T>) {
        request.metadata_mut().insert(HEADER, self.header.clone());
    }

    /// Refuses a request that does not present the token.
    pub fn check<T>(&self, request: &Request<T>) -> Result<(), Status> {
        let header = request.metadata().get(HEADER);
        match header.and_then(|header| header.as_bytes().split_at_checked(SCHEME.len())) {
            // Digests have one length, and blake3 compares them in constant time.
            Some((scheme, token))
                if scheme.eq_ignore_ascii_case(SCHEME) && blake3::hash(token) == self.digest =>
            {
                Ok(())
            }
            Some(_) => Err(Status::unauthenticated("the bearer token is wrong")),
            None => Err(Status::unauthenticated("the bearer token is missing")),
        }
    }
}
