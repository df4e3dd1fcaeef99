//! The formats that pass for an edge list at a glance: Mermaid, and the input of a contest problem.

use super::cells::clean;
use super::row::{Joint, Row};
use crate::diag::{Diagnostic, Result, Span};
use crate::phrase;
use crate::words::Phrase;

const DIRECTIONS: [&str; 5] = ["TD", "TB", "BT", "LR", "RL"];

/// Whether a text opens as a Mermaid diagram does.
pub fn is_mermaid(text: &str) -> bool {
    let first =
        text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with("%%")).unwrap_or("");
    let mut words = first.split([' ', ';']);
    match [words.next().unwrap_or(""), words.next().unwrap_or("")] {
        ["graph" | "flowchart", direction] => DIRECTIONS.contains(&direction) && !first.contains(" {"),
        [kind, _] => kind.starts_with("stateDiagram"),
    }
}

pub fn refuse_mermaid(lines: &[Span]) -> Result<()> {
    let has_its_arrow = |line: &&Span| {
        let text = line.text();
        let has_shape =
            || text.split("-->").any(|end| end.trim().starts_with(char::is_alphabetic) && end.contains('['));
        text.contains("-.->")
            || (text.contains("-->")
                && (text.contains("-->|") || text.contains("--> |") || text.contains("[*]") || has_shape()))
    };
    let opening = lines.first().filter(|first| is_mermaid(&first.source.text));
    match opening.or_else(|| lines.iter().find(has_its_arrow)) {
        Some(line) => Err(line
            .error(phrase!("this is Mermaid, which is not read"))
            .hint(phrase!(
                "write one `A -> B` a line, with nothing else; or for labels, DOT, as in `digraph { A [label=\"3\"]; A -> B }`"
            ))),
        None => Ok(()),
    }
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
    let mut warn = |cause: Phrase, hint: Phrase| {
        warnings.push(Diagnostic::warning(cause).at(first.span).hint(hint).hint(as_edge.clone()))
    };
    match extra {
        0 if from_one => warn(
            phrase!("the first line was skipped as a header, `n m`: the counts of nodes and edges"),
            phrase!("to say so, put `#` before it"),
        ),
        0 if among(0..nodes) => {
            let error = first.span.error(phrase!(
                "this may be a header, `n m`, for nodes numbered from 0, or it may be an edge"
            ));
            return Err(error
                .hint(phrase!("if it is a header, delete it or put `#` before it"))
                .hint(as_edge));
        }
        1.. if is_no_start && (from_one || among(0..nodes)) => warn(
            phrase!(
                "every line was read as an edge, though this may be a judge's `n m`, and the last lines its tokens or queries"
            ),
            phrase!(
                "if so, keep only the edges, and give the tokens in a spec: `{graph: edges.txt, start: [1, 3]}`"
            ),
        ),
        _ => {}
    }
    Ok(extra == 0 && from_one)
}
