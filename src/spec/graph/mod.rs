//! Graphs that are given node by node: inline, as nested lists, as an edge list, or as DOT.
//!
//! A message about a file never quotes it: it may be one that a stranger's spec named.

mod dot;
mod drawn;
mod edge_list;
mod formats;
mod inline;
mod leaves;
mod results;
mod slips;
mod start;
mod tree;

use std::path::Path;
use std::sync::Arc;

pub use dot::declared_encoding;
pub use drawn::{DrawnGraph, Paint};
pub use formats::{refuse_other_extensions, refuse_other_formats};
pub use results::{marks_as_endings, unread_results};
pub use start::check_start;

use super::has_extension;
use crate::base::diag::{Diagnostic, Result, Source, Span};
use crate::base::world::World;
use crate::phrase;

impl DrawnGraph {
    /// Whether a file of this name is read as a graph.
    pub fn is_graph_file(path: &Path) -> bool {
        has_extension(path, &["dot", "gv", "txt", "csv", "tsv", "edgelist"])
    }

    /// Reads DOT if the text looks like it or the name says so, and else an edge list.
    pub fn parse(source: &Arc<Source>, world: &dyn World, warnings: &mut Vec<Diagnostic>) -> Result<Self> {
        let is_named_dot = has_extension(Path::new(&source.name), &["dot", "gv"]);
        let graph = match is_named_dot || dot::looks_like_dot(source) {
            true => dot::parse(source, world, warnings)?,
            false => edge_list::parse(source, world, warnings)?,
        };
        if graph.nodes.is_empty() {
            let error = Span::new(source, 0..0).error(phrase!("the graph is empty"));
            return Err(error.hint(phrase!("write one move a line, as in `A -> B`")));
        }
        Ok(graph)
    }
}
