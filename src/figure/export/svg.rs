//! Static SVG 1.1, with presentation attributes only, so that sanitisers and editors keep its look.
//! CSS only ever adds the colours for a dark page.

use std::fmt::{self, Write};

use super::dark::Swaps;
use super::lettering;
use super::markup::{Short, decimal, xml};
use crate::figure::geometry::Point;
use crate::figure::scene::{Group, Item, Paint, Role, Scene, Text, fill, traced};
use crate::figure::theme::Weight;

/// The decimals of a size in points.
const DECIMALS: usize = 3;

/// Makes an element of a page shrink with it.
const FITTING: &str = r#"style="max-width:100%;height:auto" "#;

/// A file of its own.
pub fn write(scene: &Scene) -> String {
    written(scene, "", "")
}

/// An element of a web page, whose ids all start with `prefix`.
pub fn inline(scene: &Scene, prefix: &str) -> String {
    written(scene, FITTING, &xml(prefix))
}

/// Files that make the picture when each is drawn over the last. A large one takes long to draw, and can be given up
/// only between two of them.
#[cfg(any(feature = "png", feature = "pdf"))]
pub fn layers(
    scene: &Scene,
    lettering: impl Fn(&Text, &mut String) -> fmt::Result,
) -> impl Iterator<Item = String> {
    const GROUPS: usize = 500;
    scene.groups.chunks(GROUPS).enumerate().map(move |(index, groups)| {
        let mut svg = String::new();
        let layer = Layer { groups, dark: None, has_paper: index == 0, lettering: &lettering };
        document(scene, layer, "", "", &mut svg).expect("writing to a string cannot fail");
        svg
    })
}

type Lettering<'a> = &'a dyn Fn(&Text, &mut String) -> fmt::Result;

struct Layer<'a> {
    groups: &'a [Group],
    dark: Option<&'a Scene>,
    has_paper: bool,
    lettering: Lettering<'a>,
}

fn written(scene: &Scene, style: &str, prefix: &str) -> String {
    let mut svg = String::new();
    document(
        scene,
        Layer {
            groups: &scene.groups,
            dark: scene.dark.as_deref(),
            has_paper: true,
            lettering: &lettering::write,
        },
        style,
        prefix,
        &mut svg,
    )
    .expect("writing to a string cannot fail");
    svg
}

