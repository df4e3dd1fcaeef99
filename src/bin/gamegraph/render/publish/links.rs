//! Keeps the notes' own links and images working when the post is in another folder.

use std::path::Path;

use super::text::Edit;
use crate::paths;
use gamegraph::{Link, Notes};

/// Puts the way back to the notes' folder before each address that names a file from there, and none from the post.
/// Any other may mean something on the blog, and stays as it is.
pub fn moved(notes: &Notes, path: &Path, post: &Path) -> Vec<Edit> {
    let way_back = paths::url(post, &path.with_file_name("_"));
    let way_back = way_back.trim_end_matches('_');
    let would_break = |link: &Link| {
        file_of(&link.url).is_some_and(|file| {
            let leads_to_file = |from: &Path| paths::real(&from.with_file_name(&file)).is_file();
            leads_to_file(path) && !leads_to_file(post)
        })
    };
    let edit = |link: Link| Edit { range: link.start..link.start, text: way_back.to_owned() };
    notes.links().into_iter().filter(would_break).map(edit).collect()
}

/// The path in an address, if that is relative.
fn file_of(url: &str) -> Option<String> {
    let path = url.split(['#', '?']).next()?;
    let is_relative = !path.is_empty() && !path.starts_with(['/', '\\']) && !path.contains(':');
    is_relative.then(|| unescaped(path))
}

fn unescaped(url: &str) -> String {
    let mut pieces = url.split('%');
    let mut bytes = Vec::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        match piece.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(byte) => bytes.extend([byte].into_iter().chain(piece.bytes().skip(2))),
            None => bytes.extend(format!("%{piece}").bytes()),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
