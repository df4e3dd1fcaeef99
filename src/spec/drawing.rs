//! Reads the keys that give a game node by node: `graph` or `tree`, and those that go with them.

use std::sync::Arc;

use super::graph::DrawnGraph;
use super::keys::GRAPH_KEYS;
use super::loader::{Document, Loader, Origin};
use super::players::{Mention, Players};
use super::yaml::{Entry, Node, Shape};
use super::{Body, Owner};
use crate::base::diag::{Diagnostic, Result};
use crate::phrase;

/// Fails on a key that lacks the one which it goes with.
pub(super) fn check_company(document: &Document) -> Result<()> {
    let needs = GRAPH_KEYS.map(|key| (key, "graph")).into_iter().chain([
        ("levels", "tree"),
        ("targets", "owners"),
        ("endless", "owners"),
    ]);
    let mut lonely = needs.filter(|(_, needed)| document.get(needed).is_none());
    let Some((entry, needed)) = lonely.find_map(|(key, needed)| Some((document.get(key)?, needed))) else {
        return Ok(());
    };
    let error = entry.key_span.error(phrase!("`{key}` goes only with `{needed}`", key = &entry.key, needed));
    Err(error.hint(match (&*entry.key, needed) {
        ("start", _) => {
            phrase!("the start is what `state` says; to replace a parameter, put it under `params`")
        }
        ("scores", _) => phrase!("a rule or an ending takes `score`, and a `tree` has its numbers in it"),
        ("payoffs", _) => phrase!("an ending takes `payoff`, and a `tree` has pairs such as `(2, 0)` in it"),
        ("owners", _) => phrase!("a `tree` takes `levels`, and a rule takes `by`"),
        ("levels", _) => phrase!("a `graph` takes `owners`"),
        (_, "graph") => phrase!("rules say who has won under `end`"),
        _ => phrase!("say who moves at each node, as in `owners: {Eve: [a], Adam: [b, c]}`"),
    }))
}

/// `players` are those that the spec names, and become those of the game.
pub(super) fn tree(tree: &Entry, document: &Document, players: &mut Option<Players>) -> Result<Body> {
    let levels = document.get("levels");
    let owners = levels.map(|levels| read_levels(levels, players)).transpose()?.unwrap_or_default();
    let mut graph = DrawnGraph::tree(tree, &owners)?;
    if let Some(levels) = levels {
        graph.own(&levels.key_span)?;
    }
    *players = players.take().or_else(|| graph.players());
    Ok(Body::Graph { graph: Arc::new(graph), start: vec![0], span: tree.key_span.clone() })
}

fn read_levels(levels: &Entry, players: &mut Option<Players>) -> Result<Vec<Owner>> {
    let items = levels.filled()?.items();
    let mentions: Vec<Mention<'_>> =
        Diagnostic::all(items.iter().map(|item| Ok((item.word()?, &item.span))))?;
    if mentions.is_empty() {
        let error = levels.value.span.error(phrase!("`levels` names nobody"));
        return Err(error.hint(phrase!("list who moves at each depth, as in `[MAX, chance]`")));
    }
    let known = players.take().map_or_else(|| Players::among(&mentions, false, &levels.key_span), Ok)?;
    let players = players.insert(known);
    Diagnostic::all(mentions.iter().map(|(name, span)| players.owner(name, span)))
}

