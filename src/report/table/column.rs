//! Fits a typeset table to a column of 12 cm, by its type and padding and then by cutting it into blocks.
//!
//! The document's font is not known, so widths are those of the wider of the usual faces, in a document set at 12 pt.

use unicode_width::UnicodeWidthChar;

use super::printout::Block;

/// In TeX's points, less the rule.
const COLUMN: f64 = 340.0;

/// A size of type, and the padding on each side of a cell, in points.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct TypeSize {
    points: f64,
    pub padding: u32,
    pub latex: &'static str,
    /// In ems of the document's own.
    pub typst: &'static str,
}

const SIZES: [TypeSize; 4] = [
    TypeSize { points: 12.0, padding: 4, latex: "", typst: "1em" },
    TypeSize { points: 11.0, padding: 3, latex: r"\small", typst: "0.9em" },
    TypeSize { points: 10.0, padding: 2, latex: r"\footnotesize", typst: "0.8em" },
    TypeSize { points: 8.0, padding: 2, latex: r"\scriptsize", typst: "0.7em" },
];

fn ems(text: &str) -> f64 {
    let of = |c: char| match c {
        'W' | 'M' | 'm' | 'w' | '@' | '%' => 1.05,
        'A'..='Z' | '+' | '=' | '&' | '#' => 0.8,
        ' ' | ',' | '.' | 'i' | 'l' | 'j' | '(' | ')' | '[' | ']' | '-' => 0.4,
        _ if c.is_ascii() => 0.56,
        _ => f64::from(c.width() != Some(0)),
    };
    text.chars().map(of).sum()
}

/// Whether it would take more than a third of the column.
pub(super) fn is_too_wide_for_a_corner(text: &str) -> bool {
    3.0 * SIZES[1].of_column(ems(text)) > COLUMN
}

/// The ems of each column of a block.
fn widths(block: &Block<'_>) -> Vec<f64> {
    let mut widths = vec![0.0; block.columns()];
    for row in block.rows() {
        widths.iter_mut().zip(row).for_each(|(widest, field)| *widest = ems(&field.text).max(*widest));
    }
    widths
}

impl TypeSize {
    fn of_column(self, ems: f64) -> f64 {
        ems * self.points + f64::from(2 * self.padding)
    }

    fn holds(self, widths: &[f64]) -> bool {
        widths.iter().map(|&ems| self.of_column(ems)).sum::<f64>() <= COLUMN
    }

    /// The largest at which all the blocks fit.
    pub fn for_all(blocks: &[Block<'_>]) -> TypeSize {
        let widths = Vec::from_iter(blocks.iter().map(widths));
        SIZES
            .into_iter()
            .find(|size| widths.iter().all(|widths| size.holds(widths)))
            .unwrap_or(SIZES[SIZES.len() - 1])
    }
}

/// How many columns of values may stand in one block: all, if a small size holds them, and else as many as a middling one does.
pub(super) fn fitting(whole: &Block<'_>) -> usize {
    let widths = widths(whole);
    let [_, middling, small, smallest] = SIZES;
    // A row reads as well in two blocks, but a grid loses its pattern.
    if (if whole.is_grid() { smallest } else { small }).holds(&widths) {
        return widths.len() - 1;
    }
    let widest = widths[1..].iter().copied().fold(0.0, f64::max);
    (((COLUMN - middling.of_column(widths[0])) / middling.of_column(widest)) as usize).max(1)
}
