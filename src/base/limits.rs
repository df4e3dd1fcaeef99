//! Every bound on input and on work, in one place. `docs/limits.md` explains them to users.

use std::time::Duration;

/// `gamegraph` blocks in one Markdown file.
pub(crate) const MARKDOWN_BLOCKS: usize = 1_000;
/// Levels of other tools' fences around a block. One that lies deeper is reported as not read.
pub(crate) const MARKDOWN_BOXES: usize = 8;
/// Levels of YAML lists and maps, or of DOT subgraphs.
pub(crate) const NESTING: usize = 64;
/// YAML values that aliases may copy, in all.
pub(crate) const ALIAS_VALUES: usize = 200_000;
/// Bytes of text that aliases may copy, in all.
pub(crate) const ALIAS_BYTES: usize = 16 << 20;
/// Specs in one chain of `use`.
pub(crate) const USE_DEPTH: usize = 16;
/// Specs read for one game, through `use` and `sum` together.
pub(crate) const SPECS: usize = 1_000;
/// Characters of a position that a message shows.
pub(crate) const STATE_CHARACTERS: usize = 200;
/// Characters in a payoff or a probability.
pub(crate) const NUMBER_CHARACTERS: usize = 200;
/// The same in a figure, which rounds a longer one.
pub(crate) const DRAWN_NUMBER_CHARACTERS: usize = 9;
/// Bits in the numerator and the denominator of an expected payoff, together.
pub(crate) const FRACTION_BITS: u64 = 8_192;
/// Edges in a graph file.
pub(crate) const GRAPH_EDGES: usize = 2_000_000;
/// Levels in one expression, where each operator of a chain is a level.
pub(crate) const EXPRESSION_DEPTH: usize = 120;
/// The same, with definitions written out.
pub(crate) const INLINED_DEPTH: usize = 3 * EXPRESSION_DEPTH;
/// Terms in the rules, with each definition counted wherever it is used.
pub(crate) const PROGRAM_TERMS: usize = 300_000;
/// Targets in one `set`, each of which is compared with every other.
pub(crate) const TARGETS: usize = 1_000;
/// Items in one list, or characters in one text.
pub(crate) const LIST_ITEMS: usize = 10_000_000;
/// 64-bit words of lists alive at once while one position is worked on (256 MiB).
pub(crate) const HEAP_WORDS: usize = 32 << 20;
/// 64-bit words in one packed position (32 KiB).
pub(crate) const POSITION_WORDS: usize = 4_096;
/// Bytes that the keys of the moves being worked on may take on one thread, however low the limit on memory.
pub(crate) const LEAST_KEYS_MEMORY: usize = 16 << 20;
/// Loop steps in one position.
pub(crate) const STEPS: i64 = 100_000_000;
/// Loop steps in working out all the constants of one spec. Any that are left are worked out as the game runs.
pub(crate) const CONSTANT_STEPS: i64 = 3 * STEPS;
/// Times that the rules are compiled again while the types of the variables widen.
pub(crate) const TYPE_ROUNDS: usize = 12;
/// Cells in a table, the empty ones too.
pub(crate) const TABLE_CELLS: usize = 10_000_000;
/// Games that one sweep solves.
pub(crate) const SWEEP_GAMES: usize = 100_000;
/// Numbers, letters and words in a test that is drawn for a solution.
pub(crate) const DRAWN_ITEMS: usize = 2_000;
/// Draws in search of one test that fits its problem.
pub(crate) const DRAWS: usize = 5_000;
/// Tests that are built in going through the simplest.
pub(crate) const LISTED_TESTS: usize = 20_000;
/// Runs of a solution on edits of a failing input, and then on simpler tests; and those of them that may time out.
pub(crate) const SHRINK_RUNS: usize = 1_000;
pub(crate) const SIMPLER_RUNS: usize = 300;
pub(crate) const SHRINK_SLOW_RUNS: usize = 8;
/// Bytes in the JSON of one graph, which is built in memory.
pub(crate) const JSON_BYTES: usize = 1 << 30;
/// Characters of one value that are written; `…` stands for the rest.
pub(crate) const VALUE_CHARACTERS: usize = 1_000_000;
/// The same in a table, a figure or an explanation.
pub(crate) const SHOWN_VALUE_CHARACTERS: usize = 120;
/// Levels of braces and commands in one formula.
pub(crate) const FORMULA_DEPTH: usize = 16;
/// Heaps or parts in the view `xor`.
pub(crate) const XOR_ROWS: usize = 100;
/// Vertices of the little graph in a node.
pub(crate) const DRAWN_VERTICES: usize = 100;
/// Positions in one figure, over all its frames.
pub(crate) const DRAWN_POSITIONS: usize = 20_000;
/// Moves in one figure, over all its frames.
pub(crate) const DRAWN_MOVES: usize = 400_000;
/// Moves in a figure that has labels on them. More would hide it, and take long to place.
pub(crate) const LABELLED_MOVES: usize = 400;
/// Stones in a heap that is drawn. A taller stack cannot be counted at a glance, and makes every node as tall.
pub(crate) const TALLEST_HEAP: i64 = 30;
/// Nodes of a figure that have a text beside them.
pub(crate) const NODES_WITH_ASIDE: usize = 400;
/// Cells in a strip or grid.
pub(crate) const DRAWN_CELLS: usize = 100_000;
/// Board cells and stones in one figure.
pub(crate) const DRAWN_PIECES: usize = 500_000;
/// Positions of a game that can be played in an HTML page.
pub(crate) const PAGE_POSITIONS: usize = 100_000;
/// Moves of a game that can be played in an HTML page.
pub(crate) const PAGE_MOVES: usize = 1_000_000;
/// Nodes and arrows of a figure that an HTML page also holds in the dark theme.
pub(crate) const PAGE_DARK_SHAPES: usize = 5_000;
/// Shapes in the pictures of all the positions of a game that is played in an HTML page.
pub(crate) const PAGE_PICTURE_SHAPES: usize = 4_000_000;
/// Characters of one label that are drawn; `…` stands for the rest.
pub(crate) const LABEL_CHARACTERS: usize = 400;
/// Pixels in a PNG, which take 400 MB while it is drawn.
#[cfg(feature = "png")]
pub(crate) const PNG_PIXELS: usize = 100_000_000;
/// Points along a side of a TikZ picture. TeX's arithmetic overflows a little above this.
pub(crate) const TIKZ_POINTS: f64 = 16_000.0;
/// How long `layout: dot` waits for Graphviz.
pub(crate) const GRAPHVIZ_TIME: Duration = Duration::from_secs(10);
/// Positions in a game that is solved on the side: one without its `canonical`, a larger instance, or a table to guess from.
pub(crate) const SIDE_POSITIONS: usize = 200_000;
/// Moves in such a game, and loop steps in all its positions.
pub(crate) const SIDE_MOVES: usize = 4_000_000;
pub(crate) const SIDE_STEPS: usize = 200_000_000;
/// Where that game is too large for a `canonical` to be checked on it all, the positions and moves that it is checked on.
pub(crate) const SAMPLED_POSITIONS: usize = 20_000;
pub(crate) const SAMPLED_MOVES: usize = 400_000;
/// The greatest Grundy value that a search from the start tries.
pub(crate) const SEARCHED_GRUNDY: u32 = 32;
/// Moves that are not kept, past which a game that looks endless is stopped.
pub(crate) const UNSTORED_MOVES: usize = 2_000_000_000;
/// Bytes for work that is done on the side: the moves of one position, or the values that an explanation adds unasked.
pub(crate) const SIDE_MEMORY: usize = 64 << 20;
/// Moves that an audit follows in search of a cycle shorter than the first that it found.
pub(crate) const CYCLE_STEPS: usize = 10_000_000;
/// Numbers in the state of a game that a proof is tried for.
pub(crate) const PROOF_NUMBERS: usize = 64;
/// Items of a list, or of a constant, in a proof.
pub(crate) const PROOF_ITEMS: usize = 10_000;
/// States of one automaton, and nodes of its transitions.
pub(crate) const PROOF_STATES: usize = 100_000;
pub(crate) const PROOF_NODES: usize = 1_500_000;
/// Steps on automata in one stage of a proof: reading the rules, showing that play ends, or trying one formula.
pub(crate) const PROOF_STEPS: usize = 40_000_000;
/// The same where the scope is wider than it need be: for any value of a parameter, or any length of a list.
pub(crate) const WIDE_PROOF_STEPS: usize = 4_000_000;
/// Moves in a table that a proof guesses values from.
pub(crate) const GUESS_MOVES: usize = 1_000_000;
/// Steps on automata in telling whether a theorem covers a table's period.
pub(crate) const PERIOD_STEPS: usize = 3_000_000;
/// Findings of one kind that an audit lists. The rest are counted.
pub(crate) const FINDINGS: usize = 1_000;
/// Moves in the games that a search for formulas solves for one purpose: to grow the game, to vary its rules, to
/// list its starts, or to try a guess. A move counts once for each word of the start. A large game may have more, up to [`SIDE_MOVES`].
pub(crate) const SUGGEST_MOVES: usize = 2_000_000;
/// Positions that formulas are fitted to.
pub(crate) const SUGGEST_ROWS: usize = 4_000;
/// Expressions with different values that formulas are put together from.
pub(crate) const SUGGEST_TERMS: usize = 40_000;
/// Positions in each of the tables that a formula is read off, until one gives it.
pub(crate) const SUGGEST_TABLES: [usize; 4] = [256, 1_024, 4_096, 16_384];
/// Steps in one stage of the proof of a suggestion, which nobody asked to wait for.
pub(crate) const SUGGEST_PROOF_STEPS: usize = 10_000_000;

