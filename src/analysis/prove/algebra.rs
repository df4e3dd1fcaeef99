//! Arithmetic on terms, and comparisons of them as automata.
//!
//! What is not linear gets a track of its own, with a definition that gives it just one number whatever is on the
//! other tracks. A comparison forgets those tracks again, so no automaton that leaves here reads one.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use super::automaton::{Automaton, Digitwise, Effort, Sign, Track};
use super::linear::Linear;
use super::modulus::Modulus;
use crate::base::diag::{Diagnostic, Result};
use crate::phrase;

/// One of some values, of which just one applies.
#[derive(Clone)]
pub struct Case<T> {
    pub when: Automaton,
    pub value: T,
}

enum Definition {
    /// Between its own track and lower ones.
    Relation(Automaton),
    Cases(Vec<Case<Linear>>),
    Greatest(Vec<Linear>),
    Remainder {
        dividend: Linear,
        divisor: i128,
    },
    /// The modulus times another track.
    Multiple(Track),
}

/// A number that may be any, on tracks of its own.
pub struct Unknown {
    pub term: Linear,
    pub tracks: Vec<Track>,
    /// Where they hold a number.
    pub is_valid: Automaton,
}

/// The translator words it, as it knows the expression.
pub fn beyond() -> Diagnostic {
    Diagnostic::error(phrase!("this is out of reach of a proof"))
}

pub struct Algebra {
    pub effort: Rc<Effort>,
    next: Cell<Track>,
    definitions: RefCell<HashMap<Track, Rc<Definition>>>,
    modulus: Option<Modulus>,
    /// For some tracks, the term that is the modulus times them.
    multiples: RefCell<HashMap<Track, Linear>>,
}

impl Algebra {
    /// It makes up tracks from `first` on.
    pub fn new(effort: Rc<Effort>, first: Track, modulus: Option<Linear>) -> Self {
        let (definitions, multiples) = Default::default();
        Algebra { effort, next: Cell::new(first), definitions, modulus: modulus.map(Modulus::new), multiples }
    }

    /// The number that is on one track, or whose quotient and remainder are on two.
    pub fn on(&self, tracks: &[Track]) -> Linear {
        match (tracks, &self.modulus) {
            (&[quotient, remainder], Some(modulus)) => {
                modulus.add_remainder(remainder);
                self.multiple(quotient).plus(&Linear::on(remainder))
            }
            _ => Linear::on(tracks[0]),
        }
    }

    /// Where such tracks hold a number. Nothing that reads them means anything elsewhere.
    pub fn holds_number(&self, tracks: &[Track]) -> Result<Automaton> {
        let (&[_, remainder], Some(modulus)) = (tracks, &self.modulus) else { return Ok(self.truth(true)) };
        let remainder = Linear::on(remainder);
        self.at_most(&0.into(), &remainder)?.and(&self.below(&remainder, &modulus.size)?)
    }

    /// Where they hold this one.
    pub fn puts(&self, term: &Linear, tracks: &[Track]) -> Result<Automaton> {
        self.equal(&self.on(tracks), term)?.and(&self.holds_number(tracks)?)
    }

    /// A new number, in the form in which it can be compared with `others`.
    pub fn unknown(&self, others: &[&Linear]) -> Result<Unknown> {
        let is_divided = self.modulus.as_ref().is_some_and(|modulus| {
            let mut tracks = others.iter().flat_map(|other| other.weights.keys());
            tracks.all(|&track| modulus.bounds(track) || self.definition(track).is_some())
        });
        let tracks = Vec::from_iter((0..=usize::from(is_divided)).map(|_| self.fresh()));
        Ok(Unknown { term: self.on(&tracks), is_valid: self.holds_number(&tracks)?, tracks })
    }

    pub fn is_modulus(&self, term: &Linear) -> bool {
        self.modulus.as_ref().is_some_and(|modulus| modulus.size == *term)
    }

