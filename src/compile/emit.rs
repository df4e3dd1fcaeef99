//! Writes the programs of a game: its roots, its endings and its rules.

use super::frame::Frame;
use super::lets::Lets;
use super::overlap::overlaps;
use super::signals::{Description, Halt, Phase, Stop};
use crate::base::diag::{Diagnostic, Errors, Result, Span};
use crate::base::words::{Phrase, listing};
use crate::expr::{Builder, Change, Choices, Expr, Kind, Label, Loop, Program, Type, Val, Value};
use crate::phrase;
use crate::spec::{Assignment, Award, Binding, CHANCE, Cover, Ending, Rule, Shares};

/// What a program hands back for each move, beside its key.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    Search,
    /// A record: see [`Description`].
    Labelled,
    /// A record also for each move that a rule would make but for one condition.
    Trace,
}

/// The values of the state variables, and whose turn it is as 0 or 1.
#[derive(Clone)]
struct Position {
    values: Vec<Val>,
    turn: Val,
}

pub(super) struct Emitter<'g> {
    pub builder: Builder<'g>,
    frame: &'g Frame,
    /// The types of the variables, widened to hold each value that was given to them. Where that changes
    /// them, the program is void and must be written again.
    pub types: Vec<Type>,
    here: Position,
    pub errors: Errors,
}

impl<'g> Emitter<'g> {
    /// For a program that is run on no position.
    pub fn new(frame: &'g Frame, types: &[Type]) -> Self {
        let here = Position { values: Vec::new(), turn: Val::int(0) };
        Self {
            builder: Builder::new(&frame.globals),
            frame,
            types: types.to_vec(),
            here,
            errors: Errors::default(),
        }
    }

    /// For a program that is run on a position.
    pub fn at_position(frame: &'g Frame, types: &[Type]) -> Result<Self> {
        let mut this = Self::new(frame, types);
        this.here.values = types.iter().map(|ty| this.builder.input(ty)).collect();
        if frame.players.is_some() {
            this.here.turn = this.builder.input(&Type::Bool);
        }
        if let Some(nodes) = &frame.nodes {
            this.builder.is_one_of(&this.here.values[0], nodes.clone());
        }
        let state = this.state(&this.here.clone())?;
        this.builder.fix_state(state);
        Ok(this)
    }

    fn state(&mut self, position: &Position) -> Result<Vec<(String, Val)>> {
        let mut state: Vec<_> = self.frame.names.iter().cloned().zip(position.values.clone()).collect();
        if let Some(players) = &self.frame.players {
            let names = players.each_ref().map(|name| Val::constant(Value::text(name)));
            let is_chance = self.frame.owners.as_ref().and_then(|owners| owners.is_chance.as_ref());
            let choices = players.iter().cloned().chain(is_chance.map(|_| CHANCE.to_owned()));
            let choices = Choices::Players(choices.collect());
            for (name, first) in [("turn", 0), ("other", 1)] {
                let mut val = self.builder.select(
                    |b, second| b.branch_on(&position.turn, true, second),
                    &names[first],
                    &names[1 - first],
                )?;
                if let Some(is_chance) = is_chance.filter(|_| name == "turn") {
                    let holds = self.of_node(is_chance, position)?;
                    let chance = Val::constant(Value::text(CHANCE));
                    val = self.builder.select(|b, no| b.branch_on(&holds, false, no), &chance, &val)?;
                }
                self.builder.is_one_of(&val, choices.clone());
                state.push((name.to_owned(), val));
            }
        }
        Ok(state)
    }

    /// The truth of a condition on the node of a position in a `graph`.
    fn of_node(&mut self, condition: &Expr, position: &Position) -> Result<Val> {
        let saved = self.builder.enter_state(vec![("node".to_owned(), position.values[0].clone())]);
        let holds = self.builder.truth(condition);
        self.builder.leave_state(saved);
        holds
    }

    /// Runs `write`, and keeps its error for later so that the other parts of the spec are checked too.
    fn section(&mut self, context: Phrase, write: impl FnOnce(&mut Self) -> Result<()>) {
        let scope = self.builder.scope.clone();
        self.builder.context = Some(context.into());
        let result = write(self);
        self.errors.keep(result);
        (self.builder.scope, self.builder.recover) = (scope, None);
    }

