//! `layout: dot`: asks Graphviz where nodes and edges go. It is given only sizes, never users' text, and the
//! drawing stays ours.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::io::{self, ErrorKind};

use super::placement::{Placement, Spacing};
use crate::base::clock::CheckStop;
use crate::base::diag::{Diagnostic, Result};
use crate::base::words::{Phrase, io_reason};
use crate::base::world::World;
use crate::figure::diagram::Edge;
use crate::figure::geometry::{Curve, Point, Rect, point};
use crate::phrase;

const OURS: Phrase = phrase!("`layout: auto` uses the built-in layout, which needs no other program");
const PER_INCH: f64 = 72.0;
/// The room between neighbours in a row, in inches.
const NODE_GAP: f64 = 0.3;

/// `rows` are given only where the author chose them.
pub fn place(
    sizes: &[Point],
    rows: Option<&[usize]>,
    edges: &[Edge],
    spacing: Spacing,
    world: &dyn World,
    check_stop: CheckStop<'_>,
) -> Result<Placement> {
    let plain = world.graphviz_until(&request(sizes, rows, edges, spacing), &|| check_stop().is_err());
    check_stop()?;
    let plain = plain.map_err(failure)?;
    read(&plain, sizes, edges)
        .ok_or_else(|| Diagnostic::error(phrase!("Graphviz gave a layout that cannot be read")).hint(OURS))
}

fn failure(error: io::Error) -> Diagnostic {
    let cause = match error.kind() {
        ErrorKind::NotFound => {
            Diagnostic::error(phrase!("`layout: dot` needs Graphviz, and there is no `dot` on the PATH"))
                .hint(phrase!("install Graphviz"))
        }
        ErrorKind::Unsupported => {
            Diagnostic::error(phrase!("`layout: dot` needs Graphviz, which cannot be run here"))
        }
        ErrorKind::TimedOut => {
            Diagnostic::limit(phrase!("Graphviz's `dot` was stopped: {error}", error = io_reason(&error)))
        }
        _ => Diagnostic::error(phrase!("cannot run Graphviz's `dot`: {error}", error = io_reason(&error))),
    };
    cause.hint(OURS)
}

fn request(sizes: &[Point], rows: Option<&[usize]>, edges: &[Edge], spacing: Spacing) -> String {
    let nodesep = NODE_GAP * spacing.stretch.across;
    let ranksep = spacing.rise * spacing.stretch.across / PER_INCH;
    let mut dot = format!(
        "digraph {{ nodesep={nodesep:.3} ranksep={ranksep:.3} node[shape=box fixedsize=true label=\"\"] edge[dir=none]\n"
    );
    let mut levels: BTreeMap<usize, String> = BTreeMap::new();
    for (v, size) in sizes.iter().enumerate() {
        let _ = writeln!(dot, "{v}[width={:.4} height={:.4}]", size.x / PER_INCH, size.y / PER_INCH);
        if let Some(rows) = rows {
            let _ = write!(levels.entry(rows[v]).or_default(), " {v}");
        }
    }
    for members in levels.values() {
        let _ = writeln!(dot, "{{rank=same{members}}}");
    }
    for edge in edges {
        let _ = writeln!(dot, "{}->{}[weight={}]", edge.from, edge.to, 1 + u8::from(edge.winning));
    }
    dot + "}\n"
}

/// Reads Graphviz's `plain` format, which is in inches with y upward.
fn read(plain: &str, sizes: &[Point], edges: &[Edge]) -> Option<Placement> {
    let at = |pair: &[&str]| {
        let p = point(pair[0].parse().ok()?, -pair[1].parse::<f64>().ok()?) * PER_INCH;
        p.length().is_finite().then_some(p)
    };
    let mut nodes = vec![None; sizes.len()];
    let mut splines = BTreeMap::new();
    for line in plain.replace("\\\n", "").lines() {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["node", name, x, y, ..] => {
                let v: usize = name.parse().ok()?;
                *nodes.get_mut(v)? = Some(Rect::around(at(&[x, y])?, sizes[v]));
            }
            ["edge", from, to, count, ref rest @ ..] => {
                let count = count.parse::<usize>().ok().filter(|count| count % Curve::PIECE == 1)?;
                let points: Option<Vec<Point>> =
                    rest.get(..count.checked_mul(2)?)?.chunks(2).map(at).collect();
                splines.insert((from.parse::<usize>().ok()?, to.parse::<usize>().ok()?), points?);
            }
            _ => {}
        }
    }
    let nodes: Vec<Rect> = nodes.into_iter().collect::<Option<_>>()?;
    // Graphviz stops at the boxes it was given; running on to the centres lets our outlines clip.
    let curve = |edge: &Edge| {
        let spline = splines.get(&(edge.from, edge.to))?;
        let mut curve = Curve::line(nodes[edge.from].centre(), spline[0]);
        curve.points.extend(&spline[1..]);
        curve.line_to(nodes[edge.to].centre());
        Some(curve)
    };
    let curves = edges.iter().map(curve).collect::<Option<_>>()?;
    Some(Placement { nodes, curves })
}
