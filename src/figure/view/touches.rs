//! The moves of each position as a reader makes them, by clicking its picture.

use std::collections::HashMap;

use super::replay::Replay;
use super::spots::{Appearance, Surface, pair_off};
use crate::base::diag::Result;
use crate::compile::Model;
use crate::expr::Expr;
use crate::figure::picture::Spot;
use crate::figure::settings::Settings;
use crate::game::{Key, Move};
use crate::solve::{Composite, PartTable, Parts, Solved};
use crate::spec::Builtin;

/// How a move is made on a picture, before `canonical` has a say.
#[derive(Clone)]
pub struct Gesture<'a> {
    pub label: String,
    pub spots: Vec<Spot>,
    /// The `click` that names them, if they were not worked out from what it changes.
    pub click: Option<&'a Expr>,
}

/// A move from one position.
pub struct Touch<'a> {
    pub gesture: Gesture<'a>,
    pub to: u32,
    /// Which of the position's parts it is made in.
    pub part: usize,
    /// The position that it leads to is kept with another picture than the one that it leaves.
    pub is_turned: bool,
}

/// A move in one part, whatever stands beside that.
struct InPart<'a> {
    gesture: Gesture<'a>,
    /// The parts that it leaves.
    left: Vec<u32>,
}

pub struct Touches<'a> {
    model: &'a Model,
    solved: &'a Solved,
    pub surface: Surface<'a>,
    /// For each rule, its `click`, if that is about this picture.
    clicks: Vec<Option<&'a Expr>>,
    replay: Replay<'a>,
    /// By the node of the part.
    in_parts: HashMap<u32, Vec<InPart<'a>>>,
}

impl<'a> Touches<'a> {
    /// `None` if the figure has no picture to click.
    pub fn new(model: &'a Model, solved: &'a Solved, settings: &'a Settings) -> Result<Option<Self>> {
        let Some((surface, drawn_by)) = Surface::of(model, settings)? else { return Ok(None) };
        // A spec that uses another's rules may draw them in its own way, of which their `click` knows nothing.
        let is_about_it = |click: &&Expr| {
            let is_used = click.span.source.used_at.is_some() || Builtin::holds(&click.span);
            !matches!(surface, Surface::Heaps(_))
                && (!is_used || click.span.file() == drawn_by.expr.span.file())
        };
        let clicks = model.game.rules.iter().map(|rule| rule.click.as_ref().filter(is_about_it)).collect();
        let replay = Replay::new(model, solved, settings)?;
        Ok(Some(Touches { model, solved, surface, clicks, replay, in_parts: HashMap::new() }))
    }

    pub fn of(&mut self, position: u32) -> Result<Vec<Touch<'a>>> {
        let solved = self.solved;
        match (&solved.composite, solved.bag()) {
            (Some(composite), Some(table)) => self.of_parts(position, composite, table),
            (Some(_), None) => Ok(Vec::new()),
            (None, _) => self.of_whole(position),
        }
    }

    fn appearance(&self, position: u32, key: &Key) -> Result<Appearance> {
        self.surface.appearance(key, &self.solved.facts_without_count(position))
    }

    fn gesture(
        &self,
        Move { label, rule, click: named, .. }: Move,
        before: &Appearance,
        after: &[Appearance],
    ) -> Gesture<'a> {
        let click = self.clicks.get(rule).copied().flatten();
        let spots = match named.filter(|_| click.is_some()) {
            Some(named) => self.surface.named(before, &named).unwrap_or_default(),
            None => self.surface.changed(before, after),
        };
        Gesture { label, spots, click }
    }

    fn of_whole(&self, from: u32) -> Result<Vec<Touch<'a>>> {
        let graph = &self.solved.graph;
        let before = self.appearance(from, graph.key(from))?;
        let mut touches = Vec::new();
        for (to, step) in self.replay.made(from, graph.key(from)) {
            let after = self.appearance(to, &step.to[0])?;
            let is_turned = step.to[0] != graph.key(to) && after != self.appearance(to, graph.key(to))?;
            touches.push(Touch { gesture: self.gesture(step, &before, &[after]), to, part: 0, is_turned });
        }
        narrow(touches.iter_mut().map(|touch| &mut touch.gesture));
        Ok(touches)
    }

    fn of_parts(&mut self, from: u32, composite: &Composite, table: &PartTable) -> Result<Vec<Touch<'a>>> {
        let graph = &self.solved.graph;
        let (parts, mut after) = (composite.parts(graph.key(from)), Parts::default());
        let mut touches = Vec::new();
        for (part, &id) in parts.ids[0].iter().enumerate() {
            let node = table.node(id, parts.second_player);
            if !self.in_parts.contains_key(&node) {
                let moves = self.in_part(from, node, table)?;
                self.in_parts.insert(node, moves);
            }
            for InPart { gesture, left } in &self.in_parts[&node] {
                composite.replace(&parts, (0, part), left, &mut after);
                let in_place = [&parts.ids[0][..part], left, &parts.ids[0][part + 1..]].concat();
                let is_turned = !in_place.iter().filter(|id| after.ids[0].contains(id)).eq(&after.ids[0]);
                if let Some(to) = graph.find(&composite.key(&after)?) {
                    touches.push(Touch { gesture: gesture.clone(), to, part, is_turned });
                }
            }
        }
        Ok(touches)
    }

    fn in_part(&self, position: u32, node: u32, table: &PartTable) -> Result<Vec<InPart<'a>>> {
        let graph = &table.graph;
        let before = self.appearance(position, graph.key(node))?;
        let mut moves = Vec::new();
        for step in graph.rules.mover().labelled(graph.key(node))? {
            // Parts that `canonical` has turned cannot be compared with what they came from.
            let compared = step.to.iter().filter(|_| self.model.spec.canonical.is_empty());
            let after = compared.map(|key| self.appearance(position, key)).collect::<Result<Vec<_>>>()?;
            let left = step.to.iter().filter_map(|key| Some(table.part(graph.find(key)?))).collect();
            moves.push(InPart { gesture: self.gesture(step, &before, &after), left });
        }
        narrow(moves.iter_mut().map(|step| &mut step.gesture));
        Ok(moves)
    }
}

/// Leaves each move just its own spot, if [`pair_off`] can tell it. A `click` has named its spots already.
fn narrow<'g, 'a: 'g>(gestures: impl Iterator<Item = &'g mut Gesture<'a>>) {
    let guessed = gestures.filter(|gesture| gesture.click.is_none());
    pair_off(&mut Vec::from_iter(guessed.map(|gesture| &mut gesture.spots)));
}
