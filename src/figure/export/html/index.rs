//! The page that lists the pages of a folder.

use indexmap::IndexMap;

use super::document::document;
use crate::base::words::Lang;
use crate::figure::export::markup::xml;
use crate::figure::text::printable;
use crate::phrase;

/// Near the top of every index, so that one of ours can be told from a user's own file.
pub const MARK: &str = r#"<meta name="generator" content="gamegraph index">"#;

/// One game. Its URLs are relative to the index.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Card {
    /// The heading that it goes under; empty for none.
    pub folder: String,
    /// The game's title.
    pub name: String,
    /// A sentence or two about it.
    pub about: String,
    /// The URL of its page.
    pub page: String,
    /// The URL of a picture of it.
    pub picture: Option<String>,
    /// The name of each of its other figures, and the URL of that page.
    pub others: Vec<(String, String)>,
}

/// The whole page.
pub fn write(cards: &[Card], lang: Lang) -> String {
    let mut folders = IndexMap::<&str, String>::new();
    cards.iter().for_each(|card| *folders.entry(&card.folder).or_default() += &item(card));
    // The games with no heading come first, or they would seem to belong to the heading before them.
    folders.sort_by_cached_key(|folder, _| !folder.is_empty());
    let title = phrase!("Games").say(lang);
    let mut body = format!("<h1>{title}</h1>\n");
    for (folder, items) in folders {
        if !folder.is_empty() {
            body += &format!("<h2>{}</h2>\n", text(folder));
        }
        body += &format!("<ul>\n{items}</ul>\n");
    }
    document(lang, MARK, &title, include_str!("index.css"), &body)
}

fn text(text: &str) -> String {
    xml(&printable(text))
}

fn item(card: &Card) -> String {
    let picture = card.picture.iter().map(|url| format!(r#"<img src="{}" alt="" loading="lazy">"#, xml(url)));
    let others =
        card.others.iter().map(|(name, url)| format!(r#"<a href="{}">{}</a> "#, xml(url), text(name)));
    format!(
        "<li><a href=\"{}\">{}<h3>{}</h3></a><p>{}</p><p>{}</p></li>\n",
        xml(&card.page),
        picture.collect::<String>(),
        text(&card.name),
        text(&card.about),
        others.collect::<String>(),
    )
}
