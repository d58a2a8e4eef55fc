//! Certificates and keys, for a server and for its callers.

use std::path::Path;
use std::sync::Arc;

use rustls::ServerConfig;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::TlsAcceptor;
use tonic::transport::{Certificate, ClientTlsConfig};
use wordle_platform::{Failure, read_at_most};

const MAX_PEM_BYTES: u64 = 4 * 1024 * 1024;

/// The server's side. tonic's own would hide whether a connection speaks after its handshake.
pub(crate) fn acceptor(certificate: &Path, key: &Path) -> Result<TlsAcceptor, Failure> {
    let (chain_pem, key_pem) = (read_pem(certificate, "--tls-cert")?, read_pem(key, "--tls-key")?);
    #[expect(
        deprecated,
        reason = "ring has no post-quantum key exchange, but needs only a C compiler"
    )]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let configure = || -> Result<ServerConfig, Box<dyn std::error::Error>> {
        let chain = CertificateDer::pem_slice_iter(&chain_pem).collect::<Result<_, _>>()?;
        Ok(ServerConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()?
            .with_no_client_auth()
            .with_single_cert(chain, PrivateKeyDer::from_pem_slice(&key_pem)?)?)
    };
    let mut config = configure().map_err(|error| {
        Failure::new(
            format!(
                "cannot serve TLS with {} and {}: {error}",
                certificate.display(),
                key.display()
            ),
            "Give --tls-cert a PEM certificate, and --tls-key the PEM key that belongs to it.",
        )
    })?;
    config.alpn_protocols = vec![b"h2".into()];
    Ok(Arc::new(config).into())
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
