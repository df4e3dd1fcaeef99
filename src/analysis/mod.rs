//! What can be found out about a solved game. Each result is data, which `report` words.

pub mod audit;
pub mod explain;
pub mod judge;
pub mod named_move;
pub mod prove;
pub mod suggest;
pub mod summary;
pub mod table;
