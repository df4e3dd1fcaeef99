//! A survey for people, and as JSON.

use serde_json::{Value, json};

use super::item::{self, Item, Mark};
use super::json;
use super::results::{Check, Icg};
use super::survey::{Seen, Survey, Total};
use crate::analysis::table::{Combination, Sweep};
use crate::base::diag::Diagnostic;
use crate::base::words::{Phrase, Voice};
use crate::phrase;
use crate::report::outline::{self, Block};
use crate::report::words::inline;
use crate::solve::Size;

impl Survey<'_> {
    /// The games that were audited, and those that met a limit.
    fn all_games(&self) -> usize {
        self.games + self.unchecked.as_ref().map_or(0, |seen| seen.games)
    }

    /// What was checked, and how each check came out. [`messages`](Survey::messages) has the details.
    pub fn checklist(&self, voice: impl Into<Voice>) -> String {
        outline::to_text(&self.outline(voice.into())) + "\n\n"
    }

    pub(crate) fn outline(&self, voice: Voice) -> Vec<Block> {
        let ranges = Vec::from_iter(self.sweeps.iter().map(range)).join(", ");
        let title = Phrase::from(inline(&self.name)).then(phrase!(
            "{games} game{s}, with {ranges}",
            games = self.all_games(),
            ranges
        ));
        let broken = Mark::of_breach(self.options);
        let icg = match &self.not_icg {
            None if self.games == 0 || self.searched > 0 => Vec::new(),
            None => vec![Block::text(phrase!("Each is an impartial combinatorial game."), voice)],
            Some(seen) => item::section(
                phrase!(
                    "It is not an impartial combinatorial game {among}:",
                    among = among(seen, self.games - self.searched)
                ),
                seen.what.reasons.iter().map(|reason| broken.beside(reason.clone())),
                voice,
            ),
        };
        let unchecked = self.unchecked.as_ref().map(|seen| {
            Block::text(
                phrase!("Not checked: a limit was reached {among}.", among = among(seen, self.all_games())),
                voice,
            )
        });
        let searched = phrase!(
            "Not checked in {count} large game{s}: all but the claims. A search solved just the start.",
            count = self.searched
        );
        outline::joined([
            vec![Block::text(title, voice)],
            icg,
            item::of_checks(self.claims.iter().map(of_total), self.strategies.iter().map(of_total), voice),
            Vec::from_iter((self.searched > 0).then(|| Block::text(searched, voice))),
            Vec::from_iter(unchecked),
        ])
    }

    /// Each error, and then each warning, as it is in the smallest game that has it.
    pub fn messages(&self) -> Vec<Diagnostic> {
        let not_icg =
            self.not_icg.iter().filter_map(|seen| Some(in_game(seen.what.error.clone()?, &seen.first)));
        let failures = self.claims.iter().chain(&self.strategies).flat_map(|total| &total.failure);
        let mut findings = Vec::from_iter(self.lasting_findings());
        findings.sort_by_key(|seen| !seen.what.kind.is_error());
        let findings = findings.into_iter().map(|seen| match seen.what.kind.is_of_disuse() {
            true => seen.what.diagnostic(),
            false => in_game(seen.what.diagnostic(), &seen.first),
        });
        not_icg.chain(failures.map(|seen| in_game(seen.what.clone(), &seen.first))).chain(findings).collect()
    }

    /// Whether it passed, with the counts of errors and warnings, as in `failed, with 1 error`.
    pub fn verdict(&self) -> Phrase {
        let verdict = item::verdict(self.ok(), self.errors(), self.warnings());
        match &self.unchecked {
            _ if self.games == 0 => phrase!("checked no game"),
            Some(_) if self.ok() => phrase!(
                "{verdict} in {games} of the {total} games",
                verdict,
                games = self.games,
                total = self.all_games()
            ),
            _ => verdict,
        }
    }

    /// With the fields of one audit, where counts are sums and a failure has the `params` of its game.
    pub fn to_json(&self, spec: &str, voice: impl Into<Voice>) -> Value {
        let voice = voice.into();
        let Size { positions, moves } = self.size;
        let totals = |totals: &[Total<'_>], of: fn(&Check, Voice) -> Value| -> Value {
            let total = |total: &Total<'_>| with_game(of(&total.check, voice), total.failure.as_ref());
            totals.iter().map(total).collect()
        };
        let holds = Icg { partisan: None, cycle: None, draw: None, has_scores: false };
        let icg = self.not_icg.as_ref().map_or(&holds, |seen| &seen.what.icg);
        let findings =
            self.lasting_findings().map(|seen| with_game(json::finding(&seen.what, voice), Some(seen)));
        json!({
            "spec": spec,
            "name": self.name,
            "ok": self.ok() && self.games == self.all_games(),
            "games": self.games,
            "unchecked": self.all_games() - self.games,
            "method": if self.searched > 0 { "search" } else if self.by_parts { "parts" } else { "graph" },
            "positions": positions,
            "moves": moves,
            "icg": (self.searched == 0 || self.not_icg.is_some()).then(|| with_game(json::icg(icg), self.not_icg.as_ref())),
            "claims": totals(&self.claims, json::claim),
            "strategies": totals(&self.strategies, json::check),
            "findings": findings.collect::<Value>(),
        })
    }
}

fn range(sweep: &Sweep) -> String {
    let values = sweep.values();
    format!("{} = {}..{}", sweep.name(), values[0], values[values.len() - 1])
}

fn among<T>(seen: &Seen<'_, T>, games: usize) -> Phrase {
    phrase!(
        "in {count} of {games} game{s}, the smallest with {params}",
        count = seen.games,
        games,
        params = seen.first.to_string()
    )
}

fn in_game(message: Diagnostic, game: &Combination<'_>) -> Diagnostic {
    message.note(phrase!("this is the game with {params}", params = game.to_string()))
}

fn with_game<T>(mut object: Value, seen: Option<&Seen<'_, T>>) -> Value {
    let params = |seen: &Seen<'_, T>| {
        seen.first.params().map(|(name, value)| (name, value.to_json())).collect::<Value>()
    };
    object["failed_games"] = seen.map_or(0, |seen| seen.games).into();
    object["params"] = seen.map(params).into();
    object
}

fn of_total(total: &Total<'_>) -> Item {
    let Total { games, proved, .. } = *total;
    let checked =
        phrase!("{checked} of {games} game{s}", checked = total.among.checked_on(total.check.checked), games);
    let item = match &total.failure {
        Some(seen) => Mark::Fails.beside(phrase!("fails {among}", among = among(seen, games))),
        None if games == 0 => Item::unchecked(total.among),
        None if total.check.proof.is_none() => Mark::Holds.beside(checked),
        None => Mark::Holds.beside(phrase!("{checked}, and proved in {proved} of them", checked, proved)),
    };
    item.named(&total.check.name)
}
