//! Turns tonic's "transport error" into the cause that a person can act on.

use std::error::Error;
use std::io::{self, ErrorKind};
use std::iter;
use std::time::Duration;

use rustls::CertificateError;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tonic::Status;

use crate::{Address, Miss};

const PROBE_TIMEOUT: Duration = Duration::from_millis(250);

pub(crate) async fn diagnose(status: Status, address: &Address, over_tls: bool) -> Miss {
    // A status that came over the wire has no source; one that tonic made here has.
    if status.source().is_none() {
        return Miss::Declined(status);
    }
    let io_errors = || causes(&status).filter_map(|cause| cause.downcast_ref::<io::Error>());
    if let Some(error) = causes(&status).find_map(|cause| cause.downcast_ref::<rustls::Error>()) {
        return Miss::Tls(explain_tls(error));
    }
    if io_errors().any(|error| error.kind() == ErrorKind::ConnectionRefused) {
        return Miss::Unreachable("connection refused".into());
    }
    if io_errors().any(|error| error.kind() == ErrorKind::NotFound) {
        return Miss::Unreachable("no such socket".into());
    }
    if !over_tls && expects_tls(address).await {
        return Miss::Tls("it expects TLS, and was called in plain text".into());
    }
    if over_tls && io_errors().any(|error| error.to_string().contains("tls handshake eof")) {
        return Miss::Tls("it hung up on the TLS handshake, so it may speak plain text".into());
    }
    Miss::Unreachable(root_cause(&status))
}

pub(crate) fn root_cause(error: &(dyn Error + 'static)) -> String {
    causes(error).last().unwrap_or(error).to_string()
}

fn causes<'a>(error: &'a (dyn Error + 'static)) -> impl Iterator<Item = &'a (dyn Error + 'static)> {
    iter::successors(Some(error), |&error| match error.downcast_ref::<io::Error>() {
        // Its `source` skips the error that it wraps.
        Some(wrapper) => wrapper.get_ref().map(|inner| inner as _),
        None => error.source(),
    })
}

fn explain_tls(error: &rustls::Error) -> String {
    match error {
        rustls::Error::InvalidCertificate(
            CertificateError::UnknownIssuer | CertificateError::BadSignature,
        ) => "its TLS certificate comes from an authority that is not trusted".into(),
        rustls::Error::InvalidCertificate(CertificateError::Other(cause))
            if cause.to_string().contains("CaUsedAsEndEntity") =>
        {
            "its TLS certificate is marked as a CA certificate, which a server cannot use as its \
             own; make it again with `-addext basicConstraints=critical,CA:FALSE`"
                .into()
        }
        rustls::Error::InvalidMessage(_) => "it speaks plain text, and was called with TLS".into(),
        error => format!("TLS failed: {error}"),
    }
}

/// To HTTP/2, a TLS port only seems broken. Asked directly, it answers with an alert.
async fn expects_tls(address: &Address) -> bool {
    const ALERT_RECORD: u16 = 0x1503;

    let probe = async {
        let mut peer = address.place.connect().await?;
        peer.write_all(b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n").await?;
        peer.read_u16().await
    };
    matches!(tokio::time::timeout(PROBE_TIMEOUT, probe).await, Ok(Ok(ALERT_RECORD)))
}
