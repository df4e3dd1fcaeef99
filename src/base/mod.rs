//! What any part of the program may need. None of it knows about games.

pub mod clock;
pub mod diag;
pub mod limits;
pub mod once;
pub mod parallel;
pub mod random;
pub mod stack;
pub mod tex;
pub mod words;
pub mod world;
