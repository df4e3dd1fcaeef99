//! Reads a graph that stands in a spec.

use super::drawn::DrawnGraph;
use super::slips::{self, Mends};
use crate::base::diag::{Errors, Result};
use crate::phrase;
use crate::spec::yaml::{Node, Shape, Style};

impl DrawnGraph {
    /// Reads `node: [successors]`, or `node: {successor: label}`.
    pub fn inline(map: &Node) -> Result<Self> {
        let (entries, mut graph) = (map.entries("A: [B, C]")?, Self::default());
        for entry in entries {
            if entry.value.is_empty()
                && entry.key.contains(['：', ':'])
                && !entry.key_span.source.text[entry.key_span.range().end..].starts_with(':')
            {
                entry.filled()?;
            }
            let known = graph.nodes.len();
            if graph.node(&entry.key, &entry.key_span) < known {
                return Err(entry
                    .key_span
                    .error(phrase!("this node is already listed, with its accents typed another way"))
                    .hint(phrase!("list all its successors once")));
            }
        }
        let mut errors = Errors::default();
        for (from, entry) in entries.iter().enumerate() {
            if let Shape::Map(moves) = &entry.value.shape {
                for edge in moves.iter() {
                    let label = errors.keep(edge.value.text()).filter(|label| !label.is_empty());
                    let to = graph.node(&edge.key, &edge.key_span);
                    graph.edge(from, to, &edge.key_span, label.map(str::to_owned))?;
                }
                continue;
            }
            for item in entry.value.items() {
                let Some(name) = errors.keep(graph.successor(item, entries.len())) else {
                    continue;
                };
                let to = graph.node(name, &item.span);
                graph.edge(from, to, &item.span, None)?;
            }
        }
        if entries.is_empty() {
            errors.push(
                map.span
                    .error(phrase!("the graph is empty"))
                    .hint(phrase!("name each node and its successors, as in `A: [B, C]`")),
            );
        }
        errors.finish()?;
        let mends = Mends {
            is_certain: &|node| node < entries.len(),
            for_a_node: phrase!("if it is a node of its own, give it a line too, with `[]` for its moves"),
            for_no_move: phrase!("for a node with no move, write `[]`"),
        };
        slips::check(&graph, mends).map(|()| graph)
    }

    /// A successor's name, unless it is several names with no list around them. The first `keys` nodes are keys.
    fn successor<'a>(&self, item: &'a Node, keys: usize) -> Result<&'a str> {
        let name = item.word()?;
        let is_key = |name: &str| self.find(name).is_some_and(|index| index < keys);
        if !matches!(item.shape, Shape::Scalar(_, Style::Plain)) || is_key(name) {
            return Ok(name);
        }
        if name.contains(", ") || name.contains(['，', '、']) || name.split([' ', ',']).any(is_key) {
            let error = item.span.error(phrase!("`{name}` would be the name of one node", name));
            return Err(error.hint(phrase!(
                "list several with plain commas in brackets, as in `[B, C]`; if it is one name, put it in quotes"
            )));
        }
        Ok(name)
    }
}
