//! The positions that a proof is about: a set that holds the roots, and that no move leaves.

use super::automaton::Automaton;
use super::freedom;
use super::relations::Relations;
use super::shape::{Number, OTHERS, Role};
use super::statement::bare;
use super::translate::Step;
use crate::base::diag::{Diagnostic, Result};
use crate::base::words::{Phrase, shorten};
use crate::expr::{Expr, Value};
use crate::phrase;

/// The characters of a parameter's value, or of a `domain`, that are told.
const TOLD: usize = 60;

pub struct Scope {
    pub positions: Automaton,
    /// The least value of each number, unless `domain` says what they may be.
    least: Option<Vec<i64>>,
    /// A further condition, as it is written.
    narrowed_by: Option<String>,
}

impl Scope {
    pub fn new(game: &Relations<'_>) -> Result<Self> {
        let Relations { shape, model, .. } = game;
        let roots = (0..game.graph.roots as u32).map(|root| game.row(root)).collect::<Result<Vec<_>>>()?;
        let shaped = shaped(game)?;
        let mut translator = game.translator()?;
        let domain = model.spec.domain.as_ref().map(|domain| translator.truth(domain)).transpose()?;
        game.rule_out(&std::mem::take(&mut translator.faults), &shaped)?;
        let is_canonical = translator.is_canonical(&model.spec.span)?;
        let scope = match domain {
            Some(domain) => {
                Scope { positions: domain.and(&shaped)?.and(&is_canonical)?, least: None, narrowed_by: None }
            }
            None => Self::from_least(game, &shaped.and(&is_canonical)?, &roots)?,
        };
        game.rule_out(&translator.faults, &scope.positions)?;
        game.rule_out(&game.faults, &scope.positions)?;
        if let Some(root) = roots.iter().position(|row| !scope.positions.accepts(&shape.values(row, 0))) {
            let state = game.cases.state(root as u32).to_string();
            let place = model.spec.domain.as_ref().map_or(&model.spec.span, |domain| &domain.span);
            return Err(with_domain_hint(
                place.error(phrase!("the game has the position {state}, which is outside the scope", state)),
            ));
        }
        scope.if_closed(game)
    }

    /// The positions among these, from 0 up unless the spec has a `domain`. It fails if a move leaves them.
    pub fn exactly(game: &Relations<'_>, positions: &Automaton) -> Result<Self> {
        let Relations { algebra, shape, model, .. } = game;
        let bounded = shape.terms(algebra, &shape.here()).into_iter().filter(|_| model.spec.domain.is_none());
        let natural = algebra.all(bounded.map(|term| algebra.at_most(&0.into(), &term)))?;
        let scope = Scope {
            positions: positions.and(&shaped(game)?)?.and(&natural)?,
            least: None,
            narrowed_by: None,
        };
        game.rule_out(&game.faults, &scope.positions)?;
        scope.if_closed(game)
    }

    /// Those of its positions where a condition holds. It fails if a move leaves them.
    pub fn narrowed(self, game: &Relations<'_>, condition: &Expr) -> Result<Self> {
        let mut translator = game.translator()?;
        let positions = self.positions.and(&translator.truth(condition)?)?;
        game.rule_out(&translator.faults, &self.positions)?;
        let scope = Scope { positions, narrowed_by: Some(bare(condition)), ..self };
        scope.if_closed(game)
    }

    pub fn is_narrowed(&self) -> bool {
        self.narrowed_by.is_some()
    }

    /// Each number is from 1 up if no root has 0 there and no move leads to that, and else from 0 up.
    fn from_least(game: &Relations<'_>, shaped: &Automaton, roots: &[Vec<i64>]) -> Result<Self> {
        let Relations { algebra, shape, .. } = game;
        let roots = roots
            .iter()
            .map(|row| shape.read(&shape.values(row, 0), &shape.here()))
            .collect::<Result<Vec<_>>>()?;
        let is_positive = |(index, number): (usize, &Number)| {
            number.role == Role::Count && roots.iter().all(|root| root[index] > 0)
        };
        let mut least =
            Vec::from_iter(shape.numbers.iter().enumerate().map(|own| i64::from(is_positive(own))));
        loop {
            let bounds = shape.terms(algebra, &shape.here()).into_iter().zip(&least);
            let bounded = algebra
                .all(bounds.map(|(term, &least)| algebra.at_most(&i128::from(least).into(), &term)))?;
            let positions = bounded.and(shaped)?;
            let before = least.clone();
            for step in &game.steps {
                let moves = step.relation.and(&positions)?;
                for (index, term) in
                    step.parts.iter().flat_map(|tracks| shape.terms(algebra, tracks).into_iter().enumerate())
                {
                    if least[index] > 0 && !moves.and(&algebra.at_most(&term, &0.into())?)?.is_empty() {
                        least[index] = 0;
                    }
                }
            }
            if least == before {
                return Ok(Scope { positions, least: Some(least), narrowed_by: None });
            }
        }
    }

