//! Looks for formulas for the losing positions, the Grundy values and the margins.
//!
//! Formulas are fitted to a sample from several instances of the game, or read off a table. One that is fitted is kept
//! only if the values that it explains hold far more information than it takes to write. Fitting takes these steps:
//!
//! | files | do |
//! | --- | --- |
//! | `params`, `instances`, `variations`, `starts` | Solve the game with other parameters, within a count of work. |
//! | `vocabulary`, `using`, `sample` | Name the atoms and lists, and have the rules work them out in a sample of positions. |
//! | `probe`, `leaves`, `bank`, `conditions` | List expressions and tests by weight, and keep one of those that agree on the probe, which is 64 of the positions. |
//! | `matches`, `periods`, `pieces` | Put them together, guided by the values to explain. |
//! | `selector` | Try each formula on the whole sample, and weigh it against luck. A position that refutes one joins the next probe. |
//!
//! `search` repeats the last three steps with more and more expressions. Beside it, `progressions` reads a formula off a
//! table of the prover's. `finder` runs both.
//!
//! What they find is spelled in the expression language, so what is checked is the very text that is printed. `offers`
//! takes that to the prover. If it can be neither proved nor refuted, it is a guess, and `trial` must see it pass in
//! games that it was not fitted to.

mod bank;
mod claim;
mod conditions;
mod exceptions;
mod finder;
mod hashes;
mod instances;
mod leaves;
mod matches;
mod offers;
mod operators;
mod params;
mod periods;
mod pieces;
mod probe;
mod progressions;
mod readable;
mod sample;
mod search;
mod selector;
mod sequences;
mod spelling;
mod starts;
mod suggestion;
mod term;
mod trial;
mod using;
mod variations;
mod vocabulary;

pub(crate) use finder::suggest;
pub(crate) use sample::{Reach, Target};
pub use suggestion::{Backing, Suggestion};
pub(crate) use using::leads;