fn document(scene: &Scene, layer: Layer<'_>, style: &str, prefix: &str, out: &mut String) -> fmt::Result {
    let (width, height) = (Short(scene.size.x), Short(scene.size.y));
    let side = |units: f64| {
        scene.unit.map_or_else(|| Short(units).to_string(), |unit| decimal(units * unit, DECIMALS) + "pt")
    };
    let (across, down) = (side(scene.size.x), side(scene.size.y));
    let fonts = lettering::families(scene.family);
    writeln!(
        out,
        r#"<svg {style}xmlns="http://www.w3.org/2000/svg" version="1.1" width="{across}" height="{down}" viewBox="0 0 {width} {height}" role="img" font-family="{fonts}" stroke-linecap="round" stroke-linejoin="round">"#
    )?;
    writeln!(out, "<title>{}</title>\n<desc>{}</desc>", xml(&scene.name), xml(&scene.description))?;
    let mut swaps = Swaps::new(!style.is_empty());
    if let Some(paper) = scene.paper.filter(|_| layer.has_paper) {
        let class =
            swaps.attribute(fill(paper), fill(layer.dark.and_then(|dark| dark.paper).unwrap_or(paper)));
        writeln!(out, r#"<rect width="{width}" height="{height}" fill="{paper}"{class}/>"#)?;
    }
    let class = |has: bool, name: &'static str| if has { name } else { "" };
    for (index, group) in layer.groups.iter().enumerate() {
        match &group.role {
            Role::Node { name, outcome, is_highlighted, is_pruned, is_target, tip, .. } => {
                out.push_str(r#"<g class="node"#);
                outcome.iter().try_for_each(|outcome| write!(out, " {outcome}"))?;
                out.extend([
                    class(*is_highlighted, " highlight"),
                    class(*is_pruned, " pruned"),
                    class(*is_target, " target"),
                ]);
                write!(out, r#"" id="{prefix}{name}">"#)?;
                if let Some(tip) = tip {
                    write!(out, "<title>{}</title>", xml(tip))?;
                }
            }
            Role::Edge { from, to, weight, winning, is_best, is_idle, is_highlighted } => {
                out.extend([r#"<g class="edge"#, class(*winning, " winning"), class(*is_best, " best")]);
                out.extend([
                    class(*weight == Weight::Faint, " pruned"),
                    class(*weight == Weight::Heavy, " path"),
                    class(*is_idle, " idle"),
                    class(*is_highlighted, " highlight"),
                ]);
                write!(out, r#"" data-from="{}" data-to="{}">"#, from.id, to.id)?;
            }
            Role::Other(class) => write!(out, r#"<g class="{class}">"#)?,
        }
        let twins = layer.dark.and_then(|dark| dark.groups.get(index)).map_or(&[][..], |twin| &twin.items);
        for (place, each) in group.items.iter().enumerate() {
            item(each, twins.get(place).map(|twin| (twin, &mut swaps)), layer.lettering, out)?;
        }
        out.push_str("</g>\n");
    }
    out.extend(layer.dark.and(swaps.sheet()));
    writeln!(out, "</svg>")
}

/// The markup of one item.
pub fn element(one: &Item) -> String {
    let mut svg = String::new();
    item(one, None, &lettering::write, &mut svg).expect("writing to a string cannot fail");
    svg
}

/// What an item is drawn with. An arrow's line has its stroke, and its head its fill.
fn paint_of(item: &Item) -> Paint {
    match item {
        Item::Rect(.., paint) | Item::Circle(.., paint) | Item::Polygon(_, paint) | Item::Curve(_, paint) => {
            *paint
        }
        Item::Arrow(arrow) => Paint { fill: Some(arrow.pen.color), stroke: Some(arrow.pen) },
        Item::Text(text) => fill(text.color),
    }
}

/// `dark` has the same item as it is on a dark page.
fn item(
    item: &Item,
    mut dark: Option<(&Item, &mut Swaps)>,
    lettering: Lettering<'_>,
    out: &mut String,
) -> fmt::Result {
    let mut class = |light: Paint| {
        dark.as_mut().map_or(String::new(), |(twin, swaps)| {
            let own = paint_of(twin);
            // A line has no inside in either.
            swaps.attribute(
                light,
                Paint {
                    fill: own.fill.filter(|_| light.fill.is_some() || light.stroke.is_none()),
                    stroke: own.stroke.filter(|_| light.stroke.is_some()),
                },
            )
        })
    };
    let paint = match item {
        Item::Rect(rect, radius, paint) => {
            let [x, y, width, height] = [rect.min.x, rect.min.y, rect.size().x, rect.size().y].map(Short);
            write!(out, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}""#)?;
            if *radius > 0.0 {
                write!(out, r#" rx="{}""#, Short(*radius))?;
            }
            paint
        }
        Item::Circle(centre, radius, paint) => {
            write!(
                out,
                r#"<circle cx="{}" cy="{}" r="{}""#,
                Short(centre.x),
                Short(centre.y),
                Short(*radius)
            )?;
            paint
        }
        Item::Polygon(points, paint) => path(points, 'L', "Z", out).map(|()| paint)?,
        Item::Curve(curve, paint) => path(&curve.points, 'C', "", out).map(|()| paint)?,
        Item::Arrow(arrow) => {
            path(&arrow.line.points, 'C', "", out)?;
            close(traced(arrow.pen), &class(traced(arrow.pen)), out)?;
            path(&arrow.head, 'L', "Z", out)?;
            &fill(arrow.pen.color)
        }
        Item::Text(text) => {
            let class = class(fill(text.color));
            return if class.is_empty() {
                lettering(text, out)
            } else {
                lettering::write_with(text, &class, out)
            };
        }
    };
    close(*paint, &class(*paint), out)
}

/// Ends the element of a shape.
fn close(Paint { fill, stroke }: Paint, class: &str, out: &mut String) -> fmt::Result {
    match fill {
        Some(color) => write!(out, r#" fill="{color}""#)?,
        None => out.push_str(r#" fill="none""#),
    }
    if let Some(pen) = stroke {
        write!(out, r#" stroke="{}" stroke-width="{}""#, pen.color, Short(pen.width))?;
        pen.dashes()
            .into_iter()
            .try_for_each(|[on, off]| write!(out, r#" stroke-dasharray="{} {}""#, Short(on), Short(off)))?;
    }
    out.extend([class, "/>"]);
    Ok(())
}

fn path(points: &[Point], command: char, end: &str, out: &mut String) -> fmt::Result {
    out.push_str(r#"<path d=""#);
    for (i, p) in points.iter().enumerate() {
        out.push(['M', command, ' '][i.min(2)]);
        write!(out, "{},{}", Short(p.x), Short(p.y))?;
    }
    write!(out, "{end}\"")
}
