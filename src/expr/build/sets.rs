//! Compiles the operators and methods of sets.

use super::mismatch::{Wanted, mismatch, ordered};
use super::{Builder, Label, Loop, Val};
use crate::base::diag::{Diagnostic, Result};
use crate::expr::program::{Function, Op, Reg, Test};
use crate::expr::syntax::{Operator, Relation};
use crate::expr::{Expr, Kind, Listing, Type};
use crate::phrase;

/// Two sets, and the type of their items.
struct Pair {
    words: [Reg; 2],
    item: Type,
}

/// Whether two values compare as sets do. Fails where Python's sets and our sorted lists would not agree.
pub(super) fn compare_as_sets(relation: Relation, a: &Type, b: &Type) -> Result<bool> {
    check_alike(a, b)?;
    let has = |listing| a.is_list() && b.is_list() && [a.listing(), b.listing()].contains(&listing);
    let holds_set = |ty: &Type| ty.any(&|inner| inner.listing() != Listing::List);
    match relation {
        Relation::Eq | Relation::Ne => Ok(has(Listing::View)),
        _ if has(Listing::Set) || has(Listing::View) => Ok(true),
        _ if holds_set(a) || holds_set(b) => {
            let error = Diagnostic::error(phrase!(
                "there is a set inside this, and a subset is not the same as dictionary order"
            ));
            Err(error.hint(phrase!(
                "for a subset, compare the sets alone; for dictionary order, put `sorted(…)` round each"
            )))
        }
        _ => Ok(false),
    }
}

/// Fails if, at any depth, a set would be compared with a list. `[]` is as good a set as any.
pub(super) fn check_alike(a: &Type, b: &Type) -> Result<()> {
    let is_empty = |ty: &Type| ty.item() == Some(Type::Never);
    if !a.is_list() || !b.is_list() || is_empty(a) || is_empty(b) {
        return Ok(());
    }
    let hint = phrase!(
        "to ignore order and repeats, put `set(…)` round each side; to compare item by item, `list(…)`"
    );
    match [a.listing(), b.listing()] {
        [Listing::Either, _] | [_, Listing::Either] => Err(Diagnostic::error(phrase!(
            "this is a set at times and a list at others, and the two compare differently"
        ))
        .hint(hint)),
        [first, second] if (first == Listing::List) != (second == Listing::List) => {
            Err(Diagnostic::error(phrase!("this compares a set with a list")).hint(hint))
        }
        _ => {
            let length = |ty: &Type| if let Type::Tuple(items) = ty { items.len() } else { 1 };
            (0..length(a).max(length(b))).try_for_each(|index| check_alike(a.part(index), b.part(index)))
        }
    }
}

