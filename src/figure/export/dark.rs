//! The styles that give a light SVG the colours of its dark twin, on a dark page.

use std::collections::BTreeSet;

use crate::figure::color::Color;
use crate::figure::scene::Paint;

/// One colour that is another in the dark. Its class is named after both, so figures on one page never disagree.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Swap {
    property: &'static str,
    light: Option<Color>,
    dark: Color,
}

impl Swap {
    fn class(self) -> String {
        let light = self.light.map(|light| light.to_string()).unwrap_or_default();
        format!("gg-{}-{light}-{}", &self.property[..1], self.dark).replace('#', "")
    }

    fn declaration(self) -> String {
        let light = self.light.map_or("transparent".to_owned(), |light| light.to_string());
        format!("{}:light-dark({light},{})", self.property, self.dark)
    }
}

/// An image is told its page's scheme as the one preferred, so it has a style sheet. An SVG inside a page is told
/// the system's, and only `light-dark` gives it the page's. That goes on each element, as Vue refuses a `<style>`.
pub struct Swaps {
    is_inline: bool,
    all: BTreeSet<Swap>,
}

impl Swaps {
    pub fn new(is_inline: bool) -> Self {
        Self { is_inline, all: BTreeSet::new() }
    }

    /// The attribute for an element that has the `light` paint, or nothing if it is the same in the `dark`.
    pub fn attribute(&mut self, light: Paint, dark: Paint) -> String {
        let line = |paint: Paint| paint.stroke.map(|pen| pen.color);
        let both = [("fill", light.fill, dark.fill), ("stroke", line(light), line(dark))];
        let swaps = both.into_iter().filter(|(_, light, dark)| light != dark);
        let swaps = Vec::from_iter(
            swaps.filter_map(|(property, light, dark)| Some(Swap { property, light, dark: dark? })),
        );
        self.all.extend(&swaps);
        let each = |word: fn(Swap) -> String| Vec::from_iter(swaps.iter().copied().map(word));
        match self.is_inline {
            _ if swaps.is_empty() => String::new(),
            true => format!(r#" style="{}""#, each(Swap::declaration).join(";")),
            false => format!(r#" class="{}""#, each(Swap::class).join(" ")),
        }
    }

    pub fn sheet(&self) -> Option<String> {
        let rule = |swap: &Swap| format!(".{}{{{}:{}}}", swap.class(), swap.property, swap.dark);
        let rules = String::from_iter(self.all.iter().map(rule));
        (!self.is_inline).then(|| format!("<style>@media (prefers-color-scheme:dark){{{rules}}}</style>\n"))
    }
}
