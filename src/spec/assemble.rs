//! Makes a [`Spec`] of the top-level keys of a document.

use std::sync::Arc;

use indexmap::IndexMap;

use super::graph::{check_start, marks_as_endings, unread_results};
use super::judge::Problem;
use super::loader::{Document, Loader, Origin};
use super::rules::Reader;
use super::yaml::{Entry, Node, Shape};
use super::{Body, Cover, DrawnGraph, Figure, Leaves, Param, Players, Spec, drawing, unread};
use crate::base::clock::check_memory;
use crate::base::diag::{Diagnostic, Errors, Result, Span};
use crate::base::stack::with_stack;
use crate::base::words::Phrase;
use crate::phrase;

/// A spec with nothing in it but its game.
fn bare(name: &str, span: Span, body: Body) -> Spec {
    let heading = if let Body::Graph { graph, .. } = &body { graph.heading.as_ref() } else { None };
    let filled = |text: &String| Some(text.clone()).filter(|text| !text.is_empty());
    Spec {
        name: heading.and_then(|heading| filled(&heading.title)).unwrap_or_else(|| name.to_owned()),
        stand_in_name: None,
        name_span: span.clone(),
        about: heading.and_then(|heading| filled(&heading.comment)),
        span,
        params: IndexMap::new(),
        defines: IndexMap::new(),
        players: None,
        body,
        parts: None,
        endings: Vec::new(),
        misere: None,
        leaves: Leaves::Settled,
        canonical: Vec::new(),
        cover: Cover::Roots(Vec::new()),
        domain: None,
        claims: Vec::new(),
        strategies: Vec::new(),
        judge: None,
        figure: Vec::new(),
        figures: Vec::new(),
        warnings: Vec::new(),
        uses_builtin: false,
        english: None,
    }
}

pub(super) fn graph_spec(graph: DrawnGraph, name: &str, span: Span) -> Spec {
    let players = graph.players();
    let body = Body::Graph { graph: Arc::new(graph), start: Vec::new(), span: span.clone() };
    Spec { players, ..bare(name, span, body) }
}

