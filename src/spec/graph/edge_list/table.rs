//! Reads a `.csv` or `.tsv` file that has a header. A row with both of its names is an edge, whatever they hold.

use csv::{Reader, ReaderBuilder, StringRecord};

use super::cells::{SEPARATORS, clean, is_filler, without_comment};
use super::header::Header;
use super::names;
use super::row::{Joint, Row};
use crate::base::clock::check_host;
use crate::base::diag::{Errors, Result, Span};
use crate::base::world::World;
use crate::phrase;
use crate::spec::graph::drawn::{DrawnGraph, check_room};

/// The rows below a header.
struct Records<'a> {
    reader: Reader<&'a [u8]>,
    record: StringRecord,
    header: &'a Header,
    /// Where the rows start in the file.
    base: usize,
}

impl<'a> Records<'a> {
    fn new(header: &'a Header) -> Self {
        let base = header.span.line_span().range().end;
        let text = &header.span.source.text[base..];
        let reader = ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(header.separator as u8)
            .from_reader(text.as_bytes());
        Self { reader, record: StringRecord::new(), header, base }
    }

    /// Reads a row into `record`, and gives its place.
    fn next(&mut self) -> Option<Span> {
        let start = self.base + self.reader.position().byte() as usize;
        self.reader
            .read_record(&mut self.record)
            .expect("the text is UTF-8, and rows may differ in length")
            .then(|| {
                let source = &self.header.span.source;
                let row = &source.text[start..self.base + self.reader.position().byte() as usize];
                let blank = row.len() - row.trim_start().len();
                Span::new(source, start + blank..start + row.trim_end().len())
            })
    }
}

pub fn parse(header: &Header, world: &dyn World) -> Result<DrawnGraph> {
    let mut records = Records::new(header);
    let mut count = 0;
    while let Some(span) = records.next() {
        count += usize::from(!is_filler(span.text()));
        check_room(world, count, &span)?;
    }

    let mut records = Records::new(header);
    let mut graph = DrawnGraph::default();
    let mut errors = Errors::default();

    while let Some(span) = records.next() {
        check_host(world)?;
        let record = &records.record;
        let [from, to] = header.ends.map(|column| clean(record.get(column).unwrap_or("")));
        if span.text().contains('\n') && span.text().matches('"').count() % 2 == 1 {
            return Err(span
                .error(phrase!("a quote in this row is never closed"))
                .hint(phrase!("close it; inside quotes, write `\"\"` for a quote")));
        }
        if from.is_empty() || to.is_empty() {
            errors.keep(add_as_line(&mut graph, &span));
        } else if record.iter().skip(header.columns).any(|cell| !cell.trim().is_empty()) {
            let error = span.error(phrase!("this row has more columns than the header"));
            errors.push(error.hint(phrase!(
                "put a name that holds the separator in double quotes, with no space before them, and give each edge its own row"
            )));
        } else if [&from, &to]
            .iter()
            .any(|name| has_comment(name) && !span.text().contains(&format!("\"{name}\"")))
        {
            let error = span.error(phrase!("the `#` in this row may start a comment, or be part of a name"));
            errors.push(
                error.hint(phrase!(
                    "if it is a comment, delete it; if it is a name, put that in double quotes"
                )),
            );
        } else if span.text() != header.span.text() {
            let ends = [from, to].map(|name| graph.node(&name, &span));
            graph.edge(ends[0], ends[1], &span, None)?;
            graph.annotate(ends[1], header.result(record.iter()));
        }
    }
    errors.finish().map(|()| graph)
}

/// Whether a `#` stands alone before a word, as it does in no board and no `Room #1`.
fn has_comment(name: &str) -> bool {
    let after = name.strip_prefix("# ").or_else(|| Some(name.split_once(" # ")?.1));
    after.is_some_and(|after| after.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 1))
}

/// A row that lacks a name may be a comment, a rule, or an edge that was typed as in any edge list.
fn add_as_line(graph: &mut DrawnGraph, row: &Span) -> Result<()> {
    let text = without_comment(row.text());
    if is_filler(text) {
        return Ok(());
    }
    let line = Span::new(&row.source, row.range().start..row.range().start + text.len());
    let row = Row::new(&line, false);
    if row.joint != Joint::Arrow && text.contains(SEPARATORS) {
        return Err(line
            .error(phrase!("this row has one name, and an edge needs two"))
            .hint(phrase!("fill in both columns, at the header's separator, or delete the row")));
    }
    match row.fault().or_else(|| names::faults(std::slice::from_ref(&row)).pop()) {
        Some(fault) => Err(fault),
        None => super::add(graph, &row),
    }
}
