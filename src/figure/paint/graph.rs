//! Draws a position as a little graph.

use super::painter::Painter;
use super::{marks, outline};
use crate::figure::color::{Color, WHITE};
use crate::figure::geometry::{Curve, Point, Rect, point, square};
use crate::figure::picture::{Graph, Link, Spot, Token, Vertex};
use crate::figure::scene::{Anchor, Item, Paint, fill, outlined, stroke, text, traced};
use crate::figure::theme::Pen;

/// A graph that is enlarged by more than this gets only longer edges.
pub const MOST_ZOOM: f64 = 1.3;

/// A vertex with no name: its radius, that of one with the mark, and the length of an edge.
const DOT_RADIUS: f64 = 2.2;
const MARK_RADIUS: f64 = 4.2;
const EDGE_LENGTH: f64 = 18.0;
/// A vertex with a name: the size of that, its share of the size that it needs round it, and the edge left to see.
const NAME_SIZE: f64 = 11.0;
const NAME_MARGIN: f64 = 0.3;
/// From a name to the value under it, in ems.
const NAME_PITCH: f64 = 1.12;
const BETWEEN_NAMES: f64 = 9.0;
const RING_LINE: f64 = 0.9;
/// A square token and a diamond, against a disc that looks as large; and each further token on a vertex against the last.
const SQUARE_SHARE: f64 = 0.92;
const DIAMOND_SHARE: f64 = 1.2;
const STACKED_SHARE: f64 = 0.68;
const TOKEN_SHAPES: usize = 3;

const EDGE_LINE: f64 = 1.5;
const COLORED_LINE: f64 = 2.8;
const HOLLOW_LINE: f64 = 3.8;
const HOLLOW_CORE: f64 = 1.4;
const HEAD_LENGTH: f64 = 6.0;
/// How far what is gone fades toward the node's colour, and its line.
const GONE_FADE: f64 = 0.72;
const GONE_LINE: f64 = 1.0;
/// How far the halo of a vertex reaches, and the size of the strokes across an edge against those across a move.
const VERTEX_HALO: f64 = 2.8;
const CUT_SHARE: f64 = 0.55;
/// The share of an edge, each way from its middle, that gives its direction there.
const TANGENT: f64 = 0.1;
/// The ground reaches this far past the graph.
const GROUND_REACH: f64 = 3.0;
const GROUND_LINE: f64 = 1.1;

/// How wide an edge is to a click, and the least radius of a vertex.
const CLICK_WIDTH: f64 = 7.0;
const CLICK_RADIUS: f64 = 6.0;

struct Scale {
    radius: f64,
    pitch: f64,
    /// The room round the outermost vertices.
    margin: Point,
}

impl Scale {
    fn of(graph: &Graph, painter: Painter<'_>) -> Scale {
        let for_heads = if graph.is_directed { HEAD_LENGTH } else { 0.0 };
        let stretch = (painter.enlargement / MOST_ZOOM).max(1.0);
        let for_ground = point(if graph.has_ground { GROUND_REACH } else { 0.0 }, 0.0);
        if graph.longest_name.is_empty() {
            return Scale {
                radius: DOT_RADIUS,
                pitch: stretch * (EDGE_LENGTH + for_heads),
                margin: square(MARK_RADIUS) + for_ground,
            };
        }
        let font = painter.fonts.regular(NAME_SIZE);
        let width = font.width(&graph.longest_name);
        let across = if graph.has_two_lines {
            point(width, 2.0 * NAME_PITCH * font.size).length()
        } else {
            width.max(font.size)
        };
        let radius = (across + NAME_MARGIN * font.size) / 2.0;
        Scale {
            radius,
            pitch: stretch * (2.0 * radius + BETWEEN_NAMES * painter.packing.slack + for_heads),
            margin: square(radius) + for_ground,
        }
    }

    fn at(&self, p: Point) -> Point {
        p * self.pitch + self.margin
    }
}

pub fn size(graph: &Graph, painter: Painter<'_>) -> Point {
    let scale = Scale::of(graph, painter);
    scale.at(graph.span) + scale.margin
}

/// With its top left at the origin, on a `ground` of this colour.
pub fn draw(graph: &Graph, ground: Color, painter: Painter<'_>) -> Vec<Item> {
    let scale = Scale::of(graph, painter);
    let course = |link: &Link| Curve::new(link.course.map(|p| scale.at(p)));
    let lit = graph.links.iter().filter(|link| link.is_marked && !link.is_gone);
    let mut items =
        Vec::from_iter(lit.map(|link| outline::halo_of_line(course(link), EDGE_LINE, painter.theme, ground)));
    for vertex in graph.vertices.iter().filter(|vertex| vertex.is_marked) {
        let radius = scale.radius.max(MARK_RADIUS) + VERTEX_HALO;
        items.push(Item::Circle(scale.at(vertex.at), radius, fill(outline::glow(painter.theme, ground))));
    }
    if graph.has_ground {
        let level = scale.at(graph.span).y;
        let line = Curve::line(point(0.0, level), point(size(graph, painter).x, level));
        items.push(Item::Curve(line, stroke(ground.lettering(), GROUND_LINE)));
    }
    items.extend(graph.links.iter().flat_map(|link| draw_link(link, graph.is_directed, &scale, ground)));
    for line in graph.links.iter().filter(|link| link.is_cut).map(course) {
        let middle = line.at(0.5);
        let along = (line.at(0.5 + TANGENT) - line.at(0.5 - TANGENT)).unit();
        items.extend(marks::strokes_across(middle, along, CUT_SHARE, ground.lettering()));
    }
    items.extend(graph.vertices.iter().flat_map(|vertex| draw_vertex(vertex, &scale, ground, painter)));
    items
}

