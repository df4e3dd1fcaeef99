//! An audit for people: what was checked, and the verdict.

use super::findings::colour;
use super::item::{self, Item, Mark};
use super::proof_text;
use crate::analysis::audit::against::DrawingCheck;
use crate::analysis::audit::among::Among;
use crate::analysis::audit::canonical::Merging;
use crate::analysis::audit::colours::Colouring;
use crate::analysis::audit::kind::Colour;
use crate::analysis::audit::run::Audit;
use crate::analysis::audit::trial::Trial;
use crate::base::words::{Control, Phrase, Voice, listing, shorten};
use crate::expr::Value;
use crate::game::Outcome;
use crate::phrase;
use crate::report::outline::{self, Block};
use crate::report::words::{code, inline, inline_phrase};
use crate::solve::Size;
use crate::spec::Spec;

/// The characters that are shown of a parameter's value.
const PARAM_CHARACTERS: usize = 40;

impl Audit<'_> {
    /// What was checked, and how each check came out. [`messages`](Audit::messages) has the details.
    pub fn checklist(&self, voice: impl Into<Voice>) -> String {
        outline::to_text(&self.outline(voice.into())) + "\n\n"
    }

    pub(crate) fn outline(&self, voice: Voice) -> Vec<Block> {
        let solved =
            if self.subject.cases.solution.is_by_parts() { Among::SingleParts } else { Among::Positions };
        let size = match self.subject.cases.solution.size() {
            Some(Size { positions, moves }) => {
                phrase!("{cases} and {moves} move{s}", cases = solved.count(positions), moves)
            }
            None => phrase!("the start alone"),
        };
        let spec = &self.subject.model.spec;
        let title = Phrase::from(inline(&spec.name)).then(with_params(size, spec));
        let icg = match self.icg.holds() {
            true => phrase!("It is an impartial combinatorial game:"),
            false => phrase!("It is not an impartial combinatorial game:"),
        };
        let claims = self.claims.iter().map(|claim| of_trial(claim, spec));
        let strategies = self.strategies.iter().map(|strategy| of_trial(strategy, spec));
        let searched = phrase!(
            "Not checked: all but the claims. The game is too large, so a search solved just its start."
        );
        outline::joined([
            vec![Block::text(title, voice)],
            if self.is_start_only() { Vec::new() } else { item::section(icg, self.icg_items(), voice) },
            item::of_checks(claims, strategies, voice),
            item::section(phrase!("Canonical form:"), self.mergings.iter().flat_map(of_merging), voice),
            item::section(phrase!("Drawing:"), self.comparison.iter().flat_map(of_drawing), voice),
            proof_text::outline(self, voice),
            Vec::from_iter(self.is_start_only().then(|| Block::text(searched, voice))),
            Vec::from_iter(self.unchecked().map(|line| Block::text(line, voice))),
        ])
    }

    /// What a claim or strategy that holds here, and is not proved, says nothing about.
    fn unchecked(&self) -> Option<Phrase> {
        let is_only_checked = self.claims.iter().any(Trial::is_only_checked)
            || self.strategies.iter().any(Trial::is_only_checked);
        let params = Vec::from_iter(self.subject.model.spec.params());
        if !is_only_checked || params.is_empty() || !self.ok() {
            return None;
        }
        let names = listing(&Vec::from_iter(params.iter().map(|(name, _)| name)));
        let line = phrase!("Not checked: other values of {names}.", names);
        let range = params.iter().find_map(|param| match *param {
            (name, &Value::Int(value @ 2..)) => Some(format!("{name}=1..{value}")),
            _ => None,
        });
        let advice = range.map(|range| {
            phrase!(
                "With {flag}, a range such as `{range}` audits each game.",
                flag = Control::Parameter,
                range
            )
        });
        Phrase::paragraph([line].into_iter().chain(advice))
    }

    /// Each way in which it is not an impartial combinatorial game.
    pub(super) fn icg_breaches(&self) -> Vec<Phrase> {
        self.icg_items()
            .into_iter()
            .filter(|item| !matches!(item.mark, Mark::Holds))
            .map(|item| item.text)
            .collect()
    }

    fn icg_items(&self) -> Vec<Item> {
        let conditions = [
            phrase!("both players have the same moves"),
            phrase!("no position repeats in a play"),
            phrase!("there is no draw"),
        ];
        let broken = Mark::of_breach(self.options);
        let item = |(condition, breach): (Phrase, Option<Phrase>)| match breach {
            Some(breach) => broken.beside(breach),
            None => Mark::Holds.beside(condition),
        };
        let for_points = self
            .icg
            .has_scores
            .then(|| broken.beside(phrase!("it is played for points, not for the last move")));
        conditions.into_iter().zip(self.icg.breaches(&self.subject)).map(item).chain(for_points).collect()
    }

    /// Whether it passed, with the counts of errors and warnings, as in `failed, with 1 error`.
    pub fn verdict(&self) -> Phrase {
        item::verdict(self.ok(), self.errors(), self.warnings())
    }
}

