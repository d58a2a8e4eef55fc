//! Writes an archive, which gets its name only once it has been read back.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::Path;

use tempfile::TempPath;
use wordle_platform::{Failure, Holds, hold_state_dir, require_installation};

use super::archive::{self, Writer};
use super::database::{self, DATABASE};
use super::retention::Name;
use super::{LACKS_GAMES, SCRATCH, scratch_in, stays_here};

/// Returns what to tell the host.
pub fn create(state_dir: &Path, to: &Path, uses_postgres: bool) -> Result<String, Failure> {
    require_installation(state_dir, Holds::Anything)?;
    let _in_use = hold_state_dir(state_dir)?;
    let shown = to.display();
    if to.symlink_metadata().is_ok() {
        return Err(Failure::new(format!("{shown} exists already"), "Name a new file."));
    }
    let cannot = |error: io::Error| {
        let remedy = "Check the free space and the permissions, there and in the state folder.";
        Failure::new(format!("cannot write {shown}: {error}"), remedy)
    };
    let whole_path = std::path::absolute(to).map_err(cannot)?;
    let folder = whole_path.parent().unwrap_or(&whole_path);
    let scratch = scratch_in(folder).map_err(cannot)?;
    let (draft, copy) = (scratch.path().join("archive"), scratch.path().join(DATABASE));

    // The database first, so that the archive has the word of every game that is in it.
    let has_database = state_dir.join(DATABASE).exists();
    if has_database {
        database::copy(state_dir, &copy)?;
    }
    let has_games = !uses_postgres && Holds::Games.is_true_of(state_dir);
    let write = || {
        let mut archive = Writer::create(&draft, has_games)?;
        if has_database {
            archive.add_copy(DATABASE.as_ref(), File::open(&copy)?)?;
        }
        add_entries(&mut archive, state_dir, "".as_ref())?;
        archive.finish()?;
        let unchanged = archive::read(&draft, |_, _| Ok(()));
        unchanged.map_err(|_| io::Error::other("it does not read back"))?;
        TempPath::try_from_path(&draft)?.persist_noclobber(to)?;
        File::open(folder)?.sync_all()
    };
    write().map_err(cannot)?;
    let done = format!("{} is backed up in {shown}.", state_dir.display());
    Ok(if has_games { done } else { format!("{done} {LACKS_GAMES}") })
}

/// Adds what is in the folder `within` the state folder. Links are followed.
fn add_entries(archive: &mut Writer, state_dir: &Path, within: &Path) -> io::Result<()> {
    for entry in fs::read_dir(state_dir.join(within))? {
        let file_name = entry?.file_name();
        let (name, text) = (within.join(&file_name), file_name.to_string_lossy());
        let is_top = within.as_os_str().is_empty();
        if is_left_out(&text) || is_top && stays_here(&text) {
            continue;
        }
        let path = state_dir.join(&name);
        let added = match path.metadata() {
            Ok(found) if found.is_dir() => {
                archive.add_folder(&name).and_then(|()| add_entries(archive, state_dir, &name))
            }
            Ok(found) if found.is_file() => {
                File::open(&path).and_then(|file| archive.add_file(&name, file))
            }
            found => found.map(drop),
        };
        // A game that is finished meanwhile takes its file away.
        if let Err(error) = added
            && error.kind() != ErrorKind::NotFound
        {
            return Err(io::Error::other(format!("at {}: {error}", path.display())));
        }
    }
    Ok(())
}

/// The live database with its log and its copies, drafts, and other backups.
fn is_left_out(name: &str) -> bool {
    [DATABASE, ".tmp", SCRATCH].iter().any(|start| name.starts_with(start))
        || Name::parse(name).is_some()
}
