//! A game whose positions are made of parts, as rules for the search of its whole graph.

use crate::base::diag::Result;
use crate::expr::{Keys, Reader};
use crate::game::{Header, Key, Move, Mover, Rules, State, Status, Structure};
use crate::solve::explore::roots;
use crate::solve::memo::Keep;
use crate::solve::{PartTable, Search};
use crate::values::Score;

/// A position.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Parts {
    /// For each table, the ids of its parts.
    pub ids: Vec<Vec<u32>>,
    /// Whether the second of two named players is to move.
    pub second_player: bool,
}

/// Whether the moves of several equal parts are listed for one of them, or for each.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum EqualParts {
    Once,
    Each,
}

/// How the tables nest, for showing a position.
enum Shape {
    Table(usize),
    Sum(Vec<Shape>),
}

pub(crate) struct Composite {
    header: Header,
    /// One for a game that splits or has several tokens, and one for each game in a `sum`, however nested.
    pub tables: Vec<PartTable>,
    shape: Shape,
    pub start: Parts,
    /// How many of the first nodes are roots, each alone, after the start.
    single_roots: usize,
}

impl Composite {
    /// Only one whose tables all keep their moves can serve as rules.
    pub(in crate::solve) fn new(structure: &Structure, keep: Keep, search: &Search) -> Result<Self> {
        let header = Header { splits: false, ..structure.header().clone() };
        let mut this = Self {
            header,
            tables: Vec::new(),
            shape: Shape::Table(0),
            start: Parts::default(),
            single_roots: 0,
        };
        this.shape = this.add(structure, true, keep, search)?;
        if let Structure::Bag { tokens: None, .. } = structure {
            this.single_roots = this.tables[0].graph.roots;
        }
        Ok(this)
    }

    fn add(&mut self, structure: &Structure, outermost: bool, keep: Keep, search: &Search) -> Result<Shape> {
        let (rules, tokens) = match structure {
            Structure::Sum { games, .. } => {
                return games
                    .iter()
                    .map(|game| self.add(game, false, keep, search))
                    .collect::<Result<_>>()
                    .map(Shape::Sum);
            }
            Structure::Whole(rules) => (rules, &None),
            Structure::Bag { rules, tokens } => (rules, tokens),
        };
        let mut roots = roots(&**rules, search)?;
        if !outermost {
            roots.truncate(1);
        }
        tokens.iter().flatten().try_for_each(|token| roots.push(token))?;
        let start = tokens.clone().unwrap_or_else(|| vec![roots.get(0).to_vec()]);
        let is_bag = matches!(structure, Structure::Bag { .. });
        let table = PartTable::new(rules.clone(), roots, is_bag, keep, search)?;
        let nodes = Vec::from_iter(start.iter().filter_map(|token| table.graph.find(token)));
        self.start.second_player |= nodes.iter().any(|&node| table.part(node) != node);
        let mut start = nodes.into_iter().map(|node| table.part(node)).collect();
        table.tidy(&mut start);
        self.tables.push(table);
        self.start.ids.push(start);
        Ok(Shape::Table(self.tables.len() - 1))
    }

    pub fn keeps_moves(&self) -> bool {
        self.tables.iter().all(|table| table.graph.keeps_moves())
    }

    /// The one table of a game that splits or has several tokens. A `sum` has none.
    pub fn bag(&self) -> Option<&PartTable> {
        matches!(self.shape, Shape::Table(_)).then(|| &self.tables[0])
    }

    /// The position with just this node of the bag.
    pub fn alone(&self, node: u32) -> Parts {
        let part = self.tables[0].part(node);
        let mut parts = vec![part];
        self.tables[0].tidy(&mut parts);
        Parts { ids: vec![parts], second_player: part != node }
    }

    pub fn parts(&self, key: &Key) -> Parts {
        let mut reader = Reader::new(key);
        let ids = self.tables.iter().map(|_| (0..reader.scalar()).map(|_| reader.scalar() as u32).collect());
        Parts { ids: ids.collect(), second_player: self.header.players.is_some() && reader.scalar() > 0 }
    }

    pub fn write(&self, parts: &Parts, out: &mut Keys) -> Result<()> {
        for ids in &parts.ids {
            out.put_scalar(ids.len() as i64)?;
            ids.iter().try_for_each(|&part| out.put_scalar(part.into()))?;
        }
        if self.header.players.is_some() {
            out.put_scalar(parts.second_player.into())?;
        }
        out.seal()
    }

    pub fn key(&self, parts: &Parts) -> Result<Vec<u64>> {
        let mut keys = Keys::default();
        self.write(parts, &mut keys).map(|()| keys.get(0).to_vec())
    }

    /// Each part that can be moved in, as its table and its place there. Of equal parts, only the first.
    pub fn choices(parts: &Parts) -> impl Iterator<Item = (usize, usize)> {
        Self::places(parts, EqualParts::Once)
    }

    fn places(parts: &Parts, equal: EqualParts) -> impl Iterator<Item = (usize, usize)> {
        parts.ids.iter().enumerate().flat_map(move |(table, ids)| {
            let is_listed = move |&at: &usize| equal == EqualParts::Each || at == 0 || ids[at] != ids[at - 1];
            (0..ids.len()).filter(is_listed).map(move |at| (table, at))
        })
    }

    /// Makes `after` the position in which one part is replaced by `option`.
    pub fn replace(&self, parts: &Parts, (table, at): (usize, usize), option: &[u32], after: &mut Parts) {
        after.ids.clone_from(&parts.ids);
        after.ids[table].splice(at..=at, option.iter().copied());
        self.tables[table].tidy(&mut after.ids[table]);
        after.second_player = self.header.players.is_some() && !parts.second_player;
    }

