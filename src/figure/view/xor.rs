//! The view `xor`: the start's heaps or parts in binary columns, and the move that makes their xor 0.

use super::coloring::{Colorist, Key};
use super::content::Queries;
use super::seen::{NO_FACTS, items};
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::{LABEL_CHARACTERS, SIDE_MOVES, SIDE_POSITIONS, XOR_ROWS};
use crate::base::words::shorten;
use crate::compile::{Model, is_fact};
use crate::expr::Value;
use crate::figure::diagram::{Body, Diagram, Edge, Network, Node, Sample};
use crate::figure::picture::{self, Picture, Xor};
use crate::figure::settings::Settings;
use crate::figure::theme::Weight;
use crate::game::{self, Facts, Outcome, Rules, State, Structure};
use crate::phrase;
use crate::solve::{Addend, Instance};
use crate::spec::Owner;

/// Heaps of up to this many are drawn beside their numbers.
const MOST_STONES: u64 = 12;

/// A heap, or a part and its Grundy value.
#[derive(Clone, PartialEq)]
struct Row {
    name: String,
    value: u64,
}

/// A position as its rows.
struct Sum {
    rows: Vec<Row>,
    label: String,
    facts: Option<Facts>,
}

impl Sum {
    fn total(&self) -> u64 {
        self.rows.iter().fold(0, |total, row| total ^ row.value)
    }
}

/// The start, and the name and the result of a move from it that leaves a xor of 0.
struct WinningMove {
    before: Sum,
    step: Option<(String, Sum)>,
}

pub fn diagram(instance: &Instance, settings: &Settings, warnings: &mut Vec<Diagnostic>) -> Result<Diagram> {
    let model = &instance.model;
    let found = match model.structure {
        Structure::Whole(_) => of_heaps(instance, settings),
        _ => of_parts(instance),
    };
    let WinningMove { before, step } =
        found.map_err(|error| if error.span().is_some() { error } else { settings.blame("view", error) })?;
    warnings.extend(
        doubt(&before, step.as_ref().map(|(_, after)| after)).map(|warning| settings.blame("view", warning)),
    );
    let mut colorist = Colorist::new(
        settings,
        model.structure.header(),
        Some(model),
        before.facts.iter().cloned(),
        warnings,
    )?;
    let step = step.filter(|_| colorist.is_solved());
    let (name, after) = step.unzip();
    let largest =
        before.rows.iter().chain(after.iter().flat_map(|after| &after.rows)).map(|row| row.value).max();
    let bits = largest.unwrap_or(0).max(1).ilog2() + 1;
    let are_stones = settings.heaps.is_none() && before.rows.iter().all(|row| row.name.is_empty());
    let stones = largest.filter(|&largest| are_stones && largest <= MOST_STONES).unwrap_or(0);
    let mut node = |id: usize, sum: &Sum, other: Option<&Sum>| -> Result<Node> {
        if sum.rows.len() > XOR_ROWS {
            return Err(settings.blame(
                "view",
                Diagnostic::limit(phrase!(
                    "a xor of more than {most} numbers is too long to draw",
                    most = XOR_ROWS
                )),
            ));
        }
        let turn = model.spec.players.as_ref().map(|_| id);
        let node = match &sum.facts {
            Some(facts) => colorist.node(id, facts, turn.map(|turn| Owner::Player(turn as u8))),
            None => colorist.unknown(id, "".into()),
        };
        let picture = Xor {
            rows: addends(sum, other, settings)?,
            bits,
            stones,
            is_told: colorist.is_solved(),
            word: settings.say(&phrase!("xor")).into(),
        };
        Ok(Node {
            label: shorten(&sum.label, LABEL_CHARACTERS).into(),
            pictures: vec![Picture::Xor(picture)],
            start: false,
            ..node
        })
    };
    let mut path = Network {
        nodes: vec![node(0, &before, after.as_ref())?],
        direction: settings.direction,
        ..Network::default()
    };
    let mut keys = Vec::new();
    if let Some((name, after)) = name.zip(after.as_ref()) {
        path.nodes.push(node(1, after, Some(&before))?);
        let winning = after.facts.as_ref().is_some_and(|facts| facts.outcome == Outcome::Lose);
        let weight = if winning { Weight::Bold } else { Weight::Plain };
        keys.extend(winning.then(|| Key { sample: Sample::Edge(weight), text: phrase!("winning move") }));
        let label = settings.text("math", &shorten(&name, LABEL_CHARACTERS))?;
        path.edges.push(Edge { winning, weight, label, ..Edge::new(0, 1) });
    }
    let said = match (before.total(), &after) {
        (0, _) => phrase!("Every column has an even number of ones: the xor is 0."),
        (total, Some(_)) => phrase!("The xor is {total}. The move makes every column even.", total),
        (total, None) => phrase!("The xor is {total}.", total),
    };
    let said = if colorist.is_solved() { said } else { phrase!("What is the xor, and who wins?") };
    if !colorist.is_solved() {
        colorist.tell_nothing();
    }
    colorist.diagram(Body::Play(path), keys, vec![said.clone()], vec![said])
}

