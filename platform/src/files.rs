//! Files that are written whole and read within a limit.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

use crate::Failure;

const MAX_SECRET_BYTES: u64 = 64 * 1024;

/// Makes a private folder (mode 0700) and its missing parents, so that they outlast a power cut.
pub fn create_folder(folder: &Path) -> io::Result<()> {
    if folder.is_dir() {
        return Ok(());
    }
    let parent = parent_of(folder);
    create_folder(parent)?;
    match fs::DirBuilder::new().mode(0o700).create(folder) {
        Err(error) if !folder.is_dir() => Err(error),
        _ => File::open(parent)?.sync_all(),
    }
}

/// Stores a private file (mode 0600) whole and durably, unless the path is taken.
///
/// Of several processes that race, one wins and nothing is overwritten. Read the file afterwards
/// to learn what stands.
pub fn create_once(path: &Path, contents: &[u8]) -> io::Result<()> {
    match draft_for(path, contents)?.persist_noclobber(path) {
        Err(refusal) if refusal.error.kind() != ErrorKind::AlreadyExists => Err(refusal.error),
        _ => File::open(parent_of(path))?.sync_all(),
    }
}

/// Stores a private file (mode 0600) whole and durably, in place of what was there.
pub fn replace_file(path: &Path, contents: &[u8]) -> io::Result<()> {
    draft_for(path, contents)?.persist(path)?;
    File::open(parent_of(path))?.sync_all()
}

fn draft_for(path: &Path, contents: &[u8]) -> io::Result<tempfile::NamedTempFile> {
    create_folder(parent_of(path))?;
    let mut draft = tempfile::NamedTempFile::new_in(parent_of(path))?;
    draft.write_all(contents)?;
    draft.as_file().sync_all().map(|()| draft)
}

/// The files with this extension, as sorted pairs of stem and path. A missing folder has none.
pub fn files_in(folder: &Path, extension: &str) -> io::Result<Vec<(String, PathBuf)>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut files = Vec::new();
    for entry in entries {
        let path = entry?.path();
        if let Some(stem) = path.file_stem()
            && path.extension().is_some_and(|found| found == extension)
        {
            files.push((stem.to_string_lossy().into_owned(), path));
        }
    }
    files.sort();
    Ok(files)
}

/// Reads a file, pipe or device, and fails with [`ErrorKind::FileTooLarge`] past `limit` bytes.
pub fn read_at_most(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(1024);
    if File::open(path)?.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}

/// Reads the token or secret that `flag` names, without its final newline.
pub fn read_secret(path: &Path, flag: &str) -> Result<Vec<u8>, Failure> {
    let shown = path.display();
    let mut secret = read_at_most(path, MAX_SECRET_BYTES).map_err(|error| {
        Failure::new(
            format!("cannot read {shown}: {error}"),
            format!("Make it readable, or name another file with {flag}."),
        )
    })?;
    while secret.pop_if(|last| matches!(last, b'\n' | b'\r')).is_some() {}
    if secret.is_empty() {
        return Err(Failure::new(
            format!("{shown} is empty"),
            format!("Restore it, or give {flag} a file made with `openssl rand -hex 32`."),
        ));
    }
    Ok(secret)
}

fn parent_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
