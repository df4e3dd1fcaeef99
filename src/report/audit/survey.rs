//! The audits of one spec over ranges of its parameters, added up.

use super::digest::{Breach, Digest};
use super::results::Check;
use crate::analysis::audit::among::Among;
use crate::analysis::audit::finding::Finding;
use crate::analysis::audit::kind::FindingKind;
use crate::analysis::audit::run::{Audit, Options};
use crate::analysis::prove::Proof;
use crate::analysis::table::{Combination, Sweep};
use crate::base::diag::{Diagnostic, Result};
use crate::expr::Value;
use crate::solve::{Family, Instance, Size};

/// What the audits of many games of one spec found. Each failure names the first game in which it was seen.
pub struct Survey<'s> {
    pub(super) sweeps: &'s [Sweep],
    pub(super) name: String,
    pub(super) options: Options,
    pub(super) games: usize,
    /// How many of them were too large for more than a search from the start.
    pub(super) searched: usize,
    pub(super) size: Size,
    pub(super) by_parts: bool,
    pub(super) claims: Vec<Total<'s>>,
    pub(super) strategies: Vec<Total<'s>>,
    pub(super) not_icg: Option<Seen<'s, Breach>>,
    /// One for each kind and place.
    pub(super) findings: Vec<Seen<'s, Finding>>,
    /// The games that met a limit, and so were not audited.
    pub(super) unchecked: Option<Seen<'s, Diagnostic>>,
    /// The first limit that cut a proof short.
    cut_proof: Option<Diagnostic>,
    first_failure: Option<Combination<'s>>,
}

/// Something that is so in some of the games.
pub(super) struct Seen<'s, T> {
    pub first: Combination<'s>,
    /// As it is there.
    pub what: T,
    pub games: usize,
}

/// How one claim or strategy fared in all.
pub(super) struct Total<'s> {
    /// With the sums of the counts, and the counterexample and proof of the first game in which it fails.
    pub check: Check,
    pub among: Among,
    /// The games in which it was checked on some position, or refuted; and those in which it was proved.
    pub games: usize,
    pub proved: usize,
    pub failure: Option<Seen<'s, Diagnostic>>,
}

fn see<'s, T>(seen: &mut Option<Seen<'s, T>>, game: &Combination<'s>, what: T) {
    seen.get_or_insert_with(|| Seen { first: game.clone(), what, games: 0 }).games += 1;
}

impl<'s> Total<'s> {
    fn new(check: &Check, among: Among) -> Self {
        let check = Check { checked: 0, failures: 0, counterexample: None, ..check.clone() };
        Self { check, among, games: 0, proved: 0, failure: None }
    }

    fn add(&mut self, game: &Combination<'s>, check: Check, error: Option<Diagnostic>) {
        let is_proved = check.proof.as_ref().is_some_and(Proof::is_proved);
        let is_refuted = check.proof.as_ref().is_some_and(Proof::is_refuted);
        let error = error.filter(|_| check.failures > 0 || is_refuted);
        self.games += usize::from(check.checked > 0 || is_proved || is_refuted);
        self.proved += usize::from(is_proved);
        self.check.checked += check.checked;
        self.check.failures += check.failures;
        self.check.skipped &= check.skipped;
        // One proof stands for all, so it is the weakest.
        if self.failure.is_none() && !is_proved && !check.skipped {
            self.check.counterexample = check.counterexample;
            self.check.proof = check.proof;
        }
        error.into_iter().for_each(|error| see(&mut self.failure, game, error));
    }
}

impl<'s> Survey<'s> {
    /// One of no games yet, for the spec of this title.
    pub fn new(name: &str, sweeps: &'s [Sweep], options: Options) -> Self {
        Self {
            sweeps,
            name: name.to_owned(),
            options,
            games: 0,
            searched: 0,
            size: Size::default(),
            by_parts: false,
            claims: Vec::new(),
            strategies: Vec::new(),
            not_icg: None,
            findings: Vec::new(),
            unchecked: None,
            cut_proof: None,
            first_failure: None,
        }
    }

    /// Audits each game on all cores. `progress` hears how many are done, and how many there are.
    pub(crate) fn of_family(
        own: &Instance,
        sweeps: &'s [Sweep],
        options: Options,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Result<Self> {
        let mut survey = Self::new(own.model.spec.name(), sweeps, options);
        let (family, games) = (Family::beside(own, own.model.spec.clone()), survey.games()?);
        let audits = family.each(&games, |game| Audit::new(&game, None, options, &[]).map(Digest::of));
        for (done, (game, digest)) in games.iter().zip(audits).enumerate() {
            survey.add_digest(game, digest)?;
            progress(done + 1, games.len());
        }
        Ok(survey)
    }

    /// The smallest game in which a claim or a strategy has a counterexample.
    pub fn first_failure(&self) -> Option<&Combination<'s>> {
        self.first_failure.as_ref()
    }