    pub fn times_modulus(&self, term: &Linear) -> Result<Linear> {
        let of_constant = self.modulus.as_ref().ok_or_else(beyond)?.size.times(term.constant)?;
        let mut weights = term.weights.iter();
        weights.try_fold(of_constant, |sum, (&track, &weight)| {
            Ok(sum.plus(&self.multiple(track).times(weight)?))
        })
    }

    /// The quotient and the remainder.
    pub fn divided_by_modulus(&self, term: &Linear) -> Result<[Linear; 2]> {
        let size = &self.modulus.as_ref().ok_or_else(beyond)?.size;
        let (quotient, rest) = self.apart(term);
        let (mut quotients, mut remainders) = (Vec::new(), Vec::new());
        for more in self.quotients(&rest)? {
            let remainder = rest.minus(&size.times(more)?);
            let when = self.at_most(&0.into(), &remainder)?.and(&self.below(&remainder, size)?)?;
            quotients.push(Case { when: when.clone(), value: quotient.plus(&more.into()) });
            remainders.push(Case { when, value: remainder });
        }
        Ok([self.cases(quotients), self.cases(remainders)])
    }

    fn multiple(&self, track: Track) -> Linear {
        self.multiples
            .borrow_mut()
            .entry(track)
            .or_insert_with(|| self.define(Definition::Multiple(track)))
            .clone()
    }

    /// A term as so many times the modulus, and the rest.
    fn apart(&self, term: &Linear) -> (Linear, Linear) {
        let (mut quotient, mut rest) = (Vec::new(), term.clone());
        rest.weights.retain(|&track, &mut weight| match self.definition(track).as_deref() {
            Some(&Definition::Multiple(of)) => {
                quotient.push((of, weight));
                false
            }
            _ => true,
        });
        (Linear::weighing(quotient), rest)
    }

    fn quotients(&self, rest: &Linear) -> Result<std::ops::RangeInclusive<i128>> {
        self.modulus.as_ref().and_then(|modulus| modulus.quotients(rest)).ok_or_else(beyond)
    }

    /// A track above all that are in use.
    pub fn fresh(&self) -> Track {
        self.next.replace(self.next.get() + 1)
    }

    pub fn truth(&self, holds: bool) -> Automaton {
        Automaton::constant(&self.effort, holds)
    }

    pub fn all(&self, relations: impl IntoIterator<Item = Result<Automaton>>) -> Result<Automaton> {
        relations.into_iter().try_fold(self.truth(true), |so_far, next| so_far.and(&next?))
    }

    pub fn any(&self, relations: impl IntoIterator<Item = Result<Automaton>>) -> Result<Automaton> {
        relations.into_iter().try_fold(self.truth(false), |so_far, next| so_far.or(&next?))
    }

    pub fn equal(&self, a: &Linear, b: &Linear) -> Result<Automaton> {
        self.has_sign(&a.minus(b), Sign::Zero)
    }

    pub fn at_most(&self, a: &Linear, b: &Linear) -> Result<Automaton> {
        self.has_sign(&a.minus(b), Sign::AtMostZero)
    }

    pub fn below(&self, a: &Linear, b: &Linear) -> Result<Automaton> {
        Ok(self.at_most(b, a)?.not())
    }

    /// With both ends in.
    pub fn between(&self, term: &Linear, least: i128, most: i128) -> Result<Automaton> {
        self.at_most(&least.into(), term)?.and(&self.at_most(term, &most.into())?)
    }

    pub fn is_power_of_two(&self, term: &Linear) -> Result<Automaton> {
        self.below(&0.into(), term)?.and(&self.equal(&self.without_lowest_one(term)?, &0.into())?)
    }

    pub fn without_lowest_one(&self, term: &Linear) -> Result<Linear> {
        self.digitwise(Digitwise::And, &[term.clone(), term.minus(&1.into())])
    }

    /// 1 where it holds, and else 0.
    pub fn count(&self, truth: &Automaton) -> Linear {
        self.cases(vec![
            Case { when: truth.clone(), value: 1.into() },
            Case { when: truth.not(), value: 0.into() },
        ])
    }