impl Loader<'_> {
    /// Errors are gathered in the loader, and what they are in is left out of the spec.
    pub(super) fn spec(&mut self, document: &Document, name: Phrase) -> Result<Spec> {
        let mut players =
            document.get("players").map(|entry| entry.filled().and_then(Players::read)).transpose()?;
        let body = self.body(document, &mut players);
        if players.is_none()
            && ["tree", "scores", "payoffs", "owners"].iter().any(|key| document.get(key).is_some())
        {
            // Without the players, the other keys would give errors of their own.
            body.as_ref().map_err(Clone::clone)?;
        }
        let body = self.errors.keep(body).unwrap_or(Body::Sum(Vec::new()));
        let mut spec = bare(&name.to_string(), document.span.clone(), body);
        spec.stand_in_name =
            (document.get("name").is_none() && spec.name == name.to_string()).then_some(name);
        for (entry, _) in document.entries.values() {
            let reader = Reader { players: players.as_ref() };
            let read = read_key(&mut spec, entry, reader);
            self.errors.keep(read);
        }
        if self.errors.is_empty() {
            unread::check(&spec, &document.given)?;
        }
        self.settle_graph(&mut spec, document.get("play").is_some())?;
        Ok(Spec { players, ..spec })
    }

    /// Takes from a graph how the game ends, where the spec does not say. `has_play` says that it has that key.
    pub(super) fn settle_graph(&mut self, spec: &mut Spec, has_play: bool) -> Result<()> {
        let is_arena = spec.is_arena();
        let Body::Graph { graph, start, span } = &mut spec.body else { return Ok(()) };
        check_memory(self.world, graph.bytes(), span)?;
        if start.is_empty() {
            self.warnings.extend(check_start(graph)?.filter(|_| !is_arena));
            start.extend(graph.start);
        }
        if spec.endings.is_empty() && !has_play && graph.scored_at.is_none() && graph.owned_at.is_none() {
            let is_marked =
                graph.is_ours && !graph.shows_owners && graph.nodes.values().any(|node| node.class.is_some());
            if is_marked {
                spec.leaves = Leaves::AsMarked;
                spec.endings = marks_as_endings(graph);
            } else {
                spec.leaves = unread_results(graph).map_or(Leaves::Settled, Leaves::InDoubt);
            }
        }
        Ok(())
    }

    fn body(&mut self, document: &Document, players: &mut Option<Players>) -> Result<Body> {
        let given: Vec<&Entry> =
            ["graph", "tree", "sum", "state", "moves"].iter().filter_map(|key| document.get(key)).collect();
        if let [first, second, ..] = given[..]
            && first.key != "state"
        {
            let error = second.key_span.error(phrase!(
                "a spec has `{first}` or `{second}`, not both",
                first = &first.key,
                second = &second.key
            ));
            return Err(error
                .also(&first.key_span, phrase!("the other one"))
                .hint(phrase!("`graph`, `tree` and `sum` each stand in place of `state` and `moves`")));
        }
        drawing::check_company(document)?;
        let is_given = |key: &&str| document.get(key).is_some();
        if let Some(parts) = document.get("parts").filter(|_| ["graph", "tree", "sum"].iter().any(is_given)) {
            let error = parts.key_span.error(phrase!("`parts` goes only with `state` and `moves`"));
            return Err(error.hint(phrase!(
                "a `graph` lists its tokens under `start`, and a game in a `sum` may have `parts` of its own"
            )));
        }
        if let Some((entry, chain)) = document.entries.get("graph") {
            return self.graph(entry, chain, document, players);
        }
        if let Some(tree) = document.get("tree") {
            return drawing::tree(tree, document, players);
        }
        if let Some((entry, chain)) = document.entries.get("sum") {
            return self.sum(document, entry, chain);
        }
        let reader = Reader { players: players.as_ref() };
        let state = document.get("state").map(|entry| reader.bindings(entry.filled()?, "state: {n: 5}"));
        let moves = document.get("moves").map(|entry| reader.moves(entry.filled()?));
        let (state, moves) =
            (state.map(|state| self.errors.keep(state)), moves.map(|moves| self.errors.keep(moves)));
        // A key that is missing was most likely misspelt, which has its own error.
        let missing = match (&state, &moves) {
            _ if !self.errors.is_empty() => None,
            (None, _) => Some((
                "state",
                phrase!(
                    "give each variable and its value at the start, as in `{example}`; or use `graph`, `sum` or `use`",
                    example = "state: {n: 5}"
                ),
            )),
            (_, None) => Some((
                "moves",
                phrase!(
                    "add a list of rules, as in `{example}`",
                    example = "moves: [{if: n > 0, set: {n: n - 1}}]"
                ),
            )),
            _ => None,
        };
        if let Some((key, hint)) = missing {
            return Err(document.span.error(phrase!("the spec has no `{key}`", key)).hint(hint));
        }
        Ok(Body::Rules {
            state: state.flatten().unwrap_or_default(),
            moves: moves.flatten().unwrap_or_default(),
        })
    }

    fn sum(&mut self, document: &Document, entry: &Entry, chain: &[Origin]) -> Result<Body> {
        if let Some(other) = ["players", "end", "canonical", "cover", "domain", "strategies"]
            .iter()
            .find_map(|key| document.get(key))
        {
            let error = other.key_span.error(phrase!("a `sum` cannot have `{key}`", key = &other.key));
            return Err(error.hint(phrase!(
                "a sum has no state of its own; `players`, `end` and `canonical` go in its games"
            )));
        }
        let list = entry.filled()?;
        if !matches!(&list.shape, Shape::List(items) if !items.is_empty()) {
            return Err(list.span.error(phrase!("`sum` takes a list of games")).hint(phrase!(
                "write each on a line, as in `{example}`",
                example = "- {use: nim, params: {start: [3]}}"
            )));
        }
        let mut games = Vec::new();
        for (index, item) in list.items().iter().enumerate() {
            let inner = if matches!(item.shape, Shape::Scalar(..)) {
                self.used(item, chain)
            } else {
                self.document(item, chain)
            }?;
            let unchecked = ["claims", "strategies"].iter().find_map(|key| inner.get(key));
            if let Some(entry) = unchecked.filter(|_| matches!(item.shape, Shape::Map(_))) {
                let error = entry.key_span.error(phrase!(
                    "a game in a `sum` cannot have `{key}`, as nothing would check them",
                    key = &entry.key
                ));
                return Err(error.hint(phrase!("put the game in a spec of its own, and audit that")));
            }
            let game = with_stack(|| self.spec(&inner, phrase!("game {number}", number = index + 1)))?;
            if let Some(play) = &game.misere {
                return Err(play
                    .error(phrase!("only the outer spec of a `sum` may set `play`"))
                    .hint(phrase!("move `play` next to `sum`, where it holds for the whole sum")));
            }
            games.push(game);
        }
        Ok(Body::Sum(games))
    }
}

