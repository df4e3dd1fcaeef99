//! What a figure shows, with every word and colour decided and no coordinates yet.

use super::picture::Picture;
use super::setup::Setup;
use super::text::Rich;
use super::theme::{Look, Theme, Weight};
use crate::game::{Outcome, State};
use crate::solve::Solved;

/// One figure, ready to be laid out.
#[derive(Clone, Debug)]
pub struct Diagram {
    /// The accessible name, present even when no heading is drawn.
    pub name: String,
    pub description: String,
    pub title: Option<Rich>,
    pub legend: Vec<Key>,
    /// Sentences under the legend.
    pub notes: Vec<Rich>,
    /// The word beside the mark on the start. If it is empty, there is no mark.
    pub start_word: Rich,
    pub theme: Theme,
    pub setup: Setup,
    pub body: Body,
}

#[derive(Clone, Debug)]
pub enum Body {
    Network(Network),
    /// A path, whose edge `i` joins nodes `i` and `i + 1`.
    Play(Network),
    Steps(Steps),
    Strip(Strip),
    Table(Table),
}

impl Diagram {
    /// All that it says beside its nodes and moves.
    pub fn words(&self) -> impl Iterator<Item = &Rich> {
        let (frames, rows) = match &self.body {
            Body::Steps(steps) => (&steps.frames[..], steps.network.row_names()),
            Body::Network(network) => (&[][..], network.row_names()),
            _ => Default::default(),
        };
        let keys = self.legend.iter().map(|key| &key.text);
        keys.chain([&self.start_word])
            .chain(rows)
            .chain(&self.notes)
            .chain(frames.iter().map(|frame| &frame.caption))
    }
}

impl Body {
    pub fn nodes(&self) -> Vec<&Node> {
        match self {
            Body::Network(network) | Body::Play(network) | Body::Steps(Steps { network, .. }) => {
                network.nodes.iter().collect()
            }
            Body::Strip(strip) => strip.cells.iter().filter_map(Cell::node).collect(),
            Body::Table(table) => table.nodes().collect(),
        }
    }
}

/// One entry of the legend.
#[derive(Clone, Debug)]
pub struct Key {
    pub sample: Sample,
    pub text: Rich,
}

#[derive(Clone, Copy, Debug)]
pub enum Sample {
    Node(Look),
    Edge(Weight),
    /// A move with no arrowhead.
    Line(Weight),
    /// A move after which the picture is turned.
    Turned,
    Cut,
    Collapsed,
    Highlight,
    /// The second outline of a target.
    Target(Look),
    /// The corner that marks the start in a table.
    Start,
    Wall,
}

/// Positions and the moves between them.
#[derive(Clone, Debug, Default)]
pub struct Network {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    pub layout: Layout,
    pub direction: Direction,
    /// Its dark moves keep a margin, which need not be a win.
    pub has_scores: bool,
    /// The shapes of its nodes tell who moves, and so stay where the answer is hidden.
    pub shows_owners: bool,
    pub textbook: Option<Textbook>,
}

/// A tree that is drawn as books draw it, with its root first and each node's moves in order.
#[derive(Clone, Debug)]
pub enum Textbook {
    /// With what to write beside each row.
    Rows { names: Vec<Rich> },
    /// Play goes on to the right, in row 0, and each way to stop hangs under it, in row 1.
    Comb,
    /// With whether each move is Right's. Those come after Left's.
    Options { by_right: Vec<bool> },
}

impl Network {
    pub fn row_names(&self) -> &[Rich] {
        match &self.textbook {
            Some(Textbook::Rows { names }) => names,
            _ => &[],
        }
    }

    pub fn is_comb(&self) -> bool {
        matches!(self.textbook, Some(Textbook::Comb))
    }

    /// Whether each node has no move drawn from it.
    pub fn leaves(&self) -> Vec<bool> {
        let mut is_leaf = vec![true; self.nodes.len()];
        self.edges.iter().for_each(|edge| is_leaf[edge.from] = false);
        is_leaf
    }

    /// The index of the node that is marked as the start.
    pub fn start(&self) -> Option<usize> {
        self.nodes.iter().position(|node| node.start)
    }

    /// Whether its rows are given, and not the layout's to choose.
    pub fn is_ranked(&self) -> bool {
        self.nodes.iter().all(|node| node.rank.is_some())
    }
}

