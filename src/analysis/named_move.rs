//! A move as a report names it.

/// A move's label, and that of the position that it leads to.
#[derive(Clone, Default)]
pub struct NamedMove {
    pub label: String,
    pub to: String,
}

/// Whether the label of a move says more than where it leads.
pub fn is_telling(label: &str, to: &str) -> bool {
    !label.is_empty() && label.strip_prefix("to ") != Some(to)
}
