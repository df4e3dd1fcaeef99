//! The things that a hint may tell a user to use, which each host has its own name for.

/// A way for the user to steer the work. On a command line it is a flag or a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Control {
    /// Changing a parameter.
    Parameter,
    /// Giving a figure's setting a value.
    Setting {
        /// The setting.
        key: &'static str,
        /// The value.
        value: &'static str,
    },
    /// Giving a table this expression as its `x`.
    Coordinate(&'static str),
    /// Making a table show this quantity.
    Show(&'static str),
    /// Reading files in this encoding.
    Encoding(&'static str),
    /// The limit on positions.
    MaxPositions,
    /// The limit on moves.
    MaxMoves,
    /// The limit on memory.
    MaxMemory,
    /// The limit on time.
    Timeout,
    /// Building the whole graph of a game with parts.
    Expand,
    /// Solving the start alone.
    StartOnly,
    /// Making an audit's warnings fail.
    Strict,
    /// Making an audit ask for an impartial combinatorial game.
    RequireIcg,
    /// Letting a solution print its words in any letter case.
    IgnoreCase,
    /// Getting a report as JSON.
    Json,
    /// Getting a table.
    Table,
    /// Asking why a move is not allowed.
    Explain,
    /// Listing the built-in games.
    List,
    /// Getting a spec to start from.
    New,
    /// Giving the search for formulas a term of one's own.
    Using,
}
