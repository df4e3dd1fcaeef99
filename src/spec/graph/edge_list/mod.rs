//! Reads one edge a line.

mod cells;
mod doubts;
mod foreign;
mod header;
mod names;
mod row;
mod table;

use std::path::Path;
use std::sync::Arc;

use cells::{clean, is_filler, without_comment};

use header::{Header, TITLE_LINES};
use row::Row;

use super::drawn::{DrawnGraph, check_room};
use crate::base::clock::check_host;
use crate::base::diag::{Diagnostic, Result, Source, Span};
use crate::base::world::World;
use crate::phrase;
use crate::spec::has_extension;

/// Past this many bad lines, no more are looked for.
const MOST_FAULTS: usize = 20;

pub fn parse(source: &Arc<Source>, world: &dyn World, warnings: &mut Vec<Diagnostic>) -> Result<DrawnGraph> {
    let opening = Vec::from_iter(lines(source).take(TITLE_LINES));
    let header = Header::among(&opening);
    if let Some(header) = header.as_ref().filter(|header| header.index > 0) {
        warnings.push(
            Diagnostic::warning(phrase!("the lines above the column titles were skipped")).at(&header.span),
        );
    }
    if let Some(header) = header.as_ref().filter(|header| !header.is_known) {
        let warning =
            Diagnostic::warning(phrase!("each row was read as a move from its first column to its second"))
                .at(&header.span);
        warnings.push(warning.hint(phrase!("to say so, call the columns `from` and `to`")));
    }
    let is_csv = has_extension(Path::new(&source.name), &["csv", "tsv"]);
    let is_table = |header: &Header| is_csv && ['\t', ';', ','].contains(&header.separator);
    let may_be_header =
        |error: Diagnostic| match is_csv && header.is_none() && error.span() == opening.first() {
            true => error.hint(phrase!("if this is a header, call the two columns of names `from` and `to`")),
            false => error,
        };
    let graph = match &header {
        Some(header) if is_table(header) => table::parse(header, world)?,
        _ => by_lines(source, header.as_ref(), world, warnings).map_err(may_be_header)?,
    };
    doubts::check_nodes(&graph).map(|()| graph)
}

/// Each line that holds something, without its comment.
fn lines(source: &Arc<Source>) -> impl Iterator<Item = Span> {
    let mut offset = 0;
    source.text.split_inclusive('\n').filter_map(move |line| {
        let start = offset;
        offset += line.len();
        let text = without_comment(line);
        (!is_filler(text))
            .then(|| Span::new(source, start + text.len() - text.trim_start().len()..start + text.len()))
    })
}

fn by_lines(
    source: &Arc<Source>,
    header: Option<&Header>,
    world: &dyn World,
    warnings: &mut Vec<Diagnostic>,
) -> Result<DrawnGraph> {
    let is_edge = |line: &Span| header.is_none_or(|header| line.text() != header.span.text());
    let edges = || lines(source).skip(header.map_or(0, |header| header.index)).filter(is_edge);
    // Counted first, as it is the rows that take the memory. The first line may be no edge.
    edges().enumerate().try_for_each(|(count, line)| check_room(world, count, &line))?;
    let lines = Vec::from_iter(edges());
    foreign::refuse_mermaid(&lines)?;
    let by_spaces = header.is_none() && row::only_spaces(&lines);
    let row = |line| {
        check_host(world)
            .map(|()| header.map_or_else(|| Row::new(line, by_spaces), |header| Row::under(header, line)))
    };
    let rows = lines.iter().map(row).collect::<Result<Vec<Row<'_>>>>()?;
    if header.is_none() {
        foreign::refuse_tokens(&rows)?;
    }
    Diagnostic::all(rows.iter().filter_map(Row::fault).take(MOST_FAULTS).map(Err::<(), _>))?;
    check_host(world)?;
    Diagnostic::all(names::faults(&rows).into_iter().map(Err::<(), _>))?;
    let has_counts = header.is_none() && foreign::starts_with_counts(&rows, warnings)?;
    if header.is_none() && !has_counts {
        doubts::check_title(&rows, warnings)?;
    }
    let mut graph = DrawnGraph::default();
    for row in &rows[usize::from(has_counts)..] {
        check_host(world)?;
        add(&mut graph, row)?;
        if let Some(header) = header.filter(|header| header.results.is_some())
            && let Some(to) = row.names.last().and_then(|name| graph.find(&clean(name)))
        {
            graph.annotate(to, header.result(header::cells(row.span.text(), header.separator).into_iter()));
        }
    }
    doubts::check_comments(source, &graph)?;
    Ok(graph)
}

fn add(graph: &mut DrawnGraph, row: &Row<'_>) -> Result<()> {
    let mut from = None;
    for name in &row.names {
        let to = graph.node(&clean(name), row.span);
        from.replace(to).map_or(Ok(()), |from| graph.edge(from, to, row.span, None))?;
    }
    Ok(())
}