    /// The label of every move from a position, and where it leads.
    pub fn moves(&self, parts: &Parts, equal: EqualParts) -> Result<Vec<(String, Parts)>> {
        self.labelled(&mut self.movers(), parts, equal)
    }

    /// Leaves to values the memory that the parts have not taken.
    pub fn make_room_for_values(&self, search: &Search) {
        let graphs: usize = self.tables.iter().map(|table| Search::bytes(&table.graph)).sum();
        self.header.values.allow(search.room().saturating_sub(graphs));
    }

    fn labelled(
        &self,
        movers: &mut [Box<dyn Mover + '_>],
        parts: &Parts,
        equal: EqualParts,
    ) -> Result<Vec<(String, Parts)>> {
        let mut moves = Vec::new();
        for (index, at) in Self::places(parts, equal) {
            let (table, part) = (&self.tables[index], parts.ids[index][at]);
            let game = self.bag().is_none().then(|| table.graph.rules.header().name.clone());
            let twin = self
                .tables
                .iter()
                .filter(|other| Some(&other.graph.rules.header().name) == game.as_ref())
                .count()
                > 1;
            let game = game.map(|name| if twin { format!("{name} {}", index + 1) } else { name });
            let place: Vec<String> = game
                .into_iter()
                .chain((parts.ids[index].len() > 1).then(|| table.graph.brief(part)))
                .collect();
            for (label, option) in
                table.labelled(&mut *movers[index], table.node(part, parts.second_player))?
            {
                let mut after = Parts::default();
                self.replace(parts, (index, at), &option, &mut after);
                let words: Vec<String> =
                    [place.join(", "), label].into_iter().filter(|words| !words.is_empty()).collect();
                moves.push((words.join(": "), after));
            }
        }
        Ok(moves)
    }

    fn movers(&self) -> Vec<Box<dyn Mover + '_>> {
        self.tables.iter().map(|table| table.graph.rules.mover()).collect()
    }

    pub fn state_of(&self, parts: &Parts) -> State {
        let state = self.state_in(&self.shape, &parts.ids);
        match &self.header.turns {
            Some(names) => State::Turn(state.into(), names[usize::from(parts.second_player)].as_str().into()),
            None => state,
        }
    }

    fn state_in(&self, shape: &Shape, parts: &[Vec<u32>]) -> State {
        match *shape {
            Shape::Sum(ref shapes) => {
                State::Parts(shapes.iter().map(|shape| self.state_in(shape, parts)).collect())
            }
            Shape::Table(index) if !self.tables[index].is_bag => self.tables[index].state(parts[index][0]),
            Shape::Table(index) => {
                State::Parts(parts[index].iter().map(|&part| self.tables[index].state(part)).collect())
            }
        }
    }

    /// `3 + 4`, and `5 + (1 + 2)` for a split game in a sum.
    pub fn brief_of(&self, parts: &Parts) -> String {
        let in_sum = self.bag().is_none();
        let brief = |(table, ids): (&PartTable, &Vec<u32>)| {
            let briefs: Vec<String> = ids.iter().map(|&part| table.graph.brief(part)).collect();
            match briefs.len() {
                0 => "∅".to_owned(),
                2.. if in_sum => format!("({})", briefs.join(" + ")),
                _ => briefs.join(" + "),
            }
        };
        self.tables.iter().zip(&parts.ids).map(brief).collect::<Vec<_>>().join(" + ")
    }
}

impl Rules for Composite {
    fn header(&self) -> &Header {
        &self.header
    }

    fn roots(&self, out: &mut Keys) -> Result<()> {
        self.write(&self.start, out)?;
        let mut singles = self.tables[0].parts().take_while(|&part| (part as usize) < self.single_roots);
        singles.try_for_each(|part| self.write(&self.alone(part), out))
    }

    fn mover(&self) -> Box<dyn Mover + '_> {
        Box::new(CompositeMover { game: self, movers: self.movers(), after: Parts::default() })
    }

    fn state(&self, key: &Key) -> State {
        self.state_of(&self.parts(key))
    }

    fn brief(&self, key: &Key) -> String {
        self.brief_of(&self.parts(key))
    }
}

struct CompositeMover<'g> {
    game: &'g Composite,
    movers: Vec<Box<dyn Mover + 'g>>,
    after: Parts,
}

impl Mover for CompositeMover<'_> {
    fn expand(&mut self, key: &Key, out: &mut Keys) -> Result<Status> {
        let parts = self.game.parts(key);
        for (table, at) in Composite::choices(&parts) {
            let own = &self.game.tables[table];
            for option in own.options(own.node(parts.ids[table][at], parts.second_player)) {
                self.game.replace(&parts, (table, at), option, &mut self.after);
                self.game.write(&self.after, out)?;
            }
        }
        Ok(Status { ending: None, second_player: parts.second_player })
    }

    fn both_turns(&mut self, key: &Key, out: &mut Keys) -> Result<()> {
        let parts = self.game.parts(key);
        [false, true]
            .into_iter()
            .try_for_each(|second_player| self.game.write(&Parts { second_player, ..parts.clone() }, out))
    }

    fn labelled(&mut self, key: &Key) -> Result<Vec<Move>> {
        let parts = self.game.parts(key);
        let moves = self.game.labelled(&mut self.movers, &parts, EqualParts::Once)?;
        moves
            .into_iter()
            .map(|(label, after)| {
                Ok(Move {
                    rule: 0,
                    label,
                    click: None,
                    gain: Score::default(),
                    to: vec![self.game.key(&after)?],
                })
            })
            .collect()
    }
}