    fn variable(&self, name: &str, span: &Span) -> Result<usize> {
        self.frame.names.iter().position(|known| known == name).ok_or_else(|| match name {
            "turn" | "other" if self.frame.players.is_some() => {
                span.error(phrase!("`{name}` cannot be set", name))
                    .hint(phrase!("the turn passes by itself; to keep it, use the rule's `again`"))
            }
            "score" => span.error(phrase!("`{name}` is not a state variable", name)).hint(phrase!(
                "for points, write `score` in the rule itself, beside `set`"
            )),
            _ => span.error(phrase!("`{name}` is not a state variable", name)).hint(phrase!(
                "the state has {variables}; add `{name}` to `state` if it changes, or name a passing value under `let`",
                variables = listing(&self.frame.names),
                name
            )),
        })
    }

    /// Checks that a variable can hold a value.
    fn widen(&mut self, variable: usize, val: &Val, span: &Span) -> Result<()> {
        let (name, old, new) = (&self.frame.names[variable], &self.types[variable], val.ty());
        if new.has_map() {
            return Err(span
                .error(phrase!("the state cannot hold a map"))
                .hint(phrase!("keep the map in `params`, and a key or a list of its values in the state")));
        }
        if new.has_game() {
            return Err(span
                .error(phrase!("the state cannot hold a game value"))
                .hint(phrase!("keep it as text, and read that with `game(…)`")));
        }
        self.types[variable] = old.join(&new).ok_or_else(|| {
            let error = span
                .error(phrase!("`{name}` is {old}, and this is {new}", name, old, new = &new))
                .because(old.slip_for(&new));
            error.hint(match (old, &new) {
                (Type::Text, Type::List(..)) => {
                    phrase!("a variable keeps its type: `''.join(xs)` makes text of a list")
                }
                (Type::Int, Type::Bool) => {
                    phrase!("a variable keeps its type: write `int(…)`, or start it as `true` or `false`")
                }
                _ => phrase!("a variable keeps the type that it has at the start"),
            })
        })?;
        Ok(())
    }

    fn assign(
        &mut self,
        values: &mut [Val],
        change: Change,
        assignments: &[Assignment],
        rule: Option<&Rule>,
    ) -> Result<()> {
        let changes = Diagnostic::all(assignments.iter().map(|Assignment { target, value }| {
            let (name, path) =
                target.as_target().ok_or_else(|| target.span.error(phrase!("this cannot be set")))?;
            let variable = self.variable(name, &target.span)?;
            let changed = self.builder.changed(&values[variable], &path, change, value)?;
            self.widen(variable, &changed.val, &value.span)?;
            values[variable] = changed.val.clone();
            Ok(changed)
        }))?;
        if change == Change::Add {
            return Ok(());
        }
        overlaps(assignments, rule, &self.frame.globals.defines).try_for_each(|overlap| {
            let pair = [overlap.first, overlap.second].map(|index| &changes[index]);
            self.builder.fail_on_meeting(pair, &overlap.loses, overlap.error)
        })
    }

    /// Writes the key of a position, in its canonical form, and with the turn of its owner if it has one.
    fn write(&mut self, mut position: Position, tag: usize) -> Result<()> {
        if let Some(owners) = &self.frame.owners {
            position.turn = self.of_node(&owners.is_second, &position)?;
        }
        if !self.frame.canonical.is_empty() {
            let state = self.state(&position)?;
            let saved = self.builder.enter_state(state);
            let result = self.assign(&mut position.values, Change::Set, &self.frame.canonical, None);
            self.builder.leave_state(saved);
            result?;
        }
        self.pack(&position, tag)
    }

    fn pack(&mut self, position: &Position, tag: usize) -> Result<()> {
        position.values.iter().zip(&self.types).try_for_each(|(val, ty)| self.builder.pack(val, ty))?;
        if self.frame.players.is_some() {
            self.builder.pack(&position.turn, &Type::Bool)?;
        }
        self.builder.seal(tag);
        Ok(())
    }

