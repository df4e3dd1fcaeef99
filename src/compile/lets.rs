//! A rule's `let`s.

use std::collections::{HashMap, HashSet};

use crate::base::diag::Result;
use crate::expr::{Builder, Role, Scope, Val};
use crate::spec::Binding;

/// Each is worked out only when something first needs it.
pub struct Lets<'r> {
    bindings: &'r [Binding],
    values: HashMap<usize, Val>,
    outer: Scope,
}

impl<'r> Lets<'r> {
    pub fn new(bindings: &'r [Binding], builder: &Builder<'_>) -> Self {
        Self { bindings, values: HashMap::new(), outer: builder.scope.clone() }
    }

    /// Works out those that `names` need, and brings all that are worked out into scope.
    pub fn bind(&mut self, builder: &mut Builder<'_>, names: &[&str]) -> Result<()> {
        let needed = needed_lets(self.bindings, names);
        builder.scope = self.outer.clone();
        for (i, binding) in self.bindings.iter().enumerate() {
            if needed[i] && !self.values.contains_key(&i) {
                self.values.insert(i, builder.value(&binding.value)?);
            }
            if let Some(val) = self.values.get(&i) {
                let role = builder.always_true(&binding.value, val).map_or(Role::Local, Role::NoCondition);
                builder.bind(&binding.name, val.clone(), role);
            }
        }
        Ok(())
    }
}

/// For each binding, whether `names` read it, directly or through a later one.
pub fn needed_lets(bindings: &[Binding], names: &[&str]) -> Vec<bool> {
    let mut wanted: HashSet<&str> = names.iter().copied().collect();
    let mut needed = vec![false; bindings.len()];
    for (i, binding) in bindings.iter().enumerate().rev() {
        needed[i] = wanted.contains(binding.name.as_str());
        wanted.extend(binding.value.free_names().into_iter().filter(|_| needed[i]));
    }
    needed
}
