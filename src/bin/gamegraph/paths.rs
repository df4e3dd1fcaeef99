//! Compares paths, and links to them.

use std::path::{Component, Path, PathBuf};

/// Whether a file's name ends in one of these extensions, in any letter case.
pub fn has_extension<'a>(path: &Path, extensions: impl IntoIterator<Item = &'a str>) -> bool {
    path.extension()
        .is_some_and(|own| extensions.into_iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}

/// The same text for all paths to one file, whether it exists yet or not. Letter case is ignored, as it is
/// on most Windows and macOS disks.
pub fn identity(path: &Path) -> String {
    real(path).to_string_lossy().to_lowercase()
}

/// The absolute path, with links followed as far as it exists.
pub fn real(path: &Path) -> PathBuf {
    let mut real = PathBuf::new();
    for part in std::path::absolute(path).unwrap_or_else(|_| path.to_owned()).components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
            real = real.canonicalize().unwrap_or(real);
        }
    }
    real
}

/// The relative URL by which the page or note at `from` refers to the file at `to`.
pub fn url(from: &Path, to: &Path) -> String {
    // A link to a file is itself where readers open it, so only folders are resolved.
    let folder = |path: &Path| real(&Path::new(".").join(path.parent().unwrap_or(path)));
    let (from, to) = (folder(from), folder(to).join(to.file_name().unwrap_or_default()));
    let shared = from.components().zip(to.components()).take_while(|(a, b)| a == b).count();
    let up = from.components().skip(shared).map(|_| "..".to_owned());
    let down = to.iter().skip(shared).map(|part| escaped(&part.to_string_lossy(), ""));
    up.chain(down).collect::<Vec<String>>().join("/")
}

/// The URL of a file whose folder a site has at `prefix`.
pub fn prefixed(prefix: &str, file: &Path) -> String {
    let slash = if prefix.is_empty() || prefix.ends_with(['/', '=']) { "" } else { "/" };
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    format!("{}{slash}{}", escaped(prefix, ":/?&=%@+,;"), escaped(&name, ""))
}

/// A part of a URL, in which the signs that are `kept` have their meaning.
fn escaped(text: &str, kept: &str) -> String {
    let is_plain =
        |c: char| !c.is_ascii() || c.is_ascii_alphanumeric() || "-_.~".contains(c) || kept.contains(c);
    text.chars().map(|c| if is_plain(c) { c.to_string() } else { format!("%{:02X}", c as u32) }).collect()
}

/// Markdown that shows the file at `url`, or links to it if it is no picture.
pub fn link(text: &str, url: &str, is_picture: bool) -> String {
    let escape = |c: char| match c {
        '[' | ']' | '\\' | '<' | '`' | '*' | '_' | '&' => format!("\\{c}"),
        '\n' => " ".to_owned(),
        _ => c.to_string(),
    };
    format!("{}[{}]({url})", if is_picture { "!" } else { "" }, text.chars().map(escape).collect::<String>())
}
