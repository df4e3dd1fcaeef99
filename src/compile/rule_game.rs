//! Compiles the programs of a game, and those that single questions about it need.

use std::collections::HashMap;
use std::sync::Arc;

use super::emit::{Emitter, Mode};
use super::frame::Frame;
use super::graph::{self, GraphRules};
use super::kinds::{scoring, why_no_value};
use super::programs::{Compiled, Compiler, Programs};
use super::signals::{Description, Stop};
use crate::base::diag::{Diagnostic, Errors, Result, Span};
use crate::base::limits::STATE_CHARACTERS;
use crate::base::words::shorten;
use crate::expr::{Expr, Keys, Listing, Machine, Program, Runtime, Type, Value, pack};
use crate::game::{Header, Key, Move, Rules, Scoring, State};
use crate::phrase;
use crate::spec::{Body, Ending, Rule, Spec, Verdict};
use crate::values::Fraction;

/// What a key holds: the variables, and then the turn if there are players.
pub(super) struct Slots {
    pub names: Vec<Arc<str>>,
    pub types: Vec<Type>,
}

pub(crate) struct RuleGame {
    pub(super) header: Header,
    pub(super) frame: Frame,
    /// The types of the state variables.
    pub(super) types: Vec<Type>,
    pub(super) slots: Slots,
    /// The rules under `moves`, or the one that stands for a `graph`.
    pub rules: Vec<Rule>,
    pub(super) verdicts: Vec<Verdict>,
    /// For each ending that has a `payoff`, what it counts in for each player.
    pub(super) units: Vec<Option<[Fraction; 2]>>,
    /// The player whose points a score on a leaf is.
    pub(super) maximiser: usize,
    pub(super) roots: Program,
    /// Writes the parts that the game starts as, if the spec lists them.
    parts: Option<Program>,
    pub(super) moves: Programs,
    pub(super) both_turns: Program,
    pub(super) strategies: Vec<Programs>,
    pub(super) node_labels: HashMap<String, String>,
}

/// A move that a rule makes, or would make.
pub(crate) struct Attempt {
    pub step: Move,
    pub stop: Option<Stop>,
    /// The loop variables, as `i=0, left=2`.
    pub values: String,
}

impl RuleGame {
    /// Errors after which claims can still be checked go to `errors`, and the game must then not be run.
    /// The variables' types start as `widest`, where that is given, so that keys are packed as with those.
    pub(super) fn compile(
        spec: &Spec,
        widest: Option<&[Type]>,
        runtime: &Arc<Runtime>,
        errors: &mut Errors,
    ) -> Result<Self> {
        let scoring = scoring(spec).map(Arc::new);
        let GraphRules { constants, state, moves: rules, mut endings, owners, cover, labels: node_labels } =
            match &spec.body {
                Body::Rules { state, moves } => {
                    GraphRules { state: state.clone(), moves: moves.clone(), ..GraphRules::default() }
                }
                Body::Sum(_) => GraphRules::default(),
                Body::Graph { graph, start, span } => {
                    graph::rules(graph, start, span, spec, scoring.is_some())
                }
            };
        endings.extend(spec.endings.iter().cloned());
        let frame = Frame::new(spec, &state, &rules, constants, owners, runtime)?;
        let covers = cover.iter().chain([&spec.cover]).collect();
        let compiler =
            Compiler { spec, frame: &frame, state: &state, covers, rules: &rules, endings: &endings };
        let first_types = widest.map_or(vec![Type::Never; state.len()], <[Type]>::to_vec);
        let Compiled { types, roots, parts, moves, strategies } = compiler.compile(first_types, errors)?;
        let mut emitter = Emitter::at_position(&frame, &types)?;
        emitter.both_turns();
        let both_turns = emitter.finish(&mut Vec::new(), &mut Errors::default());
        let header = header(spec, &frame, &endings, scoring);
        let turn = frame.players.as_ref().map(|_| ("turn".into(), Type::Bool));
        let (names, slot_types) =
            frame.names.iter().map(|name| name.as_str().into()).zip(types.clone()).chain(turn).collect();
        let slots = Slots { names, types: slot_types };
        let verdicts = endings.iter().map(|ending| ending.result).collect();
        let units =
            |ending: &Ending| Some(ending.score.as_ref()?.payoffs()?.each_ref().map(|own| own.unit.clone()));
        Ok(Self {
            header,
            frame,
            types,
            slots,
            rules,
            verdicts,
            units: endings.iter().map(units).collect(),
            maximiser: spec.maximiser(),
            roots,
            parts,
            moves,
            both_turns,
            strategies,
            node_labels,
        })
    }

    /// The keys of the spec's `parts`.
    pub(super) fn parts(&self) -> Result<Keys> {
        let mut keys = Keys::default();
        self.parts.iter().try_for_each(|parts| Machine::new(parts).run(&[], &[], &mut keys).map(drop))?;
        Ok(keys)
    }

    /// The keys of some positions, whose variables have the types that the game gives them.
    pub fn keys_of(&self, states: &[State], span: &Span) -> Result<Vec<Vec<u64>>> {
        let count = self.types.len();
        let row = |state: &State| {
            let (own, turn) = state.variables().split_at(count);
            let is_second = self
                .frame
                .players
                .iter()
                .zip(turn)
                .any(|([_, second], (_, name))| *name == Value::text(second));
            Value::list(own.iter().map(|(_, value)| value.clone()).chain([Value::Bool(is_second)]))
        };
        let mut emitter = Emitter::new(&self.frame, &self.types);
        emitter.positions(&Expr::literal(Value::list(states.iter().map(row)), span))?;
        let mut keys = Keys::default();
        Machine::new(&emitter.builder.finish()).run(&[], &[], &mut keys)?;
        Ok(keys.iter().map(<[u64]>::to_vec).collect())
    }

