//! Puts an archive's contents in the place of the state folder's, which are kept.

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use wordle_platform::{Failure, RESTORING, Unusable, create_folder, require_owner, take_state_dir};

use super::archive::{self, Manifest, ReadError};
use super::{
    BACKUPS, BEFORE_RESTORE, LACKS_GAMES, backups_in, database, remove_scratch_in, scratch_in,
    stays_here, strangers_in,
};

/// Returns what to tell the host. The folder itself stays, since it may be a volume.
pub fn restore(state_dir: &Path, from: &Path) -> Result<String, Failure> {
    let shown = state_dir.display();
    let cannot = |error: io::Error| {
        let remedy = "Check its free space and its permissions, and restore again.";
        Failure::new(format!("cannot restore into {shown}: {error}"), remedy)
    };
    require_owner(state_dir)?;
    archive::read(from, |_, _| Ok(())).map_err(|error| explain(error, from, cannot))?;
    create_folder(state_dir).map_err(cannot)?;
    let _alone = take_state_dir(state_dir)?;
    database::require_unused(state_dir)?;

    let replaced = to_be_replaced(state_dir, from).map_err(cannot)?;
    if strangers_in(state_dir).into_iter().any(|name| replaced.contains(&name.into())) {
        return Err(Failure::new(
            format!("{shown} holds other files, and no installation"),
            "Give --state-dir the servers' folder, or a new one.",
        ));
    }
    remove_scratch_in(state_dir).map_err(cannot)?;
    let unpacked = scratch_in(state_dir).map_err(cannot)?;
    let manifest = unpack(from, unpacked.path()).map_err(|error| explain(error, from, cannot))?;
    database::check(unpacked.path()).map_err(|it| it.and_then("Nothing was replaced."))?;
    let aside = set_backups_aside(&state_dir.join(BACKUPS), unpacked.path()).map_err(cannot)?;
    let kept = swap(state_dir, unpacked.path(), &replaced).map_err(cannot)?;

    let mut told = vec![format!("{} is restored into {shown}.", from.display())];
    told.extend(kept.map(|kept| format!("What was there is kept in {}.", kept.display())));
    told.extend(aside.map(|it| format!("Another group's backups are kept in {}.", it.display())));
    told.extend((!manifest.has_games).then(|| LACKS_GAMES.into()));
    Ok(told.join("\n"))
}

fn explain(error: ReadError, from: &Path, cannot: impl Fn(io::Error) -> Failure) -> Failure {
    let (problem, remedy) = match error {
        ReadError::Visit(error) => return cannot(error),
        ReadError::Archive(Unusable::Damaged) => {
            ("is damaged, or no backup of Wordled".into(), "Take another.")
        }
        ReadError::Archive(it @ Unusable::Newer(_)) => (it.to_string(), "Upgrade Wordled."),
        ReadError::Archive(it) => (it.to_string(), "Check its name and its permissions."),
    };
    Failure::new(format!("{} {problem}", from.display()), remedy).and_then("Nothing was replaced.")
}

fn to_be_replaced(state_dir: &Path, archive: &Path) -> io::Result<Vec<PathBuf>> {
    let (mut names, archive) = (Vec::new(), archive.canonicalize()?);
    for entry in fs::read_dir(state_dir.canonicalize()?)? {
        let entry = entry?;
        if !stays_here(&entry.file_name().to_string_lossy()) && entry.path() != archive {
            names.push(entry.file_name().into());
        }
    }
    Ok(names)
}

fn unpack(from: &Path, into: &Path) -> Result<Manifest, ReadError> {
    archive::read(from, |name, contents: Option<&mut dyn Read>| {
        let path = into.join(name);
        let Some(contents) = contents else { return create_folder(&path) };
        let mut file = File::options().write(true).create_new(true).mode(0o600).open(path)?;
        io::copy(contents, &mut file)?;
        file.sync_all()
    })
}

/// The host makes no backup among another group's, such as those of a trial run on a new machine.
/// They stay within `backups`, which may be another disk. Returns their folder, if there were any.
fn set_backups_aside(backups: &Path, unpacked: &Path) -> io::Result<Option<PathBuf>> {
    let aside = next_before_restore(backups);
    for name in backups_in(backups).iter().map(ToString::to_string) {
        if archive::is_another_groups(&backups.join(&name), unpacked).unwrap_or(false) {
            create_folder(&aside)?;
            fs::rename(backups.join(&name), aside.join(&name))?;
        }
    }
    Ok(aside.exists().then_some(aside))
}

fn next_before_restore(folder: &Path) -> PathBuf {
    let mut numbered = (1..=u32::MAX).map(|it| folder.join(format!("{BEFORE_RESTORE}{it}")));
    numbered.find(|it| !it.exists()).unwrap_or_default()
}

/// Returns the folder that has what was replaced, if anything was.
fn swap(state_dir: &Path, unpacked: &Path, replaced: &[PathBuf]) -> io::Result<Option<PathBuf>> {
    let (restoring, sync) = (state_dir.join(RESTORING), || File::open(state_dir)?.sync_all());
    create_folder(&restoring)?;
    let kept = (!replaced.is_empty()).then(|| next_before_restore(state_dir));
    if let Some(kept) = &kept {
        create_folder(kept)?;
        for name in replaced {
            fs::rename(state_dir.join(name), kept.join(name))?;
        }
        File::open(kept)?.sync_all()?;
    }
    for entry in fs::read_dir(unpacked)?.collect::<io::Result<Vec<_>>>()? {
        fs::rename(entry.path(), state_dir.join(entry.file_name()))?;
    }
    sync()?;
    fs::remove_dir(restoring)?;
    sync().map(|()| kept)
}
