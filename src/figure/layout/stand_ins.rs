//! Gives the triangle under a collapsed node its room. A *stand-in* is a node that only the layout sees, which keeps that
//! room.

use std::borrow::Cow;

use super::layered::rank;
use super::obstacles::Obstacles;
use super::placement::Placement;
use crate::figure::diagram::{Edge, Network, Node};
use crate::figure::geometry::{Curve, Point, Rect, point};
use crate::figure::text::Rich;

pub const SIZE: Point = point(34.0, 14.0);
/// The height of a triangle, where the next row leaves room for it.
const HEIGHT: f64 = 32.0;
/// A stand-in that is no further to the side than this is straight under its node.
const STRAIGHT: f64 = 4.0;

/// The triangle for all that lies below a node.
pub struct Rest {
    pub node: usize,
    pub corners: [Point; 3],
    /// The line to it from inside the node, if it cannot hang from that.
    pub line: Option<Curve>,
}

/// The network with a node and an edge more for each triangle, after its own and in their order.
pub fn with_stand_ins(network: &Network) -> Cow<'_, Network> {
    let mut laid = Cow::Borrowed(network);
    if network.is_ranked() && network.nodes.iter().any(|node| node.is_collapsed) {
        laid.to_mut()
            .nodes
            .iter_mut()
            .zip(rank::rows(network))
            .for_each(|(node, row)| node.rank = Some(row as i64));
    }
    for (v, node) in network.nodes.iter().enumerate().filter(|(_, node)| node.is_collapsed) {
        let Network { nodes, edges, .. } = laid.to_mut();
        edges.push(Edge { winning: true, ..Edge::new(v, nodes.len()) });
        nodes.push(Node {
            rank: nodes[v].rank.map(|row| row + 1),
            ..Node::new(node.id, node.look, Rich::default())
        });
    }
    laid
}

/// The triangle of each collapsed node of a network that has its stand-ins. Play runs along `flow`.
pub fn rests(network: &Network, placement: &Placement, flow: Point, obstacles: &mut Obstacles) -> Vec<Rest> {
    let ways = network.edges.iter().enumerate().filter(|(_, edge)| network.nodes[edge.from].is_collapsed);
    let rest = |(e, edge): (usize, &Edge)| {
        let (node, room) = (placement.nodes[edge.from], placement.nodes[edge.to]);
        let apart = room.centre() - node.centre();
        let along = flow * apart.dot(flow).signum();
        let far_side = |rect: Rect| rect.centre() + along * (rect.size().dot(flow) / 2.0);
        let height = (far_side(room) - far_side(node)).dot(along).clamp(SIZE.y, HEIGHT);
        let triangle = |tip: Point| {
            let (base, side) = (tip + along * height, along.normal() * (SIZE.x / 2.0));
            [tip, base + side, base - side]
        };
        let hanging = triangle(far_side(node));
        let is_clear = || {
            let bounds = Rect::spanning(hanging).grown(-1.0);
            let meets_node =
                placement.nodes.iter().enumerate().any(|(v, other)| v != edge.to && other.overlaps(bounds));
            !meets_node && obstacles.crossed(bounds, Some(e)) == 0.0
        };
        let can_hang = apart.cross(along).abs() < STRAIGHT || is_clear();
        let corners = if can_hang { hanging } else { triangle(far_side(room) - along * height) };
        obstacles.add(Rect::spanning(corners));
        Rest { node: edge.from, corners, line: (!can_hang).then(|| placement.curves[e].clone()) }
    };
    ways.map(rest).collect()
}
