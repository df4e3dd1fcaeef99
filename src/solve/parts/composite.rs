//! A game whose positions are made of parts, as rules for the search of its whole graph.

use crate::diag::Result;
use crate::explore::Search;
use crate::expr::{Keys, Reader};
use crate::game::{Header, Key, Move, Mover, Rules, State, Status, Structure};
use crate::score::Score;
use crate::solve::PartTable;

/// A position: for each table, the ids of its parts.
pub(crate) type Parts = Vec<Vec<u32>>;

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
    /// How many of the first parts are roots, each alone, after the start.
    single_roots: usize,
}

impl Composite {
    /// Finds every single part.
    pub fn new(structure: &Structure, search: &Search) -> Result<Self> {
        let header = Header { splits: false, ..structure.header().clone() };
        let mut this =
            Self { header, tables: Vec::new(), shape: Shape::Table(0), start: Vec::new(), single_roots: 0 };
        this.shape = this.add(structure, true, search)?;
        if let Structure::Bag { tokens: None, .. } = structure {
            this.single_roots = this.tables[0].graph.roots;
        }
        Ok(this)
    }

    fn add(&mut self, structure: &Structure, outermost: bool, search: &Search) -> Result<Shape> {
        let (rules, tokens) = match structure {
            Structure::Sum { games, .. } => {
                return games
                    .iter()
                    .map(|game| self.add(game, false, search))
                    .collect::<Result<_>>()
                    .map(Shape::Sum);
            }
            Structure::Whole(rules) => (rules, &None),
            Structure::Bag { rules, tokens } => (rules, tokens),
        };
        let mut roots = Keys::with_room(search.limits.memory / 8);
        rules.roots(&mut roots)?;
        if !outermost {
            roots.truncate(1);
        }
        tokens.iter().flatten().try_for_each(|token| roots.push(token))?;
        let table = PartTable::new(rules.clone(), roots, matches!(structure, Structure::Bag { .. }), search)?;
        let mut start = tokens
            .as_ref()
            .map_or(vec![0], |tokens| tokens.iter().filter_map(|token| table.graph.find(token)).collect());
        table.tidy(&mut start);
        self.tables.push(table);
        self.start.push(start);
        Ok(Shape::Table(self.tables.len() - 1))
    }

    /// The one table of a game that splits or has several tokens. A `sum` has none.
    pub fn bag(&self) -> Option<&PartTable> {
        matches!(self.shape, Shape::Table(_)).then(|| &self.tables[0])
    }

    /// The position with this one part of the bag.
    pub fn alone(&self, part: u32) -> Parts {
        let mut parts = vec![part];
        self.tables[0].tidy(&mut parts);
        vec![parts]
    }

    pub fn parts(&self, key: &Key) -> Parts {
        let mut reader = Reader::new(key);
        self.tables.iter().map(|_| (0..reader.scalar()).map(|_| reader.scalar() as u32).collect()).collect()
    }

    pub fn write(parts: &Parts, out: &mut Keys) -> Result<()> {
        for ids in parts {
            out.put_scalar(ids.len() as i64)?;
            ids.iter().try_for_each(|&part| out.put_scalar(part.into()))?;
        }
        out.seal()
    }

    pub fn key(parts: &Parts) -> Result<Vec<u64>> {
        let mut keys = Keys::default();
        Self::write(parts, &mut keys).map(|()| keys.get(0).to_vec())
    }

    /// Each part that can be moved in, as its table and its place there. Of equal parts, only the first.
    pub fn choices(parts: &Parts) -> impl Iterator<Item = (usize, usize)> {
        parts.iter().enumerate().flat_map(|(table, ids)| {
            (0..ids.len()).filter(|&at| at == 0 || ids[at] != ids[at - 1]).map(move |at| (table, at))
        })
    }

    /// Makes `after` the position in which one part is replaced by `option`.
    pub fn replace(&self, parts: &Parts, (table, at): (usize, usize), option: &[u32], after: &mut Parts) {
        after.clone_from(parts);
        after[table].splice(at..=at, option.iter().copied());
        self.tables[table].tidy(&mut after[table]);
    }

    /// The label of each move from a position, and where it leads, with repeats.
    pub fn labelled(
        &self,
        movers: &mut [Box<dyn Mover + '_>],
        parts: &Parts,
    ) -> Result<Vec<(String, Parts)>> {
        let mut moves = Vec::new();
        for (index, at) in Self::choices(parts) {
            let (table, part) = (&self.tables[index], parts[index][at]);
            let game = self.bag().is_none().then(|| table.graph.rules.header().name.clone());
            let twin = self
                .tables
                .iter()
                .filter(|other| Some(&other.graph.rules.header().name) == game.as_ref())
                .count()
                > 1;
            let game = game.map(|name| if twin { format!("{name} {}", index + 1) } else { name });
            let place: Vec<String> =
                game.into_iter().chain((parts[index].len() > 1).then(|| table.graph.brief(part))).collect();
            for (label, option) in table.labelled(&mut *movers[index], part)? {
                let mut after = Parts::new();
                self.replace(parts, (index, at), &option, &mut after);
                let words: Vec<String> =
                    [place.join(", "), label].into_iter().filter(|words| !words.is_empty()).collect();
                moves.push((words.join(": "), after));
            }
        }
        Ok(moves)
    }

    pub fn movers(&self) -> Vec<Box<dyn Mover + '_>> {
        self.tables.iter().map(|table| table.graph.rules.mover()).collect()
    }

    pub fn state_of(&self, parts: &Parts) -> State {
        self.state_in(&self.shape, parts)
    }

    fn state_in(&self, shape: &Shape, parts: &Parts) -> State {
        match *shape {
            Shape::Sum(ref shapes) => {
                State::Parts(shapes.iter().map(|shape| self.state_in(shape, parts)).collect())
            }
            Shape::Table(index) if !self.tables[index].is_bag => {
                self.tables[index].graph.state(parts[index][0])
            }
            Shape::Table(index) => {
                State::Parts(parts[index].iter().map(|&part| self.tables[index].graph.state(part)).collect())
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
        self.tables.iter().zip(parts).map(brief).collect::<Vec<_>>().join(" + ")
    }
}

impl Rules for Composite {
    fn header(&self) -> &Header {
        &self.header
    }

    fn roots(&self, out: &mut Keys) -> Result<()> {
        Self::write(&self.start, out)?;
        (0..self.single_roots as u32).try_for_each(|part| Self::write(&self.alone(part), out))
    }

    fn mover(&self) -> Box<dyn Mover + '_> {
        Box::new(CompositeMover { game: self, movers: self.movers(), after: Parts::new() })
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
            for option in self.game.tables[table].options(parts[table][at]) {
                self.game.replace(&parts, (table, at), option, &mut self.after);
                Composite::write(&self.after, out)?;
            }
        }
        Ok(Status::default())
    }

    fn labelled(&mut self, key: &Key) -> Result<Vec<Move>> {
        let moves = self.game.labelled(&mut self.movers, &self.game.parts(key))?;
        moves
            .into_iter()
            .map(|(label, after)| {
                Ok(Move { rule: 0, label, gain: Score::default(), to: vec![Composite::key(&after)?] })
            })
            .collect()
    }
}
