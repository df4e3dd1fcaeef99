//! DOT's statements, to the nodes and edges that they make.

use std::collections::HashMap;
use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};

use super::attributes::Attributes;
use super::tokens::{Token, Tokens};
use crate::base::clock::{check_host, check_memory};
use crate::base::diag::{Diagnostic, Result, Source, Span};
use crate::base::limits::NESTING;
use crate::base::stack::with_stack;
use crate::base::words::Phrase;
use crate::base::world::World;
use crate::phrase;
use crate::spec::graph::drawn::{NODE_BYTES, check_room};

/// All that a file makes, seen or not.
#[derive(Default)]
pub struct Drawing {
    pub name: String,
    pub attributes: Attributes,
    pub nodes: IndexMap<String, Node>,
    pub edges: Vec<Edge>,
}

pub struct Node {
    pub span: Span,
    pub attributes: Attributes,
}

pub struct Edge {
    pub tail: usize,
    pub head: usize,
    pub span: Span,
    pub attributes: Attributes,
}

#[derive(Clone, Default)]
struct Defaults {
    node: Attributes,
    edge: Attributes,
}

/// The graph itself is the first.
#[derive(Default)]
struct Subgraph {
    /// Those that it has set itself, which hold again when it is reopened.
    own: Defaults,
    members: IndexSet<usize>,
}

/// The subgraph that is being read.
struct Scope {
    subgraph: usize,
    defaults: Defaults,
    depth: usize,
}

/// One end of an edge statement.
struct End {
    nodes: Vec<usize>,
    span: Span,
    is_subgraph: bool,
}

struct Parser<'a> {
    tokens: Tokens<'a>,
    token: Token,
    span: Span,
    world: &'a dyn World,
    drawing: Drawing,
    is_strict: bool,
    subgraphs: Vec<Subgraph>,
    /// Each subgraph that has a name, by that and the subgraph that it is in.
    named: HashMap<(usize, String), usize>,
    /// Each edge that a later statement can name again, by its ends and its `key`.
    keyed: HashMap<([usize; 2], String), usize>,
    /// The edges that statements have named, with repeats.
    edge_count: usize,
}

pub fn parse(source: &Arc<Source>, world: &dyn World) -> Result<Drawing> {
    let mut tokens = Tokens::new(source);
    let (token, span) = tokens.next()?;
    let mut parser = Parser {
        tokens,
        token,
        span,
        world,
        drawing: Drawing::default(),
        is_strict: false,
        subgraphs: vec![Subgraph::default()],
        named: HashMap::new(),
        keyed: HashMap::new(),
        edge_count: 0,
    };
    parser.is_strict = parser.eat("strict")?;
    if parser.sees("graph") {
        let error = parser.span.error(phrase!("this graph is undirected, and moves have a direction"));
        return Err(error.hint(phrase!("write `digraph`, and `->` for `--`")));
    }
    parser.expect("digraph")?;
    if !parser.sees("{") {
        parser.drawing.name = parser.name()?;
    }
    parser.block(Scope { subgraph: 0, defaults: Defaults::default(), depth: 0 })?;
    parser.eat(";")?;
    if parser.token != Token::End {
        let error = parser.span.error(phrase!("the file goes on after the graph has ended"));
        return Err(error.hint(phrase!("check the braces, and keep one graph in a file")));
    }
    Ok(parser.drawing)
}

