//! What an edge list allows, and is seldom meant.

use std::collections::HashSet;
use std::sync::Arc;

use super::cells::clean;
use super::row::{Joint, Row};
use crate::base::diag::{Diagnostic, Result, Source, Span};
use crate::phrase;
use crate::spec::graph::drawn::DrawnGraph;
use crate::spec::graph::slips::{self, Mends};

/// Fails or warns if the first row, which gives the start, may be a title.
pub fn check_title(rows: &[Row<'_>], warnings: &mut Vec<Diagnostic>) -> Result<()> {
    let [first, rest @ ..] = rows else { return Ok(()) };
    let own = Vec::from_iter(first.names.iter().map(|name| clean(name)));
    let others = || rest.iter().flat_map(|row| &row.names).map(|name| clean(name));
    if first.joint != Joint::Separator || rest.is_empty() {
        return Ok(());
    }
    if others().any(|name| own.contains(&name)) {
        let is_number = |name: &str| name.parse::<i64>().is_ok();
        let is_a_word =
            own[0].chars().count() > 1 && !is_number(&own[0]) && others().all(|name| is_number(&name));
        if is_a_word || own.concat().eq_ignore_ascii_case("startend") {
            let error = first.span.error(phrase!("this may be a title, or an edge from the start"));
            return Err(error.hint(phrase!(
                "if it is a title, put `#` before it; if it is an edge, write it with an arrow"
            )));
        }
        return Ok(());
    }
    let shape = |name: &str| {
        (name.parse::<usize>().is_ok(), name.chars().count() > 2, name.starts_with(char::is_lowercase))
    };
    if own.iter().any(|own| !others().any(|name| shape(&name) == shape(own))) {
        let error = first
            .span
            .error(phrase!("this looks like a title or a header: neither name is in any other edge"));
        return Err(error.hint(phrase!(
            "if so, put `#` before it; if it is an edge, write it with an arrow, as in `A -> B`"
        )));
    }
    let warning = Diagnostic::warning(phrase!(
        "the start is on this line, and neither of its nodes is in any other edge"
    ));
    warnings.push(warning.at(first.span).hint(phrase!("if it is a title or a header, put `#` before it")));
    Ok(())
}

/// Where names hold `#`, as boards do, a line that starts with one may be an edge from such a name.
pub fn check_comments(source: &Arc<Source>, graph: &DrawnGraph) -> Result<()> {
    if !graph.nodes.keys().any(|name| name.contains('#')) {
        return Ok(());
    }
    let letters: HashSet<char> = graph.nodes.keys().flat_map(|name| name.chars()).collect();
    let mut offset = 0;
    for text in source.text.split_inclusive('\n') {
        let line = Span::new(source, offset..offset + text.trim_end().len());
        offset += text.len();
        let is_name =
            |name: &&str| name.len() > 1 && !name.contains(' ') && name.chars().all(|c| letters.contains(&c));
        let is_edge = |row: Row<'_>| row.names.len() > 1 && row.names.iter().all(is_name);
        if text.trim_start().starts_with('#') && is_edge(Row::new(&line, false)) {
            let error =
                line.error(phrase!("this line starts with `#`, as a comment does, and looks like an edge"));
            return Err(error.hint(phrase!(
                "put a name that starts with `#` in double quotes; in a comment, put a space after the `#`"
            )));
        }
    }
    Ok(())
}

/// A name in double quotes, where it first stands, is a node whatever it looks like.
pub fn check_nodes(graph: &DrawnGraph) -> Result<()> {
    let is_certain =
        |node: usize| graph.nodes[node].span.text().contains(&format!("\"{}\"", graph.name(node)));
    slips::check(
        graph,
        Mends {
            is_certain: &is_certain,
            for_a_node: phrase!("if it is a node of its own, put its name in double quotes"),
            for_no_move: phrase!("a position with no move needs no line of its own"),
        },
    )
}
