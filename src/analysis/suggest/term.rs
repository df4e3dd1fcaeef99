//! A formula as a tree, and its value in a position.

use super::operators::{Binary, UNDEFINED, Unary};

/// What a position offers to formulas: the value of each atom of the vocabulary, and the items of each of its lists.
#[derive(Default)]
pub(super) struct Inputs {
    pub atoms: Vec<i32>,
    pub lists: Vec<Vec<i32>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Head {
    Number(i32),
    Atom(usize),
    /// Inside a fold, each item of its list.
    Item,
    Unary(Unary),
    Binary(Binary),
    /// Joins the values of the one argument over the items of a list.
    Fold(Binary, usize),
    /// A condition, the value if it holds, and the value if not.
    Choice,
    /// An index, and then the entries.
    Table,
    /// A number, and then those that it may be.
    Among,
}

#[derive(Clone)]
pub(super) struct Term {
    pub head: Head,
    pub args: Vec<Term>,
    pub weight: u32,
}

impl Term {
    pub fn leaf(head: Head, weight: u32) -> Self {
        Self { head, args: Vec::new(), weight }
    }

    pub fn number(n: i32) -> Self {
        let weight = match n {
            0 => 1,
            1 | 2 => 2,
            _ => 2 + (n.unsigned_abs() - 1).max(1).ilog2() + u32::from(n < 0),
        };
        Self::leaf(Head::Number(n), weight)
    }

    pub fn unary(operator: Unary, of: Self) -> Self {
        Self::over(Head::Unary(operator), operator.weight(), vec![of])
    }

    pub fn binary(operator: Binary, left: Self, right: Self) -> Self {
        Self::over(Head::Binary(operator), operator.weight(), vec![left, right])
    }

    /// It weighs `own` more than its arguments.
    pub fn over(head: Head, own: u32, args: Vec<Self>) -> Self {
        Self { head, weight: own + args.iter().map(|arg| arg.weight).sum::<u32>(), args }
    }

    pub fn value(&self, inputs: &Inputs) -> i32 {
        self.value_with(inputs, UNDEFINED)
    }

    pub fn value_with(&self, inputs: &Inputs, item: i32) -> i32 {
        let arg = |index: usize| self.args.get(index).map_or(UNDEFINED, |arg| arg.value_with(inputs, item));
        match self.head {
            Head::Number(n) => n,
            Head::Atom(atom) => inputs.atoms[atom],
            Head::Item => item,
            Head::Unary(operator) => operator.of(arg(0)),
            Head::Binary(operator) => operator.of(arg(0), arg(1)),
            Head::Fold(operator, list) => {
                let of_none = if matches!(operator, Binary::Add | Binary::Xor) { 0 } else { UNDEFINED };
                let values = inputs.lists[list].iter().map(|&item| self.args[0].value_with(inputs, item));
                values.reduce(|a, b| operator.of(a, b)).unwrap_or(of_none)
            }
            Head::Choice => match arg(0) {
                UNDEFINED => UNDEFINED,
                0 => arg(2),
                _ => arg(1),
            },
            Head::Table => usize::try_from(arg(0)).map_or(UNDEFINED, |index| arg(index + 1)),
            Head::Among => match arg(0) {
                UNDEFINED => UNDEFINED,
                n => i32::from(self.args[1..].iter().any(|entry| entry.head == Head::Number(n))),
            },
        }
    }

    pub fn has_item(&self) -> bool {
        self.head == Head::Item || self.args.iter().any(Self::has_item)
    }
}