    /// The position that the program is run on, in its canonical form.
    pub fn settle(&mut self) {
        self.section("`canonical`".into(), |this| this.write(this.here.clone(), 0));
    }

    /// The position that the program is run on, with the other player to move.
    pub fn pass(&mut self) {
        self.section(phrase!("the turn"), |this| {
            let turn = this.next_turn(None)?;
            this.write(Position { turn, ..this.here.clone() }, 0)
        });
    }

    /// The position that the program is run on, just as it is, with each player to move.
    pub fn both_turns(&mut self) {
        self.section(phrase!("the turn"), |this| {
            (0..2).try_for_each(|turn| this.pack(&Position { turn: Val::int(turn), ..this.here.clone() }, 0))
        });
    }

    /// The start, and then the roots of `cover`.
    pub fn roots(&mut self, state: &[Binding], covers: &[&Cover]) {
        self.section(phrase!("the start"), |this| {
            this.here.values = Diagnostic::all(state.iter().enumerate().map(|(variable, binding)| {
                let val = this.builder.value(&binding.value)?;
                this.widen(variable, &val, &binding.value.span).map(|()| val)
            }))?;
            this.write(this.here.clone(), 0)
        });
        if self.here.values.len() < state.len() {
            return;
        }
        for cover in covers {
            for root in cover.lists() {
                self.section("`cover`".into(), |this| this.root(root, matches!(cover, Cover::Product(_))));
            }
        }
    }

    /// The parts that the game starts as.
    pub fn parts(&mut self, parts: &Expr) {
        self.section("`parts`".into(), |this| this.split(parts, 0));
    }

    /// Each of a list of positions, just as it is: its variables, and then whether the second player is to move.
    pub fn positions(&mut self, all: &Expr) -> Result<()> {
        let mut walk = Loop::new(&mut self.builder);
        let one = self.builder.open(all, &mut walk)?;
        let mut values = self.builder.take_apart(&one, self.frame.names.len() + 1, None)?;
        let turn = values.remove(self.frame.names.len());
        self.pack(&Position { values, turn }, 0)?;
        self.builder.close(walk, true);
        Ok(())
    }

    fn root(&mut self, bindings: &[Binding], each: bool) -> Result<()> {
        let (mut position, mut walk) = (self.here.clone(), Loop::new(&mut self.builder));
        for Binding { name, span, value } in bindings {
            let val = if each { self.builder.open(value, &mut walk) } else { self.builder.value(value) }?;
            match &self.frame.players {
                Some(players) if name == "turn" => {
                    position.turn =
                        self.turn_of(players, &val, &value.span).map_err(|error| error.at(&value.span))?
                }
                _ => {
                    let variable = self.variable(name, span)?;
                    let hint = if each {
                        phrase!("`cover` takes a list of values for each variable")
                    } else {
                        phrase!("each root gives each variable one value")
                    };
                    self.widen(variable, &val, &value.span).map_err(|error| error.hint(hint))?;
                    position.values[variable] = val;
                }
            }
        }
        self.write(position, 0)?;
        self.builder.close(walk, true);
        Ok(())
    }

    fn turn_of(&mut self, players: &[String; 2], name: &Val, span: &Span) -> Result<Val> {
        let (b, names) = (&mut self.builder, players.each_ref().map(|name| Val::constant(Value::text(name))));
        let known = b.label();
        b.at(span);
        names.iter().try_for_each(|player| b.branch_on_equal(name, player, true, known))?;
        b.fail(Diagnostic::error(phrase!(
            "`turn` must be `{first}` or `{second}`",
            first = &players[0],
            second = &players[1]
        )));
        b.place(known);
        b.select(|b, second| b.branch_on_equal(name, &names[0], false, second), &Val::int(0), &Val::int(1))
    }