/// The rows of a sum. Those that the `other` sum lacks are the ones that the move changes.
fn addends(sum: &Sum, other: Option<&Sum>, settings: &Settings) -> Result<Vec<picture::Addend>> {
    let is_in_place = |i: usize| {
        other.is_some_and(|other| other.rows.len() == sum.rows.len() && other.rows[i] == sum.rows[i])
    };
    let others = other.iter().flat_map(|other| other.rows.iter().enumerate());
    let mut spare =
        Vec::from_iter(others.filter(|&(i, _)| i >= sum.rows.len() || !is_in_place(i)).map(|(_, row)| row));
    let addend = |(i, row): (usize, &Row)| {
        let is_kept = other.is_none()
            || is_in_place(i)
            || spare.iter().position(|own| *own == row).map(|at| spare.remove(at)).is_some();
        Ok(picture::Addend {
            name: settings.text("math", &row.name)?,
            value: row.value,
            is_changed: !is_kept,
        })
    };
    sum.rows.iter().enumerate().map(addend).collect()
}

/// A warning, if the xor says what the game does not.
fn doubt(before: &Sum, after: Option<&Sum>) -> Option<Diagnostic> {
    let disagrees = |sum: &&Sum| {
        sum.facts
            .as_ref()
            .is_some_and(|facts| facts.outcome != if sum.total() == 0 { Outcome::Lose } else { Outcome::Win })
    };
    let why = match [before].into_iter().chain(after).find(disagrees) {
        Some(sum) => phrase!(
            "`{position}` has a xor of {total}, and its outcome is `{outcome}`",
            position = &sum.label,
            total = sum.total(),
            outcome = sum.facts.as_ref()?.outcome.to_string()
        ),
        None if before.total() != 0 && after.is_none() => {
            phrase!("no move from `{position}` leaves a xor of 0", position = &before.label)
        }
        None => return None,
    };
    let warning = Diagnostic::warning(phrase!("the xor of these heaps does not decide this game")).note(why);
    Some(
        warning.hint(phrase!(
            "if other numbers do, give them as `heaps`, as in `heaps: [h % 4 for h in heaps]`"
        )),
    )
}