    /// The games to add, the smallest first: by the sum of their parameters, and then by each in turn.
    pub fn games(&self) -> Result<Vec<Combination<'s>>> {
        let mut games = Sweep::combinations(self.sweeps)?;
        games.sort_by_cached_key(|game| {
            let values = Vec::from_iter(game.params().map(|(_, value)| value.clone()));
            (
                values.iter().filter_map(Value::as_int).map(|number| i128::from(number).abs()).sum::<i128>(),
                values,
            )
        });
        Ok(games)
    }

    /// Adds the audit of one game. A limit is counted, and any other error is given back.
    pub fn add(&mut self, game: &Combination<'s>, audit: Result<Audit<'_>>) -> Result<()> {
        self.add_digest(game, audit.map(Digest::of).map_err(|error| game.blame(error)))
    }

    fn add_digest(&mut self, game: &Combination<'s>, digest: Result<Digest>) -> Result<()> {
        let digest = match digest {
            Err(limit) if limit.is_limit() => {
                see(&mut self.unchecked, game, limit);
                return Ok(());
            }
            digest => digest?,
        };
        if digest.claims.iter().chain(&digest.strategies).any(|one| one.check.failures > 0) {
            self.first_failure.get_or_insert_with(|| game.clone());
        }
        for (totals, entries) in
            [(&mut self.claims, digest.claims), (&mut self.strategies, digest.strategies)]
        {
            if self.games == 0 {
                *totals = entries.iter().map(|one| Total::new(&one.check, one.among)).collect();
            }
            totals.iter_mut().zip(entries).for_each(|(total, one)| total.add(game, one.check, one.error));
        }
        self.games += 1;
        self.searched += usize::from(digest.size.is_none());
        self.size.positions += digest.size.unwrap_or_default().positions;
        self.size.moves += digest.size.unwrap_or_default().moves;
        self.by_parts |= digest.by_parts;
        digest.breach.into_iter().for_each(|breach| see(&mut self.not_icg, game, breach));
        self.cut_proof = self.cut_proof.take().or(digest.limit.map(|limit| game.blame(limit)));
        self.add_findings(game, digest.findings);
        Ok(())
    }

    fn add_findings(&mut self, game: &Combination<'s>, mut findings: Vec<Finding>) {
        let are_alike = |a: &Finding, b: &Finding| a.code() == b.code() && a.span == b.span;
        for seen in &mut self.findings {
            let before = findings.len();
            findings.retain(|finding| !are_alike(finding, &seen.what));
            seen.games += usize::from(findings.len() < before);
        }
        findings.dedup_by(|a, b| are_alike(a, b));
        self.findings.extend(findings.into_iter().map(|what| Seen { first: game.clone(), what, games: 1 }));
    }

    /// What is unused in a small game is no fault if some other game uses it, or may do so.
    pub(super) fn lasting_findings(&self) -> impl Iterator<Item = &Seen<'s, Finding>> {
        self.findings.iter().filter(|seen| match &seen.what.kind {
            FindingKind::ClaimNowhere(name) => {
                self.claims.iter().any(|claim| claim.check.name == *name && claim.games == 0)
            }
            kind => !kind.is_of_disuse() || seen.games == self.games,
        })
    }

    /// The first limit that kept a game from being audited, or cut a proof short.
    pub fn limit(&self) -> Option<&Diagnostic> {
        self.unchecked.as_ref().map(|seen| &seen.what).or(self.cut_proof.as_ref())
    }

    /// Whether some game was audited, and every audit passes.
    pub fn ok(&self) -> bool {
        self.games > 0 && self.errors() == 0 && !(self.options.strict && self.warnings() > 0)
    }

    /// How many checks failed in some game.
    pub fn errors(&self) -> usize {
        let failed = self.claims.iter().chain(&self.strategies).filter(|total| total.failure.is_some());
        let findings = self.lasting_findings().filter(|seen| seen.what.kind.is_error());
        failed.count() + findings.count() + usize::from(self.options.require_icg && self.not_icg.is_some())
    }

    /// How many things are allowed, and are most often slips.
    pub fn warnings(&self) -> usize {
        self.lasting_findings().filter(|seen| !seen.what.kind.is_error()).count()
    }
}
