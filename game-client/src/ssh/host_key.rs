//! The key by which visitors know this host, in OpenSSH's format.

use std::path::Path;

use russh::keys::ssh_key::LineEnding;
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{Algorithm, PrivateKey};
use wordle_platform::{Failure, Unusable, create_once, read_at_most};

const MAX_BYTES: u64 = 64 * 1024;

/// A damaged key is never replaced: every visitor's `ssh` would warn of an attack.
pub fn read_or_make(path: &Path) -> Result<PrivateKey, Failure> {
    if !path.exists() {
        let key = PrivateKey::from(Ed25519Keypair::from_seed(&rand::random()));
        let text = key.to_openssh(LineEnding::LF).expect("a new key can be encoded");
        create_once(path, text.as_bytes()).map_err(|error| Failure::cannot_create(path, &error))?;
    }
    let text =
        read_at_most(path, MAX_BYTES).map_err(|error| Unusable::Unreadable(error).at(path))?;
    // The `rsa` crate's timing can give a private key away (RUSTSEC-2023-0071), so it never gets one.
    let is_usable = |key: &PrivateKey| key.algorithm() == Algorithm::Ed25519 && !key.is_encrypted();
    PrivateKey::from_openssh(text).ok().filter(is_usable).ok_or_else(|| {
        Failure::new(
            format!("the host key {} is damaged, or not a plain Ed25519 key", path.display()),
            "Restore it from a backup, or delete it and send everyone the new fingerprint.",
        )
    })
}
