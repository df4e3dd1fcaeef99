//! The formats that pass for an edge list at a glance: Mermaid, and the input of a contest problem.

use super::cells::clean;
use super::row::{Joint, Row};
use crate::base::diag::{Diagnostic, Result, Span};
use crate::phrase;
use crate::spec::graph::formats::not_read;

/// Refuses the arrows of Mermaid, in a file that lacks its first line.
pub fn refuse_mermaid(lines: &[Span]) -> Result<()> {
    let has_its_arrow = |line: &&Span| {
        let text = line.text();
        let has_shape =
            || text.split("-->").any(|end| end.trim().starts_with(char::is_alphabetic) && end.contains('['));
        text.contains("-.->")
            || (text.contains("-->")
                && (text.contains("-->|") || text.contains("--> |") || text.contains("[*]") || has_shape()))
    };
    lines.iter().find(has_its_arrow).map_or(Ok(()), |line| Err(not_read("Mermaid", line)))
}

fn numbers(row: &Row<'_>) -> Option<Vec<usize>> {
    row.names
        .iter()
        .map(|name| clean(name).parse().ok())
        .collect::<Option<_>>()
        .filter(|_| row.joint == Joint::Separator)
}

/// Refuses `n m k`, or `n m`, then m edges, and then tokens that are no edge.
pub fn refuse_tokens(rows: &[Row<'_>]) -> Result<()> {
    let Some((first, rest)) = rows.split_first() else { return Ok(()) };
    let counts = numbers(first).unwrap_or_default();
    let [_, edges, more @ ..] = &counts[..] else { return Ok(()) };
    let is_pair = |row: &Row<'_>| numbers(row).is_some_and(|ends| ends.len() == 2);
    let pairs = rest.iter().take_while(|row| is_pair(row)).count();
    let has_tokens =
        !more.is_empty() || (pairs < rest.len() && rest[pairs..].iter().all(|row| numbers(row).is_some()));
    // The tokens may stand above the edges too.
    let has_edges =
        pairs >= *edges || (!more.is_empty() && rest.iter().filter(|row| is_pair(row)).count() >= *edges);
    if !(has_tokens && has_edges && *edges > 0) {
        return Ok(());
    }
    let error = first.span.error(phrase!(
        "this is a judge's input: counts such as `n m k`, the edges, and the nodes that have tokens"
    ));
    Err(error.hint(phrase!(
        "keep only the edges in this file, and give the tokens in a spec: `{graph: edges.txt, start: [1, 3]}`"
    )))
}

/// Whether the first row is a contest problem's `n m`. Fails if it may be that or an edge.
pub fn starts_with_counts(rows: &[Row<'_>], warnings: &mut Vec<Diagnostic>) -> Result<bool> {
    let Some((first, rest)) = rows.split_first() else { return Ok(false) };
    let Some(&[nodes, edges]) = numbers(first).as_deref() else { return Ok(false) };
    let Some(extra) = rest.len().checked_sub(edges).filter(|_| edges > 0) else {
        return Ok(false);
    };
    let among = |range: std::ops::Range<usize>| {
        rest[..edges]
            .iter()
            .flat_map(|row| &row.names)
            .all(|name| clean(name).parse().is_ok_and(|node| range.contains(&node)))
    };
    let from_one = among(1..nodes.saturating_add(1));
    // As a start, n has more moves than this one, and none leads to it.
    let is_at = |end: usize| rest.iter().any(|row| row.names[end] == first.names[0]);
    let is_no_start = extra == 1 || !is_at(0) || is_at(1);
    let as_edge = phrase!(
        "if it is an edge, write `{nodes} -> {edges}`",
        nodes = nodes.to_string(),
        edges = edges.to_string()
    );
    // After the edges come a count and some tokens, or queries, or `0 0`.
    let tail_is_below = |end: usize| {
        rest[edges..].iter().all(|row| numbers(row).is_some_and(|all| all.iter().all(|&number| number < end)))
    };
    let may_have_tail =
        (from_one && tail_is_below(nodes.saturating_add(1))) || (among(0..nodes) && tail_is_below(nodes));
    match extra {
        0 if from_one => warnings.push(
            Diagnostic::warning(phrase!(
                "the first line was skipped as a header, `n m`: the counts of nodes and edges"
            ))
            .at(first.span)
            .hint(phrase!("to say so, put `#` before it"))
            .hint(as_edge),
        ),
        0 if among(0..nodes) => {
            let error = first.span.error(phrase!(
                "this may be a header, `n m`, for nodes numbered from 0, or it may be an edge"
            ));
            return Err(error
                .hint(phrase!("if it is a header, delete it or put `#` before it"))
                .hint(as_edge));
        }
        1.. if is_no_start && may_have_tail => {
            let error = first.span.error(phrase!(
                "this may be an edge, or a judge's `n m`, with tokens or queries on the last lines"
            ));
            return Err(error.hint(phrase!(
"if it is a judge's, keep only the edges, and give the tokens in a spec: `{graph: edges.txt, start: [1, 3]}`"
)).hint(as_edge));
        }
        _ => {}
    }
    Ok(extra == 0 && from_one)
}