fn read_key(spec: &mut Spec, entry: &Entry, reader: Reader<'_>) -> Result<()> {
    let node = &entry.value;
    match entry.key.as_str() {
        "name" => {
            (spec.name, spec.name_span) = (entry.filled()?.text()?.trim().to_owned(), node.span.clone())
        }
        "about" => spec.about = Some(node.text()?.trim().to_owned()),
        "params" => {
            let param = |entry: &Entry| {
                Ok((
                    entry.name()?.to_owned(),
                    Param { span: entry.key_span.clone(), value: entry.filled()?.data()? },
                ))
            };
            spec.params =
                Diagnostic::all(node.entries("params: {n: 12}")?.iter().map(param))?.into_iter().collect();
        }
        "define" => spec.defines = reader.defines(node)?,
        "end" => {
            spec.endings = Diagnostic::all(node.items().iter().map(|item| reader.endings(item)))?.concat()
        }
        "play" => match entry.filled()?.keyword()?.replace(['è', 'é'], "e").replace('\u{300}', "").as_str()
        {
            "normal" => {}
            "misere" => spec.misere = Some(node.span.clone()),
            other => {
                return Err(node
                    .span
                    .error(phrase!("`play` cannot be `{other}`", other))
                    .hint(phrase!("write `normal` (a player with no move loses) or `misere` (wins)")));
            }
        },
        "parts" => spec.parts = Some(entry.filled()?.expression()?),
        "domain" => spec.domain = Some(entry.filled()?.expression()?),
        "canonical" => spec.canonical = reader.assignments(node)?,
        "cover" => {
            let example = "cover: {n: range(20)}";
            spec.cover = match &node.shape {
                Shape::List(roots) => {
                    Cover::Roots(Diagnostic::all(roots.iter().map(|root| reader.bindings(root, example)))?)
                }
                _ => Cover::Product(reader.bindings(node, example)?),
            };
        }
        "claims" => {
            spec.claims = Diagnostic::all(
                node.entries("Evens: lose == (n % 2 == 0)")?.iter().map(|claim| reader.claim(claim)),
            )?
        }
        "strategies" => {
            spec.strategies = Diagnostic::all(
                node.entries("Take one: {set: {n: n - 1}}")?.iter().map(|entry| reader.strategy(entry)),
            )?
        }
        "judge" => spec.judge = Some(Arc::new(Problem::read(entry)?)),
        "figure" => spec.figure = settings(node)?,
        "figures" => {
            spec.figures = Diagnostic::all(node.entries("proof: {view: strategy}")?.iter().map(figure))?;
        }
        _ => {}
    }
    Ok(())
}

fn settings(node: &Node) -> Result<Vec<Entry>> {
    let entries = node.entries("view: strategy")?;
    let keys: Vec<String> = entries.iter().map(|entry| entry.key.to_lowercase()).collect();
    let (keys, mut errors) = (keys.iter().map(String::as_str).collect::<Vec<_>>(), Errors::default());
    let fields = node.fields(&keys[..keys.len().min(100)], "", |_| None, &mut errors)?;
    errors.keep(Diagnostic::all(fields.0.iter().map(Entry::filled)));
    errors.finish().map(|()| fields.0)
}

/// Whether every system takes this as a part of a file's name.
pub fn is_safe_name(name: &str) -> bool {
    let is_safe = |c: char| !c.is_control() && !"/\\:*?\"<>|".contains(c);
    (1..=100).contains(&name.len())
        && !name.starts_with('.')
        && !name.ends_with('.')
        && name.chars().all(is_safe)
}

fn figure(entry: &Entry) -> Result<Figure> {
    let name = entry.key.trim();
    if !is_safe_name(name) {
        let error = entry
            .key_span
            .error(phrase!("a figure's name becomes part of a file's name, and this one cannot"));
        return Err(error.hint(phrase!("use a short name of letters, digits, `-` and `_`")));
    }
    Ok(Figure { name: name.to_owned(), settings: settings(&entry.value)? })
}