fn with_params(what: Phrase, spec: &Spec) -> Phrase {
    let param = |(name, value): (&str, &Value)| {
        inline(&format!("{name} = {}", shorten(&value.to_string(), PARAM_CHARACTERS)))
    };
    match Vec::from_iter(spec.params().map(param)).join(", ") {
        params if params.is_empty() => what,
        params => phrase!("{what}, with {params}", what, params),
    }
}

fn of_trial<Why>(trial: &Trial<Why>, spec: &Spec) -> Item {
    let among = trial.among;
    let item = match &trial.skipped {
        Some(when) => Mark::Skipped.beside(phrase!("only when {condition}", condition = code(when))),
        None if trial.failures > 0 => Mark::Fails.beside(among.fails_in(trial.failures, trial.checked)),
        None if let Some(proof) = &trial.proof => {
            let mark = if trial.fails() { Mark::Fails } else { Mark::Holds };
            mark.beside(proof_text::summary(proof, among.checked_on(trial.checked)))
        }
        None if trial.checked == 0 => Item::unchecked(among),
        None => Mark::Holds.beside(with_params(among.checked_on(trial.checked), spec)),
    };
    item.named(&trial.name)
}

fn of_drawing(compared: &DrawingCheck) -> Vec<Item> {
    let mut items = vec![of_comparison(compared)];
    if let Some(count @ 1..) = compared.left_out {
        items.push(
            Mark::Skipped
                .beside(phrase!("what it leaves out was not checked: {count} position{s} or move{s}", count)),
        );
    }
    if let count @ 1.. = compared.cut_labels {
        items.push(
            Mark::Skipped.beside(phrase!("the further lines of {count} label{s} were not checked", count)),
        );
    }
    let meaning = |(outcome, own): &(Outcome, Colour)| {
        phrase!("{colour} for {outcome}", colour = colour(own), outcome = outcome.noun())
    };
    items.extend(match &compared.colouring {
        Colouring::Unused => None,
        Colouring::TooMany => {
            Some(Mark::Skipped.beside(phrase!("its colours were not checked, as it has more than three")))
        }
        Colouring::Means(meanings) => {
            let mark = if compared.differences == 0 { Mark::Holds } else { Mark::Blank };
            Some(mark.beside(phrase!(
                "its colours were read as {meanings}",
                meanings = Phrase::list(meanings.iter().map(meaning))
            )))
        }
    });
    items
}

fn of_comparison(compared: &DrawingCheck) -> Item {
    let rules = inline(&compared.rules);
    let Size { positions, moves } = compared.drawn;
    match compared.differences {
        0 => Mark::Holds.beside(phrase!(
            "its {positions} position{s} and {moves} move{s} are those of {rules}",
            positions,
            moves,
            rules
        )),
        count => Mark::Fails.beside(phrase!("it differs from {rules} in {count} place{s}", rules, count)),
    }
}

fn of_merging(Merging { holds, review }: &Merging) -> Vec<Item> {
    let checked = Among::UnmergedPositions.checked_on(review.positions);
    let item = match review.shortfall.as_ref().map(|shortfall| inline_phrase(&shortfall.reason())) {
        _ if review.fault.is_some() => {
            return vec![Mark::Fails.beside(phrase!(
                "it changes the game, so no other check here is of the game that the rules give"
            ))];
        }
        _ if !holds => Mark::Fails.beside(phrase!("see below")),
        None => Mark::Holds.beside(phrase!("it keeps each outcome: {checked}", checked)),
        Some(reason) if review.positions > 0 => {
            Mark::Holds.beside(phrase!("only partly, as {reason}: {checked}", reason, checked))
        }
        Some(reason) => Mark::Skipped.beside(phrase!("outcomes were not compared: {reason}", reason)),
    };
    [item].into_iter().chain(review.loss().map(|loss| Mark::Blank.beside(loss))).collect()
}