impl Loader<'_> {
    /// `players` are those that the spec names, and become those of the game.
    pub(super) fn graph(
        &mut self,
        entry: &Entry,
        chain: &[Origin],
        document: &Document,
        players: &mut Option<Players>,
    ) -> Result<Body> {
        let node = entry.filled()?;
        let mut graph = match &node.shape {
            Shape::Scalar(text, _) if !text.contains('：') => self.graph_file(node, chain)?,
            _ => DrawnGraph::inline(node)?,
        };
        let leaves = leaves_key(document, &graph)?;
        if players.is_none() {
            *players = unnamed_players(document, leaves, &graph)?;
        }
        if let Some(players) = players {
            if let Some(targets) = document.get("targets") {
                graph.read_targets(targets, players)?;
            }
            if let Some(owners) = document.get("owners") {
                graph.read_owners(owners, players)?;
            }
            if let Some(leaves) = leaves {
                graph.read_leaves(leaves, players)?;
            }
            graph.endless =
                document.get("endless").map(|entry| endless(entry, players)).transpose()?.flatten();
        }
        let start = document.get("start");
        let tokens = start.map(|start| tokens(start, &graph)).transpose()?.unwrap_or_default();
        Ok(Body::Graph {
            graph: Arc::new(graph),
            start: tokens,
            span: start.unwrap_or(entry).key_span.clone(),
        })
    }
}

/// `scores` or `payoffs`. Neither goes with the other, with targets, or with a file that has its own.
fn leaves_key<'d>(document: &'d Document, graph: &DrawnGraph) -> Result<Option<&'d Entry>> {
    let given = |keys: &[&str]| keys.iter().find_map(|key| document.get(key));
    if graph.heading.is_some()
        && let Some(extra) = given(&["scores", "payoffs", "owners", "targets", "endless"])
    {
        let error = extra.key_span.error(phrase!("an `.efg` file has its own owners and payoffs"));
        return Err(error.hint(phrase!("take `{key}` away", key = &extra.key)));
    }
    let Some(leaves) = given(&["scores", "payoffs"]) else { return Ok(None) };
    let mut others = ["payoffs", "targets", "endless"].into_iter().filter(|&key| key != leaves.key);
    match others.find_map(|key| document.get(key)) {
        Some(other) => Err(other
            .key_span
            .error(phrase!(
                "a spec has `{first}` or `{second}`, not both",
                first = &leaves.key,
                second = &other.key
            ))
            .also(&leaves.key_span, phrase!("the other one"))
            .hint(phrase!("a game is played for a margin, for payoffs, or for targets"))),
        None => Ok(Some(leaves)),
    }
}

fn unnamed_players(
    document: &Document,
    leaves: Option<&Entry>,
    graph: &DrawnGraph,
) -> Result<Option<Players>> {
    let Some(owners) = document.get("owners") else {
        let of_leaves = |leaves: &Entry| Players::of_leaves(leaves.key == "payoffs", None, &leaves.key_span);
        return Ok(leaves.map(of_leaves).or_else(|| graph.players()));
    };
    let mut mentions: Vec<Mention<'_>> = Vec::new();
    for map in [owners].into_iter().chain(document.get("targets")) {
        mentions
            .extend(map.filled()?.entries("Ann: [a, b]")?.iter().map(|entry| (&*entry.key, &entry.key_span)));
    }
    if let Some(winner) = document.get("endless").map(Entry::filled).transpose()? {
        mentions.extend(
            Some((winner.word()?, &winner.span)).filter(|(name, _)| !name.eq_ignore_ascii_case("draw")),
        );
    }
    let players = Players::among(&mentions, leaves.is_some(), &owners.key_span);
    players.map(Some).map_err(|error| match mentions.first() {
        Some((name, _)) => graph.mind_order(name, error),
        None => error,
    })
}

fn endless(entry: &Entry, players: &Players) -> Result<Option<usize>> {
    let winner = entry.filled()?;
    match players.index(winner.word()?, &winner.span) {
        Err(_) if winner.keyword()? == "draw" => Ok(None),
        found => found.map(Some),
    }
}

fn tokens(start: &Entry, graph: &DrawnGraph) -> Result<Vec<usize>> {
    let list = start.filled()?;
    if list.items().is_empty() {
        let error = list.span.error(phrase!("`start` names no node"));
        return Err(error.hint(phrase!("name one, or leave `start` out")));
    }
    let token = |item: &Node| {
        let node = graph.named(item.word()?, &item.span);
        node.map_err(|error| error.hint(phrase!("for several tokens, write a list, as in `[A, B]`")))
    };
    Diagnostic::all(list.items().iter().map(token))
}
