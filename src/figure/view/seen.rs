//! A position as the expressions of a figure see it, and how their values are read.

use crate::base::diag::Result;
use crate::compile::{Model, Runner};
use crate::expr::Value;
use crate::figure::settings::Settings;
use crate::game::{Facts, Key, Outcome, Rules, Structure};
use crate::solve::Solved;

/// What an expression is given where the game is not solved. It reads none of it.
pub const NO_FACTS: Facts = Facts::of(Outcome::Draw);

pub struct Seen<'a> {
    /// One for each part where the game splits or has several tokens, and else just one.
    pub keys: Vec<Vec<u64>>,
    pub facts: Facts,
    pub brief: String,
    /// Who is to move, if the node is to say so.
    pub turn: Option<&'a str>,
    solved: Option<&'a Solved>,
}

impl<'a> Seen<'a> {
    /// `played` is its key as the moves left it, before `canonical`.
    pub fn new(solved: &'a Solved, position: u32, played: Option<&Key>, settings: &Settings) -> Self {
        let graph = &solved.graph;
        let keys = played.map_or_else(|| solved.query_keys(position), |key| vec![key]);
        Seen {
            keys: keys.into_iter().map(<[u64]>::to_vec).collect(),
            facts: solved.facts(position),
            brief: graph.rules.brief(played.unwrap_or(graph.key(position))),
            turn: graph.turn(position).filter(|_| !settings.shapes_owners(graph.rules.header())),
            solved: Some(solved),
        }
    }

    /// The start as it is typed, of a game that is no `sum` and is not solved.
    pub fn start(model: &Model) -> Result<Self> {
        let model = model.unmerged()?;
        let keys = match &model.structure {
            Structure::Bag { tokens: Some(tokens), .. } => tokens.clone(),
            _ => vec![model.game.start()?],
        };
        let brief = Vec::from_iter(keys.iter().map(|key| model.game.brief(key))).join(" + ");
        Ok(Seen { keys, facts: Facts { at_start: true, ..NO_FACTS }, brief, turn: None, solved: None })
    }

    /// The value on each part, if there is anything to run.
    pub fn values(&self, runner: &mut Option<Runner<'_>>) -> Result<Vec<Value>> {
        let Some(runner) = runner else { return Ok(Vec::new()) };
        self.keys.iter().map(|key| runner.value(key, &self.facts)).collect()
    }

    /// The text of each part, which sees that part's own outcome and value where it has them. One that does not read
    /// the state is of the whole position.
    pub fn texts(&self, text: &mut Runner<'_>, reads_state: bool) -> Result<Vec<String>> {
        if let Some(table) = self.solved.and_then(Solved::bag).filter(|_| !reads_state) {
            return Ok(vec![text.value(table.graph.key(0), &self.facts)?.to_text()]);
        }
        let of_part = |key: &Vec<u64>| {
            let own = self.solved.and_then(|solved| solved.facts_of_part(key));
            let Facts { outcome, grundy, value, .. } = own.unwrap_or_else(|| self.facts.clone());
            Ok(text.value(key, &Facts { outcome, grundy, value, ..self.facts.clone() })?.to_text())
        };
        self.keys.iter().take(if reads_state { usize::MAX } else { 1 }).map(of_part).collect()
    }

    /// Whether a condition holds on some part.
    pub fn meets(&self, condition: &mut Runner<'_>) -> Result<bool> {
        on_some_part(condition, self.solved, self.keys.iter().map(Vec::as_slice), &self.facts)
    }
}

/// Whether a condition holds on some part of a position, as `canonical` leaves it.
pub fn holds(condition: &mut Runner<'_>, solved: &Solved, position: u32) -> Result<bool> {
    on_some_part(condition, Some(solved), solved.query_keys(position).into_iter(), &solved.facts(position))
}

/// With no part left, it must hold whatever the part.
fn on_some_part<'k>(
    condition: &mut Runner<'_>,
    solved: Option<&Solved>,
    mut keys: impl ExactSizeIterator<Item = &'k Key>,
    facts: &Facts,
) -> Result<bool> {
    if let Some(table) = solved.and_then(Solved::bag).filter(|_| keys.len() == 0) {
        return Ok(table
            .graph
            .nodes()
            .all(|part| condition.holds(table.graph.key(part), facts).unwrap_or(false)));
    }
    keys.try_fold(false, |so_far, key| Ok(so_far || condition.holds(key, facts)?))
}

/// The items of a list. Any other value stands for a list of just itself.
pub fn items(value: &Value) -> &[Value] {
    value.as_list().unwrap_or(std::slice::from_ref(value))
}
