//! The same rules, played from other positions.

use std::sync::Arc;

use super::{Header, Key, Mover, Rules, State, Structure};
use crate::base::diag::Result;
use crate::expr::Keys;

struct Rooted {
    rules: Arc<dyn Rules>,
    roots: Vec<Vec<u64>>,
}

impl Rules for Rooted {
    fn header(&self) -> &Header {
        self.rules.header()
    }

    fn roots(&self, out: &mut Keys) -> Result<()> {
        self.roots.iter().try_for_each(|root| out.push(root))
    }

    fn mover(&self) -> Box<dyn Mover + '_> {
        self.rules.mover()
    }

    fn state(&self, key: &Key) -> State {
        self.rules.state(key)
    }

    fn brief(&self, key: &Key) -> String {
        self.rules.brief(key)
    }
}

impl Structure {
    /// The same game with these positions, or single parts, as its roots. There must be at least one.
    /// A `sum` has no positions of its own, and stays as it is.
    pub fn with_roots(&self, roots: Vec<Vec<u64>>) -> Structure {
        let rooted = |rules: &Arc<dyn Rules>| Arc::new(Rooted { rules: rules.clone(), roots });
        match self {
            Self::Whole(rules) => Self::Whole(rooted(rules)),
            Self::Bag { rules, .. } => Self::Bag { rules: rooted(rules), tokens: None },
            Self::Sum { .. } => self.clone(),
        }
    }
}
