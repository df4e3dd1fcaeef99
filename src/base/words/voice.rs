//! Turns phrases into text: in a language, and with the host's names for its controls.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use super::chinese::CHINESE;
use super::control::Control;
use super::phrase::{Hole, Phrase};
use super::text::commas;
use crate::phrase;

/// The language of reports and figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Simplified Chinese.
    Zh,
}

impl Lang {
    /// Each language, after its name in a spec.
    pub(crate) const NAMED: [(&'static str, Lang); 2] = [("en", Lang::En), ("zh", Lang::Zh)];

    /// The language that a spec calls `en` or `zh`.
    pub fn named(name: &str) -> Option<Lang> {
        Self::NAMED.into_iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, lang)| lang)
    }

    /// Its tag in HTML.
    pub(crate) fn tag(self) -> &'static str {
        match self {
            Lang::En => "en",
            Lang::Zh => "zh-Hans",
        }
    }

    fn translate(self, english: &'static str) -> &'static str {
        static INDEX: LazyLock<HashMap<&str, &str>> =
            LazyLock::new(|| CHINESE.concat().into_iter().collect());
        match self {
            Lang::En => english,
            Lang::Zh => INDEX.get(english).copied().unwrap_or(english),
        }
    }
}

/// A language, and what the host calls its controls. A [`Lang`] alone serves as one that has no names of its own.
#[derive(Clone, Copy, Debug)]
pub struct Voice {
    lang: Lang,
    names: fn(Control) -> Option<String>,
}

impl From<Lang> for Voice {
    fn from(lang: Lang) -> Self {
        Voice::new(lang, |_| None)
    }
}

impl Voice {
    /// Where `names` gives `None`, a control is described in words that suit any host.
    pub fn new(lang: Lang, names: fn(Control) -> Option<String>) -> Self {
        Voice { lang, names }
    }

    pub(crate) fn lang(self) -> Lang {
        self.lang
    }

    fn fill(self, hole: &Hole) -> String {
        match hole {
            Hole::Text(text) => text.clone(),
            Hole::Count(count) => commas(*count),
            Hole::Phrase(phrase) => phrase.say(self),
            Hole::Control(control) => (self.names)(*control).unwrap_or_else(|| described(*control).say(self)),
        }
    }
}

impl Phrase {
    /// The phrase as text. What fills a hole is never searched for holes itself.
    pub fn say(&self, voice: impl Into<Voice>) -> String {
        let voice = voice.into();
        self.filled(voice.lang.translate(self.english), voice.lang, |hole| voice.fill(hole))
    }

    /// The same with other words for it, or for any phrase in it, that `in_place_of` has them for. That is asked for
    /// the English with its holes, and then for the text.
    pub(crate) fn reworded<'w>(&self, lang: Lang, in_place_of: &dyn Fn(&str) -> Option<&'w str>) -> String {
        let other = in_place_of(self.english).or_else(|| in_place_of(&self.say(lang)));
        self.filled(other.unwrap_or(lang.translate(self.english)), lang, |hole| match hole {
            Hole::Phrase(phrase) => phrase.reworded(lang, in_place_of),
            _ => Voice::from(lang).fill(hole),
        })
    }

    /// Whether this is one of the product's phrases, in either language.
    pub(crate) fn is_known(text: &str) -> bool {
        CHINESE.iter().flat_map(|part| *part).any(|&(english, chinese)| text == english || text == chinese)
    }

    fn filled(&self, template: &str, lang: Lang, fill: impl Fn(&Hole) -> String) -> String {
        let mut said = String::new();
        let mut append = |next: &str| {
            said.extend((lang == Lang::Zh && needs_space(&said, next)).then_some(' '));
            said.push_str(next);
        };
        let mut is_one = false;
        for piece in template.split_inclusive('}') {
            let braced = piece.strip_suffix('}').and_then(|open| open.rsplit_once('{'));
            match braced {
                Some((before, name))
                    if let Some((_, hole)) = self.holes.iter().find(|(own, _)| *own == name) =>
                {
                    is_one = *hole == Hole::Count(1);
                    append(before);
                    append(&fill(hole));
                }
                Some((before, "s")) => {
                    append(before);
                    append(if is_one { "" } else { "s" });
                }
                _ => append(piece),
            }
        }
        said
    }
}

/// In English, and with no host's names.
impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.say(Lang::En))
    }
}

impl std::error::Error for Phrase {}

/// Chinese sets a space between its own characters and Latin ones or code, and which a hole holds is known only now.
fn needs_space(said: &str, next: &str) -> bool {
    let is_han = |c: char| ('\u{4e00}'..='\u{9fff}').contains(&c);
    let is_latin = |c: char| c.is_ascii_alphanumeric() || c == '`';
    let is_in_code = || said.matches('`').count() % 2 == 1;
    let scripts_meet = (said.ends_with(is_han) && next.starts_with(is_latin))
        || (said.ends_with(is_latin) && next.starts_with(is_han));
    scripts_meet && !is_in_code()
}

fn described(control: Control) -> Phrase {
    match control {
        Control::Parameter => "`params`".into(),
        Control::Setting { key, value } => format!("`{key}: {value}`").into(),
        Control::Coordinate(expression) => format!("`x: {expression}`").into(),
        Control::Show(name) | Control::Encoding(name) => format!("`{name}`").into(),
        Control::MaxPositions => phrase!("the limit on positions"),
        Control::MaxMoves => phrase!("the limit on moves"),
        Control::MaxMemory => phrase!("the limit on memory"),
        Control::Timeout => phrase!("the timeout"),
        Control::Expand => phrase!("the whole graph"),
        Control::StartOnly => phrase!("a search from the start"),
        Control::Strict => phrase!("strict checking"),
        Control::RequireIcg => phrase!("this audit"),
        Control::IgnoreCase => phrase!("the option to ignore it"),
        Control::Json => phrase!("the JSON"),
        Control::Using => phrase!("terms of your own"),
        Control::Table => phrase!("a table"),
        Control::Explain => phrase!("an explanation of the move"),
        Control::List => phrase!("the catalogue"),
        Control::New => phrase!("the built-in game `bash`"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn braces_in_users_text_are_no_holes() {
        assert_eq!(Phrase::from("{detail} {s}").then("{topic}").to_string(), "{detail} {s}: {topic}");
    }

    #[test]
    fn braces_that_name_no_hole_are_themselves() {
        assert_eq!(
            phrase!("`}` `{` `{{pair}}` `{n: 5}`", pair = "a: 1").to_string(),
            "`}` `{` `{a: 1}` `{n: 5}`"
        );
    }

    #[test]
    fn chinese_keeps_a_space_outside_code_and_none_inside() {
        let said =
            Phrase::new("应是{code}而非 `{name}`").with("code", "`)`").with("name", "石子").say(Lang::Zh);
        assert_eq!(said, "应是 `)` 而非 `石子`");
    }

    #[test]
    fn chinese_keeps_a_space_from_latin_in_a_hole() {
        let period =
            |quantity: &str| Phrase::new("图中{quantity}以").with("quantity", quantity).say(Lang::Zh);
        assert_eq!([period("胜负"), period("SG 值")], ["图中胜负以", "图中 SG 值以"]);
    }
}
