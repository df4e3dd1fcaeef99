//! The formulas that were found, as lines to paste.

use super::proof_text;
use crate::analysis::audit::run::Audit;
use crate::analysis::suggest::{Reach, Suggestion, Target};
use crate::base::words::{Control, Lang, Phrase, Voice};
use crate::phrase;
use crate::report::outline::{self, Block};
use crate::report::words::inline;
use crate::spec::{Spec, quoted};

impl Audit<'_> {
    /// The formulas that were found, as lines to paste, if any were looked for.
    pub fn suggested(&self, voice: impl Into<Voice>) -> Option<String> {
        Some(outline::to_text(&self.suggestions_outline(voice.into())?) + "\n\n")
    }

    pub(crate) fn suggestions_outline(&self, voice: Voice) -> Option<Vec<Block>> {
        let found = self.suggestions.as_ref()?;
        let title = match found.is_empty() {
            true if self.suggestions_limit.is_some() => {
                phrase!("Suggestions: nothing found before the limit was reached.")
            }
            true => phrase!(
                "Suggestions: nothing found. Try {table}, which may show a pattern to the eye, or give the search a lead with {using}.",
                table = Control::Table,
                using = Control::Using
            ),
            false => phrase!("Suggestions, to paste under `claims`:"),
        };
        let mut lines = Vec::new();
        for suggestion in found {
            let standing = match suggestion.proof.as_ref().filter(|_| !suggestion.is_guess()) {
                Some(proof) => proof_text::summary(proof, "".into()),
                None => suggestion.backing(),
            };
            lines.push(format!("  # {}", standing.say(voice)));
            if let Some(params) = &suggestion.fails_with {
                let caveat = phrase!("not true with {params}", params = inline(params));
                lines.push(format!("  # {}", caveat.say(voice)));
            }
            lines.extend(
                suggestion
                    .yaml(&self.subject.model.spec, voice.lang())
                    .iter()
                    .map(|line| format!("  {line}")),
            );
        }
        let code = (!lines.is_empty()).then(|| Block::Code(lines.join("\n")));
        Some([Block::text(title, voice)].into_iter().chain(code).collect())
    }
}

impl Suggestion {
    /// What a guess was tried on.
    fn backing(&self) -> Phrase {
        let named = self.others.iter().map(|other| match other.params.contains("..") {
            true => phrase!("every game with {params}", params = inline(&other.params)),
            false => phrase!("that with {params}", params = inline(&other.params)),
        });
        let more = (self.other_games > 0).then(|| phrase!("{count} other{s}", count = self.other_games));
        let games =
            named.chain(more).fold(phrase!("this game"), |some, next| phrase!("{some}; {next}", some, next));
        phrase!("a guess, true in {games}", games)
    }

    /// A name that none of the spec's claims has.
    pub(super) fn name(&self, spec: &Spec, lang: Lang) -> String {
        let base = match self.target {
            Target::Lose if self.reach == Reach::Start => phrase!("The losing starts").say(lang),
            Target::Lose => phrase!("The losing positions").say(lang),
            Target::Grundy => phrase!("The Grundy values").say(lang),
            Target::Margin => phrase!("The margins").say(lang),
        };
        let mut names = [base.clone()].into_iter().chain((2..).map(|number| format!("{base} {number}")));
        names.find(|name| spec.claims.iter().all(|claim| claim.name != *name)).unwrap_or_default()
    }

    /// The lines to paste under `claims`, without their indentation.
    pub(super) fn yaml(&self, spec: &Spec, lang: Lang) -> Vec<String> {
        let (name, holds) = (self.name(spec, lang), quoted(&self.holds));
        match &self.condition {
            Some(condition) => {
                vec![format!("{name}:"), format!("  if: {}", quoted(condition)), format!("  holds: {holds}")]
            }
            None => vec![format!("{name}: {holds}")],
        }
    }
}
