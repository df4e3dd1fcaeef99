//! A sentence with named holes, not yet in any language.

use super::control::Control;

/// Makes a [`Phrase`](crate::base::words::Phrase) of an English sentence and what goes in each of its holes.
///
/// ```
/// use gamegraph::phrase;
/// use gamegraph::words::Lang;
///
/// let moves: usize = 1;
/// let counts = phrase!("{positions} position{s} and {moves} move{s}", positions = 2000_usize, moves);
/// assert_eq!(counts.say(Lang::En), "2,000 positions and 1 move");
/// assert_eq!(counts.say(Lang::Zh), "2,000 个局面，1 种走法");
/// ```
#[macro_export]
macro_rules! phrase {
    ($english:literal $(, $hole:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Phrase::new($english)$(.with(stringify!($hole), $crate::phrase!(@ $hole $(= $value)?)))*
    };
    (@ $hole:ident) => { $hole };
    (@ $hole:ident = $value:expr) => { $value };
}

/// Something to say. It stays English in any language whose catalogue lacks it.
///
/// `{name}` is a hole, and `{s}` is an s unless the count before it is 1. Any other brace is itself. Text that is
/// turned into a phrase by `From` is said as it is, braces and all.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub(super) english: &'static str,
    pub(super) holes: Vec<(&'static str, Hole)>,
}

/// What fills a hole in a [`Phrase`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Hole {
    /// Text that is said as it is.
    Text(String),
    /// A number of things, with its thousands set apart.
    Count(usize),
    /// Another phrase.
    Phrase(Phrase),
    /// The host's name for a control.
    Control(Control),
}

impl Phrase {
    /// What follows its topic, or all of it if it has none.
    pub(crate) fn detail(&self) -> Hole {
        let detail = self.holes.iter().find(|(name, _)| *name == "detail");
        detail.map_or_else(|| Hole::Phrase(self.clone()), |(_, hole)| hole.clone())
    }

    /// A phrase whose holes are still empty. [`phrase!`](crate::phrase) is the short way to fill them.
    pub const fn new(english: &'static str) -> Self {
        Self { english, holes: Vec::new() }
    }

    /// Fills a hole.
    #[must_use]
    #[inline(never)]
    pub fn with(mut self, name: &'static str, value: impl Into<Hole>) -> Self {
        self.holes.push((name, value.into()));
        self
    }

    /// Another library's words: the one of `known` that has them as its English, or else the text as it is.
    pub(crate) fn among(text: &str, known: &[Phrase]) -> Self {
        known.iter().find(|phrase| phrase.to_string() == text).cloned().unwrap_or_else(|| text.into())
    }

    /// `a, b, c`.
    pub(crate) fn series(items: impl IntoIterator<Item = Phrase>) -> Self {
        items
            .into_iter()
            .reduce(|some, next| phrase!("{some}, {next}", some, next))
            .unwrap_or_else(|| "".into())
    }

    /// `a, b and c`.
    pub(crate) fn list(items: impl IntoIterator<Item = Phrase>) -> Self {
        let mut items = Vec::from_iter(items);
        let last = items.pop().unwrap_or_else(|| "".into());
        if items.is_empty() { last } else { phrase!("{some} and {last}", some = Self::series(items), last) }
    }

    /// Whole sentences, one after another.
    pub(crate) fn paragraph(sentences: impl IntoIterator<Item = Phrase>) -> Option<Self> {
        sentences.into_iter().reduce(|sentence, next| phrase!("{sentence} {next}", sentence, next))
    }

    /// The phrase with a full stop.
    pub(crate) fn sentence(self) -> Self {
        phrase!("{sentence}.", sentence = self)
    }

    /// The phrase, and another on the line below.
    pub(crate) fn above(self, below: Phrase) -> Self {
        Self::new("{above}\n{below}").with("above", self).with("below", below)
    }

    /// The phrase as a heading for what follows it.
    pub(crate) fn then(self, detail: impl Into<Hole>) -> Self {
        phrase!("{topic}: {detail}", topic = self, detail)
    }
}

macro_rules! from {
    ($target:ident: $($source:ty),+ => |$value:ident| $made:expr) => {
        $(impl From<$source> for $target {
            fn from($value: $source) -> Self {
                $made
            }
        })+
    };
}

from!(Phrase: String, &String, &str => |text| Phrase::new("{text}").with("text", text));
from!(Hole: String => |text| Hole::Text(text));
from!(Hole: &String, &str, char, u32, u64, i64, i128 => |value| Hole::Text(value.to_string()));
from!(Hole: usize => |count| Hole::Count(count));
from!(Hole: Phrase => |phrase| Hole::Phrase(phrase));
from!(Hole: &Phrase => |phrase| Hole::Phrase(phrase.clone()));
from!(Hole: Control => |control| Hole::Control(control));

/// Names in backticks, as `` `a`, `b` and `c` ``.
pub fn listing<S: AsRef<str>>(names: &[S]) -> Phrase {
    const MOST: usize = 30;
    let shown = names.iter().take(MOST).map(|name| format!("`{}`", name.as_ref()).into());
    let rest = (names.len() > MOST).then(|| phrase!("{count} more", count = names.len() - MOST));
    Phrase::list(shown.chain(rest))
}
