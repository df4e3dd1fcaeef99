//! What the search found, and its lines of YAML.

use super::sample::{Reach, Target};
use crate::base::words::Lang;
use crate::phrase;
use crate::prove::Proof;
use crate::spec::{Spec, quoted};

/// A claim that was found to hold.
#[derive(Clone, Debug)]
pub struct Suggestion {
    pub(super) target: Target,
    pub(super) reach: Reach,
    /// Its `if`, which leaves out the small exceptions.
    pub condition: Option<String>,
    /// Its `holds`.
    pub holds: String,
    /// How many positions of the game itself back it.
    pub checked: usize,
    /// The other sizes of the game that back it.
    pub others: Vec<Backing>,
    /// Other parameters with which it was seen to fail, as `k = 7`.
    pub fails_with: Option<String>,
    /// What is known of it at every size, unless it is about the start alone.
    pub proof: Option<Proof>,
}

/// The game with other parameters, in which a suggestion holds too.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Backing {
    /// Those that differ, as `n = 25, m = 4`, or for several games their ranges, as `m = 4..10`.
    pub params: String,
    /// How many positions it was checked on there.
    pub checked: usize,
}

impl Suggestion {
    /// A name that none of the spec's claims has.
    pub(in crate::report::audit) fn name(&self, spec: &Spec, lang: Lang) -> String {
        let base = match self.target {
            Target::Lose if self.reach == Reach::Start => phrase!("The losing starts").say(lang),
            Target::Lose => phrase!("The losing positions").say(lang),
            Target::Grundy => phrase!("The Grundy values").say(lang),
        };
        let mut names = [base.clone()].into_iter().chain((2..).map(|number| format!("{base} {number}")));
        names.find(|name| spec.claims.iter().all(|claim| claim.name != *name)).unwrap_or_default()
    }

    /// The lines to paste under `claims`, without their indentation.
    pub(in crate::report::audit) fn yaml(&self, spec: &Spec, lang: Lang) -> Vec<String> {
        let (name, holds) = (self.name(spec, lang), quoted(&self.holds));
        match &self.condition {
            Some(condition) => {
                vec![format!("{name}:"), format!("  if: {}", quoted(condition)), format!("  holds: {holds}")]
            }
            None => vec![format!("{name}: {holds}")],
        }
    }
}
