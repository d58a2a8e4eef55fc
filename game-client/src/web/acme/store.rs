//! One name's folder: its keys and chain as PEM, and what a restart must know of past orders.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rcgen::{KeyPair, PKCS_ECDSA_P256_SHA256};
use serde::{Deserialize, Serialize};
use wordle_platform::{
    Failure, Unusable, create_once, read_at_most, read_versioned_json, replace_file,
};

use super::schedule::{MAX_FAILED_ORDERS, unix_time};

const CHAIN: &str = "cert.pem";
const ORDERS: &str = "orders.json";
const ORDERS_VERSION: u64 = 1;
const MAX_PEM_BYTES: u64 = 1024 * 1024;

pub struct Store {
    folder: PathBuf,
    pub account_key: KeyPair,
    /// Each renewal keeps it, so that one file changes and no crash can part the two.
    pub key: KeyPair,
    orders: Orders,
}

#[derive(Default, Serialize, Deserialize)]
struct Orders {
    version: u64,
    /// The directory of the authority that the chain is from.
    issued_by: Option<String>,
    /// When the latest orders that gave no certificate began, as Unix times.
    failed: Vec<u64>,
}

impl Store {
    pub fn open(folder: &Path) -> Result<Self, Failure> {
        let path = folder.join(ORDERS);
        let orders = read_versioned_json(&path, ORDERS_VERSION).map_err(|it| it.at(&path))?;
        Ok(Self {
            folder: folder.into(),
            account_key: key_at(&folder.join("account.pem"))?,
            key: key_at(&folder.join("key.pem"))?,
            orders: Orders { version: ORDERS_VERSION, ..orders.unwrap_or_default() },
        })
    }

    pub fn chain(&self) -> Result<Option<Vec<u8>>, Failure> {
        read(&self.folder.join(CHAIN))
    }

    pub fn is_from_another(&self, directory: &str) -> bool {
        self.orders.issued_by.as_ref().is_some_and(|it| it != directory)
    }

    pub fn failed_orders(&self) -> &[u64] {
        &self.orders.failed
    }

    /// An order counts as failed until it is finished, so one that a crash cuts short counts too.
    pub fn begin_order(&mut self, now: SystemTime) -> Result<(), Failure> {
        let failed = &mut self.orders.failed;
        failed.push(unix_time(now));
        failed.drain(..failed.len().saturating_sub(MAX_FAILED_ORDERS));
        self.write_orders()
    }

    pub fn finish_order(&mut self, directory: &str, chain: &str) -> Result<(), Failure> {
        self.orders.issued_by = Some(directory.into());
        self.write(CHAIN, chain.as_bytes())?;
        self.orders.failed.pop();
        self.write_orders()
    }

    fn write_orders(&self) -> Result<(), Failure> {
        self.write(ORDERS, &serde_json::to_vec(&self.orders).expect("it is plain data"))
    }

    fn write(&self, name: &str, contents: &[u8]) -> Result<(), Failure> {
        let path = self.folder.join(name);
        replace_file(&path, contents).map_err(|error| Failure::cannot_create(&path, &error))
    }
}

/// It is made if it is missing.
fn key_at(path: &Path) -> Result<KeyPair, Failure> {
    if !path.exists() {
        // The ACME library signs with no other kind.
        let made = KeyPair::generate_for(&PKCS_ECDSA_P256_SHA256).map_err(io::Error::other);
        made.and_then(|key| create_once(path, key.serialize_pem().as_bytes()))
            .map_err(|error| Failure::cannot_create(path, &error))?;
    }
    let pem = read(path)?.unwrap_or_default();
    KeyPair::from_pem(&String::from_utf8_lossy(&pem)).map_err(|_| Unusable::Damaged.at(path))
}

fn read(path: &Path) -> Result<Option<Vec<u8>>, Failure> {
    match read_at_most(path, MAX_PEM_BYTES) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some).map_err(|error| Unusable::Unreadable(error).at(path)),
    }
}