/// Where a click is on a vertex or an edge.
pub fn area(graph: &Graph, spot: &Spot, painter: Painter<'_>) -> Vec<Item> {
    let (scale, color) = (Scale::of(graph, painter), painter.theme.accent);
    let disc =
        |vertex: &Vertex| Item::Circle(scale.at(vertex.at), scale.radius.max(CLICK_RADIUS), fill(color));
    let band =
        |link: &Link| Item::Curve(Curve::new(link.course.map(|p| scale.at(p))), stroke(color, CLICK_WIDTH));
    match spot {
        Spot::Vertex(key) => graph.vertices.iter().filter(|own| own.key == *key).map(disc).collect(),
        Spot::Edge(key) => graph.links.iter().filter(|own| own.key == *key).map(band).collect(),
        _ => Vec::new(),
    }
}

fn draw_link(link: &Link, is_directed: bool, scale: &Scale, ground: Color) -> Vec<Item> {
    let pen = match link.color {
        _ if link.is_gone && link.is_marked => {
            Pen::solid(link.color.unwrap_or(ground.lettering()), GONE_LINE).dashed()
        }
        _ if link.is_gone => Pen::solid(ground.lettering().mix(ground, GONE_FADE), GONE_LINE),
        Some(color) => Pen::solid(color, if link.is_hollow { HOLLOW_LINE } else { COLORED_LINE }),
        None => Pen::solid(ground.lettering(), EDGE_LINE),
    };
    let mut curve = Curve::new(link.course.map(|p| scale.at(p)));
    if is_directed {
        let head = curve.end();
        curve.trim_end(|p| (p - head).length() < scale.radius + 1.0);
        return vec![marks::arrow_with_head(
            curve,
            Pen { width: pen.width.min(EDGE_LINE), ..pen },
            HEAD_LENGTH,
        )];
    }
    let core =
        (link.is_hollow && !link.is_gone).then(|| Item::Curve(curve.clone(), stroke(WHITE, HOLLOW_CORE)));
    std::iter::once(Item::Curve(curve, traced(pen))).chain(core).collect()
}

fn draw_vertex(vertex: &Vertex, scale: &Scale, ground: Color, painter: Painter<'_>) -> Vec<Item> {
    let at = scale.at(vertex.at);
    let ink = ground.lettering().mix(ground, if vertex.is_gone { GONE_FADE } else { 0.0 });
    let is_named = !vertex.name.is_empty();
    let mut face = if vertex.is_gone { ground } else { ink.lettering() };
    let mut items = Vec::new();
    if vertex.tokens.is_empty() {
        items.push(if is_named {
            Item::Circle(at, scale.radius, outlined(face, ink, RING_LINE))
        } else {
            Item::Circle(at, DOT_RADIUS, fill(ink))
        });
    }
    let mut radius = if is_named { scale.radius } else { MARK_RADIUS };
    for &own in &vertex.tokens {
        face = own.color.unwrap_or(if is_named { ink } else { painter.theme.accent });
        items.push(token(own, at, radius, outlined(face, ink, RING_LINE)));
        radius *= STACKED_SHARE;
    }
    let color = if vertex.is_gone { ink } else { face.lettering() };
    let font = painter.fonts.regular(NAME_SIZE);
    let half = point(0.0, if vertex.value.is_empty() { 0.0 } else { NAME_PITCH * font.size / 2.0 });
    let lines = [(at - half, font, &vertex.name), (at + half, painter.fonts.bold(NAME_SIZE), &vertex.value)];
    for (at, font, line) in lines.into_iter().filter(|(.., line)| !line.is_empty()) {
        items.push(text(at, Anchor::Middle, font, color, line.clone()));
    }
    items
}

/// A disc, a square or a diamond, so that tokens stay apart in grey.
fn token(token: Token, at: Point, radius: f64, paint: Paint) -> Item {
    let tips = [point(0.0, -1.0), point(1.0, 0.0), point(0.0, 1.0), point(-1.0, 0.0)];
    match token.kind % TOKEN_SHAPES {
        0 => Item::Circle(at, radius, paint),
        1 => Item::Rect(Rect::around(at, square(2.0 * SQUARE_SHARE * radius)), 1.0, paint),
        _ => Item::Polygon(tips.map(|tip| at + tip * (DIAMOND_SHARE * radius)).into(), paint),
    }
}
