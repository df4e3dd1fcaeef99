//! Finds the moves, heaps and cells that `highlight` names.

use indexmap::IndexSet;

use super::line::{among_names, is_position, with_legal};
use super::seen::{Seen, items};
use crate::base::diag::{Diagnostic, Result, Span};
use crate::compile::Query;
use crate::expr::{Expression, Value};
use crate::figure::diagram::{Edge, Node};
use crate::figure::picture::{Picture, Piece};
use crate::figure::settings::{MoveChoice, Named, Part, Settings};
use crate::phrase;

/// What stands between the positions of a path.
const ARROWS: [&str; 2] = ["->", "→"];

enum Choice<'a> {
    Named(&'a Named),
    Between(Box<[Option<Query>; 2]>, &'a Span),
}

#[derive(Default)]
pub struct MoveMarks<'a>(Vec<Choice<'a>>);

impl<'a> MoveMarks<'a> {
    pub fn new(
        choices: &'a [MoveChoice],
        compile: impl Fn(&Option<Expression>) -> Result<Option<Query>>,
    ) -> Result<Self> {
        let choice = |choice: &'a MoveChoice| match choice {
            MoveChoice::Named(name) => Ok(Choice::Named(name)),
            MoveChoice::Between { from, to, span } => {
                Ok(Choice::Between([compile(from)?, compile(to)?].into(), span))
            }
        };
        Diagnostic::all(choices.iter().map(choice)).map(MoveMarks)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `labels` are those of the `edges`, whether or not they are written. It is an error to choose no move.
    pub fn mark(
        &self,
        edges: &mut [Edge],
        labels: &[String],
        nodes: &[Node],
        seen: &[Seen<'_>],
    ) -> Result<()> {
        let is_named = |v: usize, name: &str| {
            is_position(&seen[v].brief, name) || is_position(&nodes[v].label.plain(), name)
        };
        for choice in &self.0 {
            let chosen = match choice {
                Choice::Named(Named { name, span }) => {
                    let mut chosen =
                        Vec::from_iter((0..edges.len()).filter(|&e| among_names(&labels[e], name).is_some()));
                    if chosen.is_empty() {
                        chosen = along(name, edges, is_named);
                    }
                    if chosen.is_empty() {
                        return Err(no_move(name, edges, labels, seen).at(span));
                    }
                    chosen
                }
                Choice::Between(ends, span) => {
                    let chosen = between(ends, edges, seen)?;
                    if chosen.is_empty() {
                        return Err(span.error(phrase!("the figure has no such move")).hint(phrase!(
                            "`from` is a condition on the position before the move, and `to` on the one after it"
                        )));
                    }
                    chosen
                }
            };
            chosen.into_iter().for_each(|e| edges[e].highlight = true);
        }
        Ok(())
    }
}

/// The edges of each path that goes through positions of these names, one after another.
fn along(path: &str, edges: &[Edge], is_named: impl Fn(usize, &str) -> bool) -> Vec<usize> {
    let path = path.replace(ARROWS[1], ARROWS[0]);
    let names = Vec::from_iter(path.split(ARROWS[0]));
    let mut steps: Vec<Vec<usize>> = Vec::new();
    for [from, to] in names.array_windows() {
        let goes_on = |e: usize| {
            steps.last().is_none_or(|last| last.iter().any(|&before| edges[before].to == edges[e].from))
        };
        let fits = |&e: &usize| is_named(edges[e].from, from) && is_named(edges[e].to, to) && goes_on(e);
        steps.push((0..edges.len()).filter(fits).collect());
    }
    for i in (1..steps.len()).rev() {
        let tails = IndexSet::<usize>::from_iter(steps[i].iter().map(|&e| edges[e].from));
        steps[i - 1].retain(|&e| tails.contains(&edges[e].to));
    }
    steps.concat()
}

fn between(ends: &[Option<Query>; 2], edges: &[Edge], seen: &[Seen<'_>]) -> Result<Vec<usize>> {
    let [mut from, mut to] = ends.each_ref().map(|end| end.as_ref().map(Query::runner));
    let mut chosen = Vec::new();
    for (e, edge) in edges.iter().enumerate() {
        if from.as_mut().map_or(Ok(true), |from| seen[edge.from].meets(from))?
            && to.as_mut().map_or(Ok(true), |to| seen[edge.to].meets(to))?
        {
            chosen.push(e);
        }
    }
    Ok(chosen)
}

fn no_move(name: &str, edges: &[Edge], labels: &[String], seen: &[Seen<'_>]) -> Diagnostic {
    let ends = |edge: &Edge| format!("{} -> {}", seen[edge.from].brief, seen[edge.to].brief);
    let is_path = ARROWS.iter().any(|arrow| name.contains(arrow));
    let own = |(edge, label): (&Edge, &String)| {
        if is_path || label.is_empty() { ends(edge) } else { label.clone() }
    };
    let names = IndexSet::<String>::from_iter(edges.iter().zip(labels).map(own));
    let error = Diagnostic::error(phrase!("the figure has no move `{name}`", name));
    with_legal(error, &Vec::from_iter(names))
        .hint(phrase!("for conditions on its ends, write it as in `moves: {from: stones == 7, to: lose}`"))
}

/// Fails unless the figure has the picture that a part is of.
pub fn check(part: Part, given: &Expression, settings: &Settings) -> Result<()> {
    let (picture, is_drawn) = match part {
        Part::Heaps => ("heaps", settings.heaps.is_some()),
        Part::Cells => ("board", settings.board.is_some()),
        Part::Edges | Part::Vertices => ("drawing", settings.drawing.is_some()),
    };
    let lacking = || {
        let error = given
            .expr
            .span
            .error(phrase!("this marks a part of `{picture}`, which the figure does not have", picture));
        error.hint(phrase!(
            "give `{picture}`; or mark positions, as in `highlight: stones == 4`, and moves with `moves`",
            picture
        ))
    };
    is_drawn.then_some(()).ok_or_else(lacking)
}

/// Marks in each picture the heaps or cells that its value names. A board may have lost one, but not every board.
pub fn mark(part: Part, chosen: Vec<(&mut Picture, Value)>) -> Result<()> {
    let (mut is_asked, mut is_found) = (false, false);
    for (picture, value) in chosen {
        let items = items(&value);
        let marks = match picture {
            Picture::Heaps(heaps) => {
                let mark = |item: &Value| {
                    index(item).and_then(|i| heaps.get_mut(i)).map(|heap| heap.is_marked = true)
                };
                items.iter().filter_map(mark).count()
            }
            Picture::Board(rows) => {
                let is_one_cell = rows.len() > 1 && matches!(items, [Value::Int(_), Value::Int(_)]);
                let items = if is_one_cell { std::slice::from_ref(&value) } else { items };
                items.iter().filter_map(|item| cell(rows, item).map(|piece| piece.is_marked = true)).count()
            }
            _ => 0,
        };
        is_asked |= !items.is_empty();
        is_found |= marks > 0;
    }
    let how = match part {
        Part::Heaps => phrase!("heaps are numbered from 0, as in `[0, 2]`"),
        _ => phrase!("a cell is its row and its column, from 0 at the top left, as in `[(0, 1), (2, 2)]`"),
    };
    match is_asked && !is_found {
        true => Err(Diagnostic::error(phrase!("this marks nothing in the figure")).hint(how)),
        false => Ok(()),
    }
}

fn index(value: &Value) -> Option<usize> {
    if let Value::Int(index) = value { usize::try_from(*index).ok() } else { None }
}

/// A cell is a row and a column, or on a board of one row just a column.
fn cell<'b>(rows: &'b mut [Vec<Piece>], value: &Value) -> Option<&'b mut Piece> {
    match (value.as_list(), rows) {
        (Some([row, column]), rows) => rows.get_mut(index(row)?)?.get_mut(index(column)?),
        (None, [only]) => only.get_mut(index(value)?),
        _ => None,
    }
}
