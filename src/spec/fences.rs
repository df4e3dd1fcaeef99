//! The fences of Markdown and its dialects: which are ours, and what they call their blocks.

use std::ops::Range;

/// The word after the opening fence.
pub const LANGUAGE: &str = "gamegraph";

/// What opens an admonition or a tab in MkDocs, whose content is indented by four.
const BOXES: [&str; 3] = ["!!!", "???", "==="];
const LIST_ITEM: &str = "-   ";
/// The content of a component of MDX is indented by two, by four or not at all.
const COMPONENT_ITEM: &str = "- ";

/// The languages of a fenced block that shows Markdown as it is typed.
const EXAMPLES: [&str; 11] = [
    "",
    "markdown",
    "md",
    "mdx",
    "text",
    "txt",
    "plain",
    "plaintext",
    "{code}",
    "{code-block}",
    "{sourcecode}",
];
/// How the language starts in a fenced block that holds Markdown: of Obsidian's plugins, MyST, mdBook and Docusaurus.
const FENCED_BOXES: [&str; 6] = ["ad-", "col-md", "tabs", "{", "admonish", "mdx-code-block"];

fn language(info: &str) -> String {
    info.split([' ', ',']).next().unwrap_or_default().to_lowercase()
}

pub fn is_example(info: &str) -> bool {
    EXAMPLES.contains(&&*language(info)) || language(info).trim_matches(['{', '.', '}']) == "markdown"
}

pub fn is_box(info: &str) -> bool {
    language(info) == "col" || FENCED_BOXES.iter().any(|start| language(info).starts_with(start))
}

/// Blanks the fences of a block, byte for byte, so that its content is read as Markdown.
pub fn unbox(text: &mut String, block: Range<usize>) {
    let whole = text[block.clone()].trim_end();
    let is_mark = |c: char| c == '`' || c == '~';
    let opening = 0..whole.find('\n').unwrap_or(whole.len());
    let closing = whole.trim_end_matches(is_mark).len().max(opening.end)..whole.len();
    for fence in [opening, closing] {
        text.replace_range(block.start + fence.start..block.start + fence.end, &" ".repeat(fence.len()));
    }
}

/// The text with each admonition, tab and component made an item of a list, byte for byte, so that CommonMark sees
/// the fences in them.
pub fn as_commonmark(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let rest = line.trim_start_matches([' ', '\t', '>']);
        let title = BOXES.iter().find_map(|mark| rest.strip_prefix(mark));
        let is_box = title.is_some_and(|title| {
            title.trim_start_matches(['+', '!', ' ']).starts_with(|c: char| c == '"' || c.is_alphabetic())
        });
        plain.push_str(&line[..line.len() - rest.len()]);
        let (content, line_end) = rest.split_at(rest.trim_end().len());
        let (mark, filler) = match content {
            _ if is_box && content.len() >= LIST_ITEM.len() => (LIST_ITEM, "x"),
            _ if is_component(content, "<") => (COMPONENT_ITEM, "x"),
            _ if is_component(content, "</") => ("", " "),
            _ => (content, ""),
        };
        plain.extend([mark, &filler.repeat(content.len() - mark.len()), line_end]);
    }
    plain
}

/// Whether a line is just one tag of MDX, such as `<Tabs>`.
fn is_component(line: &str, opening: &str) -> bool {
    line.strip_prefix(opening).is_some_and(|tag| {
        tag.starts_with(|c: char| c.is_ascii_uppercase()) && tag.ends_with('>') && !tag.contains('<')
    })
}

/// The name that follows an opening fence, which may be empty; or `None` if the block is not ours.
///
/// Ours are `gamegraph name`, and with attributes `{.gamegraph #name}` and `{gamegraph} name`.
pub fn name(info: &str) -> Option<String> {
    let words = Vec::from_iter(attributes(info));
    let is_ours = |word: &str| word.eq_ignore_ascii_case(LANGUAGE);
    let has_class =
        info.starts_with('{') && words.iter().any(|word| word.strip_prefix('.').is_some_and(is_ours));
    if !has_class && !is_ours(words.first()?) {
        return None;
    }
    let is_attribute = |word: &str| info.contains('{') && word.starts_with('.');
    let is_name = |word: &&str| {
        !is_attribute(word) && (words.len() == 2 && !info.contains(['{', '"', '\'']) || !word.contains('='))
    };
    let names = words.iter().copied().skip(usize::from(!has_class)).filter(is_name);
    Some(
        Vec::from_iter(
            names.map(|name| if info.contains('{') { name.trim_start_matches('#') } else { name }),
        )
        .join(" "),
    )
}

/// The `#id` among the attributes of a fence.
pub fn id(info: &str) -> Option<String> {
    name(info).filter(|name| info.contains('{') && info.contains(&format!("#{name}")) && !name.is_empty())
}

/// The value of its attribute `caption`, or of Quarto's `fig-cap`.
pub fn caption(info: &str) -> Option<String> {
    attributes(info).find_map(|word| {
        let value = ["caption=", "fig-cap="].iter().find_map(|key| word.strip_prefix(key))?;
        let quoted = ['"', '\''].into_iter().find_map(|quote| {
            let inside = value.strip_prefix(quote)?.strip_suffix(quote)?;
            Some(inside.replace(&format!("\\{quote}"), &quote.to_string()))
        });
        Some(quoted.unwrap_or_else(|| value.to_owned()))
    })
}

/// The words after a fence, which blanks and braces part, though not inside the quotes of a value.
fn attributes(info: &str) -> impl Iterator<Item = &str> {
    let (mut quote, mut last) = (None, ' ');
    let parts = move |c: char| {
        match quote {
            None if last == '=' && "\"'".contains(c) => quote = Some(c),
            Some(open) if c == open && last != '\\' => quote = None,
            _ => {}
        }
        last = c;
        quote.is_none() && (c.is_whitespace() || "{}".contains(c))
    };
    info.split(parts).filter(|word| !word.is_empty())
}

/// Whether a line looks like an opening fence that names us, however far in it stands.
pub fn names_us(line: &str) -> bool {
    let fence =
        line.trim_start_matches(|c: char| c.is_whitespace() || c.is_ascii_digit() || ">-*+.:)".contains(c));
    let info = ["```", "~~~", "｀｀｀", "···", "\'\'\'"].iter().find_map(|mark| fence.strip_prefix(mark));
    let is_inline = |info: &str| info.trim_start_matches('`').contains('`');
    info.is_some_and(|info| {
        !is_inline(info) && info.to_lowercase().replace(['-', '_', ' '], "").contains(LANGUAGE)
    })
}
