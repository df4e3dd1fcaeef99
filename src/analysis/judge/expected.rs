//! Solves the game of one test, says what the problem wants printed, and holds other answers against `accept`.

use super::names::{ANSWER, BEST_LINE, DRAWING_LABELS, NUMBERS, WINNING_LABELS};
use super::{compare, read};
use crate::base::diag::Result;
use crate::base::limits::LIST_ITEMS;
use crate::base::words::shorten;
use crate::compile::Given;
use crate::expr::{Expr, Kind, Type, Value};
use crate::game::{Facts, Outcome, Quantity, Rules, Structure};
use crate::phrase;
use crate::solve::{Instance, JudgedMove, Method, Need, Solution, Solvers, with_start_unmerged};
use crate::spec::judge::Problem;

/// The characters of an output that an error shows.
const SHOWN: usize = 200;

pub(super) struct Expected {
    pub output: String,
    /// Whether `output` prints a line of best play, and there is another as good.
    pub has_other_line: bool,
    /// Whether `output` or `accept` reads what was found of the start.
    pub is_of_start: bool,
    game: Instance,
    start: Vec<u64>,
    facts: Facts,
    labels: Vec<Given>,
}

impl Expected {
    /// `is_asked` says which of the names that we give are read. Fails if our own output does not pass `accept`.
    pub fn new(problem: &Problem, is_asked: impl Fn(&str) -> bool, game: Instance) -> Result<Self> {
        let Instance { model, search, .. } = &game;
        let asked = || problem.about_answer();
        let facts_read = Vec::from_iter(asked().flat_map(|expr| model.facts_named(expr)));
        let needs_whole_graph = facts_read.contains(&Quantity::Remoteness.name());
        let method = if needs_whole_graph { Method::WholeGraph } else { Method::Quickest };
        let has_first_moves = is_asked(WINNING_LABELS) || is_asked(DRAWING_LABELS);
        let has_labels = has_first_moves || is_asked(BEST_LINE);
        // A problem asks about its input as it was given.
        let reads_start = has_labels
            || asked().any(|expr| model.reads_state(expr))
            || facts_read.contains(&"winning_moves");
        let unmerged =
            if reads_start { with_start_unmerged(&model.structure)?.map(Solvers::new) } else { None };
        let solvers = unmerged.as_ref().unwrap_or(&game.solvers);
        let least = if has_labels { Need::All } else { Need::Outcome };
        let need = asked().map(|expr| Need::of_query(model, expr)).fold(least, Need::max);
        let solution = solvers.start(need, method, search)?;
        let mut facts = solution.start_facts.clone();
        if asked().any(|expr| model.reads_values(expr)) {
            facts.value = Some(game.solvers.value(method, search)?);
        }
        let mut labels = if has_first_moves { first_moves(&solution)? } else { Vec::new() };
        let line = if is_asked(BEST_LINE) { best_line(&solution)? } else { BestLine::default() };
        labels.push(texts(BEST_LINE, line.labels.iter()));
        labels.retain(|given| is_asked(given.name));
        let start = match &solvers.structure {
            Structure::Whole(rules) => rules.start()?,
            _ => model.game.start()?,
        };
        let is_of_start = has_labels || !facts_read.is_empty();
        let mut own = Self {
            output: String::new(),
            has_other_line: line.has_choice,
            is_of_start,
            game,
            start,
            facts,
            labels,
        };
        own.output = own.text(&problem.output)?;
        problem.accept.as_ref().map_or(Ok(()), |accept| own.check_own(accept))?;
        Ok(own)
    }

    /// What a template gives in the place of `output`.
    pub fn text(&self, output: &Expr) -> Result<String> {
        let query = self.game.model.output_query(output, &self.labels)?;
        Ok(query.runner().value(&self.start, &self.facts)?.to_text().trim_end().to_owned())
    }

    pub fn accepts(&self, accept: &Expr, words: &[&str]) -> Result<bool> {
        let mut given = self.labels.clone();
        given.push(Given { name: ANSWER, value: Value::text(&words.join(" ")), ty: Type::Text });
        if accept.free_values().contains(&NUMBERS) {
            given.push(Given { name: NUMBERS, value: integers(words, accept)?, ty: Type::list(Type::Int) });
        }
        self.game.model.output_condition(accept, &given)?.runner().holds(&self.start, &self.facts)
    }

    /// The texts that `accept` may hold an answer against: ours, the labels, and those written in it.
    pub fn spellings<'s>(&'s self, accept: &'s Expr) -> impl Iterator<Item = &'s str> {
        let labels = self.labels.iter().flat_map(|given| given.value.as_list().unwrap_or_default());
        let written = accept.descendants().into_iter().filter_map(|expr| match &expr.kind {
            Kind::Literal(value) => Some(value),
            _ => None,
        });
        let texts = labels.chain(written).filter_map(|value| match value {
            Value::Text(text) => Some(&**text),
            _ => None,
        });
        [&*self.output].into_iter().chain(texts)
    }

    fn check_own(&self, accept: &Expr) -> Result<()> {
        let words = Vec::from_iter(compare::words(&self.output));
        let answer = || phrase!("`answer` is `{text}`", text = shorten(&words.join(" "), SHOWN));
        match self.accepts(accept, &words) {
            Ok(true) => Ok(()),
            Ok(false) => Err(accept
                .span
                .error(phrase!("`accept` refuses what `output` prints"))
                .note(answer())
                .hint(phrase!("`output` prints one right answer, and `accept` must hold of each, also where the start loses"))),
            Err(error) => Err(error.note(answer())),
        }
    }
}

fn texts<'t>(name: &'static str, texts: impl Iterator<Item = &'t String>) -> Given {
    Given { name, value: Value::list(texts.map(|text| Value::text(text))), ty: Type::list(Type::Text) }
}

fn first_moves(solution: &Solution) -> Result<Vec<Given>> {
    let moves = solution.moves_with_repeats(&solution.start())?;
    let those = |name, is_listed: fn(&&JudgedMove<'_>) -> bool| {
        texts(name, moves.iter().filter(is_listed).map(|one| &one.label))
    };
    Ok(vec![
        those(WINNING_LABELS, |one| one.step.is_best),
        those(DRAWING_LABELS, |one| one.step.result == Outcome::Draw),
    ])
}

#[derive(Default)]
struct BestLine {
    /// One for each move.
    labels: Vec<String>,
    /// Whether a move with another label would somewhere have done as well.
    has_choice: bool,
}

fn best_line(solution: &Solution) -> Result<BestLine> {
    let (mut labels, mut has_choice, mut here) = (Vec::new(), false, solution.start());
    for JudgedMove { step: best, label: merged, .. } in solution.best_line(LIST_ITEMS)? {
        let mut good = solution.moves_with_repeats(&here)?;
        good.retain(|one| one.step.keeps(best.result, best.total));
        let label = good.iter().find(|one| one.step.to == best.to).map_or(merged, |one| one.label.clone());
        has_choice |= good.iter().any(|one| one.label != label);
        labels.push(label);
        here = best.to;
    }
    Ok(BestLine { labels, has_choice })
}

fn integers(words: &[&str], accept: &Expr) -> Result<Value> {
    let mut numbers = Vec::new();
    for word in words {
        numbers
            .extend(read::integer(word).map_err(|why| accept.span.error(why.then(*word)))?.map(Value::Int));
    }
    Ok(Value::list(numbers))
}
