//! Compiles the change of one element, as in `board[r][c]: mark`.

use super::mismatch::{Wanted, mismatch};
use super::values::fixed_offset;
use super::{Builder, Val};
use crate::base::diag::{Diagnostic, Result};
use crate::expr::program::{Function, Op, Reg, Test};
use crate::expr::{Expr, Kind, Type};
use crate::phrase;

impl Expr {
    /// The variable that a target such as `board[r][c]` changes, and its indices.
    pub fn as_target(&self) -> Option<(&str, Vec<&Expr>)> {
        match &self.kind {
            Kind::Name(name) => Some((name, Vec::new())),
            Kind::Index(pair) => {
                let (name, mut path) = pair[0].as_target()?;
                path.push(&pair[1]);
                Some((name, path))
            }
            _ => None,
        }
    }
}

/// What is done to a target.
#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Set,
    Add,
}

/// A copy of a value with one element changed.
pub struct Changed {
    pub val: Val,
    /// Where the element is, from the outermost list in.
    offsets: Vec<Reg>,
}

impl Builder<'_> {
    pub fn changed(&mut self, whole: &Val, path: &[&Expr], change: Change, new: &Expr) -> Result<Changed> {
        let mut offsets = Vec::new();
        let val = self.replaced(whole, path, change, new, &mut offsets)?;
        Ok(Changed { val, offsets })
    }

    /// Fails where one change is at the other or inside it, and in some one of `groups` the values of each pair differ.
    pub fn fail_on_meeting(
        &mut self,
        [first, second]: [&Changed; 2],
        groups: &[Vec<[Expr; 2]>],
        error: Diagnostic,
    ) -> Result<()> {
        let apart = self.label();
        for (&a, &b) in first.offsets.iter().zip(&second.offsets) {
            self.jump_if(Test::Ne, a, b, apart);
        }
        for group in groups {
            let harmless = self.label();
            for [a, b] in group {
                let (a, b) = (self.value(a)?, self.value(b)?);
                self.branch_on_equal(&a, &b, true, harmless)?;
            }
            self.fail(error.clone());
            self.place(harmless);
        }
        self.place(apart);
        Ok(())
    }

    /// Drops the instruction that has just read an item, as only its type is wanted.
    fn take_back_load(&mut self, item: &Val) {
        if let Some(last @ &mut Op::Item(loaded, ..)) = self.program.ops.last_mut()
            && item.registers() == [loaded]
        {
            *last = Op::Nop;
        }
    }

    fn increased(&mut self, old: &Val, amount: &Expr) -> Result<Val> {
        if !matches!(old.ty(), Type::Int | Type::Never) {
            let error =
                amount.span.error(phrase!("`add` adds to a number, and this target is {ty}", ty = old.ty()));
            return Err(error.hint(phrase!("give its new value under `set`")));
        }
        let (old, more) = (self.word(old)?, self.int(amount)?);
        self.at(&amount.span);
        Ok(Val::Word(self.make(|sum| Op::Add(sum, old, more)), Type::Int))
    }

    fn replaced(
        &mut self,
        whole: &Val,
        path: &[&Expr],
        change: Change,
        new: &Expr,
        offsets: &mut Vec<Reg>,
    ) -> Result<Val> {
        let Some((index, deeper)) = path.split_first() else {
            return if change == Change::Add { self.increased(whole, new) } else { self.value(new) };
        };
        let ty = whole.ty();
        if ty == Type::Never {
            return self.value(new).map(|_| whole.clone());
        }
        if !ty.is_list() && ty != Type::Text {
            return Err(index
                .span
                .error(phrase!("only a list or a text has elements to set, and this is {ty}", ty)));
        }
        let key = self.value(index)?;
        self.at(&index.span);
        let (old, offset) = self.element(whole, index, &key)?;
        offsets.push(offset);
        if deeper.is_empty() && change == Change::Set {
            self.take_back_load(&old);
        }
        let item = self.replaced(&old, deeper, change, new, offsets)?;
        self.at(&new.span);
        let wider =
            old.ty().join(&item.ty()).ok_or_else(|| mismatch(new, &item.ty(), Wanted::Exactly(old.ty())))?;
        let word = match self.as_char(&item) {
            Some(code) if ty == Type::Text => code,
            None if ty == Type::Text => {
                self.word(&item).map(|text| self.call(Function::OnlyChar, &[text]))?
            }
            _ => self.word(&item)?,
        };
        let original = self.word(whole)?;
        let copy = self.make(|copy| Op::Copy(copy, original));
        self.emit(Op::Store(copy, offset, word));
        let changed = fixed_offset(&ty, &key);
        Ok(Val::Word(
            copy,
            match &ty {
                Type::Tuple(types) => {
                    let widened = |(i, old): (usize, &Type)| {
                        if changed.is_none_or(|at| at == i) { wider.clone() } else { old.clone() }
                    };
                    Type::Tuple(types.iter().enumerate().map(widened).collect())
                }
                Type::Text => Type::Text,
                _ => Type::list(wider),
            },
        ))
    }
}
