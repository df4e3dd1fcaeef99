//! Reads a file as text. No encoding is guessed.

use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8};

use super::graph::declared_encoding;
use crate::base::diag::{Diagnostic, Result, Source, Span};
use crate::base::limits::Limits;
use crate::base::words::{Control, io_reason};
use crate::base::world::World;
use crate::phrase;

pub fn open<'w>(world: &'w dyn World, path: &Path) -> Result<Box<dyn Read + 'w>> {
    world.open(path).map_err(|error| cannot_read(&path.display().to_string(), &error))
}

/// The text of some input, with `\n` ending its lines and no byte order mark.
///
/// The world's encoding is that of the files which are not UTF-8, as a spec in UTF-8 may name a table from Excel.
pub fn read(world: &dyn World, input: impl Read, name: &str) -> Result<String> {
    let mut bytes = Vec::new();
    input.take(Limits::FILE_BYTES + 1).read_to_end(&mut bytes).map_err(|error| cannot_read(name, &error))?;
    if bytes.len() as u64 > Limits::FILE_BYTES {
        return Err(Diagnostic::limit(phrase!(
            "{name} is larger than {most} MiB",
            name,
            most = Limits::FILE_BYTES >> 20
        ))
        .hint(phrase!("write rules that make the positions, in place of listing them")));
    }
    let is_utf8 = str::from_utf8(&bytes).is_ok_and(|text| !text.contains('\0'));
    let named = match is_utf8 {
        true => None,
        false => declared_encoding(&bytes).or_else(|| Encoding::for_label(world.encoding()?.as_bytes())),
    };
    let (text, encoding, is_damaged) = named.unwrap_or(UTF_8).decode(&bytes);
    match is_damaged || text.contains('\0') {
        true => Err(not_text(text.into_owned(), name, encoding)),
        false => Ok(normalise(&text)),
    }
}

pub fn normalise(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Takes away the ``` lines around a file that was copied from Markdown, and keeps the numbers of the others.
pub fn without_fence(text: String) -> String {
    let (margin, body) = text.split_at(text.len() - text.trim_start().len());
    let inside =
        body.strip_prefix("```").and_then(|rest| rest[rest.find('\n')?..].trim_end().strip_suffix("```"));
    inside.map(|inside| format!("{margin}{inside}")).unwrap_or(text)
}

fn cannot_read(name: &str, error: &std::io::Error) -> Diagnostic {
    Diagnostic::error(phrase!("cannot read {name}: {error}", name, error = io_reason(error)))
}

fn not_text(text: String, name: &str, encoding: &'static Encoding) -> Diagnostic {
    let at = text.find(['\u{fffd}', '\0']).unwrap_or(0);
    let source = Arc::new(Source { name: name.to_owned(), text, used_at: None, private: true });
    let cause = phrase!(
        "this is not {encoding} text: the file is binary, or has another encoding",
        encoding = encoding.name()
    );
    Span::new(&source, at..at).error(cause).hint(phrase!(
        "save it as UTF-8, or name its encoding, as {example} does for a file from Chinese Excel",
        example = Control::Encoding("gbk")
    ))
}