    /// Ends the run if an ending holds. Its result is a [`Halt`].
    pub fn endings(&mut self, endings: &[Ending]) {
        let numbered = Ending::as_written(endings)
            .zip(1_u32..)
            .flat_map(|(some, number)| some.iter().map(move |one| (one, number)));
        for (index, (ending, number)) in numbered.enumerate() {
            self.section(phrase!("ending {number}", number), |this| {
                let goes_on = this.builder.label();
                this.builder.branch(&ending.condition, false, goes_on)?;
                if let Some(award) = &ending.score {
                    this.tally(award)?;
                }
                this.halt(Some(index))?;
                this.builder.place(goes_on);
                Ok(())
            });
        }
    }

    /// The same, unless the run's [`Phase`] leaves them out. It then ends the run if that leaves out the moves.
    pub fn endings_by_phase(&mut self, endings: &[Ending]) {
        let (phase, moves) = (self.builder.argument(Type::Int), self.builder.label());
        let skip_in = |this: &mut Self, other: Phase| {
            let result = this.builder.branch_on_equal(&phase, &Val::int(other as i64), true, moves);
            this.errors.keep(result);
        };
        skip_in(self, Phase::Moves);
        self.endings(endings);
        skip_in(self, Phase::Both);
        let halted = self.halt(None);
        self.errors.keep(halted);
        self.builder.place(moves);
    }

    /// Notes the points of an award, as the player to move sees them.
    fn tally(&mut self, award: &Award) -> Result<()> {
        let (b, turn) = (&mut self.builder, &self.here.turn);
        let shares = match &award.shares {
            Shares::Mover(points) => return b.integer(points).and_then(|own| b.tally(&own, &Val::int(0))),
            Shares::Named(shares) => shares.each_ref().map(Option::as_ref),
            Shares::Payoffs(payoffs) => payoffs.each_ref().map(|payoff| Some(&payoff.count)),
        };
        let [first, second] = shares.map(|share| share.map_or(Ok(Val::int(0)), |own| b.integer(own)));
        let (first, second) = (first?, second?);
        let own = b.select(|b, no| b.branch_on(turn, true, no), &first, &second)?;
        let other = b.select(|b, no| b.branch_on(turn, true, no), &second, &first)?;
        b.tally(&own, &other)
    }

    fn halt(&mut self, ending: Option<usize>) -> Result<()> {
        let [first, second] =
            [false, true].map(|second_player| Val::int(Halt { ending, second_player }.code()));
        if self.frame.players.is_none() {
            return self.builder.halt(&first);
        }
        let turn = &self.here.turn;
        let result = self.builder.select(|b, other| b.branch_on(turn, true, other), &first, &second)?;
        self.builder.halt(&result)
    }

    pub fn rules(&mut self, rules: &[Rule], mode: Mode) {
        for (index, rule) in rules.iter().enumerate() {
            let stops =
                rule.by.map(|_| Stop::By).into_iter().chain((0..rule.conditions.len()).map(Stop::Condition));
            for stop in [None].into_iter().chain(stops.map(Some).filter(|_| mode == Mode::Trace)) {
                self.section(phrase!("rule {number}", number = (index + 1).to_string()), |this| {
                    this.rule(rule, index, mode, stop)
                });
            }
        }
        let halted = self.halt(None);
        self.errors.keep(halted);
    }

    /// The moves of a rule, or with `stop`, the ones that it would make but for that.
    fn rule(&mut self, rule: &Rule, index: usize, mode: Mode, stop: Option<Stop>) -> Result<()> {
        let b = &mut self.builder;
        let mut walk = Loop::new(b);
        b.at(&rule.span);
        b.recover = (mode == Mode::Trace).then(|| walk.next());
        if let Some(player) = rule.by {
            b.branch_on(&self.here.turn, (player == 0) == (stop != Some(Stop::By)), walk.next())?;
        }
        for (pattern, source) in &rule.loops {
            b.open(source, &mut walk).and_then(|item| b.unpack(pattern, item))?;
            b.at(&rule.span);
            b.recover = b.recover.and(Some(walk.next()));
        }
        let loop_values = b
            .scope
            .shown()
            .into_iter()
            .flat_map(|(name, val)| [Val::constant(Value::text(name)), val.clone()])
            .collect();
        let mut lets = Lets::new(&rule.lets, b);
        for (i, condition) in rule.conditions.iter().enumerate() {
            lets.bind(b, &condition.free_names())?;
            b.branch(condition, stop == Some(Stop::Condition(i)), walk.next())?;
            if stop == Some(Stop::Condition(i)) {
                break;
            }
        }
        lets.bind(b, &rule.lets.iter().map(|binding| binding.name.as_str()).collect::<Vec<_>>())?;
        self.apply(rule, index)?;
        if mode != Mode::Search {
            self.describe(rule, index, stop, loop_values)?;
        }
        self.builder.close(walk, true);
        Ok(())
    }

