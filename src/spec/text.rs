//! Reads a file as text, in the encodings that editors save.

use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE};

use super::graph::declared_encoding;
use crate::diag::{Diagnostic, Result, Source, Span};
use crate::limits::Limits;
use crate::phrase;
use crate::words::io_reason;
use crate::world::World;

pub fn open<'w>(world: &'w dyn World, path: &Path) -> Result<Box<dyn Read + 'w>> {
    world.open(path).map_err(|error| cannot_read(&path.display().to_string(), &error))
}

/// The text of some input, with `\n` ending its lines and no byte order mark.
pub fn read(input: impl Read, name: &str, warnings: &mut Vec<Diagnostic>) -> Result<String> {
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
    // The tables of other encodings would be a tenth of a WebAssembly module, and its host has its own.
    let text = match cfg!(target_family = "wasm") {
        true => String::from_utf8(bytes)
            .map_err(|error| not_text(String::from_utf8_lossy(error.as_bytes()).into_owned(), name)),
        false => decode(&bytes, name, warnings),
    };
    text.map(|text| normalise(&text))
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

fn decode(bytes: &[u8], name: &str, warnings: &mut Vec<Diagnostic>) -> Result<String> {
    let zeros = |offset| bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| match (zeros(0), zeros(1)) {
        (even, odd) if odd > 4 * even && odd > bytes.len() / 16 => (UTF_16LE, 0),
        (even, odd) if even > 4 * odd && even > bytes.len() / 16 => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    });
    let (text, damaged) = encoding.decode_without_bom_handling(&bytes[mark..]);
    if !damaged && !text.contains('\0') {
        return Ok(text.into_owned());
    }
    if let Some(declared) = declared_encoding(bytes).filter(|&declared| damaged && declared != UTF_8) {
        return Ok(declared.decode(bytes).0.into_owned());
    }
    // Chinese in GBK has both bytes of each common character above 0xA0, which other legacy text seldom has.
    let paired =
        bytes.split(u8::is_ascii).all(|run| run.len() % 2 == 0 && run.iter().all(|&byte| byte > 0xa0));
    if let Some(text) = GBK
        .decode_without_bom_handling_and_without_replacement(bytes)
        .filter(|_| paired && damaged && mark == 0)
    {
        let warning = Diagnostic::warning(phrase!("{name} is not UTF-8, and was read as GBK", name));
        warnings.push(warning.hint(phrase!("if its text comes out wrong, save it with the encoding UTF-8")));
        return Ok(text.into_owned());
    }
    Err(not_text(text.into_owned(), name))
}

fn not_text(text: String, name: &str) -> Diagnostic {
    let at = text.find(['\u{fffd}', '\0']).unwrap_or(0);
    let source = Arc::new(Source { name: name.to_owned(), text, used_at: None, private: true });
    Span::new(&source, at..at)
        .error(phrase!(
            "this is not UTF-8 text: the file is binary, or has a legacy encoding such as GBK or Windows-1252"
        ))
        .hint(phrase!("in your editor, save it as plain text with the encoding UTF-8"))
}
