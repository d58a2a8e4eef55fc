//! Certificates and keys, for a server and for its callers.

use std::error::Error;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;
use std::{fs, thread};

use rustls::ServerConfig;
use rustls::crypto::CryptoProvider;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::server::{ClientHello, ResolvesServerCert};
use rustls::sign::CertifiedKey;
use tokio_rustls::TlsAcceptor;
use tonic::transport::{Certificate, ClientTlsConfig};
use wordle_platform::{Failure, lock, read_at_most};

const MAX_PEM_BYTES: u64 = 4 * 1024 * 1024;
const CHECK_FILES_EVERY: Duration = Duration::from_secs(1);
/// What an ACME authority offers in a handshake, to be shown the challenge (RFC 8737).
pub(crate) const ACME_PROTOCOL: &[u8] = b"acme-tls/1";

/// A server's certificate, which may be replaced while it runs. With none, each handshake fails.
#[derive(Debug, Default)]
pub struct ServerCertificate {
    current: Mutex<Option<Arc<CertifiedKey>>>,
    challenge: Mutex<Option<Arc<CertifiedKey>>>,
}

type PemError = Box<dyn Error + Send + Sync>;

impl ServerCertificate {
    /// Reads the files of `--tls-cert` and `--tls-key` now, and again whenever they change.
    pub(crate) fn from_files(chain: &Path, key: &Path) -> Result<Arc<Self>, Failure> {
        let (certificate, files) = (Arc::<Self>::default(), [chain.to_owned(), key.to_owned()]);
        let read = stamps(&files);
        certificate.read(&files)?;
        let watched = Arc::downgrade(&certificate);
        // On a thread, since a disk that hangs must not hold up a handshake.
        thread::spawn(move || watch(&watched, &files, read));
        Ok(certificate)
    }

    /// Serves this chain (PEM) to new connections, unless the key is not its own.
    pub fn replace(&self, chain: &[u8], key: &[u8]) -> Result<(), PemError> {
        let pair = parse(chain, key)?;
        pair.keys_match()?;
        *lock(&self.current) = Some(pair.into());
        Ok(())
    }

    /// Shows this certificate (PEM) to an ACME authority, and to no browser.
    pub fn set_challenge(&self, certificate: &[u8], key: &[u8]) -> Result<(), PemError> {
        *lock(&self.challenge) = Some(parse(certificate, key)?.into());
        Ok(())
    }

    /// tonic's own acceptor would hide whether a connection speaks after its handshake.
    pub(crate) fn acceptor(self: Arc<Self>, protocols: &[&[u8]]) -> TlsAcceptor {
        let mut config = ServerConfig::builder_with_provider(provider().into())
            .with_safe_default_protocol_versions()
            .expect("ring has them")
            .with_no_client_auth()
            .with_cert_resolver(self);
        config.alpn_protocols = protocols.iter().map(|it| it.to_vec()).collect();
        Arc::new(config).into()
    }

    fn read(&self, [chain, key]: &[PathBuf; 2]) -> Result<(), Failure> {
        let (chain_pem, key_pem) = (read_pem(chain, "--tls-cert")?, read_pem(key, "--tls-key")?);
        self.replace(&chain_pem, &key_pem).map_err(|error| {
            Failure::new(
                format!("cannot serve TLS with {} and {}: {error}", chain.display(), key.display()),
                "Give --tls-cert a PEM certificate, and --tls-key the PEM key that belongs to it.",
            )
        })
    }
}

impl ResolvesServerCert for ServerCertificate {
    fn resolve(&self, hello: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        let is_authority = hello.alpn().is_some_and(|offered| offered.eq([ACME_PROTOCOL]));
        lock(if is_authority { &self.challenge } else { &self.current }).clone()
    }
}

/// What differs after a file is written, replaced or given other permissions.
type Stamp = Option<(u64, u64, i64, i64)>;

/// A pipe has none, since it cannot be read twice.
fn stamps(files: &[PathBuf; 2]) -> [Stamp; 2] {
    files.each_ref().map(|path| {
        let file = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
        Some((file.ino(), file.size(), file.ctime(), file.ctime_nsec()))
    })
}

fn watch(certificate: &Weak<ServerCertificate>, files: &[PathBuf; 2], mut read: [Stamp; 2]) {
    loop {
        thread::sleep(CHECK_FILES_EVERY);
        let Some(certificate) = certificate.upgrade() else { return };
        let found = stamps(files);
        if found != read {
            read = found;
            match certificate.read(files) {
                Ok(()) => tracing::info!("serving the new certificate in {}", files[0].display()),
                Err(failure) => tracing::warn!("keeping the old certificate: {failure}"),
            }
        }
    }
}

fn parse(chain: &[u8], key: &[u8]) -> Result<CertifiedKey, PemError> {
    let chain = CertificateDer::pem_slice_iter(chain).collect::<Result<_, _>>()?;
    let key = provider().key_provider.load_private_key(PrivateKeyDer::from_pem_slice(key)?)?;
    Ok(CertifiedKey::new(chain, key))
}

#[expect(deprecated, reason = "ring has no post-quantum key exchange, but needs only a C compiler")]
fn provider() -> CryptoProvider {
    rustls::crypto::ring::default_provider()
}

/// The caller's side: it trusts the CA certificate that `flag` named, or else the system's roots.
pub(crate) fn trusting(ca: Option<&Path>, flag: &str) -> Result<ClientTlsConfig, Failure> {
    Ok(match ca {
        Some(path) => {
            ClientTlsConfig::new().ca_certificate(Certificate::from_pem(read_pem(path, flag)?))
        }
        None => ClientTlsConfig::new().with_native_roots(),
    })
}

fn read_pem(path: &Path, flag: &str) -> Result<Vec<u8>, Failure> {
    let refuse = |cause| Failure::new(cause, format!("Give {flag} a readable PEM file."));
    let pem = read_at_most(path, MAX_PEM_BYTES)
        .map_err(|error| refuse(format!("cannot read {}: {error}", path.display())))?;
    if !String::from_utf8_lossy(&pem).contains("-----BEGIN ") {
        return Err(refuse(format!("{} is not in PEM format", path.display())));
    }
    Ok(pem)
}
