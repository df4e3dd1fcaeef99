//! The local names of a rule.

use std::sync::Arc;

use super::Val;
use crate::base::diag::Diagnostic;

/// Stands for no value, in a [`Role::Nullable`].
pub const NULL: i64 = i64::MIN;

#[derive(Clone, PartialEq)]
pub enum Role {
    /// A loop variable, a `let` or an argument, which an error shows with its value.
    Local,
    /// A `let` whose truth says nothing, with the error for taking it.
    NoCondition(Diagnostic),
    /// A name that errors do not show.
    Hidden,
    /// A word that is [`NULL`] where it has no value, with the error for reading it there. Of a game value it is the id.
    Nullable(Diagnostic),
    /// The start of a definition's body, which cannot see the names before it.
    Barrier,
}

struct Binding {
    name: String,
    val: Val,
    role: Role,
    outer: Scope,
}

/// The local names, as a list that is cheap to keep a copy of.
#[derive(Clone, Default)]
pub struct Scope(Option<Arc<Binding>>);

/// Unlinks one binding at a time, as a long list would overflow the stack.
impl Drop for Scope {
    fn drop(&mut self) {
        while let Some(mut binding) = self.0.take().and_then(Arc::into_inner) {
            self.0 = binding.outer.0.take();
        }
    }
}

impl Scope {
    pub fn with(&self, name: &str, val: Val, role: Role) -> Self {
        Self(Some(Arc::new(Binding { name: name.to_owned(), val, role, outer: self.clone() })))
    }

    fn bindings(&self) -> impl Iterator<Item = &Binding> {
        std::iter::successors(self.0.as_deref(), |binding| binding.outer.0.as_deref())
    }

    fn visible(&self) -> impl Iterator<Item = &Binding> {
        self.bindings().take_while(|binding| binding.role != Role::Barrier)
    }

    pub fn get(&self, name: &str) -> Option<(&Val, &Role)> {
        self.visible().find(|binding| binding.name == name).map(|binding| (&binding.val, &binding.role))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.visible().map(|binding| binding.name.as_str())
    }

    /// The names that an error or a default label shows, outermost first.
    pub fn shown(&self) -> Vec<(&str, &Val)> {
        let locals = self.bindings().filter(|binding| {
            matches!(binding.role, Role::Local | Role::NoCondition(_)) && binding.name != "_"
        });
        let mut shown: Vec<_> = locals.map(|binding| (binding.name.as_str(), &binding.val)).collect();
        shown.reverse();
        shown
    }
}
