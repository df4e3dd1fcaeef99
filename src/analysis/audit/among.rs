//! What a check ranges over.

use super::subject::Subject;

#[derive(Clone, Copy)]
pub enum Among {
    Positions,
    SingleParts,
    WinningPositions,
    UnmergedPositions,
}

impl Among {
    /// What the claims of a game range over.
    pub(crate) fn cases(subject: &Subject<'_>) -> Among {
        if subject.cases.bag().is_some() { Among::SingleParts } else { Among::Positions }
    }

    /// What its strategies range over.
    pub(crate) fn strategies(subject: &Subject<'_>) -> Among {
        if subject.model.spec.scored_at().is_some() { Among::Positions } else { Among::WinningPositions }
    }
}
