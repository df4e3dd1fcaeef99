//! A table of values as plain text, Markdown, CSV, LaTeX or Typst. In each, users' text stays text.

use super::column;
use super::column::TypeSize;
use super::printout::{Block, Field, Printout, Style};
use crate::analysis::table::cells::Table;
use crate::base::tex;
use crate::base::words::{Lang, width};
use crate::report::markup::Markup;
use crate::report::outline;

/// A way to write a table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// Columns that line up in a terminal.
    #[default]
    Text,
    /// Markdown with pipe tables.
    #[serde(rename = "md")]
    Markdown,
    /// Only the cells, for another program: whole words, and a row for each value of a single coordinate.
    Csv,
    /// LaTeX `tabular`s that fit a column of 12 cm.
    Latex,
    /// Typst `table`s that do so.
    Typst,
    /// [`Table::to_json`], on one line.
    Json,
}

impl Table {
    fn style(&self, format: Format, lang: Lang) -> Style {
        let is_typeset = matches!(format, Format::Latex | Format::Typst);
        let has_bare_corner = is_typeset && !self.is_list && column::is_too_wide_for_a_corner(&self.corner());
        let bits = self.binary.then(|| self.bits());
        Style { lang, terms: self.terms, as_data: format == Format::Csv, is_typeset, has_bare_corner, bits }
    }

    /// For a page: the blocks and the notes of its text.
    pub(crate) fn outline(&self, lang: Lang) -> Vec<outline::Block> {
        let printout = self.printout(self.style(Format::Text, lang), None);
        let grid = |block: &Block<'_>| {
            let rows = Vec::from_iter(block.rows().map(|row| Vec::from_iter(row.map(|field| field.text))));
            let places =
                (0..rows.len()).flat_map(|row| (0..block.columns()).map(move |column| [row, column]));
            outline::Block::Grid {
                losses: places.filter(|&[row, column]| block.is_loss(row, column)).collect(),
                rows,
            }
        };
        printout
            .blocks
            .iter()
            .map(grid)
            .chain(notes(&printout).map(|note| outline::Block::Text(note.to_owned())))
            .collect()
    }

    /// The table as text.
    pub fn write(&self, format: Format, lang: Lang) -> String {
        let style = self.style(format, lang);
        let printout = || self.printout(style, if style.is_typeset { Some(&column::fitting) } else { None });
        match format {
            Format::Text => text(&printout()),
            Format::Markdown => markdown(&printout()),
            Format::Csv => csv(&printout()),
            Format::Latex => latex(&printout()),
            Format::Typst => typst(&printout()),
            Format::Json => format!("{}\n", self.to_json()),
        }
    }
}

/// Columns that line up across all the blocks.
fn text(printout: &Printout<'_>) -> String {
    let widths = widths(&printout.blocks, str::to_owned);
    let mut page = Page::default();
    for block in &printout.blocks {
        page.paragraph();
        block.rows().for_each(|row| page.line(padded(row.map(|field| field.text), &widths, " ").trim_end()));
    }
    if notes(printout).next().is_some() {
        page.paragraph();
        notes(printout).for_each(|note| page.line(note));
    }
    page.0
}

fn markdown(printout: &Printout<'_>) -> String {
    const RULES: [&str; 2] = [":--", "--:"];
    let escape = |text: &str| Markup::Markdown.text(text);
    let mut page = Page::default();
    for block in &printout.blocks {
        let widths = Vec::from_iter(
            widths(std::slice::from_ref(block), escape).iter().map(|&own| own.max(RULES[0].len())),
        );
        page.paragraph();
        for (index, row) in block.rows().enumerate() {
            page.line(&format!("| {} |", padded(row.map(|field| escape(&field.text)), &widths, " | ")));
            if index == 0 {
                let rules = (0..block.columns()).map(|column| RULES[column.min(1)].to_owned());
                page.line(&format!("| {} |", padded(rules, &widths, " | ")));
            }
        }
    }
    page.with_notes(notes(printout).map(escape))
}

