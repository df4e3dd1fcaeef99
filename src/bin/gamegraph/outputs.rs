//! Writes files so that nothing the user had is lost.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::{Result, language, paths, progress};
use gamegraph::figure::is_own_dot;
use gamegraph::words::Phrase;
use gamegraph::words::io_reason;
use gamegraph::{Diagnostic, phrase};

/// How far into a file it shows whether it is ours.
const HEAD_BYTES: u64 = 1024;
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

/// Whether something is in the file, and it is not DOT of ours.
pub fn is_foreign_dot(path: &Path) -> bool {
    head(path).is_some_and(|head| !head.trim().is_empty() && !is_own_dot(head.trim_start_matches('\u{feff}')))
}

/// The first lines of a plain file.
pub fn head(path: &Path) -> Option<String> {
    let mut head = Vec::new();
    path.is_file().then(|| fs::File::open(path)?.take(HEAD_BYTES).read_to_end(&mut head))?.ok()?;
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

/// Replaces a file all at once: whatever fails, it is whole, old or new.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes).map_err(|error| {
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

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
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
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.persist(path).map(drop).map_err(|error| error.error)
}