    pub fn cases(&self, mut cases: Vec<Case<Linear>>) -> Linear {
        cases.retain(|case| !case.when.is_empty());
        match cases.iter().all(|case| case.value == cases[0].value) {
            true => cases.swap_remove(0).value,
            false => self.define(Definition::Cases(cases)),
        }
    }

    /// There must be some.
    pub fn greatest(&self, mut terms: Vec<Linear>) -> Linear {
        let constant = terms.iter().filter_map(Linear::as_constant).max();
        terms.retain(|term| term.as_constant().is_none());
        terms.extend(constant.map(Linear::from));
        if terms.len() == 1 { terms.swap_remove(0) } else { self.define(Definition::Greatest(terms)) }
    }

    pub fn least(&self, terms: Vec<Linear>) -> Linear {
        self.greatest(terms.iter().map(Linear::negated).collect()).negated()
    }

    pub fn absolute(&self, term: &Linear) -> Linear {
        self.greatest(vec![term.clone(), term.negated()])
    }

    /// The least power of two that is above a number that is not negative.
    pub fn power_above(&self, term: &Linear) -> Result<Linear> {
        let track = self.fresh();
        let power = Linear::on(track);
        let bound = self.greatest(vec![term.times(2)?, 1.into()]);
        let relation =
            self.all([self.is_power_of_two(&power), self.below(term, &power), self.at_most(&power, &bound)])?;
        Ok(self.define_by(track, &relation))
    }

    pub fn digitwise(&self, operation: Digitwise, terms: &[Linear]) -> Result<Linear> {
        let constant = terms
            .iter()
            .filter_map(Linear::as_constant)
            .fold(operation.identity(), |a, b| operation.of(a, b));
        let mut terms = Vec::from_iter(terms.iter().filter(|term| term.as_constant().is_none()).cloned());
        terms.extend((constant != operation.identity() || terms.is_empty()).then(|| constant.into()));
        if terms.len() == 1 {
            return Ok(terms.swap_remove(0));
        }
        let mut operands = Vec::new();
        let mut stand_ins = Vec::new();
        for term in terms {
            let own = term
                .as_track()
                .filter(|track| !operands.contains(track) && self.definition(*track).is_none());
            let track = own.unwrap_or_else(|| self.fresh());
            operands.push(track);
            stand_ins.extend(own.is_none().then_some((track, term)));
        }
        operands.sort_unstable();
        let result = self.fresh();
        let mut relation = Automaton::digitwise(&self.effort, operation, &operands, result)?;
        for (track, term) in stand_ins {
            relation = relation.and(&self.equal(&Linear::on(track), &term)?)?.for_some(&[track])?;
        }
        Ok(self.define_by(result, &relation))
    }

    /// Rounds down, as Python does. `divisor` is not 0.
    pub fn quotient(&self, term: &Linear, divisor: i128) -> Result<Linear> {
        match term.as_constant() {
            _ if divisor < 0 => self.quotient(&term.negated(), -divisor),
            _ if divisor == 1 => Ok(term.clone()),
            Some(constant) => Ok(constant.div_euclid(divisor).into()),
            None => {
                let track = self.fresh();
                let remainder = term.minus(&Linear::on(track).times(divisor)?);
                Ok(self.define_by(track, &self.between(&remainder, 0, divisor - 1)?))
            }
        }
    }

    /// It has the sign of `divisor`, as in Python.
    pub fn remainder(&self, term: &Linear, divisor: i128) -> Result<Linear> {
        match term.as_constant() {
            _ if divisor < 0 => Ok(self.remainder(&term.negated(), -divisor)?.negated()),
            Some(constant) => Ok(constant.rem_euclid(divisor).into()),
            // A mask takes a state for each digit, and a division one for each remainder.
            None if divisor.count_ones() == 1 => {
                self.digitwise(Digitwise::And, &[term.clone(), (divisor - 1).into()])
            }
            None => Ok(self.define(Definition::Remainder { dividend: term.clone(), divisor })),
        }
    }

