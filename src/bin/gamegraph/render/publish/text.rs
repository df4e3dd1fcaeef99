//! Makes the text of a post: the notes, byte for byte, but for some edits.

use std::ops::Range;

use crate::paths;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Text in place of a range of the notes as they were read, where `\n` ends each line.
pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

/// Paragraphs in place of a block, inside the same lists and quotes. A fence needs no blank line to part it from
/// the text around it, and a paragraph does.
pub fn in_place_of(block: Range<usize>, paragraphs: &[String], notes: &str) -> Edit {
    let fenced = &notes[block.clone()];
    let (start, end) = (block.end - fenced.trim_start().len(), block.start + fenced.trim_end().len());
    let line_start = notes[..start].rfind('\n').map_or(0, |at| at + 1);
    let marks = &notes[line_start..start];
    // The lines after the first of an item have spaces in place of its bullet.
    let margin = marks.replace(|c| !is_margin(c), " ");
    let blank = margin.trim_end();
    let has_text = |line: Option<&str>| line.is_some_and(|line| !line.chars().all(is_margin));

    let mut text = String::new();
    if marks == margin && has_text(notes[..line_start].lines().next_back()) {
        text.extend([blank, "\n"]);
    }
    text.extend([marks, &paragraphs.join(&format!("\n{blank}\n{margin}"))]);
    if has_text(notes[end..].lines().nth(1)) {
        text.extend(["\n", blank]);
    }
    Edit { range: line_start..end, text }
}

/// An image under a caption, which is Markdown as the notes are. Only brackets that do not pair would break it.
pub fn captioned(caption: &str, url: &str) -> String {
    let depth = caption.chars().try_fold(0usize, |depth, c| match c {
        '[' => Some(depth + 1),
        ']' => depth.checked_sub(1),
        _ => Some(depth),
    });
    if depth == Some(0) { format!("![{caption}]({url})") } else { paths::link(caption, url, true) }
}

fn is_margin(c: char) -> bool {
    matches!(c, ' ' | '\t' | '>')
}

/// The `file` with the edits made, where `notes` is how it was read. One in another encoding becomes UTF-8.
pub fn edited(file: &[u8], notes: &str, mut edits: Vec<Edit>) -> String {
    let original = str::from_utf8(file).ok().filter(|text| !text.contains('\0')).unwrap_or(notes);
    let mut rest = original.trim_start_matches(BYTE_ORDER_MARK);
    let mut post = original[..original.len() - rest.len()].to_owned();
    let line_end = first_line_end(original);
    let mut done = 0;
    edits.sort_by_key(|edit| edit.range.start);
    for Edit { range, text } in edits {
        // What looks like a link may be inside a block, where the box of another tool holds the fence.
        let Some(kept) = notes.get(done..range.start) else { continue };
        post.push_str(take(&mut rest, kept));
        take(&mut rest, &notes[range.clone()]);
        post.push_str(&text.replace('\n', line_end));
        done = range.end;
    }
    post + rest
}

/// Takes from the front of the file's text the part that was `read` as this.
fn take<'a>(rest: &mut &'a str, read: &str) -> &'a str {
    let width = |at: usize| if rest.as_bytes()[at..].starts_with(b"\r\n") { 2 } else { 1 };
    let length = (0..read.len()).fold(0, |at, _| at + width(at));
    let (taken, after) = rest.split_at(length);
    *rest = after;
    taken
}

fn first_line_end(text: &str) -> &'static str {
    let from_end = text.trim_start_matches(|c| c != '\r' && c != '\n');
    ["\r\n", "\r"].into_iter().find(|end| from_end.starts_with(end)).unwrap_or("\n")
}