impl Builder<'_> {
    /// `a | b` and its kin, in which a list beside a set counts as the set of its items. `None` for other operators
    /// and other values.
    pub(super) fn set_operator(&mut self, operator: Operator, a: &Val, b: &Val) -> Result<Option<Val>> {
        let function = match operator {
            Operator::Or => Function::Union,
            Operator::And => Function::Intersection,
            Operator::Sub => Function::Difference,
            Operator::Xor => Function::SymmetricDifference,
            _ => return Ok(None),
        };
        let types = [a.ty(), b.ty()];
        if !types.iter().any(Type::is_list) || !types.iter().all(|ty| ty.is_list() || *ty == Type::Never) {
            return Ok(None);
        }
        let is_plain = |ty: &Type| ty.listing() == Listing::List && ty.item() != Some(Type::Never);
        if types.iter().all(is_plain) {
            return Err(Diagnostic::error(phrase!("lists have no set operators"))
                .hint(phrase!("make sets of them, as in `set(xs) - set(ys)`, which drops repeats and sorts"))
                .hint(phrase!("to work item by item, write `[x - y for x, y in zip(xs, ys)]`")));
        }
        self.combine(function, a, b).map(Some)
    }

    /// `a.union(b, …)`, `a.issubset(b)` and their kin, or `None` for any other method.
    pub(super) fn set_method(&mut self, name: &str, args: &[Expr]) -> Result<Option<Val>> {
        let function = match name {
            ".union" => Function::Union,
            ".intersection" | ".isdisjoint" => Function::Intersection,
            ".difference" | ".issubset" | ".issuperset" => Function::Difference,
            ".symmetric_difference" => Function::SymmetricDifference,
            _ => return Ok(None),
        };
        let own = self.value(&args[0])?;
        if !own.ty().is_list() && own.ty() != Type::Never {
            return Err(mismatch(&args[0], &own.ty(), Wanted::Listlike(phrase!("a set"))));
        }
        if name.starts_with(".is") {
            let other = self.collect(&args[1])?;
            let [a, b] = if name == ".issuperset" { [&other, &own] } else { [&own, &other] };
            let rest = self.combine(function, a, b)?;
            return self.boolean(|builder, no| builder.branch_on(&rest, true, no)).map(Some);
        }
        let mut result = self.combine(Function::Intersection, &own, &own)?;
        for arg in &args[1..] {
            result = match &arg.kind {
                Kind::Spread(sets) => self.combine_each(function, &result, sets),
                _ => self.collect(arg).and_then(|other| self.combine(function, &result, &other)),
            }?;
        }
        Ok(Some(result))
    }

    /// Jumps if it is `when` that the sets are so related.
    pub(super) fn compare_sets(
        &mut self,
        relation: Relation,
        a: &Val,
        b: &Val,
        when: bool,
        to: Label,
    ) -> Result<()> {
        let is_reversed = matches!(relation, Relation::Gt | Relation::Ge);
        let Pair { words, item } = if is_reversed { self.pair(b, a) } else { self.pair(a, b) }?;
        let [small, large] = words.map(|set| self.make(|len| Op::Len(len, set)));
        let outside = self.call_on(Function::Difference, &item, &words);
        let outside = self.make(|len| Op::Len(len, outside));
        let holds = self.boolean(|builder, no| {
            builder.jump_if_is(Test::Ne, outside, 0, no);
            match relation {
                Relation::Lt | Relation::Gt => builder.jump_if(Test::Eq, small, large, no),
                Relation::Eq | Relation::Ne => builder.jump_if(Test::Ne, small, large, no),
                _ => {}
            }
            Ok(())
        })?;
        self.branch_on(&holds, when != (relation == Relation::Ne), to)
    }

    fn combine(&mut self, function: Function, a: &Val, b: &Val) -> Result<Val> {
        let Pair { words, item } = self.pair(a, b)?;
        Ok(Val::Word(self.call_on(function, &item, &words), Type::set(item)))
    }

    fn combine_each(&mut self, function: Function, first: &Val, sets: &Expr) -> Result<Val> {
        let word = self.word(first)?;
        let so_far = self.make(|so_far| Op::Move(so_far, word));
        let mut walk = Loop::new(self);
        let set = self.open(sets, &mut walk)?;
        let next = self.combine(function, &Val::Word(so_far, first.ty()), &set)?;
        let word = self.word(&next)?;
        self.emit(Op::Move(so_far, word));
        self.close(walk, false);
        Ok(Val::Word(so_far, next.ty()))
    }

    fn pair(&mut self, a: &Val, b: &Val) -> Result<Pair> {
        let item_of = |val: &Val| match val.ty() {
            ty if ty.is_list() || ty == Type::Never => ty.item().ok_or(ty),
            ty => Err(ty),
        };
        let no_set = |ty| Diagnostic::error(phrase!("{ty} cannot serve as a set", ty));
        let item = ordered(&item_of(a).map_err(no_set)?, &item_of(b).map_err(no_set)?)?;
        let mut as_set = |val: &Val| {
            let word = self.word(val)?;
            let is_set = val.ty().listing() == Listing::Set;
            Ok::<_, Diagnostic>(if is_set { word } else { self.call_on(Function::Distinct, &item, &[word]) })
        };
        Ok(Pair { words: [as_set(a)?, as_set(b)?], item })
    }
}
