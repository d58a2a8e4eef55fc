//! Certificates for TLS.

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, DnType, IsCa, KeyPair};

use crate::Site;

/// A new authority, and a certificate from it for this machine, as files in a site.
pub struct Certificates {
    pub authority: String,
    pub certificate: String,
    pub key: String,
}

impl Certificates {
    pub fn issue(site: &Site, name: &str) -> Self {
        let mut authority = CertificateParams::default();
        authority.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        authority.distinguished_name.push(DnType::CommonName, name);
        let authority =
            CertifiedIssuer::self_signed(authority, KeyPair::generate().unwrap()).unwrap();
        let key = KeyPair::generate().unwrap();
        let names = CertificateParams::new(["localhost".into(), "127.0.0.1".into()]).unwrap();
        let save = |kind: &str, pem: String| {
            site.write(&format!("{name}.{kind}"), pem).display().to_string()
        };
        Self {
            authority: save("ca", authority.pem()),
            certificate: save("crt", names.signed_by(&key, &authority).unwrap().pem()),
            key: save("key", key.serialize_pem()),
        }
    }

    /// What a plain `openssl req -x509` makes.
    pub fn marked_as_ca(site: &Site) -> Self {
        let mut names = CertificateParams::new(["127.0.0.1".into()]).unwrap();
        names.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
        let key = KeyPair::generate().unwrap();
        site.write("own.crt", names.self_signed(&key).unwrap().pem());
        site.write("own.key", key.serialize_pem());
        Self { authority: "own.crt".into(), certificate: "own.crt".into(), key: "own.key".into() }
    }

    pub fn server_flags(&self) -> String {
        format!("--tls-cert {} --tls-key {}", self.certificate, self.key)
    }
}
