//! Reads `tree`: nested lists with numbers at the leaves, in which a map gives names.

use std::collections::HashSet;

use super::drawn::DrawnGraph;
use super::leaves::number;
use crate::base::diag::{Errors, Result, Span};
use crate::phrase;
use crate::spec::yaml::{Entry, Node, Shape};

const LETTERS: usize = 26;

/// A node of the tree, as it is written.
#[derive(Clone, Copy)]
struct Branch<'y> {
    name: Option<&'y Entry>,
    content: &'y Node,
    parent: Option<usize>,
}

impl<'y> Branch<'y> {
    /// A map of one entry is a node with a name.
    fn of_item(item: &'y Node, parent: Option<usize>) -> Self {
        match &item.shape {
            Shape::Map(entries) if entries.len() == 1 => Self::of_entry(&entries[0], parent),
            _ => Branch { name: None, content: item, parent },
        }
    }

    fn of_entry(entry: &'y Entry, parent: Option<usize>) -> Self {
        Branch { name: Some(entry), content: &entry.value, parent }
    }

    fn children(self, own: usize) -> Vec<Branch<'y>> {
        match &self.content.shape {
            Shape::Scalar(..) => Vec::new(),
            Shape::List(items) => items.iter().map(|item| Self::of_item(item, Some(own))).collect(),
            Shape::Map(entries) => entries.iter().map(|entry| Self::of_entry(entry, Some(own))).collect(),
        }
    }

    fn span(self) -> &'y Span {
        self.name.map_or(&self.content.span, |entry| &entry.key_span)
    }

    /// Its number, if it is a leaf.
    fn score(self) -> Result<Option<i64>> {
        let content = self.name.map_or(Ok(self.content), Entry::filled)?;
        match &content.shape {
            Shape::Scalar(..) => number(content.word()?, &content.span).map(Some),
            _ if self.children(0).is_empty() => Err(content
                .span
                .error(phrase!("this node has no moves and no score"))
                .hint(phrase!("write a leaf as a number"))),
            _ => Ok(None),
        }
    }
}

/// `A` to `Z`, and then `AA`, `AB` and so on.
fn letters(index: usize) -> String {
    let last = char::from(b'A' + (index % LETTERS) as u8);
    (index / LETTERS).checked_sub(1).map_or(last.to_string(), |before| format!("{}{last}", letters(before)))
}

impl DrawnGraph {
    /// Nodes with no name are lettered row by row, and such a leaf is labelled by its number.
    pub fn tree(tree: &Entry) -> Result<Self> {
        let root = tree.filled()?;
        if matches!(root.shape, Shape::Scalar(..)) {
            let error = root.span.error(phrase!("`tree` takes nested lists, with numbers at the leaves"));
            return Err(error.hint(phrase!(
                "write `tree: [[3, 12], [2, 4]]`; a file goes under `graph`, with `scores: labels`"
            )));
        }
        let mut branches = vec![Branch::of_item(root, None)];
        let mut done = 0;
        while let Some(&branch) = branches.get(done) {
            branches.extend(branch.children(done));
            done += 1;
        }
        let given: HashSet<&str> = branches.iter().filter_map(|branch| Some(&*branch.name?.key)).collect();
        let mut spare = (0..).map(letters).filter(|name| !given.contains(&**name));
        let mut graph = Self::default();
        let mut errors = Errors::default();
        for (index, branch) in branches.into_iter().enumerate() {
            let name =
                branch.name.map(|entry| entry.key.clone()).or_else(|| spare.next()).unwrap_or_default();
            let node = graph.node(&name, branch.span());
            if node < index {
                let error = branch.span().error(phrase!("two nodes of the tree are called `{name}`", name));
                return Err(error
                    .also(&graph.nodes[node].span, phrase!("the other one"))
                    .hint(phrase!("rename one of them")));
            }
            let score = errors.keep(branch.score()).flatten();
            graph.nodes[node].score = score;
            graph.nodes[node].label = score.filter(|_| branch.name.is_none()).map(|score| score.to_string());
            branch.parent.map(|parent| graph.edge(parent, node, branch.span(), None)).transpose()?;
        }
        graph.start = Some(0);
        graph.scored_at = Some(tree.key_span.clone());
        errors.finish().map(|()| graph)
    }
}