/// The bounds on a search. One that reaches any of them ends with an error, and with no outcome.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Limits {
    /// The most positions; 10 million by default, which does not bound a search that was asked for.
    pub positions: usize,
    /// The most moves; 200 million by default, which bounds only those that are stored.
    pub moves: usize,
    /// The most memory for the graph and a table of it, in bytes; 2 GiB by default.
    pub memory: usize,
    /// The longest that a job may take; no bound by default.
    pub timeout: Option<Duration>,
    /// Whether each was asked for, even if it is the default.
    pub(crate) has_own_positions: bool,
    pub(crate) has_own_moves: bool,
}

impl Limits {
    /// The most bytes that are read of one spec, graph file or Markdown file.
    pub const FILE_BYTES: u64 = 32 << 20;
    /// The most positions that can be allowed, so that ids and remoteness fit their 32 bits. A higher limit counts as this.
    pub const MOST_POSITIONS: usize = 1 << 29;
    /// The same for moves.
    pub const MOST_MOVES: usize = u32::MAX as usize / 2;
    /// The same for memory, in bytes.
    pub const MOST_MEMORY: u64 = 30 << 30;

    /// The limit on positions, unless it is only the default.
    pub(crate) fn own_positions(&self) -> Option<usize> {
        Some(self.positions).filter(|&most| self.has_own_positions || most != Self::default().positions)
    }

    pub(crate) fn own_moves(&self) -> Option<usize> {
        Some(self.moves).filter(|&most| self.has_own_moves || most != Self::default().moves)
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            positions: 10_000_000,
            moves: 200_000_000,
            memory: 2 << 30,
            timeout: None,
            has_own_positions: false,
            has_own_moves: false,
        }
    }
}