    /// Fails if a move leaves it.
    fn if_closed(self, game: &Relations<'_>) -> Result<Self> {
        game.steps.iter().try_for_each(|step| self.check_kept(game, step))?;
        Ok(self)
    }

    fn check_kept(&self, game: &Relations<'_>, step: &Step) -> Result<()> {
        let shape = &game.shape;
        for (part, tracks) in step.parts.iter().enumerate() {
            let leaving =
                step.relation.and(&self.positions)?.and_not(&shape.moved(&self.positions, tracks, part))?;
            if let Some(example) = leaving.example()? {
                let [from, to] = [shape.state(&example, &shape.here())?, shape.state(&example, tracks)?]
                    .map(|state| state.to_string());
                return Err(with_domain_hint(step.span.error(phrase!(
                    "this rule leads from {from} to {to}, which is outside the scope",
                    from,
                    to
                ))));
            }
        }
        Ok(())
    }

    /// Such as "any stones >= 0, with m = 3". It names the parameters that the rules read, or any of `more`.
    pub fn words(&self, game: &Relations<'_>, more: &[&str]) -> Phrase {
        let (spec, shape) = (&game.model.spec, &game.shape);
        let variables = shape.variables.iter().filter(|(name, _)| &**name != OTHERS);
        let mut each = Vec::from_iter(variables.map(|(name, like)| self.of_variable(game, name, like)));
        for number in &shape.numbers {
            if let Role::Parameter { least, .. } = number.role {
                each.push(phrase!("any {name}", name = format!("{} >= {least}", number.name)));
            }
        }
        each.extend(spec.players.as_ref().map(|_| phrase!("either player to move")));
        let mut words = Phrase::list(each);
        let conditions = spec.domain.iter().map(bare).chain(self.narrowed_by.clone());
        let conditions = Vec::from_iter(conditions.map(|condition| shorten(&condition, TOLD)));
        if !conditions.is_empty() {
            words = phrase!("{scope} where {condition}", scope = words, condition = conditions.join(", "));
        }
        if !spec.canonical.is_empty() {
            words = phrase!("{scope}, in canonical form", scope = words);
        }
        let fixed = freedom::read(spec, more).into_iter().filter(|name| !game.freedom.params.contains(name));
        let fixed = Vec::from_iter(
            fixed.map(|name| format!("{name} = {}", shorten(&spec.params[name].value.to_string(), TOLD))),
        );
        if fixed.is_empty() {
            words
        } else {
            phrase!("{scope}, with {fixed}", scope = words, fixed = fixed.join(", "))
        }
    }

    fn of_variable(&self, game: &Relations<'_>, name: &str, like: &Value) -> Phrase {
        let numbers = game.shape.numbers.iter().enumerate();
        let own = Vec::from_iter(numbers.filter(|(_, number)| number.belongs_to(name)));
        let is_positive = |index: usize| self.least.as_ref().is_some_and(|least| least[index] > 0);
        let positive = own.iter().filter(|(index, _)| is_positive(*index));
        let positive =
            Vec::from_iter(positive.map(|(_, number)| format!("{} >= 1", game.shape.called(number))));
        let bounded = match positive.len() {
            0 => name.to_owned(),
            count if count == own.len() => format!("{name} >= 1"),
            _ => format!("{name} ({})", positive.join(", ")),
        };
        match like {
            Value::List(_) if game.shape.has_others() => phrase!("any number of {name}", name = bounded),
            Value::List(items) => phrase!("any {count} {name}", count = items.len(), name = bounded),
            Value::Int(_) if self.least.is_some() => {
                phrase!("any {name}", name = format!("{name} >= {}", positive.len()))
            }
            _ => phrase!("any {name}", name),
        }
    }
}

/// The positions whose numbers are what their roles allow.
pub fn shaped(Relations { algebra, shape, .. }: &Relations<'_>) -> Result<Automaton> {
    let here = shape.here();
    algebra.all(shape.numbers.iter().map(|number| {
        let tracks = &here[number.slots.clone()];
        let term = algebra.on(tracks);
        algebra.holds_number(tracks)?.and(&match number.role {
            Role::Count => algebra.truth(true),
            Role::Flag => algebra.between(&term, 0, 1)?,
            Role::Parameter { least, .. } => algebra.at_most(&i128::from(least).into(), &term)?,
            Role::Others => algebra.at_most(&0.into(), &term)?,
        })
    }))
}

fn with_domain_hint(error: Diagnostic) -> Diagnostic {
    error.hint(phrase!("say under `domain` which positions can come up, as in `domain: 0 <= a <= b`"))
}