/// Only the cells. A spreadsheet would run text that starts like a formula, so that gets a `'` in front.
fn csv(printout: &Printout<'_>) -> String {
    let guarded =
        |field: Field| match !field.is_number && field.text.trim_start().starts_with(['=', '+', '-', '@']) {
            true => format!("'{}", field.text),
            false => field.text,
        };
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in printout.blocks.iter().flat_map(Block::rows) {
        writer.write_record(row.map(guarded)).expect("rows of one length go into memory");
    }
    let bytes = writer.into_inner().expect("memory needs no flushing");
    String::from_utf8(bytes).expect("the fields are text")
}

/// A `tabular` for each block. It needs no package, but for Chinese.
fn latex(printout: &Printout<'_>) -> String {
    // After the `\\` that ends a row, `[` and `*` would be read as its options.
    let escape = |text: &str| {
        format!("{}{}", if text.trim_start().starts_with(['[', '*']) { "{}" } else { "" }, tex::escape(text))
    };
    let size = TypeSize::for_all(&printout.blocks);
    let mut page = Page::default();
    for block in &printout.blocks {
        page.paragraph();
        page.line(&format!("\\noindent{{{}\\setlength{{\\tabcolsep}}{{{}pt}}%", size.latex, size.padding));
        page.line(&format!("\\begin{{tabular}}{{l|*{{{}}}{{r}}}}", block.columns() - 1));
        for (index, row) in block.rows().enumerate() {
            let rule = if index == 0 { " \\hline" } else { "" };
            page.line(&format!("  {} \\\\{rule}", joined(row, escape, " & ")));
        }
        page.line("\\end{tabular}}\\medskip");
    }
    Markup::Latex.finished(page.with_notes(notes(printout).map(escape)))
}

/// Every cell is a string, in which Typst reads no markup.
fn typst(printout: &Printout<'_>) -> String {
    let string = |text: &str| format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""));
    let size = TypeSize::for_all(&printout.blocks);
    let mut page = Page::default();
    for block in &printout.blocks {
        page.paragraph();
        page.line(&format!(
            "#text(size: {})[#table(\n  columns: {},\n  align: right,",
            size.typst,
            block.columns()
        ));
        page.line(&format!("  inset: (x: {}pt, y: 4pt),\n  stroke: 0.4pt,", size.padding));
        for (index, row) in block.rows().enumerate() {
            let cells = joined(row, string, ", ");
            page.line(&if index == 0 { format!("  table.header({cells}),") } else { format!("  {cells},") });
        }
        page.line(")]");
    }
    page.with_notes(notes(printout).map(|note| format!("#{}", string(note))))
}

#[derive(Default)]
struct Page(String);

impl Page {
    /// Leaves a blank line after what there is.
    fn paragraph(&mut self) {
        if !self.0.is_empty() {
            self.0.push('\n');
        }
    }

    fn line(&mut self, line: &str) {
        self.0.push_str(line);
        self.0.push('\n');
    }

    fn with_notes(mut self, notes: impl Iterator<Item = String>) -> String {
        for note in notes {
            self.paragraph();
            self.line(&note);
        }
        self.0
    }
}

/// The width of each column, over all these blocks.
fn widths(blocks: &[Block<'_>], escape: impl Fn(&str) -> String) -> Vec<usize> {
    let mut widths = vec![0; blocks.iter().map(Block::columns).max().unwrap_or(0)];
    for row in blocks.iter().flat_map(Block::rows) {
        widths
            .iter_mut()
            .zip(row)
            .for_each(|(widest, field)| *widest = width(&escape(&field.text)).max(*widest));
    }
    widths
}

/// The first cell stands to the left, and the others to the right.
fn padded(cells: impl Iterator<Item = String>, widths: &[usize], gap: &str) -> String {
    let mut line = String::new();
    for (column, cell) in cells.enumerate() {
        let spaces = " ".repeat(widths[column] - width(&cell));
        line.extend(if column == 0 { ["", &cell, &spaces] } else { [gap, &spaces, &cell] });
    }
    line
}

fn joined(row: impl Iterator<Item = Field>, escape: impl Fn(&str) -> String, gap: &str) -> String {
    Vec::from_iter(row.map(|field| escape(&field.text))).join(gap)
}

fn notes<'p>(printout: &'p Printout<'_>) -> impl Iterator<Item = &'p str> {
    printout.legend.iter().chain(&printout.remarks).map(String::as_str)
}
