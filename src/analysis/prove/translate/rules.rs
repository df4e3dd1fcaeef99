//! The state as symbols, and the rules, endings and claims about it as relations.

use super::lists::Choice;
use super::symbol::Symbol;
use super::translator::{Names, Translator, blame};
use crate::analysis::prove::algebra::{Algebra, Case, beyond};
use crate::analysis::prove::automaton::{Automaton, Track};
use crate::analysis::prove::linear::Linear;
use crate::analysis::prove::shape::{MOST_PARTS, Number, Shape, ValueKind};
use crate::base::diag::{Result, Span};
use crate::compile::{Model, needed_lets, overlaps};
use crate::expr::{Expr, Kind, Relation, Value};
use crate::game::Outcome;
use crate::phrase;
use crate::spec::{Assignment, Rule, Verdict, usage};

/// The moves of one rule, in one round of its fixed loops.
#[derive(Clone)]
pub struct Step {
    /// Between a position and the numbers that the move changes.
    pub relation: Automaton,
    /// The track of each number after the move: once, or for each part of a split. One that stays is on its old track.
    pub parts: Vec<Vec<Track>>,
    pub span: Span,
}

/// The value of each state variable.
type Variables = Vec<Symbol>;
/// The numbers of each part that a move leaves.
type Parts = Vec<Vec<Linear>>;

