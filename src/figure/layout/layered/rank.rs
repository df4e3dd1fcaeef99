//! Gives each node its row, which `edges: near` and the layered layouts both go by.
//!
//! The method is longest-path layering: a node's row is its longest path from the start. Of the moves on a cycle, only
//! those that lead further from the start are counted. A node then sinks where that shortens its edges or relieves a long
//! row, and one that the start cannot reach sinks to just above those that it leads to.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::DfsPostOrder;

pub use super::compact::compact;
use super::likeness;
use crate::figure::diagram::{Edge, Network};
use crate::figure::layout::costs::rows::PAGE_ROW;

/// A row shorter than this has room for a node from one that is too long.
const ROOMY_ROW: usize = PAGE_ROW - 2;
/// The most rows by which a node sinks to find such a row.
const DEEPEST_RELIEF: usize = 4;
/// A graph of more nodes than this is too long for a page whatever sinks.
const RELIEVED_NODES: usize = 1000;

/// The row of each node, from 0 with none empty. O(nodes + edges), but for sorting the author's ranks.
pub fn rows(network: &Network) -> Vec<usize> {
    match network.nodes.iter().map(|node| node.rank).collect::<Option<Vec<i64>>>() {
        Some(ranks) => as_asked(network, &ranks),
        None => Forward::new(network, forward_edges(network)).rows(),
    }
}

/// The author's ranks, rising or falling: whichever makes most moves point down.
fn as_asked(network: &Network, ranks: &[i64]) -> Vec<usize> {
    let rising: i64 = network.edges.iter().map(|edge| ranks[edge.to].cmp(&ranks[edge.from]) as i64).sum();
    let rows = compact(ranks);
    let last = rows.iter().copied().max().unwrap_or(0);
    if rising < 0 { rows.iter().map(|row| last - row).collect() } else { rows }
}

/// Each row's nodes.
pub fn members(row: &[usize]) -> Vec<Vec<usize>> {
    let mut rows = vec![Vec::new(); row.iter().max().map_or(0, |last| last + 1)];
    row.iter().enumerate().for_each(|(v, &r)| rows[r].push(v));
    rows
}

/// Other rows for a graph with cycles: more of them, with only the moves that close a cycle pointing up.
pub fn by_depth(network: &Network) -> Vec<usize> {
    let graph = graph(network);
    let mut search = DfsPostOrder::empty(&graph);
    let mut finished = vec![0; network.nodes.len()];
    let mut clock = 0;
    for root in start_first(network) {
        search.move_to(NodeIndex::new(root));
        while let Some(v) = search.next(&graph) {
            clock += 1;
            finished[v.index()] = clock;
        }
    }
    let forward = network.edges.iter().filter(|edge| finished[edge.from] > finished[edge.to]);
    Forward::new(network, forward).rows()
}

/// Every node, after the start.
fn start_first(network: &Network) -> impl Iterator<Item = usize> {
    let all = 0..network.nodes.len();
    all.clone().filter(|&v| network.nodes[v].start).chain(all)
}

/// The edges that must point down, which make no cycle.
struct Forward<'a> {
    network: &'a Network,
    /// For each node, where its edges lead, and how many lead to it.
    below: Vec<Vec<usize>>,
    entering: Vec<usize>,
    /// The nodes in topological order.
    order: Vec<usize>,
}

impl<'a> Forward<'a> {
    fn new(network: &'a Network, edges: impl IntoIterator<Item = &'a Edge>) -> Self {
        let count = network.nodes.len();
        let mut below = vec![Vec::new(); count];
        let mut entering = vec![0; count];
        for edge in edges {
            below[edge.from].push(edge.to);
            entering[edge.to] += 1;
        }
        let mut waiting = entering.clone();
        let mut order: Vec<usize> = (0..count).filter(|&v| waiting[v] == 0).collect();
        let mut next = 0;
        while let Some(&v) = order.get(next) {
            next += 1;
            for &w in &below[v] {
                waiting[w] -= 1;
                if waiting[w] == 0 {
                    order.push(w);
                }
            }
        }
        Forward { network, below, entering, order }
    }

    fn rows(&self) -> Vec<usize> {
        let mut row = vec![0; self.below.len()];
        self.order.iter().for_each(|&v| self.push_down_from(v, &mut row));
        self.shorten_edges(&mut row);
        let sunk = self.with_unreached_sunk(&row);
        if self.length(&sunk) < self.length(&row) && sunk.iter().max() <= row.iter().max() {
            row = sunk;
        }
        self.relieve_long_rows(&mut row);
        compact(&row)
    }

    fn push_down_from(&self, v: usize, row: &mut [usize]) {
        self.below[v].iter().for_each(|&w| row[w] = row[w].max(row[v] + 1));
    }