    fn apply(&mut self, rule: &Rule, index: usize) -> Result<()> {
        let mut next = self.here.clone();
        match &rule.split {
            Some(parts) => self.split(parts, index)?,
            None => {
                self.assign(&mut next.values, Change::Set, &rule.set, Some(rule))?;
                self.assign(&mut next.values, Change::Add, &rule.add, Some(rule))?;
                next.turn = self.next_turn(rule.again.as_ref())?;
                match &rule.score {
                    Some(award) => self.tally(award)?,
                    None if self.frame.scores => self.builder.tally(&Val::int(0), &Val::int(0))?,
                    None => {}
                }
                self.builder.at(&rule.span);
                self.write(next, index)?;
            }
        }
        if self.frame.splits {
            self.builder.separate(index);
        }
        Ok(())
    }

    fn next_turn(&mut self, again: Option<&Expr>) -> Result<Val> {
        let (b, turn) = (&mut self.builder, &self.here.turn);
        if self.frame.players.is_none() {
            return Ok(turn.clone());
        }
        let other = b.flipped(turn)?;
        again.map_or(Ok(other.clone()), |again| {
            b.select(|b, passes: Label| b.branch(again, false, passes), turn, &other)
        })
    }

    fn split(&mut self, parts: &Expr, index: usize) -> Result<()> {
        // A few parts that are written out need no loop, and the rule's own loop may then be a progression.
        if matches!(parts.kind, Kind::List(_))
            && let Ok(list) = self.builder.attempt(|b| b.value(parts))
            && let Some(items) = list.items().filter(|_| list.ty().item().is_some())
        {
            return items.into_iter().try_for_each(|part| self.part(part, parts, index));
        }
        let mut walk = Loop::new(&mut self.builder);
        let part = self.builder.open(parts, &mut walk).map_err(|error| match self.builder.value(parts) {
            Ok(val) if val.ty().is_scalar() => parts
                .span
                .error(phrase!("this must be a list of parts"))
                .hint(phrase!("for one part, write `[{part}]`", part = parts.span.text())),
            _ => error,
        })?;
        self.part(part, parts, index)?;
        self.builder.close(walk, true);
        Ok(())
    }

    /// Writes the key of one of `parts`.
    fn part(&mut self, part: Val, parts: &Expr, index: usize) -> Result<()> {
        self.builder.at(&parts.span);
        let values = match self.frame.names.len() {
            1 => vec![part],
            count => self.builder.take_apart(&part, count, None).map_err(|error| {
                error
                    .at(&parts.span)
                    .hint(phrase!("each part is a tuple: ({names})", names = self.frame.names.join(", ")))
            })?,
        };
        values.iter().enumerate().try_for_each(|(variable, val)| self.widen(variable, val, &parts.span))?;
        self.write(Position { values, turn: Val::int(0) }, index)
    }

    /// Records the move, for people.
    fn describe(
        &mut self,
        rule: &Rule,
        index: usize,
        stop: Option<Stop>,
        loop_values: Vec<Val>,
    ) -> Result<()> {
        let [label, click] = [&rule.label, &rule.click].map(|own| {
            own.as_ref().filter(|_| stop.is_none()).map(|own| self.builder.value(own)).transpose()
        });
        self.builder.record(index, Description::record(stop, label?, click?, loop_values));
        Ok(())
    }

    /// The program. `types` is widened and `errors` added to.
    pub fn finish(self, types: &mut Vec<Type>, errors: &mut Errors) -> Program {
        *types = self.types;
        errors.keep(self.errors.finish());
        self.builder.finish()
    }
}
