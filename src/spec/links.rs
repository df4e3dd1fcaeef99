//! Finds where Markdown refers to other files: in links, images, definitions and HTML.

use std::ops::Range;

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

/// In order. Code and front matter have none.
pub fn find(text: &str) -> Vec<Link> {
    let text = fences::as_commonmark(text);
    let options = Options::ENABLE_FOOTNOTES
        | Options::ENABLE_MATH
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS
        | Options::ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS;
    let parser = Parser::new_ext(&text, options);
    let mut links = Vec::new();
    for (_, definition) in parser.reference_definitions().iter() {
        links.extend(after("]:", &text, definition.span.clone(), &definition.dest));
    }
    for (event, range) in parser.into_offset_iter() {
        match event {
            Event::Start(
                Tag::Link { link_type: LinkType::Inline, dest_url, .. }
                | Tag::Image { link_type: LinkType::Inline, dest_url, .. },
            ) => links.extend(after("](", &text, range, &dest_url)),
            Event::Html(_) | Event::InlineHtml(_) => links.extend(in_html(&text, range)),
            _ => {}
        }
    }
    links.sort_by_key(|link| link.start);
    links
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

fn in_html(text: &str, html: Range<usize>) -> Vec<Link> {
    let tags = &text[html.clone()];
    let value = |(at, attribute): (usize, &str)| {
        let quote = tags[at + attribute.len()..].chars().next().filter(|&c| c == '"' || c == '\'')?;
        let start = at + attribute.len() + 1;
        let (url, _) = tags[start..].split_once(quote)?;
        Some(Link { start: html.start + start, url: url.to_owned() })
    };
    ["src=", "href="]
        .into_iter()
        .flat_map(|attribute| tags.match_indices(attribute))
        .filter_map(value)
        .collect()
}