impl<'a> Translator<'a> {
    /// At the position on the shape's own tracks.
    pub fn new(model: &'a Model, algebra: &'a Algebra, shape: &'a Shape) -> Result<Self> {
        let is_varying = |name: &&'a str| {
            let read = usage::through_definitions(&model.spec, [*name].into_iter());
            shape.params().any(|param| read.contains(param.name.as_str()))
        };
        let varying = model.spec.defines.keys().map(String::as_str).filter(is_varying).collect();
        let (state, locals, guards, faults) = Default::default();
        let mut this = Translator {
            model,
            algebra,
            shape,
            state,
            varying,
            locals,
            guards,
            has_read_view: false,
            faults,
        };
        let mut terms = shape.terms(algebra, &shape.here()).into_iter();
        this.state.extend(
            shape.params().zip(&mut terms).map(|(param, term)| (param.name.clone(), Symbol::Number(term))),
        );
        let variables =
            shape.variables.iter().map(|(_, like)| this.read(like, &mut terms)).collect::<Result<_>>()?;
        this.state = this.named(variables, &this.is_second()?);
        Ok(this)
    }

    fn read(&self, like: &Value, terms: &mut impl Iterator<Item = Linear>) -> Result<Symbol> {
        if let Value::List(items) = like {
            return Ok(self
                .algebra
                .list(items.iter().map(|item| self.read(item, terms)).collect::<Result<Vec<_>>>()?));
        }
        let own = Symbol::Number(terms.next().ok_or_else(beyond)?);
        if let Value::Bool(_) = like { self.algebra.truthy(&own).map(Symbol::Truth) } else { Ok(own) }
    }

    /// Where the second player is to move.
    fn is_second(&self) -> Result<Automaton> {
        self.shape.turn().map_or(Ok(self.algebra.truth(false)), |turn| {
            self.algebra.truthy(&Symbol::Number(Linear::on(turn)))
        })
    }

    fn named(&self, variables: Variables, is_second: &Automaton) -> Names {
        let mut names = self.params().to_vec();
        names.extend(self.shape.variables.iter().map(|(name, _)| name.to_string()).zip(variables));
        if let Some(players) = &self.shape.players {
            for (name, second) in [("turn", is_second.clone()), ("other", is_second.not())] {
                let cases = [second.not(), second]
                    .into_iter()
                    .zip(players)
                    .map(|(when, name)| Case { when, value: name.as_str().into() });
                names.push((name.to_owned(), Symbol::Text(cases.collect())));
            }
        }
        names
    }

    fn params(&self) -> &[(String, Symbol)] {
        &self.state[..self.shape.params().count()]
    }

    fn variables(&self) -> Variables {
        let own = self.state[self.params().len()..].iter().take(self.shape.variables.len());
        own.map(|(_, symbol)| symbol.clone()).collect()
    }

    /// Between the free parameters and the position that the game then starts in.
    pub fn is_start(&mut self) -> Result<Automaton> {
        let spec = &self.model.spec;
        let params = self.params().to_vec();
        let state = std::mem::replace(&mut self.state, params);
        let start =
            usage::state(spec).iter().map(|variable| self.value(&variable.value)).collect::<Result<_>>();
        self.state = state;
        let numbers = self.numbers_of(start?, &self.algebra.truth(false), &spec.span)?;
        self.shape.holds(self.algebra, &self.shape.here(), &numbers)
    }

    /// Lets what follows read the valuation, which is on the track for a value. It is a Grundy value or an outcome.
    pub fn with_facts(&mut self, kind: ValueKind, names: &[&str]) -> Result<()> {
        let track = self.shape.value(0);
        for &name in names {
            let symbol = match Outcome::ALL.into_iter().find(|outcome| outcome.as_str() == name) {
                Some(outcome) => Symbol::Truth(kind.means(self.algebra, track, outcome)?),
                None if name == "grundy" && kind == ValueKind::Grundy => Symbol::Number(Linear::on(track)),
                None if name == "at_start" => Symbol::Truth(self.is_start()?),
                None => Symbol::Unknown,
            };
            self.locals.push((name.to_owned(), symbol));
        }
        Ok(())
    }

    /// What follows is reached only where this holds.
    pub fn assume(&mut self, guard: Automaton) {
        self.guards.push(guard);
    }

    /// Between each position in which an ending holds, and its outcome. What follows is reached in the others.
    pub fn endings(&mut self) -> Result<Automaton> {
        let algebra = self.algebra;
        let track = self.shape.value(0);
        let is = |outcome| ValueKind::Outcome.means(algebra, track, outcome);
        let mut ended = algebra.truth(false);
        for ending in &self.model.spec.endings {
            let holds = self.truth(&ending.condition)?;
            let result = match ending.result {
                Verdict::Win => is(Outcome::Win)?,
                Verdict::Lose => is(Outcome::Lose)?,
                Verdict::Draw => is(Outcome::Draw)?,
                Verdict::Player(winner) => {
                    self.is_turn_of(winner)?.chooses(&is(Outcome::Win)?, &is(Outcome::Lose)?)?
                }
                Verdict::Points => return Err(blame(beyond(), &ending.span)),
            };
            ended = ended.or(&self.reached()?.and(&holds)?.and(&result)?)?;
            self.assume(holds.not());
        }
        Ok(ended)
    }

    fn reached(&self) -> Result<Automaton> {
        self.algebra.all(self.guards.iter().cloned().map(Ok))
    }

    fn is_turn_of(&self, player: usize) -> Result<Automaton> {
        Ok(if player == 0 { self.is_second()?.not() } else { self.is_second()? })
    }

    /// The positions that `canonical` leaves as they are.
    pub fn is_canonical(&mut self, span: &Span) -> Result<Automaton> {
        self.form_on(self.shape.here(), span)
    }

    /// Between a position and its canonical form, which is on the tracks after a move.
    pub fn form(&mut self, span: &Span) -> Result<Automaton> {
        self.form_on(self.shape.after(0), span)
    }

    fn form_on(&mut self, tracks: Vec<Track>, span: &Span) -> Result<Automaton> {
        let form = self.numbers_of(self.variables(), &self.is_second()?, span)?;
        self.shape.holds(self.algebra, &tracks, &form)
    }

    pub fn steps(&mut self, rules: &[Rule]) -> Result<Vec<Step>> {
        let reached = self.reached()?;
        let mut steps = Vec::new();
        for rule in rules {
            let may = rule.by.map_or(Ok(self.algebra.truth(true)), |player| self.is_turn_of(player))?;
            let own = self.provided(&may, |this| this.loops(rule, 0)).and_then(|moves| {
                moves.into_iter().map(|one| self.step(one, &reached, &rule.span)).collect::<Result<Vec<_>>>()
            });
            steps.extend(own.map_err(|error| if error.is_limit() { error } else { error.at(&rule.span) })?);
        }
        Ok(steps)
    }

    fn step(
        &self,
        Choice { when, tracks, value }: Choice<Parts>,
        reached: &Automaton,
        span: &Span,
    ) -> Result<Step> {
        let mut relation = when.and(reached)?;
        let mut parts = Vec::new();
        for (part, terms) in value.iter().enumerate() {
            let mut own = self.shape.here();
            let after = self.shape.after(part);
            for (term, Number { slots, .. }) in terms.iter().zip(&self.shape.numbers) {
                let (old, new) = (&mut own[slots.clone()], &after[slots.clone()]);
                if *term != self.algebra.on(old) {
                    old.copy_from_slice(new);
                    relation = relation.and(&self.algebra.puts(term, new)?)?;
                }
            }
            parts.push(own);
        }
        Ok(Step { relation: relation.for_some(&tracks)?, parts, span: span.clone() })
    }

    fn loops(&mut self, rule: &Rule, depth: usize) -> Result<Vec<Choice<Parts>>> {
        match rule.loops.get(depth) {
            Some((pattern, source)) => self.each(pattern, source, |this| this.loops(rule, depth + 1)),
            None => self.conditions(rule, 0, self.locals.len(), &mut vec![None; rule.lets.len()]),
        }
    }

    /// The conditions from this one on, and then the move. A `let` is worked out when the real rules do so.
    fn conditions(
        &mut self,
        rule: &Rule,
        index: usize,
        outer: usize,
        lets: &mut [Option<Symbol>],
    ) -> Result<Vec<Choice<Parts>>> {
        let condition = rule.conditions.get(index);
        let names = condition
            .map_or_else(|| rule.lets.iter().map(|own| own.name.as_str()).collect(), Expr::free_names);
        self.locals.truncate(outer);
        for ((binding, is_needed), known) in
            rule.lets.iter().zip(needed_lets(&rule.lets, &names)).zip(&mut *lets)
        {
            if is_needed && known.is_none() {
                *known = Some(self.value(&binding.value)?);
            }
            self.locals.extend(known.clone().map(|value| (binding.name.clone(), value)));
        }
        match condition {
            Some(condition) => {
                let holds = self.truth(condition)?;
                self.provided(&holds, |this| this.conditions(rule, index + 1, outer, lets))
            }
            None => match &rule.split {
                Some(parts) => {
                    let parts = self
                        .value(parts)
                        .and_then(|list| self.algebra.items(&list))
                        .map_err(|error| blame(error, &parts.span))?;
                    self.split(&parts, Vec::new(), &rule.span)
                }
                None => self.apply(rule).map(|numbers| vec![self.once(vec![numbers])]),
            },
        }
    }

    fn apply(&mut self, rule: &Rule) -> Result<Vec<Linear>> {
        let algebra = self.algebra;
        let mut next = self.variables();
        self.set(&mut next, &rule.set, Some(rule))?;
        self.assign(&mut next, &rule.add, |old, more| {
            Ok(Symbol::Number(algebra.number(old)?.plus(&algebra.number(more)?)))
        })?;
        let keeps_turn = rule.again.as_ref().map_or(Ok(algebra.truth(false)), |again| self.truth(again))?;
        self.numbers_of(next, &self.is_second()?.differs(&keeps_turn.not())?, &rule.span)
    }

    /// A move for each choice of the parts that may be left out.
    fn split(&mut self, parts: &[Case<Symbol>], so_far: Parts, span: &Span) -> Result<Vec<Choice<Parts>>> {
        if parts.len() > MOST_PARTS {
            return Err(
                span.error(phrase!("a proof takes splits into at most {count} parts", count = MOST_PARTS))
            );
        }
        let Some((part, rest)) = parts.split_first() else { return Ok(vec![self.once(so_far)]) };
        let mut moves = self.provided(&part.when.not(), |this| this.split(rest, so_far.clone(), span))?;
        moves.extend(self.provided(&part.when, |this| {
            let variables = if this.shape.variables.len() == 1 {
                vec![part.value.clone()]
            } else {
                this.algebra.fixed(&part.value)?
            };
            let numbers = this.numbers_of(variables, &this.algebra.truth(false), span)?;
            this.split(rest, [so_far, vec![numbers]].concat(), span)
        })?);
        Ok(moves)
    }

    /// The rules fail where two targets meet and a change is lost, and so no proof covers such a position.
    fn set(&mut self, next: &mut Variables, assignments: &[Assignment], rule: Option<&Rule>) -> Result<()> {
        self.assign(next, assignments, |_, new| Ok(new.clone()))?;
        for overlap in overlaps(assignments, rule, &self.model.spec.defines) {
            let [first, second] = [overlap.first, overlap.second].map(|index| &assignments[index].target);
            let meet = self.meeting(first, second)?;
            for group in overlap.loses.iter().filter(|_| !meet.is_empty()) {
                let differ = |this: &mut Self| {
                    group.iter().try_fold(meet.clone(), |all, pair| {
                        all.and(&this.truth(&Expr::new(
                            Kind::Compare(vec![Relation::Ne], pair.to_vec()),
                            second.span.clone(),
                        ))?)
                    })
                };
                let lost = self.under(&meet, differ)?;
                self.fails(lost, &second.span);
            }
        }
        Ok(())
    }

    /// Where one of two targets in the same variable is the other, or holds it.
    fn meeting(&mut self, first: &Expr, second: &Expr) -> Result<Automaton> {
        let (name, path) = first.as_target().ok_or_else(beyond)?;
        let (_, other) = second.as_target().ok_or_else(beyond)?;
        let mut whole = Expr::name(name, &first.span);
        let mut meet = self.algebra.truth(true);
        for (a, b) in path.into_iter().zip(other) {
            let list = self.value(&whole)?;
            let length = self.algebra.fixed(&list)?.len();
            let mut places =
                |index: &Expr| self.value(index).and_then(|at| self.places(length, &at, &index.span));
            let both = places(a)?.into_iter().zip(places(b)?).map(|(a, b)| a.and(&b));
            meet = meet.and(&self.algebra.any(both)?)?;
            whole = whole.index(a.clone());
        }
        Ok(meet)
    }

    fn assign(
        &mut self,
        next: &mut Variables,
        assignments: &[Assignment],
        change: impl Fn(&Symbol, &Symbol) -> Result<Symbol>,
    ) -> Result<()> {
        for Assignment { target, value } in assignments {
            let (name, path) = target.as_target().ok_or_else(beyond)?;
            let index = self.shape.variables.iter().position(|(own, _)| **own == *name).ok_or_else(beyond)?;
            let new = self.value(value)?;
            next[index] = self
                .changed(&next[index], &path, &|old| change(old, &new))
                .map_err(|error| blame(error, &value.span))?;
        }
        Ok(())
    }

    /// The numbers of a position's canonical form.
    fn numbers_of(
        &mut self,
        mut variables: Variables,
        is_second: &Automaton,
        span: &Span,
    ) -> Result<Vec<Linear>> {
        let own = self.named(variables.clone(), is_second);
        let (state, locals) = (std::mem::replace(&mut self.state, own), std::mem::take(&mut self.locals));
        let settled = self.set(&mut variables, &self.model.spec.canonical, None);
        (self.state, self.locals) = (state, locals);
        settled?;
        let mut numbers =
            self.params().iter().map(|(_, param)| self.algebra.number(param)).collect::<Result<_>>()?;
        for (symbol, (name, like)) in variables.iter().zip(&self.shape.variables) {
            self.flatten(symbol, like, &mut numbers).map_err(|_| {
                span.error(phrase!(
                    "a proof needs `{name}` to stay a number, or a list of the same length",
                    name = &**name
                ))
            })?;
        }
        numbers.extend(self.shape.turn().map(|_| self.algebra.count(is_second)));
        Ok(numbers)
    }

    fn flatten(&self, symbol: &Symbol, like: &Value, numbers: &mut Vec<Linear>) -> Result<()> {
        let Value::List(likes) = like else {
            return self.algebra.number(symbol).map(|term| numbers.push(term));
        };
        let items = Some(self.algebra.fixed(symbol)?)
            .filter(|items| items.len() == likes.len())
            .ok_or_else(beyond)?;
        items.iter().zip(likes.iter()).try_for_each(|(item, like)| self.flatten(item, like, numbers))
    }
}
