//! Where the value of an expression is: known already, or in registers.

use super::{Type, Value};

pub type Reg = u32;

/// The most items of a constant list that are compiled one by one.
const SHORT_LIST: usize = 8;

/// The value of an expression, as the compiler knows it.
#[derive(Clone, Debug)]
pub enum Val {
    Const(Value, Type),
    Word(Reg, Type),
    /// A text of one character, held as its code.
    Char(Reg),
    /// A short list that is not built unless something needs it whole.
    Tuple(Vec<Val>),
}

impl Val {
    pub fn constant(value: Value) -> Self {
        let ty = Type::of(&value);
        Self::Const(value, ty)
    }

    pub fn int(n: i64) -> Self {
        Self::Const(Value::Int(n), Type::Int)
    }

    pub fn ty(&self) -> Type {
        match self {
            Self::Const(_, ty) | Self::Word(_, ty) => ty.clone(),
            Self::Char(_) => Type::Text,
            Self::Tuple(items) => Type::of_items(items.iter().map(Self::ty).collect()),
        }
    }

    /// The registers that hold it.
    pub(super) fn registers(&self) -> Vec<Reg> {
        match self {
            Self::Const(..) => Vec::new(),
            Self::Word(register, _) | Self::Char(register) => vec![*register],
            Self::Tuple(items) => items.iter().flat_map(Self::registers).collect(),
        }
    }

    pub(super) fn as_int(&self) -> Option<i64> {
        if let Self::Const(value, _) = self { value.as_int() } else { None }
    }

    /// The items of a short list, where each is known apart.
    pub fn items(&self) -> Option<Vec<Val>> {
        match self {
            Self::Tuple(items) => Some(items.clone()),
            Self::Const(Value::List(items), ty) if items.len() <= SHORT_LIST => Some(
                items
                    .iter()
                    .enumerate()
                    .map(|(i, item)| Self::Const(item.clone(), ty.part(i).clone()))
                    .collect(),
            ),
            _ => None,
        }
    }
}
