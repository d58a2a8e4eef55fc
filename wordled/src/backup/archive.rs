//! The archive's format: a gzipped tar of a manifest, and then the state folder under `state/`.

use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::path::{Component, Path};

use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
use tar::{EntryType, Header};
use wordle_platform::{Unusable, from_versioned_json};

use super::stays_here;

const VERSION: u64 = 1;
const MANIFEST: &str = "wordled-backup.json";
const MAX_MANIFEST_BYTES: u64 = 4096;
const STATE: &str = "state";
const SECRET: &str = "secret";

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    version: u64,
    /// Whether the players and the statistics are in it.
    pub has_games: bool,
}

pub struct Writer(tar::Builder<GzEncoder<File>>);

/// Why an archive was not read to its end.
pub enum ReadError {
    Archive(Unusable),
    /// What was done with an entry failed.
    Visit(io::Error),
}

impl Writer {
    pub fn create(path: &Path, has_games: bool) -> io::Result<Self> {
        let file = File::options().write(true).create_new(true).mode(0o600).open(path)?;
        let mut writer = Self(tar::Builder::new(GzEncoder::new(file, Compression::fast())));
        let manifest = serde_json::to_vec(&Manifest { version: VERSION, has_games })?;
        let mut header = header(EntryType::Regular, manifest.len() as u64);
        writer.0.append_data(&mut header, MANIFEST, &*manifest)?;
        Ok(writer)
    }

    pub fn add_folder(&mut self, name: &Path) -> io::Result<()> {
        let mut header = header(EntryType::Directory, 0);
        self.0.append_data(&mut header, Path::new(STATE).join(name), io::empty())
    }

    /// A journal may grow or lose its torn tail meanwhile, so its length is that of what was read.
    pub fn add_file(&mut self, name: &Path, mut file: File) -> io::Result<()> {
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let mut header = header(EntryType::Regular, bytes.len() as u64);
        header.set_mtime(file.metadata()?.mtime().try_into().unwrap_or_default());
        self.0.append_data(&mut header, Path::new(STATE).join(name), &*bytes)
    }

    /// For a file that nobody is changing, and that may be too large for memory.
    pub fn add_copy(&mut self, name: &Path, file: File) -> io::Result<()> {
        let found = file.metadata()?;
        let mut header = header(EntryType::Regular, found.len());
        header.set_mtime(found.mtime().try_into().unwrap_or_default());
        self.0.append_data(&mut header, Path::new(STATE).join(name), file)
    }

    pub fn finish(self) -> io::Result<()> {
        self.0.into_inner()?.finish()?.sync_all()
    }
}

fn header(kind: EntryType, size: u64) -> Header {
    let mut header = Header::new_gnu();
    header.set_entry_type(kind);
    header.set_mode(if kind.is_dir() { 0o700 } else { 0o600 });
    header.set_size(size);
    header.set_uid(0);
    header.set_gid(0);
    header.set_mtime(0);
    header
}

/// Shows `visit` each name within the state folder, with its contents unless it is a folder. The
/// checksum comes last, so what was visited can be trusted only if this succeeds.
pub fn read(
    path: &Path,
    mut visit: impl FnMut(&Path, Option<&mut dyn Read>) -> io::Result<()>,
) -> Result<Manifest, ReadError> {
    let file = File::open(path).map_err(|it| ReadError::Archive(Unusable::Unreadable(it)))?;
    let mut archive = tar::Archive::new(GzDecoder::new(BufReader::new(file)));
    let mut entries = archive.entries().map_err(damaged)?;

    let first = entries.next().ok_or_else(|| damaged(()))?.map_err(damaged)?;
    let mut text = Vec::new();
    first.take(MAX_MANIFEST_BYTES).read_to_end(&mut text).map_err(damaged)?;
    let manifest = from_versioned_json(&text, VERSION).map_err(ReadError::Archive)?;

    for entry in entries {
        let mut entry = entry.map_err(damaged)?;
        let path = entry.path().map_err(damaged)?.into_owned();
        let name = path.strip_prefix(STATE).ok().filter(|name| is_the_groups(name));
        let visited = match (name, entry.header().entry_type()) {
            (Some(name), EntryType::Directory) => visit(name, None),
            (Some(name), EntryType::Regular) => visit(name, Some(&mut entry)),
            _ => Err(ErrorKind::InvalidData.into()),
        };
        // Only the disk's errors come from the system.
        visited.map_err(|error| match error.raw_os_error() {
            Some(_) => ReadError::Visit(error),
            None => damaged(error),
        })?;
    }
    io::copy(&mut archive.into_inner(), &mut io::sink()).map_err(damaged)?;
    Ok(manifest)
}

/// Whether it is of another group than this state folder, as their secrets tell.
pub fn is_another_groups(path: &Path, state_dir: &Path) -> Result<bool, ReadError> {
    let mut secret = Vec::new();
    read(path, |name, contents| match contents {
        Some(contents) if name == SECRET => contents.read_to_end(&mut secret).map(drop),
        _ => Ok(()),
    })?;
    Ok(secret != fs::read(state_dir.join(SECRET)).unwrap_or_default())
}

/// Nothing is unpacked outside the state folder, or over what stays there.
fn is_the_groups(name: &Path) -> bool {
    name.components().all(|part| matches!(part, Component::Normal(_)))
        && name.iter().next().is_some_and(|first| !stays_here(&first.to_string_lossy()))
}

fn damaged<E>(_: E) -> ReadError {
    ReadError::Archive(Unusable::Damaged)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_cannot_leave_the_groups_files() {
        let names = ["words/a.json", "../secret", "words/../../a", "/etc/a", "backups/a", ""];
        assert_eq!(
            names.map(|name| is_the_groups(Path::new(name))),
            [true, false, false, false, false, false]
        );
    }
}