    fn define(&self, definition: Definition) -> Linear {
        let track = self.fresh();
        self.definitions.borrow_mut().insert(track, Rc::new(definition));
        Linear::on(track)
    }

    /// The number on a fresh track that `relation` already reads.
    fn define_by(&self, track: Track, relation: &Automaton) -> Linear {
        self.definitions.borrow_mut().insert(track, Rc::new(Definition::Relation(relation.clone())));
        Linear::on(track)
    }

    fn definition(&self, track: Track) -> Option<Rc<Definition>> {
        self.definitions.borrow().get(&track).cloned()
    }

    fn has_sign(&self, term: &Linear, sign: Sign) -> Result<Automaton> {
        let defined = term.weights.keys().filter_map(|&track| Some((track, self.definition(track)?)));
        let defined = Vec::from_iter(defined.filter(|(_, own)| !matches!(**own, Definition::Multiple(_))));
        // Asking of each case, or of each operand of a `max`, is far cheaper than working its number out. Beside a
        // modulus it is the only way.
        for (track, definition) in defined.iter().filter(|_| defined.len() == 1 || self.modulus.is_some()) {
            let weight = term.weights[track];
            let with = |own: &Linear| Ok(term.plus(&own.minus(&Linear::on(*track)).times(weight)?));
            match &**definition {
                Definition::Cases(cases) => {
                    return self.any(
                        cases.iter().map(|case| case.when.and(&self.has_sign(&with(&case.value)?, sign)?)),
                    );
                }
                Definition::Greatest(_) if sign == Sign::Zero => {
                    return self
                        .all([term, &term.negated()].map(|side| self.has_sign(side, Sign::AtMostZero)));
                }
                Definition::Greatest(terms) => {
                    let each = terms.iter().map(|own| self.has_sign(&with(own)?, sign));
                    return if weight > 0 { self.all(each) } else { self.any(each) };
                }
                Definition::Remainder { dividend, divisor } => {
                    let quotient = self.fresh();
                    let remainder = dividend.minus(&Linear::on(quotient).times(*divisor)?);
                    let both =
                        [self.between(&remainder, 0, divisor - 1), self.has_sign(&with(&remainder)?, sign)];
                    return self.all(both)?.for_some(&[quotient]);
                }
                Definition::Relation(_) | Definition::Multiple(_) => {}
            }
        }
        let (quotient, rest) = self.apart(term);
        if quotient.as_constant().is_none() {
            return self.has_sign_by_quotient(&quotient, &rest, sign);
        }
        let mut relation = Automaton::linear(&self.effort, &term.weights, term.constant, sign)?;
        for (track, definition) in defined {
            relation = relation.and(&self.relation(track, &definition)?)?.for_some(&[track])?;
        }
        Ok(relation)
    }

    /// Of `modulus × quotient + rest`.
    fn has_sign_by_quotient(&self, quotient: &Linear, rest: &Linear, sign: Sign) -> Result<Automaton> {
        let near = self.quotients(rest)?;
        let far_below = match sign {
            Sign::Zero => self.truth(false),
            Sign::AtMostZero => self.below(quotient, &(-near.end()).into())?,
        };
        let each = near.map(|more| {
            let left = rest.minus(&self.times_modulus(&more.into())?);
            self.equal(quotient, &(-more).into())?.and(&self.has_sign(&left, sign)?)
        });
        self.any(each)?.or(&far_below)
    }

    /// The definition of a track, as a relation between it and tracks that have none.
    fn relation(&self, track: Track, definition: &Definition) -> Result<Automaton> {
        if let Definition::Relation(relation) = definition {
            return Ok(relation.clone());
        }
        let twin = self.fresh();
        let relation = self.equal(&Linear::on(twin), &Linear::on(track))?;
        Ok(relation.moved(|own| if own == twin { track } else { own }))
    }
}