impl Parser<'_> {
    fn advance(&mut self) -> Result<Token> {
        let (next, span) = self.tokens.next()?;
        self.span = span;
        Ok(std::mem::replace(&mut self.token, next))
    }

    fn sees(&self, sign: &str) -> bool {
        matches!(self.token, Token::Sign(seen) if seen == sign)
    }

    fn eat(&mut self, sign: &str) -> Result<bool> {
        if self.sees(sign) { self.advance().map(|_| true) } else { Ok(false) }
    }

    fn expect(&mut self, sign: &str) -> Result<()> {
        if self.eat(sign)? { Ok(()) } else { Err(self.wanted(format!("`{sign}`").into())) }
    }

    fn wanted(&self, what: Phrase) -> Diagnostic {
        let error = self.span.error(phrase!("expected {what} here", what));
        error.hint(match self.token {
            Token::End => phrase!("the file ends too soon: check that each `{` and `[` is closed"),
            Token::Sign("--") => phrase!("a move has a direction: write `->`"),
            Token::Sign("node" | "edge" | "graph" | "digraph" | "strict") => {
                phrase!("this is a keyword; to use it as a name, put it in double quotes")
            }
            _ => phrase!("a DOT file reads `digraph { a -> b; b -> c }`"),
        })
    }

    fn id(&mut self) -> Result<Token> {
        if !matches!(self.token, Token::Id(_) | Token::Html(_)) {
            return Err(self.wanted(phrase!("a name")));
        }
        let mut id = self.advance()?;
        while let (true, Token::Id(text)) = (self.eat("+")?, &mut id) {
            let Token::Id(more) = self.advance()? else { return Err(self.wanted(phrase!("a quoted text"))) };
            text.push_str(&more);
        }
        Ok(id)
    }

    fn name(&mut self) -> Result<String> {
        match self.id()? {
            Token::Id(name) | Token::Html(name) => Ok(name),
            _ => Err(self.wanted(phrase!("a name"))),
        }
    }

    /// Reads `{ … }`.
    fn block(&mut self, mut scope: Scope) -> Result<()> {
        if scope.depth > NESTING {
            let error =
                Diagnostic::limit(phrase!("subgraphs are nested more than {most} deep", most = NESTING));
            return Err(error.at(&self.span).hint(phrase!("flatten them")));
        }
        self.expect("{")?;
        while !self.eat("}")? {
            check_host(self.world)?;
            if self.eat("node")? {
                let newer = self.attribute_lists()?;
                scope.defaults.node.update(&newer);
                self.subgraphs[scope.subgraph].own.node.update(&newer);
            } else if self.eat("edge")? {
                let newer = self.attribute_lists()?;
                scope.defaults.edge.update(&newer);
                self.subgraphs[scope.subgraph].own.edge.update(&newer);
            } else if self.eat("graph")? {
                let newer = self.attribute_lists()?;
                if scope.depth == 0 {
                    self.drawing.attributes.update(&newer);
                }
            } else if !self.eat(";")? {
                self.statement(&scope)?;
            }
        }
        Ok(())
    }

    /// Nodes with their attributes, a subgraph, or a chain of edges.
    fn statement(&mut self, scope: &Scope) -> Result<()> {
        let mut ends = Vec::new();
        while ends.is_empty() || self.eat("->")? {
            let span = self.span.clone();
            let is_subgraph = self.sees("subgraph") || self.sees("{");
            let nodes = if is_subgraph { self.subgraph(scope) } else { self.nodes(scope) }?;
            if scope.depth > 0 {
                self.subgraphs[scope.subgraph].members.extend(&nodes);
            }
            check_room(self.world, ends.len(), &span)?;
            ends.push(End { nodes, span, is_subgraph });
        }
        let own = self.attribute_lists()?;
        // Attributes after a subgraph are those of nothing.
        if let [End { nodes, is_subgraph: false, .. }] = &ends[..] {
            nodes.iter().for_each(|&node| self.drawing.nodes[node].attributes.update(&own));
        }
        ends.windows(2).try_for_each(|pair| self.edges(&pair[0], &pair[1], &own, scope))
    }

    fn edges(&mut self, tails: &End, heads: &End, own: &Attributes, scope: &Scope) -> Result<()> {
        let span = tails.span.to(&heads.span);
        self.edge_count = self.edge_count.saturating_add(tails.nodes.len().saturating_mul(heads.nodes.len()));
        check_room(self.world, self.edge_count, &span)?;
        let mut attributes = scope.defaults.edge.clone();
        attributes.update(own);
        let key = if self.is_strict { Some("") } else { own.get("key").map(|_| own.text("key")) };
        let edges = &mut self.drawing.edges;
        for &tail in &tails.nodes {
            for &head in &heads.nodes {
                let index = key.map_or(edges.len(), |key| {
                    *self.keyed.entry(([tail, head], key.to_owned())).or_insert(edges.len())
                });
                match edges.get_mut(index) {
                    Some(earlier) => earlier.attributes.update(own),
                    None => {
                        edges.push(Edge { tail, head, span: span.clone(), attributes: attributes.clone() })
                    }
                }
            }
        }
        Ok(())
    }

    /// Reads a subgraph, and gives all its nodes, those from before it was reopened too.
    fn subgraph(&mut self, outer: &Scope) -> Result<Vec<usize>> {
        self.eat("subgraph")?;
        let fresh = self.subgraphs.len();
        let name = if self.sees("{") { None } else { Some(self.name()?) };
        let subgraph = name.map_or(fresh, |name| *self.named.entry((outer.subgraph, name)).or_insert(fresh));
        self.subgraphs.extend((subgraph == fresh).then(Subgraph::default));
        let mut defaults = outer.defaults.clone();
        defaults.node.update(&self.subgraphs[subgraph].own.node);
        defaults.edge.update(&self.subgraphs[subgraph].own.edge);
        if self.sees("{") {
            with_stack(|| self.block(Scope { subgraph, defaults, depth: outer.depth + 1 }))?;
        }
        Ok(self.subgraphs[subgraph].members.iter().copied().collect())
    }

    /// Reads nodes with commas between. A graph's `name = value` gives none.
    fn nodes(&mut self, scope: &Scope) -> Result<Vec<usize>> {
        let mut nodes = Vec::new();
        loop {
            let span = self.span.clone();
            let name = self.name()?;
            if self.eat("=")? {
                let value = self.id()?;
                if scope.depth == 0 {
                    self.drawing.attributes.set(&name, value);
                }
                return Ok(nodes);
            }
            while self.eat(":")? {
                self.id()?;
            }
            check_memory(self.world, self.drawing.nodes.len() * NODE_BYTES, &span)?;
            let entry = self.drawing.nodes.entry(name);
            nodes.push(entry.index());
            entry.or_insert_with(|| Node { span, attributes: scope.defaults.node.clone() });
            if !self.eat(",")? {
                return Ok(nodes);
            }
        }
    }

    fn attribute_lists(&mut self) -> Result<Attributes> {
        let mut found = Attributes::default();
        while self.eat("[")? {
            while !self.eat("]")? {
                let key = self.name()?;
                self.expect("=")?;
                found.set(&key, self.id()?);
                let _ = self.eat(",")? || self.eat(";")?;
            }
        }
        Ok(found)
    }
}
