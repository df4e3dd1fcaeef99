//! The embedded DejaVu faces, and the widths of their characters.
//!
//! They are wider than the usual faces of their kind, so text still fits when a viewer or TeX substitutes one.

use std::sync::LazyLock;

use unicode_width::UnicodeWidthChar;

use super::advances::{self, Advances};
use crate::base::tex::{Class, Symbol};

/// The size of a node's label, in the figure's units.
pub const LABEL_SIZE: f64 = 15.0;
/// The height of a line, as a multiple of the font size.
const LEADING: f64 = 1.25;
/// The block that holds the emoji, which are wider than an em.
pub const EMOJI: std::ops::Range<char> = '\u{1f000}'..'\u{20000}';
const EMOJI_WIDTH: f64 = 1.3;
/// TeX's serif is wider than ours in places: its capitals and its bold by these shares, and its signs up to this many ems.
const TEX_CAPITAL: f64 = 1.14;
const TEX_BOLD: f64 = 1.05;
const TEX_SIGN: f64 = 0.9;

/// The kind of type in a figure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Family {
    /// Without serifs.
    #[default]
    Sans,
    /// With serifs.
    Serif,
    /// In TikZ, whatever the document uses. Elsewhere, with serifs.
    Document,
}

/// A face within a family.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cut {
    Regular,
    Bold,
    Italic,
}

const CUTS: [Cut; 3] = [Cut::Regular, Cut::Bold, Cut::Italic];

impl Family {
    /// The embedded font file.
    #[cfg(any(feature = "png", feature = "pdf"))]
    pub(crate) fn file(self, cut: Cut) -> &'static [u8] {
        match (self, cut) {
            (Family::Sans, Cut::Regular) => dejavu::sans::regular(),
            (Family::Sans, Cut::Bold) => dejavu::sans::bold(),
            (Family::Sans, Cut::Italic) => dejavu::sans::oblique(),
            (_, Cut::Regular) => dejavu::serif_condensed::regular(),
            (_, Cut::Bold) => dejavu::serif_condensed::bold(),
            (_, Cut::Italic) => dejavu::serif_condensed::italic(),
        }
    }

    fn metrics(self, cut: Cut) -> &'static Metrics {
        static SANS: LazyLock<[Metrics; 3]> =
            LazyLock::new(|| CUTS.map(|cut| Metrics::new(Family::Sans, cut)));
        static SERIF: LazyLock<[Metrics; 3]> =
            LazyLock::new(|| CUTS.map(|cut| Metrics::new(Family::Serif, cut)));
        &(if self == Family::Sans { &SANS } else { &SERIF })[cut as usize]
    }
}

/// The type of one figure.
#[derive(Clone, Copy, Debug, Default)]
pub struct Fonts {
    pub family: Family,
    /// Nothing is smaller than a label, as a figure that is fitted to a box has no size to spare.
    pub is_even: bool,
}

impl Fonts {
    pub fn regular(self, size: f64) -> Font {
        let size = if self.is_even { size.max(LABEL_SIZE) } else { size };
        Font { size, cut: Cut::Regular, family: self.family }
    }

    pub fn bold(self, size: f64) -> Font {
        Font { cut: Cut::Bold, ..self.regular(size) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub size: f64,
    pub cut: Cut,
    pub family: Family,
}

impl Font {
    pub fn height(self) -> f64 {
        self.size * LEADING
    }

    pub fn is_bold(self) -> bool {
        self.cut == Cut::Bold
    }

    pub fn is_italic(self) -> bool {
        self.cut == Cut::Italic
    }

    /// The width of plain text on one line.
    pub fn advance(self, text: &str) -> f64 {
        let metrics = self.family.metrics(self.cut);
        let ems = |c: char| metrics.ascii.get(c as usize).copied().unwrap_or_else(|| self.ems(c));
        text.chars().map(|c| self.size * ems(c)).sum()
    }

    /// Every CJK face draws a wide character on a full square. The sans face has the signs that the others lack.
    fn ems(self, c: char) -> f64 {
        let known = |family: Family| family.metrics(self.cut).face.ems(c);
        match c.width() {
            Some(2) if EMOJI.contains(&c) => EMOJI_WIDTH,
            Some(2) => 1.0,
            _ if self.family != Family::Sans
                && Symbol::of(c).is_some_and(|symbol| {
                    matches!(symbol.class, Class::Operator | Class::Relation) || c == '∞'
                }) =>
            {
                known(Family::Sans).unwrap_or(0.0).max(TEX_SIGN)
            }
            width => {
                known(self.family).or_else(|| known(Family::Sans)).unwrap_or(f64::from(width != Some(0)))
            }
        }
    }
}

struct Metrics {
    face: Advances,
    ascii: [f64; 128],
}

impl Metrics {
    fn new(family: Family, cut: Cut) -> Metrics {
        let face = if family == Family::Sans { advances::SANS } else { advances::SERIF }[cut as usize];
        let widening = |c: char| match cut {
            _ if family == Family::Sans => 1.0,
            Cut::Regular | Cut::Bold if c.is_ascii_uppercase() => TEX_CAPITAL,
            Cut::Bold => TEX_BOLD,
            _ => 1.0,
        };
        let ascii = std::array::from_fn(|code| {
            face.ems(code as u8 as char).unwrap_or(1.0) * widening(code as u8 as char)
        });
        Metrics { face, ascii }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_characters_are_one_em_wide() {
        assert_eq!(Fonts::default().regular(14.0).advance("必胜态"), 42.0);
    }

    #[test]
    #[cfg(feature = "png")]
    fn the_widths_are_those_of_the_faces_that_are_drawn() {
        for (family, cut) in
            [Family::Sans, Family::Serif].into_iter().flat_map(|own| CUTS.map(|cut| (own, cut)))
        {
            let face = ttf_parser::Face::parse(family.file(cut), 0).unwrap();
            // U+FFFF is no character, and only ends a face's table.
            for c in ('\0'..EMOJI.end).filter(|&c| c != '\u{ffff}') {
                let advance = face.glyph_index(c).and_then(|glyph| face.glyph_hor_advance(glyph));
                let ems = advance.map(|advance| f64::from(advance) / f64::from(face.units_per_em()));
                assert_eq!(family.metrics(cut).face.ems(c), ems, "{family:?} {cut:?} {c:?}");
            }
        }
    }

    #[test]
    fn every_sign_of_a_formula_is_built_in() {
        let face = &Family::Sans.metrics(Cut::Regular).face;
        let lacking = crate::base::tex::SYMBOLS.iter().filter(|symbol| face.ems(symbol.character).is_none());
        assert_eq!(Vec::from_iter(lacking.map(|symbol| symbol.name)), [""; 0]);
    }
}
