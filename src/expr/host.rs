//! Functions that a program's caller answers.

use std::sync::Arc;

use super::{Type, Value};
use crate::base::diag::Result;

/// From the value of each state variable, to the result. A fraction is its numerator and its denominator.
pub type Answer = Arc<dyn Fn(&[Value]) -> Result<Value> + Send + Sync>;

/// A function of a position. A call names the variables in which that differs from the one at hand.
#[derive(Clone)]
pub struct PositionFunction {
    pub name: &'static str,
    pub result: Type,
    pub answer: Answer,
}
