//! The values of all the positions of a scope whose numbers are small, to guess a pattern from.

use super::induction::Induction;
use super::linear::Linear;
use super::relations::Relations;
use super::shape::{Number, Role, ValueKind};
use crate::base::diag::Result;
use crate::base::limits::SIDE_POSITIONS;
use crate::expr::Value;
use crate::solve::{Method, Search, Solvers};

/// A number that stays below this in the whole scope gets just as many rows as it needs.
const FEW_ROWS: i128 = 32;

pub struct Table {
    /// An expression for each number of a position.
    pub names: Vec<String>,
    /// How many values each has here, from 0 up.
    pub lengths: Vec<usize>,
    /// Whether those are all that it has in the scope.
    pub bounded: Vec<bool>,
    /// The last number runs fastest. A position outside the scope has none.
    pub cells: Vec<Option<i64>>,
}

impl Table {
    /// With about so many cells, shared evenly among the numbers that have no bound.
    pub(super) fn with_cells(
        induction: &Induction<'_>,
        kind: ValueKind,
        cells: usize,
        moves: usize,
        search: &Search,
    ) -> Result<Option<Self>> {
        let Relations { algebra, shape, .. } = &induction.game;
        let mut bounds = Vec::new();
        for track in shape.here() {
            let mut length = 1;
            while length <= FEW_ROWS
                && let Some(example) = induction
                    .scope
                    .positions
                    .and(&algebra.at_most(&length.into(), &Linear::on(track))?)?
                    .example()?
            {
                length = example.on(track) + 1;
            }
            bounds.push((length <= FEW_ROWS).then_some(length as usize));
        }
        let lengths = |side: usize| bounds.iter().map(move |bound| bound.unwrap_or(side));
        let fits =
            |&side: &usize| lengths(side).try_fold(1, usize::checked_mul).is_some_and(|count| count <= cells);
        match (2..=cells).take_while(fits).last() {
            Some(side) => {
                let table = Self::new(induction, kind, lengths(side).collect(), moves, search)?;
                Ok(table
                    .map(|table| Table { bounded: bounds.iter().map(Option::is_some).collect(), ..table }))
            }
            None => Ok(None),
        }
    }

    /// `None` if it would take more than so many moves. Any free parameter has its own value.
    pub(super) fn new(
        induction: &Induction<'_>,
        kind: ValueKind,
        lengths: Vec<usize>,
        moves: usize,
        search: &Search,
    ) -> Result<Option<Self>> {
        let Relations { shape, model, .. } = &induction.game;
        let count = shape.params().count();
        let params = &induction.game.row(0)?[..count];
        let in_scope = |place: Vec<i64>| {
            let values = shape.values(&[params, &place].concat(), 0);
            induction
                .scope
                .positions
                .accepts(&values)
                .then(|| shape.state(&values, &shape.here()))
                .transpose()
        };
        let states = Self::places(&lengths).into_iter().map(in_scope).collect::<Result<Vec<_>>>()?;
        let roots =
            model.game.keys_of(&Vec::from_iter(states.iter().flatten().cloned()), &model.spec.span)?;
        if roots.is_empty() {
            return Ok(None);
        }
        let solvers = Solvers::new(model.structure.with_roots(roots.clone()));
        let solved = solvers.cases(Method::Quickest, &search.within(SIDE_POSITIONS, moves));
        search.check_stop()?;
        let Ok(cases) = solved else { return Ok(None) };
        let mut values =
            roots.iter().map(|key| kind.of(&cases.facts_without_count(cases.graph()?.find(key)?)));
        let cells = states.iter().map(|state| state.as_ref().and_then(|_| values.next()?)).collect();
        let name = |number: &Number| match (number.role, &shape.players) {
            (Role::Flag, Some([_, second])) if number.name == "turn" => {
                format!("int(turn == {})", Value::text(second))
            }
            (Role::Flag, _) => format!("int({})", number.name),
            _ => number.name.clone(),
        };
        Ok(Some(Table {
            names: shape.numbers[count..].iter().map(name).collect(),
            bounded: vec![false; lengths.len()],
            lengths,
            cells,
        }))
    }

    /// The numbers of each cell, in order.
    pub fn places(lengths: &[usize]) -> Vec<Vec<i64>> {
        lengths.iter().fold(vec![Vec::new()], |places, &length| {
            let longer =
                |place: Vec<i64>| (0..length as i64).map(move |number| [&place[..], &[number]].concat());
            places.into_iter().flat_map(longer).collect()
        })
    }
}