    /// The key of the position with these variables, and after them the name of the player to move if there is one.
    pub(super) fn key_of_values(&self, variables: &[Value]) -> Result<Vec<u64>> {
        let mut values = variables.to_vec();
        if let Some(([first, second], turn)) = self.frame.players.as_ref().zip(values.last_mut()) {
            let is_second = *turn == Value::text(second);
            if !is_second && *turn != Value::text(first) && !self.header.has_owners {
                return Err(Diagnostic::error(phrase!(
                    "`turn` must be `{first}` or `{second}`",
                    first,
                    second
                )));
            }
            *turn = Value::Bool(is_second);
        }
        if let Some((graph, node)) = self.header.graph.as_ref().zip(values.first())
            && !graph.nodes.contains_key(&node.to_text())
        {
            return Err(Diagnostic::error(phrase!("the graph has no node {node}", node = node.to_string())));
        }
        pack(&values, &self.slots.types)?.map_err(|index| {
            let (name, ty) = (self.slots.names[index].to_string(), &self.slots.types[index]);
            let ty = match ty {
                Type::Tuple(items) if ty.item().is_some() => {
                    phrase!("{ty} of length {length}", ty, length = items.len())
                }
                _ => ty.described(),
            };
            let value = shorten(&values[index].to_string(), STATE_CHARACTERS);
            Diagnostic::error(phrase!(
                "`{name}` is always {ty}, so it cannot be {value}",
                name = &name,
                ty,
                value
            ))
            .hint(phrase!(
                "for a list of any length, put `list(…)` round the start of `{name}` in `state`",
                name
            ))
        })
    }

    /// Checks the names and types of a condition on the state.
    pub(super) fn check_condition(&self, condition: &Expr) -> Result<()> {
        Emitter::at_position(&self.frame, &self.types)?.builder.truth(condition).map(drop)
    }

    /// Whether a state variable is always a set.
    pub fn holds_set(&self, name: &str) -> bool {
        self.frame.names.iter().zip(&self.types).any(|(own, ty)| own == name && ty.listing() == Listing::Set)
    }

    pub fn runtime(&self) -> &Arc<Runtime> {
        &self.frame.globals.runtime
    }

    /// Every move that a rule makes from a position, or would make but for one condition. Endings are ignored.
    pub fn attempts(&self, key: &Key) -> Result<Vec<Attempt>> {
        let program = self.program(|emitter| emitter.rules(&self.rules, Mode::Trace))?;
        self.run_labelled(&mut Machine::new(&program), key)
    }

    /// The program that writes the canonical form of the position that it is run on.
    pub fn canonical_form(&self) -> Result<Program> {
        self.program(|emitter| emitter.settle())
    }

    /// The program that writes the position that it is run on, with the other player to move.
    pub fn other_turn(&self) -> Result<Program> {
        self.program(|emitter| emitter.pass())
    }

    fn program(&self, write: impl FnOnce(&mut Emitter<'_>)) -> Result<Program> {
        let (mut emitter, mut errors) = (Emitter::at_position(&self.frame, &self.types)?, Errors::default());
        write(&mut emitter);
        let program = emitter.finish(&mut Vec::new(), &mut errors);
        errors.finish().map(|()| program)
    }

    /// What people call a node of a `graph`: its DOT label, or else its name.
    pub fn node_label(&self, name: &str) -> String {
        self.node_labels.get(name).map_or(name, String::as_str).to_owned()
    }

    /// Adds to an error the position in which it happened.
    pub fn in_position(&self, error: Diagnostic, key: &Key) -> Diagnostic {
        if self.slots.names.is_empty() {
            error
        } else {
            error.note(phrase!(
                "in the position {position}",
                position = shorten(&self.state(key).to_string(), STATE_CHARACTERS)
            ))
        }
    }

    pub(super) fn run_labelled(&self, machine: &mut Machine<'_>, key: &Key) -> Result<Vec<Attempt>> {
        self.runtime().check_stop()?;
        let (mut keys, mut done) = (Keys::default(), 0);
        machine.run(key, &[], &mut keys).map_err(|error| self.in_position(error, key))?;
        let attempts = machine.records.drain(..).map(|record| {
            let to = (std::mem::replace(&mut done, record.keys)..record.keys)
                .map(|i| keys.get(i).to_vec())
                .filter(|key| !key.is_empty());
            let Description { stop, label, click, values } = Description::of(&record.values);
            let label = label.unwrap_or_else(|| values.clone());
            let gain = keys.gains.get(record.keys.wrapping_sub(1)).copied().unwrap_or_default();
            Attempt {
                step: Move { rule: record.tag as usize, label, click, gain, to: to.collect() },
                stop,
                values,
            }
        });
        Ok(attempts.collect())
    }
}

fn header(spec: &Spec, frame: &Frame, endings: &[Ending], scoring: Option<Arc<Scoring>>) -> Header {
    Header {
        name: spec.name.clone(),
        players: spec.players.as_ref().map(|players| players.shown.clone()),
        turns: frame.players.clone(),
        misere: spec.misere.is_some(),
        ends_only_in_losses: endings.iter().all(|ending| ending.result == Verdict::Lose),
        splits: frame.splits,
        scores: frame.scores,
        scoring,
        has_owners: frame.owners.is_some(),
        chance: phrase!("chance").say(spec.lang().unwrap_or_default()),
        endless: spec.graph().and_then(|graph| graph.endless),
        no_value: why_no_value(spec),
        values: frame.globals.runtime.values.clone(),
        place: spec.scored_at().or(spec.players.as_ref().map(|players| &players.span)).cloned(),
        graph: spec.graph().cloned(),
        leaves: spec.leaves.clone(),
        merge: None,
    }
}
