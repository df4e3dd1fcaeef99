//! Finds where Markdown refers to other files: in links, images, definitions and HTML.

use std::ops::Range;

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag};

use super::fences;

/// The address of a link or an image in some [`Notes`](crate::Notes).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The byte of the notes' text at which the address starts.
    pub start: usize,
    /// The address, without Markdown's escapes.
    pub url: String,
}

/// The attributes of HTML that hold one address.
const ADDRESSES: [&[u8]; 4] = [b"src", b"href", b"poster", b"data"];

/// In order. Code and front matter have none.
pub fn find(text: &str) -> Vec<Link> {
    let mut text = fences::as_commonmark(text);
    let front = front_matter(&text);
    text.replace_range(..front, &"\n".repeat(front));
    let parser = Parser::new_ext(&text, Options::ENABLE_FOOTNOTES);
    let mut links = Vec::new();
    for (_, definition) in parser.reference_definitions().iter() {
        links.extend(after("]:", &text, definition.span.clone(), &definition.dest));
    }
    // A tag may go over several lines, so all the HTML is read as one, with the rest blanked.
    let mut html = vec![b' '; text.len()];
    for (event, range) in parser.into_offset_iter() {
        match event {
            Event::Start(
                Tag::Link { link_type: LinkType::Inline, dest_url, .. }
                | Tag::Image { link_type: LinkType::Inline, dest_url, .. },
            ) => links.extend(after("](", &text, range, &dest_url)),
            Event::Html(_) => html[range.clone()].copy_from_slice(text[range].as_bytes()),
            // Its later lines still have the marks of the quotes around it.
            Event::InlineHtml(_) => {
                let mut end = range.start;
                for line in text[range].split_inclusive('\n') {
                    end += line.len();
                    let kept = if line.trim() == ">" { line } else { line.trim_start_matches([' ', '>']) };
                    html[end - kept.len()..end].copy_from_slice(kept.as_bytes());
                }
            }
            _ => {}
        }
    }
    links.extend(in_html(&String::from_utf8_lossy(&html)));
    links.sort_by_key(|link| link.start);
    links
}

/// Its length. The parser would also take any later text between two rules for it.
fn front_matter(text: &str) -> usize {
    let options =
        Options::ENABLE_YAML_STYLE_METADATA_BLOCKS | Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS;
    match Parser::new_ext(text, options).into_offset_iter().next() {
        Some((Event::Start(Tag::MetadataBlock(_)), range)) => range.end,
        _ => 0,
    }
}

/// The parser gives the place of the whole link only. Its address follows the last `mark`, as an image in its text
/// comes before.
fn after(mark: &str, text: &str, link: Range<usize>, url: &str) -> Option<Link> {
    let (whole, first) = (&text[link.clone()], url.chars().next()?);
    let rests = whole.rmatch_indices(mark).map(|(at, _)| &whole[at + mark.len()..]);
    let address =
        rests.map(|rest| rest.trim_start().trim_start_matches('<')).find(|rest| rest.starts_with(first))?;
    Some(Link { start: link.end - address.len(), url: url.to_owned() })
}

fn in_html(html: &str) -> Vec<Link> {
    let mut attribute = Vec::new();
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, span: Span<usize>| match event {
        CallbackEvent::AttributeName { name } => {
            attribute = name.to_vec();
            None
        }
        CallbackEvent::AttributeValue { .. } => Some(addresses(&attribute, html, span.start..span.end)),
        _ => None,
    });
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).flatten().flatten().collect()
}

fn addresses(attribute: &[u8], html: &str, value: Range<usize>) -> Vec<Link> {
    let link = |start: usize, url: &str| Link {
        start: start + url.len() - url.trim_start().len(),
        url: html_escape::decode_html_entities(url.trim()).into_owned(),
    };
    let (mut start, value) = (value.start, html.get(value).unwrap_or_default());
    let candidate = |candidate: &str| {
        start += candidate.len() + 1;
        let url = candidate.split_whitespace().next()?;
        Some(link(start - 1 - candidate.trim_start().len(), url))
    };
    match attribute {
        b"srcset" => value.split(',').filter_map(candidate).collect(),
        _ if ADDRESSES.contains(&attribute) => vec![link(start, value)],
        _ => Vec::new(),
    }
}
