//! What stands under a table: the meaning of its letters, and its periods.

use crate::analysis::table::cells::{Line, Table};
use crate::analysis::table::period::Period;
use crate::base::words::{Phrase, printable};
use crate::game::{Outcome, Quantity, Reading, class_meaning};
use crate::phrase;
use crate::report::words::meaning;
use crate::values::OutcomeClass;

impl Table {
    /// A sentence for each period that is worth telling. Every format but CSV has them under the table.
    pub fn remarks(&self) -> Vec<Phrase> {
        let remark = |line| Some(self.sentence(line, self.telling_period(line)?));
        self.lines().filter_map(remark).collect()
    }

    /// Where losses are rare, a run of wins at the end looks like a period of 1. It is passed over if the
    /// Grundy values that lie behind it show no period.
    pub(super) fn telling_period(&self, line: Line<'_>) -> Option<Period> {
        let shown = match line {
            Line::Quantity(quantity) => quantity,
            Line::Extra(extra) => return self.period_of(&extra.values),
        };
        let is_chance = |period: &Period| {
            shown == Quantity::Outcome
                && period.length == 1
                && self.has(Quantity::Grundy)
                && self.period(Quantity::Grundy).is_none()
        };
        self.period(shown).filter(|period| !is_chance(period))
    }

    pub(super) fn legend(&self) -> Option<Phrase> {
        let has_draw = self.cells.iter().flatten().any(|cell| cell.facts.outcome == Outcome::Draw);
        let outcomes = Outcome::ALL.into_iter().filter(|&outcome| outcome != Outcome::Draw || has_draw);
        let known = outcomes.map(|outcome| self.terms.letter(outcome).then(meaning(outcome)));
        let unknown = self.unknown.first().map(|_| phrase!("? marks a game that met a limit"));
        let of_outcomes = known.chain(unknown).filter(|_| self.shown.contains(&Quantity::Outcome));
        let is_shown = |&class: &OutcomeClass| {
            let mut cells = self.cells.iter().flatten();
            self.shown.contains(&Quantity::Class)
                && cells.any(|cell| Quantity::Class.of(&cell.facts) == Some(Reading::Class(class)))
        };
        let classes = OutcomeClass::ALL.into_iter().filter(is_shown);
        let of_classes = classes
            .map(|class| Phrase::from(class.to_string()).then(class_meaning(class, self.players.as_ref())));
        let of_margins = self
            .shown
            .contains(&Quantity::Margin)
            .then(|| phrase!("Each margin is that of the player to move"));
        Phrase::paragraph(of_outcomes.chain(of_classes).chain(of_margins).map(Phrase::sentence))
    }

    /// Only a table whose `x` is numbers in equal steps has a period, and it has six of them at least.
    fn sentence(&self, line: Line<'_>, period: Period) -> Phrase {
        let xs = &self.x.values;
        let at = |index: usize| i128::from(xs[index].as_int().unwrap_or(0));
        let inline = |text: &str| printable(&text.replace('\n', " "));
        let values = match line {
            Line::Quantity(quantity) => quantity.wording().values,
            Line::Extra(extra) => phrase!("values of {name}", name = inline(&extra.name)),
        };
        let name = inline(&self.x.name);
        let (length, from) = (at(period.length) - at(0), at(period.start));
        match period.is_proved {
            true => phrase!(
                "The {values} have period {length} from {name} = {from}, proved for every size.",
                values,
                length,
                name,
                from
            ),
            false => phrase!(
                "The {values} have period {length} from {name} = {from}, observed up to {to}.",
                values,
                length,
                name,
                from,
                to = at(xs.len() - 1)
            ),
        }
    }
}
