//! What is true of one position, its moves and its parts.

use std::collections::BTreeSet;

use super::appraisal::{Appraisal, Valuing};
use super::position::{Position, Question};
use super::ruling::{self, Ruling};
use crate::base::diag::{Result, Span};
use crate::compile::Model;
use crate::game::{Facts, Outcome, State};
use crate::solve::{Analysis, ByParts, ByValues, Judged, Method, Parts, Search, Solved};
use crate::spec::Argument;
use crate::values::Score;

/// Why a position wins or loses.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// The position.
    pub state: State,
    /// Who is to move, in a game with players.
    pub turn: Option<String>,
    /// What is true of it.
    pub facts: Facts,
    /// The condition of the ending that holds here, if one does.
    pub ending: Option<Span>,
    /// Each of its moves.
    pub moves: Vec<Choice>,
    /// Each part, where the game was solved by parts.
    pub parts: Vec<Part>,
    /// The answer, if a move was asked about.
    pub ruling: Option<Ruling>,
    pub(super) appraisal: Option<Appraisal>,
    pub(super) name: String,
    /// A place in the spec's own file, as against those that it uses.
    pub(super) home: Span,
    pub(super) misere: bool,
}

/// A move, and what is true of where it leads.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Choice {
    /// What its rule calls it.
    pub label: String,
    /// Where it leads, in a few characters.
    pub to: String,
    /// How it turns out for the player who makes it.
    pub result: Outcome,
    /// The moves left after it, in best play.
    pub remoteness: Option<u32>,
    /// The Grundy value that it leaves.
    pub grundy: Option<u32>,
    /// The value of each part that is left, where the game was solved by parts.
    pub terms: Vec<u32>,
    /// Whether the same player moves again.
    pub keeps_turn: bool,
    /// In a game played for points, what it scores.
    pub gain: Option<Score>,
    /// The same, with all that best play scores after it.
    pub total: Option<Score>,
}

/// One part of a position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Part {
    /// The part in a few characters.
    pub label: String,
    /// Its Grundy value.
    pub grundy: u32,
    /// The values that its own moves lead to.
    pub options: BTreeSet<u32>,
}

impl Explanation {
    /// `at` changes the start into the position to explain, and `to` changes that into where a move would lead.
    pub(crate) fn new(
        model: &Model,
        at: &[Argument],
        to: &[Argument],
        valuing: Valuing,
        search: &Search,
    ) -> Result<Self> {
        let question = Question::new(model, at, to)?;
        let is_wanted = to.is_empty() || valuing == Valuing::Always;
        let appraisal = if is_wanted { Appraisal::new(&question.structure, valuing, search)? } else { None };
        let analysis = Analysis::new(&question.structure, Method::Quickest, search)?;
        let (state, turn, moves, parts) = match &analysis {
            Analysis::Graph(solved) => (
                solved.graph.state(0),
                solved.graph.turn(0).map(str::to_owned),
                moves_in(solved)?,
                Vec::new(),
            ),
            Analysis::Parts(by_parts) => {
                let state = by_parts.composite.state_of(&by_parts.composite.start);
                (state, None, moves_by_parts(by_parts)?, parts_of(by_parts))
            }
            Analysis::Values(by_values, _) => {
                let composite = &by_values.composite;
                let turn = composite.turn(&composite.start).map(str::to_owned);
                (composite.state_of(&composite.start), turn, moves_by_values(by_values, search)?, Vec::new())
            }
        };
        let ending = match (&question.games[..], &question.here[0][..]) {
            ([game], [key]) => ruling::ending(game, key)?,
            _ => None,
        };
        let ruling = (!to.is_empty())
            .then(|| Ruling::new(&question, |to| result_of(&analysis, &question, to, search)));
        Ok(Self {
            name: model.spec.name.clone(),
            home: model.spec.span.clone(),
            facts: Facts { value: appraisal.as_ref().map(|own| own.value.clone()), ..analysis.start() },
            appraisal,
            misere: model.spec.misere.is_some(),
            ruling: ruling.transpose()?,
            state,
            turn,
            ending,
            moves,
            parts,
        })
    }
}

