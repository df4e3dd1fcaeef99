//! Sets one line: runs of text, each with its font and place, and the bars of fractions and roots.

use super::font::{Cut, Font};
use super::formula::{Atom, Formula, Scripted, Space};
use super::rich::{Rich, Span};
use crate::base::tex::Class;

/// In ems, after TeX's own: the size of a script, how far it rises or drops, and the space after it.
const SCRIPT_SIZE: f64 = 0.72;
const SCRIPT_RISE: f64 = 0.38;
const SCRIPT_DROP: f64 = 0.2;
const SCRIPT_DROP_UNDER_ANOTHER: f64 = 0.27;
const AFTER_SCRIPT: f64 = 0.05;
/// The height of a fraction's bar, of the baselines over and under it, and its room on either side.
const BAR_RISE: f64 = 0.3;
const NUMERATOR_RISE: f64 = 0.42;
const DENOMINATOR_DROP: f64 = 0.36;
const BESIDE_FRACTION: f64 = 0.1;
const ROOT_BAR_RISE: f64 = 0.8;
const BAR_WIDTH: f64 = 0.05;
/// The space beside a function, an operator and a relation.
const THIN: f64 = 0.17;
const MEDIUM: f64 = 0.2;
const THICK: f64 = 0.27;

/// Text in one font. `x` is from the start of the line, and `rise` from its baseline.
#[derive(Clone, Debug)]
pub struct Run {
    pub text: String,
    pub font: Font,
    pub x: f64,
    pub width: f64,
    pub rise: f64,
}

pub struct Bar {
    pub x: f64,
    pub length: f64,
    pub rise: f64,
    pub thickness: f64,
}

#[derive(Default)]
pub struct Typeset {
    pub runs: Vec<Run>,
    pub bars: Vec<Bar>,
    pub width: f64,
}

/// The width of some text in a font.
type Measure<'a> = &'a dyn Fn(Font, &str) -> f64;

impl Font {
    pub fn width(self, line: &Rich) -> f64 {
        line.words()
            .map_or_else(|| Typeset::new(line, self, &Font::advance).width, |words| self.advance(words))
    }

    pub fn widest(self, lines: &[Rich]) -> f64 {
        lines.iter().map(|line| self.width(line)).fold(0.0, f64::max)
    }

    fn for_scripts(self) -> Font {
        Font { size: self.size * SCRIPT_SIZE, ..self }
    }
}

impl Typeset {
    pub fn new(line: &Rich, font: Font, measure: Measure<'_>) -> Typeset {
        let mut setter = Setter { set: Typeset::default(), measure, is_script: false };
        for span in &line.0 {
            match span {
                Span::Words(words) => setter.text(words, font),
                Span::Math(formula) => setter.formula(formula, Font { cut: Cut::Regular, ..font }),
            }
        }
        setter.set
    }

    /// Whether each run follows the last, so that a viewer can set them in any font.
    pub fn flows(&self) -> bool {
        self.bars.is_empty() && self.runs.array_windows().all(|[a, b]| b.x >= a.x + a.width / 2.0)
    }

    /// Adds `other` with its start at `x`, raised by `rise`.
    fn place(&mut self, other: Typeset, x: f64, rise: f64) {
        self.runs.extend(other.runs.into_iter().map(|run| Run {
            x: run.x + x,
            rise: run.rise + rise,
            ..run
        }));
        self.bars.extend(other.bars.into_iter().map(|bar| Bar {
            x: bar.x + x,
            rise: bar.rise + rise,
            ..bar
        }));
        self.width = self.width.max(x + other.width);
    }
}

struct Setter<'a> {
    set: Typeset,
    measure: Measure<'a>,
    /// Scripts and fractions have no space round their signs.
    is_script: bool,
}