/// How the nodes are placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// On a line if the graph is a chain, and else in layers.
    #[default]
    Auto,
    /// In rows.
    Layers,
    /// In one row, with arcs over and under it.
    Line,
    /// By Graphviz.
    Dot,
}

/// Which way play runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Direction {
    /// Whichever suits the layout.
    #[default]
    Auto,
    /// Top to bottom.
    Down,
    /// Left to right.
    Right,
}

/// What a node of a figure stands for. Several nodes may show one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shows {
    /// A node of the game's whole graph.
    Position(u32),
    /// One of the cases that a table ranges over, which may be a single part.
    Case(u32),
    /// A position or a single part that play need not reach: a board, or the start of another size.
    State(State),
}

impl Shows {
    /// Its node in the whole graph. A part that never stands alone has none, and a state must be looked for.
    pub fn position(&self, solved: &Solved) -> Option<u32> {
        match *self {
            Shows::State(_) => None,
            Shows::Position(node) => Some(node),
            Shows::Case(case) => solved.node_of_case(case),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Node {
    /// Its number in the figure, which no other node has and which names it in a file.
    pub id: usize,
    /// A cell of a sweep that changes the rules shows nothing of this game.
    pub shows: Option<Shows>,
    /// False where the figure must not give the answer away.
    pub is_told: bool,
    /// None there too, and in a game that nobody wins.
    pub outcome: Option<Outcome>,
    pub look: Look,
    pub label: Rich,
    /// Drawn side by side in place of the label: one for each part of the position.
    pub pictures: Vec<Picture>,
    /// A smaller line under the label or the pictures.
    pub note: Rich,
    /// Values shown under the note. They keep their room when they are not told, so that an exercise
    /// and its answer share one layout.
    pub values: Rich,
    /// Stands over it in a strip, and beside it in a textbook's tree.
    pub caption: Rich,
    /// Stands beside it, wherever there is room.
    pub aside: Rich,
    /// The row the author asked for; either every node has one or none has.
    pub rank: Option<i64>,
    pub start: bool,
    /// Some of its moves are not drawn.
    pub cut: bool,
    /// A triangle stands for those, and not dots.
    pub is_collapsed: bool,
    pub highlight: bool,
    /// Alpha-beta never looks at it.
    pub is_pruned: bool,
    /// A player has won on getting here.
    pub is_target: bool,
}

impl Node {
    pub fn new(id: usize, look: Look, label: Rich) -> Node {
        Node {
            id,
            shows: None,
            is_told: false,
            outcome: None,
            look,
            label,
            pictures: Vec::new(),
            note: Rich::default(),
            values: Rich::default(),
            caption: Rich::default(),
            aside: Rich::default(),
            rank: None,
            start: false,
            cut: false,
            is_collapsed: false,
            highlight: false,
            is_pruned: false,
            is_target: false,
        }
    }
}

/// A move between two nodes, given by their indices in the network.
#[derive(Clone, Debug)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    /// Steers the layout even where `weight` hides it.
    pub winning: bool,
    /// It keeps a win, and gets no nearer to it.
    pub is_idle: bool,
    pub weight: Weight,
    pub label: Rich,
    pub highlight: bool,
    /// The picture at its head is not the one that the move leaves, but that turned or flipped.
    pub is_turned: bool,
}

impl Edge {
    /// A move that tells nothing.
    pub fn new(from: usize, to: usize) -> Edge {
        Edge {
            from,
            to,
            winning: false,
            is_idle: false,
            weight: Weight::Plain,
            label: Rich::default(),
            highlight: false,
            is_turned: false,
        }
    }

    pub fn is_loop(&self) -> bool {
        self.from == self.to
    }

    /// How far apart its ends are, given the row or the place of each node.
    pub fn span(&self, row: &[usize]) -> usize {
        row[self.from].abs_diff(row[self.to])
    }
}

/// The backward induction.
#[derive(Clone, Debug)]
pub struct Steps {
    /// As it is when all is decided. Where frames have their own, each node here is as large as it is in any.
    pub network: Network,
    pub frames: Vec<Frame>,
    /// The index of the one frame to draw, if not all of them.
    pub alone: Option<usize>,
    /// The cells that its nodes stand in, in their order, if it is drawn on a grid and with no moves.
    pub table: Option<Box<Table>>,
}

/// One stage of it.
#[derive(Clone, Debug)]
pub struct Frame {
    pub caption: Rich,
    /// The nodes that this stage decides; those of earlier frames stay decided.
    pub decided: Vec<usize>,
    /// The whole frame, where the values of nodes change from one to the next.
    pub network: Option<Network>,
}

impl Steps {
    /// The network when all is decided.
    pub fn at_end(&self) -> &Network {
        self.frames.last().and_then(|last| last.network.as_ref()).unwrap_or(&self.network)
    }

    /// The grid in the frame of this index, if it has one. A cell is blank until it is decided.
    pub fn table_at(&self, index: usize, theme: &Theme) -> Option<Table> {
        let mut table = *self.table.clone()?;
        let cells = table.rows.iter_mut().flatten().filter(|cell| cell.node().is_some());
        for (cell, mut node) in cells.zip(self.at(index, theme).nodes) {
            if !node.is_told {
                node.label = Rich::default();
            }
            *cell = Cell::Node(node.into());
        }
        Some(table)
    }

    /// The network in the frame of this index: the nodes decided so far, and the moves between them.
    pub fn at(&self, index: usize, theme: &Theme) -> Network {
        if let Some(own) = &self.frames[index].network {
            return own.clone();
        }
        let mut shown = self.network.clone();
        for node in &mut shown.nodes {
            node.outcome = None;
            node.is_told = false;
            node.look = Look {
                shape: if self.network.shows_owners { node.look.shape } else { theme.unsolved.shape },
                ..theme.unsolved
            };
            node.highlight = false;
            node.aside = Rich::default();
        }
        for (i, frame) in self.frames[..=index].iter().enumerate() {
            for &v in &frame.decided {
                shown.nodes[v] = Node { highlight: i == index, ..self.network.nodes[v].clone() };
            }
        }
        for edge in &mut shown.edges {
            if !shown.nodes[edge.from].is_told || !shown.nodes[edge.to].is_told {
                edge.weight = Weight::Light;
                edge.is_idle = false;
            }
        }
        shown
    }
}

#[derive(Clone, Debug)]
pub enum Cell {
    Empty,
    Wall,
    Node(Box<Node>),
}

impl Cell {
    pub fn node(&self) -> Option<&Node> {
        match self {
            Cell::Node(node) => Some(node),
            Cell::Empty | Cell::Wall => None,
        }
    }
}

/// Cells in rows, top row first.
#[derive(Clone, Debug, Default)]
pub struct Table {
    pub rows: Vec<Vec<Cell>>,
    pub columns: Axis,
    pub side: Axis,
    /// The column headings go under the cells, as on a plot.
    pub upward: bool,
    /// The cells touch like tiles, rather than stand apart like nodes.
    pub tiled: bool,
}

impl Table {
    pub fn nodes(&self) -> impl Iterator<Item = &Node> {
        self.rows.iter().flatten().filter_map(Cell::node)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Axis {
    pub name: Rich,
    /// One for each column or row, or none at all.
    pub ticks: Vec<Rich>,
}

/// Cells in one line, which can be folded at any length.
#[derive(Clone, Debug, Default)]
pub struct Strip {
    pub cells: Vec<Cell>,
    pub name: Rich,
    /// The first cell's number, if they count up by ones.
    pub first: Option<i64>,
    pub period: Option<Period>,
    /// The cells in a row. With none, as many as suit their size.
    pub wrap: Option<usize>,
    /// Whether `wrap` is the author's, and so not for a box to change.
    pub is_fixed: bool,
    /// Its one position is the whole figure, and so is drawn large.
    pub is_alone: bool,
}

#[derive(Clone, Debug)]
pub struct Period {
    pub length: usize,
    /// What to call the columns when they are headed by remainders. With none, they are not.
    pub name: Option<Rich>,
}

impl Strip {
    pub fn folded(&self, width: usize) -> Table {
        let width = width.clamp(1, self.cells.len().max(1));
        // Where the cells count by ones, a cell's column is its remainder, as a reader expects.
        let first = self.first.filter(|_| width < self.cells.len());
        let mut cells = vec![Cell::Empty; first.map_or(0, |first| first.rem_euclid(width as i64) as usize)];
        cells.extend_from_slice(&self.cells);
        let columns = match &self.period {
            Some(Period { length, name: Some(name) }) if first.is_some() && width.is_multiple_of(*length) => {
                let ticks = (0..width).map(|column| (column % length).to_string().into()).collect();
                Axis { name: name.clone(), ticks }
            }
            _ => Axis { name: self.name.clone(), ticks: Vec::new() },
        };
        Table { rows: cells.chunks(width).map(<[_]>::to_vec).collect(), columns, ..Table::default() }
    }
}