    /// The rows that all the edges go down, together.
    fn length(&self, row: &[usize]) -> usize {
        self.below.iter().enumerate().flat_map(|(v, ends)| ends.iter().map(move |&w| row[w] - row[v])).sum()
    }

    /// A node with more moves out than in shortens its edges by sinking as far as they allow.
    fn shorten_edges(&self, row: &mut [usize]) {
        for &v in self.order.iter().rev() {
            if self.below[v].len() > self.entering[v] && !self.network.nodes[v].start {
                row[v] = self.below[v].iter().map(|&w| row[w] - 1).min().unwrap_or(row[v]);
            }
        }
    }

    /// One with as many out as in may sink at no cost, and does so to leave a row too long for a page. Those that are
    /// like it go with it, so that a symmetric game stays so.
    fn relieve_long_rows(&self, row: &mut [usize]) {
        let mut lengths = Vec::from_iter(members(row).iter().map(Vec::len));
        if row.len() > RELIEVED_NODES || lengths.iter().all(|&length| length <= PAGE_ROW) {
            return;
        }
        let class = likeness::classes(row, &self.below);
        let alike = members(&class);
        for &v in self.order.iter().rev().filter(|&&v| self.below[v].len() == self.entering[v]) {
            let group = &alike[class[v]];
            let floor = group.iter().flat_map(|&u| &self.below[u]).map(|&w| row[w]).min().unwrap_or(0);
            let is_roomy = |&r: &usize| lengths[r] + group.len() <= ROOMY_ROW && lengths[r] > 1;
            let roomy = (row[v] + 1..floor).take(DEEPEST_RELIEF).find(is_roomy);
            if let Some(r) = roomy.filter(|_| lengths[row[v]] > PAGE_ROW) {
                lengths[row[v]] -= group.len();
                lengths[r] += group.len();
                group.iter().for_each(|&u| row[u] = r);
            }
        }
    }

    /// The rows after all that the start cannot reach has sunk to just above the rest, pushing its own dead
    /// ends along.
    fn with_unreached_sunk(&self, row: &[usize]) -> Vec<usize> {
        let mut row = row.to_vec();
        let mut reached: Vec<bool> = self.network.nodes.iter().map(|node| node.start).collect();
        for &v in &self.order {
            let from_start = reached[v];
            self.below[v].iter().for_each(|&w| reached[w] |= from_start);
        }
        let mut floor: Vec<Option<usize>> = vec![None; row.len()];
        for &v in self.order.iter().rev() {
            let lowest = self.below[v].iter().filter_map(|&w| floor[w]).min().map(|r| r - 1);
            floor[v] = if reached[v] { Some(row[v]) } else { lowest };
        }
        for &v in &self.order {
            row[v] = floor[v].unwrap_or(row[v]);
            self.push_down_from(v, &mut row);
        }
        row
    }
}

/// For each edge, whether it lies on a cycle.
pub fn on_cycle(network: &Network) -> Vec<bool> {
    cyclic_edges(&graph(network))
}

fn cyclic_edges(graph: &DiGraph<(), ()>) -> Vec<bool> {
    let mut component = vec![0; graph.node_count()];
    for (number, members) in kosaraju_scc(graph).iter().enumerate() {
        members.iter().for_each(|v| component[v.index()] = number);
    }
    let edges = graph.raw_edges().iter();
    edges.map(|edge| component[edge.source().index()] == component[edge.target().index()]).collect()
}

fn graph(network: &Network) -> DiGraph<(), ()> {
    let mut graph = DiGraph::with_capacity(network.nodes.len(), network.edges.len());
    let ids: Vec<_> = network.nodes.iter().map(|_| graph.add_node(())).collect();
    graph.extend_with_edges(network.edges.iter().map(|edge| (ids[edge.from], ids[edge.to])));
    graph
}

/// The edges that must point down: those on no cycle, and those on a cycle that lead further from the
/// start. Measuring by breadth keeps a cyclic graph short, where depth would string it out.
fn forward_edges(network: &Network) -> Vec<&Edge> {
    const UNSEEN: usize = usize::MAX;
    let graph = graph(network);
    let mut depth = vec![UNSEEN; network.nodes.len()];
    let mut queue = std::collections::VecDeque::new();
    for root in start_first(network) {
        if depth[root] == UNSEEN {
            depth[root] = 0;
            queue.push_back(root);
        }
        while let Some(v) = queue.pop_front() {
            for w in graph.neighbors(NodeIndex::new(v)).map(|w| w.index()) {
                if depth[w] == UNSEEN {
                    depth[w] = depth[v] + 1;
                    queue.push_back(w);
                }
            }
        }
    }
    let edges = network.edges.iter().zip(cyclic_edges(&graph));
    edges
        .filter(|&(edge, cyclic)| !cyclic || depth[edge.from] < depth[edge.to])
        .map(|(edge, _)| edge)
        .collect()
}
