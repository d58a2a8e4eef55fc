//! The installation's secret, which keys the order of the words.

use std::path::{Path, PathBuf};

use wordle_platform::{Failure, Unusable, create_once, read_secret};
use wordle_rules::LanguageCode;

const PREFIX: &str = "wordle-secret-v";
const VERSION: u64 = 1;
const GUESSABLE_BELOW_BYTES: usize = 16;

/// It has no `Debug`, so that it cannot be logged.
#[derive(Clone)]
pub struct Secret {
    text: Vec<u8>,
    order_key: [u8; blake3::KEY_LEN],
    /// Set if it is the state folder's own.
    path: Option<PathBuf>,
}

impl Secret {
    /// Reads `--secret-file`: any text, or a copy of a secret that a word server made.
    pub fn read(path: &Path) -> Result<Self, Failure> {
        let text = read_secret(path, "--secret-file")?;
        if text.starts_with(PREFIX.as_bytes()) {
            verify(&text).map_err(|problem| problem.at(path))?;
        } else if text.len() < GUESSABLE_BELOW_BYTES {
            tracing::warn!("the secret in {} is short enough to be guessed", path.display());
        }
        Ok(Self::from_text(&text))
    }

    /// Reads the state folder's secret, which the first server to start there makes.
    pub fn read_or_create(state_dir: &Path) -> Result<Self, Failure> {
        let path = state_dir.join("secret");
        if path.symlink_metadata().is_err() {
            let line = with_checksum(&hex::encode(rand::random::<[u8; 32]>())) + "\n";
            create_once(&path, line.as_bytes()).map_err(|it| Failure::cannot_create(&path, &it))?;
            tracing::info!("there was no secret, so {} is new", path.display());
        }
        let text = read_secret(&path, "--secret-file")?;
        verify(&text).map_err(|problem| problem.at(&path))?;
        Ok(Self { path: Some(path), ..Self::from_text(&text) })
    }

    pub fn from_text(text: &[u8]) -> Self {
        Self {
            text: text.into(),
            order_key: blake3::derive_key("wordled word order v1", text),
            path: None,
        }
    }

    /// An order of its own, so that one language's words tell nothing of another's.
    pub fn for_further(&self, language: LanguageCode) -> Self {
        Self::from_text(&[&self.text[..], b"\0", language.as_str().as_bytes()].concat())
    }

    /// Writes the state folder's secret again, if it has gone.
    pub fn restore(&self) {
        if let Some(path) = self.path.as_ref().filter(|path| path.symlink_metadata().is_err())
            && create_once(path, &[&self.text[..], b"\n"].concat()).is_ok()
        {
            tracing::error!("{} was deleted, and is written again", path.display());
        }
    }

    /// For game servers. Neither the secret nor the order of the words can be had from it.
    pub fn installation_key(&self) -> [u8; blake3::KEY_LEN] {
        blake3::derive_key("wordled installation key v1", &self.text)
    }

    /// A number that nobody can predict from `message` without the secret.
    pub fn rank(&self, message: &[u8]) -> [u8; blake3::OUT_LEN] {
        blake3::keyed_hash(&self.order_key, message).into()
    }
}

/// Without a checksum, a damaged secret would be a different one, and change every word.
fn with_checksum(random: &str) -> String {
    format!("{PREFIX}{VERSION}:{random}:{:.8}", blake3::hash(random.as_bytes()).to_hex())
}

fn verify(text: &[u8]) -> Result<(), Unusable> {
    let text = String::from_utf8_lossy(text);
    let mut fields = text.strip_prefix(PREFIX).ok_or(Unusable::Damaged)?.split(':');
    match (fields.next().and_then(|version| version.parse().ok()), fields.next()) {
        (Some(version), _) if version > VERSION => Err(Unusable::Newer(version)),
        (_, Some(random)) if text == with_checksum(random) => Ok(()),
        _ => Err(Unusable::Damaged),
    }
}
