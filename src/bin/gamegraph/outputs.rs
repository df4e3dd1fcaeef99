//! Writes files so that nothing the user had is lost.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::files::read_at_most;
use crate::{Result, language, paths, progress};
use gamegraph::figure::checksum;
use gamegraph::words::{Phrase, io_reason};
use gamegraph::{Diagnostic, phrase};

/// How far into a file it shows whether it is ours.
const HEAD_BYTES: u64 = 1024;
/// No file of ours is larger.
const LARGEST_OUTPUT: u64 = 2 << 30;
/// The links in a row that are followed, as Linux has it.
const LINKS: usize = 40;

/// Whether the file exists with these bytes. Text may have the line ends of a checkout on Windows.
pub fn is_current(path: &Path, bytes: &[u8]) -> bool {
    let sizes = bytes.len() as u64..=2 * bytes.len() as u64;
    let is_same = |old: Vec<u8>| {
        old == bytes || str::from_utf8(&old).is_ok_and(|old| old.replace("\r\n", "\n").as_bytes() == bytes)
    };
    fs::metadata(path).is_ok_and(|old| old.is_file() && sizes.contains(&old.len()))
        && fs::read(path).is_ok_and(is_same)
}

/// The first lines of a plain file.
pub fn head(path: &Path) -> Option<String> {
    let head = path.is_file().then(|| read_at_most(path, HEAD_BYTES))?.ok()?;
    Some(String::from_utf8_lossy(&head).into_owned())
}

fn refusal(reason: &Phrase) -> io::Error {
    io::Error::other(reason.say(language::current()))
}

/// The file that a symbolic link leads to, whether or not it exists yet.
fn followed(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = path.with_file_name("").join(target);
    }
    Err(refusal(&phrase!("it is a link that leads back to itself")))
}

/// Whether `path` is the file `other`, by any spelling or link.
pub fn would_replace(path: &Path, other: &Path) -> bool {
    let target = followed(path).unwrap_or_else(|_| path.to_owned());
    paths::identity(&target) == paths::identity(other) || is_hard_link(path, other)
}

#[cfg(unix)]
fn is_hard_link(path: &Path, other: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let inode = |path| fs::metadata(path).ok().map(|file| (file.dev(), file.ino()));
    inode(path).is_some_and(|own| Some(own) == inode(other))
}

/// It cannot be told here, and does no harm: [`write`] replaces one name of a file, and leaves the other.
#[cfg(not(unix))]
fn is_hard_link(_: &Path, _: &Path) -> bool {
    false
}

/// Replaces a file all at once: whatever fails, it is whole, old or new. If the old one is not as we wrote it, it is
/// first kept under another name, and the result is a line that says so.
pub fn write(path: &Path, bytes: &[u8]) -> Result<Option<Phrase>> {
    let told = |backup: PathBuf| {
        phrase!(
            "{path} was not as gamegraph wrote it, and is kept as {backup}",
            path = path.display().to_string(),
            backup = backup.display().to_string()
        )
    };
    replace(path, bytes).map(|backup| backup.map(told)).map_err(|error| {
        let hint = match error.kind() {
            io::ErrorKind::StorageFull => phrase!("free some space; any earlier file is as it was"),
            _ => phrase!(
                "choose another place with -o, or make this one writable; any earlier file is as it was"
            ),
        };
        Diagnostic::error(phrase!(
            "cannot write {path}: {error}",
            path = path.display().to_string(),
            error = io_reason(&error)
        ))
        .hint(hint)
    })
}

/// Gives the backup, if it made one.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<Option<PathBuf>> {
    let path = &followed(path)?;
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| old.permissions().readonly() || !old.is_file()) {
        return Err(refusal(&phrase!("it is read-only, or not a plain file")));
    }
    let _guard = progress::uninterrupted();
    // Made as any new file is, so that it gets the usual mode and not a temporary file's private one.
    let create = |path: &Path| fs::File::create_new(path);
    let mut file = tempfile::Builder::new().prefix(".gamegraph-").suffix(".tmp").make_in(folder, create)?;
    file.as_file_mut().write_all(bytes)?;
    let mut backup = None;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
        if !can_go(path, old.len(), bytes)? {
            backup = Some(back_up(path, folder)?);
        }
    }
    file.persist(path).map(|_| backup).map_err(|error| error.error)
}

/// Whether nothing that a person wrote is lost if these bytes replace a file of this size.
fn can_go(path: &Path, size: u64, bytes: &[u8]) -> io::Result<bool> {
    if size > LARGEST_OUTPUT {
        return Ok(false);
    }
    let old = fs::read(path)?;
    Ok(old.is_empty() || checksum::is_untouched(&old) || checksum::lacks_only_checksum(&old, bytes))
}

/// Copies a file to `NAME.bak`, or else to the first of `NAME.bak.2`, `NAME.bak.3` and so on that is free.
fn back_up(path: &Path, folder: &Path) -> io::Result<PathBuf> {
    let mut copy = tempfile::Builder::new().prefix(".gamegraph-").suffix(".tmp").tempfile_in(folder)?;
    fs::copy(path, copy.path())?;
    copy.as_file().sync_all()?;
    for number in 1_u64.. {
        let backup =
            path.with_added_extension(if number == 1 { "bak".to_owned() } else { format!("bak.{number}") });
        match copy.persist_noclobber(&backup) {
            Ok(_) => return Ok(backup),
            Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => copy = taken.file,
            Err(failed) => return Err(failed.error),
        }
    }
    unreachable!("no folder holds a file for every number")
}