impl Setter<'_> {
    fn text(&mut self, text: &str, font: Font) {
        let x = self.set.width;
        let width = (self.measure)(font, text);
        match self
            .set
            .runs
            .last_mut()
            .filter(|run| run.font == font && run.rise == 0.0 && run.x + run.width == x)
        {
            Some(run) => {
                run.text.push_str(text);
                run.width += width;
            }
            None => self.set.runs.push(Run { text: text.to_owned(), font, x, width, rise: 0.0 }),
        }
        self.set.width = self.set.runs.last().map_or(x, |run| run.x + run.width);
    }

    fn small(&self, formula: &Formula, font: Font) -> Typeset {
        let mut setter = Setter { set: Typeset::default(), measure: self.measure, is_script: true };
        setter.formula(formula, font.for_scripts());
        setter.set
    }

    fn formula(&mut self, formula: &Formula, font: Font) {
        let terms = &formula.0;
        for (i, term) in terms.iter().enumerate() {
            let before = i.checked_sub(1).map(|i| terms[i].atom.class());
            let after = terms.get(i + 1).map(|next| next.atom.class());
            let (left, right) = if self.is_script { (0.0, 0.0) } else { spaces(&term.atom, before, after) };
            self.set.width += left * font.size;
            self.atom(&term.atom, font);
            self.scripts(term, font);
            self.set.width += right * font.size;
        }
    }

    fn atom(&mut self, atom: &Atom, font: Font) {
        let italic = Font { cut: Cut::Italic, ..font };
        match atom {
            Atom::Character(_) | Atom::Symbol(_) => self.text(
                &String::from_iter(atom.character()),
                if atom.class() == Class::Letter { italic } else { font },
            ),
            Atom::Words(text) | Atom::Function(text) => self.text(text, font),
            Atom::Calligraphic(capitals) => self.text(capitals, italic),
            Atom::Group(inner) => self.formula(inner, font),
            Atom::Fraction { over, under } => {
                self.fraction(self.small(over, font), self.small(under, font), font.size)
            }
            Atom::Root(inner) => {
                self.text("√", font);
                let x = self.set.width;
                self.formula(inner, font);
                self.bar(x, self.set.width - x, ROOT_BAR_RISE, font.size);
            }
            Atom::Space(Space::Thin) => self.set.width += THIN * font.size,
            Atom::Space(Space::Word) => self.set.width += THICK * font.size,
            Atom::Space(Space::Quad) => self.set.width += font.size,
        }
    }

    fn bar(&mut self, x: f64, length: f64, rise: f64, em: f64) {
        self.set.bars.push(Bar { x, length, rise: rise * em, thickness: BAR_WIDTH * em });
    }

    fn fraction(&mut self, over: Typeset, under: Typeset, em: f64) {
        let x = self.set.width + BESIDE_FRACTION * em;
        let length = over.width.max(under.width);
        for (part, rise) in [(over, NUMERATOR_RISE), (under, -DENOMINATOR_DROP)] {
            let inset = (length - part.width) / 2.0;
            self.set.place(part, x + inset, rise * em);
        }
        self.bar(x, length, BAR_RISE, em);
        self.set.width += BESIDE_FRACTION * em;
    }

    fn scripts(&mut self, term: &Scripted, font: Font) {
        if term.lower.is_empty() && term.upper.is_empty() {
            return;
        }
        let x = self.set.width;
        let drop = if term.upper.is_empty() { SCRIPT_DROP } else { SCRIPT_DROP_UNDER_ANOTHER };
        self.set.place(self.small(&term.lower, font), x, -drop * font.size);
        self.set.place(self.small(&term.upper, font), x, SCRIPT_RISE * font.size);
        self.set.width += AFTER_SCRIPT * font.size;
    }
}

/// The ems to the left and right of an atom. An operator with nothing to work on is a sign, as in `-1` and `*2`.
fn spaces(atom: &Atom, before: Option<Class>, after: Option<Class>) -> (f64, f64) {
    let is_operand = |class: Option<Class>| matches!(class, Some(Class::Letter | Class::Ordinary));
    let beside = |class: Option<Class>, space: f64| {
        space * f64::from(class.is_some_and(|class| class != Class::Relation))
    };
    match (atom, atom.class()) {
        (Atom::Function(name), _) if name == "mod" => (beside(before, THICK), beside(after, THICK)),
        (Atom::Function(_), _) => (THIN * f64::from(is_operand(before)), THIN * f64::from(is_operand(after))),
        (_, Class::Operator) if is_operand(before) && after.is_some() => (MEDIUM, MEDIUM),
        (_, Class::Relation) => (beside(before, THICK), beside(after, THICK)),
        (_, Class::Punctuation) => (0.0, THIN),
        _ => (0.0, 0.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figure::text::font::Fonts;

    fn set(text: &str) -> Typeset {
        Typeset::new(&Rich::with_math(text).unwrap(), Fonts::default().regular(10.0), &Font::advance)
    }

    #[test]
    fn a_subscript_is_small_and_low_and_a_letter_is_italic() {
        let [letter, script] = &set("$G_{12}$").runs[..] else { panic!() };
        assert!(letter.font.is_italic() && !script.font.is_italic());
        assert!(script.text == "12" && script.rise < 0.0 && script.font.size < letter.font.size);
    }

    #[test]
    fn a_fraction_is_stacked_on_its_bar() {
        let set = set(r"$\frac{1}{100}$");
        let ([over, under], [bar]) = (&set.runs[..], &set.bars[..]) else { panic!() };
        assert!(under.rise < bar.rise && bar.rise < over.rise && bar.length == under.width);
        assert!((over.x + over.width / 2.0 - under.x - under.width / 2.0).abs() < 1e-9 && !set.flows());
    }
}
