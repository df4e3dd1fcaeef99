//! Reads a DOT `digraph` as Graphviz draws it: see its pages "DOT Language", "Attributes" and "Node Shapes".

mod attributes;
mod labels;
mod meaning;
mod parser;
mod tokens;

use std::sync::Arc;

use encoding_rs::Encoding;
use tokens::{Token, Tokens};

use super::drawn::DrawnGraph;
use crate::base::diag::{Diagnostic, Result, Source};

use crate::base::world::World;

/// The tokens up to the `{` of `strict digraph name {`.
const OPENING: usize = 4;

pub fn looks_like_dot(source: &Arc<Source>) -> bool {
    let first = Vec::from_iter(Tokens::new(source).readable().take(OPENING).map(|(token, _)| token));
    matches!(first.first(), Some(Token::Sign("digraph" | "strict" | "graph")))
        && first.contains(&Token::Sign("{"))
        && !first.contains(&Token::Sign(":"))
}

/// The encoding that a DOT file's `charset` names.
pub fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let source = Source::new("", String::from_utf8_lossy(bytes));
    let mut tokens = Tokens::new(&source).readable().map(|(token, _)| token);
    tokens
        .find(|token| matches!(token, Token::Id(key) if key == "charset"))
        .filter(|_| looks_like_dot(&source))?;
    let Token::Id(charset) = tokens.nth(1)? else { return None };
    // Graphviz also takes `latin-1` and `big-5`.
    Encoding::for_label(charset.as_bytes()).or(Encoding::for_label(charset.replace('-', "").as_bytes()))
}

pub fn parse(source: &Arc<Source>, world: &dyn World, warnings: &mut Vec<Diagnostic>) -> Result<DrawnGraph> {
    meaning::game(parser::parse(source, world)?, world, warnings)
}