/// The game is solved only to check the xor, so one that is too large for that is drawn without its outcomes.
fn of_heaps(instance: &Instance, settings: &Settings) -> Result<WinningMove> {
    let Instance { model, search, solvers } = instance;
    let needs_facts = settings.heaps.iter().flat_map(|heaps| heaps.expr.free_names()).any(is_fact);
    let solved = match needs_facts {
        true => Some(solvers.whole(search)?),
        false => match solvers.whole(&search.within(SIDE_POSITIONS, SIDE_MOVES)) {
            Err(error) if error.is_limit() => search.check_stop().map(|()| None)?,
            solved => Some(solved?),
        },
    };
    let query = Queries::new(Some(model), settings)?.heaps;
    let mut runner = query.as_ref().map(|query| query.runner());
    let mut sum = |key: &game::Key| -> Result<Sum> {
        let facts = solved.as_ref().and_then(|solved| Some(solved.facts(solved.graph.find(key)?)));
        let heaps = match &mut runner {
            Some(runner) => runner.value(key, facts.as_ref().unwrap_or(&NO_FACTS))?,
            None => numbers(model, &model.game.state(key))?,
        };
        let row = |heap: &Value| match heap.as_int().map(u64::try_from) {
            Some(Ok(value)) => Ok(Row { name: String::new(), value }),
            _ => Err(settings.blame(
                "heaps",
                Diagnostic::error(phrase!("a heap of {heap} has no binary digits", heap = heap.to_string()))
                    .hint(phrase!("give `heaps` as numbers from 0 up")),
            )),
        };
        let rows = items(&heaps).iter().map(row).collect::<Result<_>>()?;
        Ok(Sum { rows, label: model.game.brief(key), facts })
    };
    let start = model.game.start()?;
    let before = sum(&start)?;
    let moves = if before.total() == 0 { Vec::new() } else { model.game.mover().labelled(&start)? };
    for step in moves {
        let after = sum(&step.to[0])?;
        if after.total() == 0 {
            return Ok(WinningMove { before, step: Some((step.label, after)) });
        }
    }
    Ok(WinningMove { before, step: None })
}

/// The heaps of a state that is nothing else.
fn numbers(model: &Model, state: &State) -> Result<Value> {
    let variables = &state.variables()[..state.variables().len() - usize::from(model.spec.players.is_some())];
    let is_number = |value: &Value| matches!(value, Value::Int(_));
    match variables {
        [(_, heaps @ Value::List(items))] if items.iter().all(is_number) => Ok(heaps.clone()),
        _ if variables.iter().all(|(_, value)| is_number(value)) => {
            Ok(Value::list(variables.iter().map(|(_, value)| value.clone())))
        }
        _ => Err(Diagnostic::error(phrase!(
            "the state is not just numbers, so the view `xor` needs to be told the heaps"
        ))
        .hint(phrase!("give `heaps`, an expression for the list of numbers to xor"))),
    }
}

fn of_parts(Instance { model, search, solvers }: &Instance) -> Result<WinningMove> {
    let unsound = || {
        Diagnostic::error(phrase!(
            "the xor of its parts does not decide a game with `players`, in misère play, or with cycles"
        ))
        .hint(phrase!("use `view: strategy`"))
    };
    let is_impartial = model.structure.header().players.is_none();
    let solution = if is_impartial { solvers.by_parts(search)? } else { None }.ok_or_else(unsound)?;
    // A heap of Nim is its own value.
    let mut singles = solution.single_parts().filter_map(|part| solution.addend(part).ok()?);
    let needs_names = singles.any(|Addend { part, grundy }| part.brief() != grundy.to_string());
    let row = |Addend { part, grundy }| {
        let name = || format!("g({})", shorten(&part.brief().replace('\n', " "), LABEL_CHARACTERS));
        Row { name: needs_names.then(name).unwrap_or_default(), value: grundy.into() }
    };
    let sum = |position| -> Result<Sum> {
        let rows = solution.addends(position)?.into_iter().map(row).collect();
        Ok(Sum { rows, label: position.brief(), facts: solution.facts(position)? })
    };
    let start = solution.start();
    let moves = solution.moves(&start)?;
    let step =
        moves.iter().find(|one| one.step.is_best).map(|one| Ok((one.label.clone(), sum(&one.step.to)?)));
    Ok(WinningMove { before: sum(&start)?, step: step.transpose()? })
}
