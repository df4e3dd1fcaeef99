//! A checksum in each file that we write, which tells whether anyone has changed it since.
//!
//! It is `crc32:` and eight hexadecimal digits, in a comment or a field. It covers all the rest of the file but for
//! carriage returns, which a checkout on Windows adds.

use crate::figure::format::Format;

const TAG: &[u8] = b"crc32:";
const DIGITS: usize = 8;
/// The most bytes that a checksum adds to a file.
const LONGEST: usize = 40;

const PNG_SIGNATURE: &[u8] = b"\x89PNG";
/// The type and keyword of a PNG's chunk of text. Its length stands before it, and its own CRC after it.
const PNG_CHUNK: &[u8] = b"tEXtChecksum\0";
const PNG_FIELD: usize = 4;

/// Adds the checksum to a whole file of this format.
pub fn sign(format: Format, file: Vec<u8>) -> Vec<u8> {
    let (landmark, opening, closing) = match format {
        Format::Svg => ("</svg>", "<!-- ", " -->\n"),
        Format::Html => ("</html>", "<!-- ", " -->\n"),
        Format::Dot => ("}", "// ", "\n"),
        Format::Tikz => ("", "% ", "\n"),
        Format::Pdf => ("startxref", "% ", "\n"),
        Format::Json => ("}", ",\n\"checksum\": \"", "\""),
        Format::Png => return sign_png(file),
    };
    let at = last(&file, landmark.as_bytes()).unwrap_or(file.len());
    insert(file, at, opening.as_bytes(), closing.as_bytes())
}

/// Adds it to Markdown, as the definition of a link that nothing uses: MDX takes no comment in HTML.
pub fn sign_markdown(text: String) -> Vec<u8> {
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let gap = line_end.repeat(if text.ends_with('\n') { 1 } else { 2 });
    let at = text.len();
    insert(text.into_bytes(), at, format!("{gap}[//]: # (").as_bytes(), format!("){line_end}").as_bytes())
}

/// Whether a file has a checksum, and is just as it was written.
pub fn is_untouched(file: &[u8]) -> bool {
    let gap = if file.starts_with(PNG_SIGNATURE) { PNG_FIELD } else { 0 };
    last(file, TAG).is_some_and(|at| {
        let (before, rest) = file.split_at(at + TAG.len());
        rest.get(DIGITS + gap..).is_some_and(|after| rest[..DIGITS] == *digits(before, after).as_bytes())
    })
}

/// Whether `old` is `new` without its checksum.
pub fn lacks_only_checksum(old: &[u8], new: &[u8]) -> bool {
    let [old, new] =
        [old, new].map(|file| Vec::from_iter(file.iter().copied().filter(|&byte| byte != b'\r')));
    let same_start = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
    let cut = same_start..same_start + new.len().saturating_sub(old.len());
    cut.len() <= LONGEST && last(&new[cut.clone()], TAG).is_some() && old[same_start..] == new[cut.end..]
}

fn insert(mut file: Vec<u8>, at: usize, opening: &[u8], closing: &[u8]) -> Vec<u8> {
    let after = [closing, &file.split_off(at)].concat();
    file.extend([opening, TAG].concat());
    let digits = digits(&file, &after);
    file.extend([digits.as_bytes(), &after].concat());
    file
}

/// The chunk goes before the last one, which has three fields and no data.
fn sign_png(file: Vec<u8>) -> Vec<u8> {
    let at = file.len() - 3 * PNG_FIELD;
    let size = PNG_CHUNK.len() + TAG.len() + DIGITS;
    let length = ((size - PNG_FIELD) as u32).to_be_bytes();
    let mut file = insert(file, at, &[&length, PNG_CHUNK].concat(), &[]);
    let chunk = at + PNG_FIELD..at + PNG_FIELD + size;
    let own_crc = crc32fast::hash(&file[chunk.clone()]).to_be_bytes();
    file.splice(chunk.end..chunk.end, own_crc);
    file
}

fn digits(before: &[u8], after: &[u8]) -> String {
    let mut hasher = crc32fast::Hasher::new();
    [before, after]
        .iter()
        .flat_map(|part| part.split(|&byte| byte == b'\r'))
        .for_each(|run| hasher.update(run));
    format!("{:08x}", hasher.finalize())
}

fn last(file: &[u8], wanted: &[u8]) -> Option<usize> {
    (0..=file.len()).rev().find(|&at| file[at..].starts_with(wanted))
}