fn moves_in(solved: &Solved) -> Result<Vec<Choice>> {
    let graph = &solved.graph;
    let moves = graph.labeller().labels(0)?.into_iter().zip(solved.judged(0));
    let choice = |(label, Judged { to, result, gain, total, .. })| Choice {
        gain,
        total,
        label,
        to: graph.brief(to),
        result,
        remoteness: solved.remoteness(to),
        grundy: solved.grundy(to),
        terms: Vec::new(),
        keeps_turn: graph.keeps_turn(0, to),
    };
    Ok(moves.map(choice).collect())
}

fn moves_by_parts(by_parts: &ByParts) -> Result<Vec<Choice>> {
    let choice = |(label, after): (String, Parts)| {
        let tables = after.ids.iter().zip(&by_parts.grundy);
        Choice {
            label,
            to: by_parts.composite.brief_of(&after),
            result: leaving(by_parts.value(&after)),
            remoteness: None,
            grundy: Some(by_parts.value(&after)),
            terms: tables
                .flat_map(|(parts, values)| parts.iter().map(|&part| values[part as usize]))
                .collect(),
            keeps_turn: false,
            gain: None,
            total: None,
        }
    };
    Ok(by_parts.composite.moves(&by_parts.composite.start)?.into_iter().map(choice).collect())
}

fn moves_by_values(by_values: &ByValues, search: &Search) -> Result<Vec<Choice>> {
    let choice = |(label, after): (String, Parts)| {
        Ok(Choice {
            label,
            to: by_values.composite.brief_of(&after),
            result: by_values.outcome(&after, search)?.opposite(),
            remoteness: None,
            grundy: None,
            terms: Vec::new(),
            keeps_turn: false,
            gain: None,
            total: None,
        })
    };
    by_values.composite.moves(&by_values.composite.start)?.into_iter().map(choice).collect()
}

/// The result of a move that leaves this Grundy value.
fn leaving(value: u32) -> Outcome {
    if value == 0 { Outcome::Win } else { Outcome::Lose }
}

fn parts_of(by_parts: &ByParts) -> Vec<Part> {
    let (composite, mut parts) = (&by_parts.composite, Vec::new());
    for ((table, values), ids) in composite.tables.iter().zip(&by_parts.grundy).zip(&composite.start.ids) {
        let xor = |parts: &[u32]| parts.iter().fold(0, |sum, &part| sum ^ values[part as usize]);
        parts.extend(ids.iter().map(|&part| Part {
            label: match composite.bag() {
                Some(_) => table.graph.brief(part),
                None => format!("{}: {}", table.graph.rules.header().name, table.graph.brief(part)),
            },
            grundy: values[part as usize],
            options: table.options(part).map(xor).collect(),
        }));
    }
    parts
}

/// How the legal move to a position turns out for the player who makes it.
fn result_of(analysis: &Analysis, question: &Question, to: &Position, search: &Search) -> Option<Outcome> {
    let Some(composite) = analysis.composite() else {
        let Analysis::Graph(solved) = analysis else { return None };
        return Some(solved.judge(0, solved.graph.find(&to[0][0])?)?.result);
    };
    let second_player = composite.turn(&composite.start).is_some() && !composite.start.second_player;
    let mut parts = Parts { ids: Vec::new(), second_player };
    for (table, keys) in composite.tables.iter().zip(question.tidy(to.clone())) {
        let mut ids = keys.iter().map(|key| table.graph.find(key)).collect::<Option<_>>()?;
        table.tidy(&mut ids);
        parts.ids.push(ids);
    }
    Some(analysis.outcome_of(&parts, search).ok()??.opposite())
}
