//! Gives each vertex of a drawing its place, and makes the picture of each position.

use std::collections::HashMap;

use indexmap::IndexSet;

use super::contents::{Contents, Link, Pointer, Queries, too_large};
use crate::base::diag::{Diagnostic, Result, Span};
use crate::base::limits::{DRAWN_PIECES, DRAWN_VERTICES, LABEL_CHARACTERS};
use crate::base::words::{listing, shorten, width};
use crate::expr::Value;
use crate::figure::color::{BLACK, Color, WHITE};
use crate::figure::geometry::{Curve, Point, Rect, point};
use crate::figure::layout::embedding::{self, Anchor};
use crate::figure::picture::{self, Graph, Token};
use crate::figure::settings::{Drawing, Settings, Vertex};
use crate::figure::text::Rich;
use crate::phrase;

/// Places that are given are scaled to put the nearest two this far apart, but no nearer than this counts. Two
/// vertices that are never there together may share a place.
const NEAREST: f64 = 1.0;
const LEAST_APART: f64 = 0.05;

/// The picture of each of `all`. A vertex has one place in them all, unless they `stand_alone`.
pub fn pictures(
    queries: &Queries<'_>,
    all: &[Contents],
    stand_alone: bool,
    settings: &Settings,
) -> Result<Vec<Graph>> {
    let drawing = queries.drawing;
    let mut graphs = Vec::new();
    let mut pieces = 0;
    let [mut is_asked, mut is_found] = [(); 2].map(|()| vec![false; queries.pointers.len()]);
    for some in all.chunks(if stand_alone { 1 } else { all.len().max(1) }) {
        let whole = Whole::new(queries, some, settings)?;
        // Laying a graph out takes as long as drawing it once for each of its vertices.
        pieces += (some.len() + whole.vertices.len()) * (whole.vertices.len() + whole.links.len());
        if pieces > DRAWN_PIECES {
            let error =
                Diagnostic::limit(phrase!("a figure of more than {most} pieces", most = DRAWN_PIECES));
            return Err(settings
                .blame("drawing", error)
                .hint(phrase!("draw fewer positions with `depth`, or use `label`")));
        }
        for (kind, mark) in drawing.marks.iter().enumerate().filter(|_| !stand_alone) {
            let mut values = some
                .iter()
                .map(|own| &own.marks[kind])
                .filter(|value| value.as_list().is_none_or(|list| !list.is_empty()))
                .peekable();
            if values.peek().is_some() && values.all(|value| whole.named(Some(value)).is_empty()) {
                return Err(whole.no_vertex(&mark.on.expr.span));
            }
        }
        for own in some {
            let mut pointed = Vec::new();
            for (i, (&(pointer, ..), value)) in queries.pointers.iter().zip(&own.pointed).enumerate() {
                let found = if pointer == Pointer::Vertices {
                    whole.named(Some(value))
                } else {
                    whole.named_links(value, queries)
                };
                is_asked[i] |= value.as_list().is_none_or(|list| !list.is_empty());
                is_found[i] |= !found.is_empty();
                pointed.extend(found.into_iter().map(|index| (pointer, index)));
            }
            graphs.push(whole.picture(own, &pointed, drawing, settings)?);
        }
    }
    if let Some(((_, stray, _), _)) =
        queries.pointers.iter().zip(0..).find(|&(_, i)| is_asked[i] && !is_found[i])
    {
        let error = stray.expr.span.error(phrase!("this marks nothing in the figure"));
        return Err(
            error.hint(phrase!("name vertices and edges as `edges` does, as in `[1]` and `[(0, 1)]`"))
        );
    }
    let vertices = || graphs.iter().flat_map(|graph| &graph.vertices);
    let names = vertices().flat_map(|vertex| [&vertex.name, &vertex.value]);
    let longest = names.max_by_key(|name| width(&name.plain())).cloned().unwrap_or_default();
    let has_two_lines = vertices().any(|vertex| !vertex.value.is_empty());
    graphs
        .iter_mut()
        .for_each(|graph| (graph.longest_name, graph.has_two_lines) = (longest.clone(), has_two_lines));
    Ok(graphs)
}

fn on_one_line(value: &Value, settings: &Settings) -> Result<Rich> {
    settings.text("drawing", &shorten(&value.brief().replace('\n', " "), LABEL_CHARACTERS))
}

/// The graph of all that any position has.
struct Whole {
    vertices: IndexSet<Value>,
    links: IndexSet<Link>,
    /// The vertices that are the ground, or the root.
    anchors: Vec<usize>,
    names: Vec<Rich>,
    places: Vec<Point>,
    /// For each link, but for whether it is gone.
    drawn: Vec<picture::Link>,
    span: Point,
}

impl Whole {
    fn new(queries: &Queries<'_>, all: &[Contents], settings: &Settings) -> Result<Whole> {
        let drawing = queries.drawing;
        let links = IndexSet::from_iter(all.iter().flat_map(|own| own.links.iter().cloned()));
        let listed = all.iter().flat_map(|own| own.vertices.iter().flatten());
        let vertices = IndexSet::from_iter(links.iter().flat_map(|link| &link.ends).chain(listed).cloned());
        if vertices.len() > DRAWN_VERTICES {
            return Err(too_large(&drawing.edges.expr.span));
        }
        let has_names = drawing.names.unwrap_or_else(|| {
            drawing.ground.is_none() && vertices.iter().all(|vertex| matches!(vertex, Value::Text(_)))
        });
        let name = |vertex: &Value| {
            if has_names { on_one_line(vertex, settings) } else { Ok(Rich::default()) }
        };
        let names = vertices.iter().map(name).collect::<Result<_>>()?;
        let mut whole = Whole {
            vertices,
            links,
            anchors: Vec::new(),
            names,
            places: Vec::new(),
            drawn: Vec::new(),
            span: Point::default(),
        };
        whole.anchors = whole.named(queries.anchor.as_ref());
        if let Some(anchor) = drawing
            .ground
            .as_ref()
            .or(drawing.root.as_ref())
            .filter(|_| whole.anchors.is_empty() && !whole.links.is_empty())
        {
            return Err(whole.no_vertex(&anchor.expr.span));
        }
        whole.lay_out(drawing, settings.colors().grey)?;
        Ok(whole)
    }

    /// The vertices that a value names: itself, or its items.
    fn named(&self, value: Option<&Value>) -> Vec<usize> {
        let Some(value) = value else { return Vec::new() };
        let items =
            value.as_list().filter(|_| !self.vertices.contains(value)).unwrap_or(std::slice::from_ref(value));
        items.iter().filter_map(|item| self.vertices.get_index_of(item)).collect()
    }

    /// The same for edges.
    fn named_links(&self, value: &Value, queries: &Queries<'_>) -> Vec<usize> {
        let like = |edge: &Value| {
            let Ok(wanted) = queries.link(edge) else { return Vec::new() };
            (0..self.links.len()).filter(|&e| self.links[e].is_called(&wanted)).collect()
        };
        match like(value) {
            itself if itself.is_empty() => {
                value.as_list().unwrap_or_default().iter().flat_map(like).collect()
            }
            itself => itself,
        }
    }

    fn no_vertex(&self, span: &Span) -> Diagnostic {
        let names = Vec::from_iter(self.vertices.iter().map(Value::to_text));
        span.error(phrase!("this is no vertex of the drawing"))
            .hint(phrase!("the vertices are {vertices}", vertices = listing(&names)))
    }

    fn ends(&self, link: &Link) -> [usize; 2] {
        link.ends.each_ref().map(|end| self.vertices.get_index_of(end).expect("every end is a vertex"))
    }

    fn is_ground(&self, v: usize, drawing: &Drawing) -> bool {
        drawing.ground.is_some() && self.anchors.contains(&v)
    }

    /// The places that the author gave, or that the vertices are.
    fn given_places(&self, given: &[Vertex]) -> Result<Option<Vec<Point>>> {
        let is_named =
            |own: &Vertex, vertex: &Value| own.name == vertex.to_text() || own.name == vertex.brief();
        if let Some(stray) = given
            .iter()
            .find(|own| !self.vertices.iter().any(|vertex| is_named(own, vertex)))
            .filter(|_| given.len() < self.vertices.len())
        {
            return Err(self.no_vertex(&stray.span));
        }
        let place = |vertex: &Value| match (
            given.iter().find(|own| is_named(own, vertex)),
            given.first(),
            vertex.as_list(),
        ) {
            (Some(own), ..) => Ok(Some(own.at)),
            (None, Some(first), _) => Err(first
                .span
                .error(phrase!("`at` has no place for the vertex `{vertex}`", vertex = vertex.brief()))
                .hint(phrase!("give every vertex one"))),
            (None, None, Some([Value::Int(row), Value::Int(column)])) => {
                Ok(Some(point(*column as f64, *row as f64)))
            }
            _ => Ok(None),
        };
        let Some(places) = self.vertices.iter().map(place).collect::<Result<Option<Vec<Point>>>>()? else {
            return Ok(None);
        };
        let apart =
            places.iter().enumerate().flat_map(|(i, &a)| places[..i].iter().map(move |&b| (a - b).length()));
        let zoom =
            NEAREST / apart.filter(|&apart| apart > 0.0).reduce(f64::min).unwrap_or(NEAREST).max(LEAST_APART);
        Ok(Some(places.iter().map(|&p| p * zoom).collect()))
    }

    fn lay_out(&mut self, drawing: &Drawing, is_grey: bool) -> Result<()> {
        let mut edges = Vec::from_iter(self.links.iter().map(|link| self.ends(link)));
        let mut count = self.vertices.len();
        let mut places = match self.given_places(&drawing.at)? {
            Some(places) => places,
            None if drawing.ground.is_some() => {
                // The ground is a line, so each edge that stands on it has a foot of its own.
                let first_foot = count;
                for end in edges.iter_mut().flatten().filter(|end| self.anchors.contains(end)) {
                    *end = count;
                    count += 1;
                }
                // The vertices of the ground itself are not drawn, and so take no room.
                let kept = Vec::from_iter((0..count).filter(|v| !self.anchors.contains(v)));
                let index = |v: usize| kept.partition_point(|&other| other < v);
                let among_kept = Vec::from_iter(edges.iter().map(|ends| ends.map(index)));
                let places = embedding::place(
                    kept.len(),
                    &among_kept,
                    &Anchor::Ground((first_foot..count).map(index).collect()),
                );
                (0..count)
                    .map(|v| {
                        places
                            .get(index(if self.anchors.contains(&v) { first_foot } else { v }))
                            .copied()
                            .unwrap_or_default()
                    })
                    .collect()
            }
            None => embedding::place(
                count,
                &edges,
                &self.anchors.first().map_or(Anchor::Free, |&root| Anchor::Root(root)),
            ),
        };
        let pair = |&[a, b]: &[usize; 2]| [a.min(b), a.max(b)];
        let mut twins: HashMap<[usize; 2], Vec<usize>> = HashMap::new();
        edges.iter().enumerate().for_each(|(e, ends)| twins.entry(pair(ends)).or_default().push(e));
        // In grey, blue is black, red is hollow, and any other colour is pale.
        let [red, blue] = ["red", "blue"].map(Color::parse);
        for (e, link) in self.links.iter().enumerate() {
            let twins = &twins[&pair(&edges[e])];
            let is_on_ground = self.ends(link).iter().all(|&v| self.is_ground(v, drawing));
            let course = embedding::course(
                &places,
                &edges,
                edges[e],
                twins.partition_point(|&other| other < e),
                twins.len(),
                is_on_ground,
            );
            let grey =
                |color: Color| if [red, blue].contains(&Some(color)) { BLACK } else { BLACK.mix(WHITE, 0.6) };
            let color = link.color.map(|color| if is_grey { grey(color) } else { color });
            self.drawn.push(picture::Link {
                key: link.key(),
                course,
                color,
                is_hollow: link.color == red,
                is_gone: false,
                is_marked: false,
                is_cut: false,
            });
        }
        let curves = self.drawn.iter().map(|link| Curve::new(link.course).bounds());
        let bounds = Rect::enclosing(curves.chain([Rect::spanning(places.iter().copied())]));
        let courses = self.drawn.iter_mut().flat_map(|link| &mut link.course);
        courses.chain(&mut places).for_each(|p| *p = *p - bounds.min);
        self.places = places;
        self.span = bounds.size();
        Ok(())
    }

    /// `pointed` has the index of each vertex or link that something points at.
    fn picture(
        &self,
        own: &Contents,
        pointed: &[(Pointer, usize)],
        drawing: &Drawing,
        settings: &Settings,
    ) -> Result<Graph> {
        let is_grey = settings.colors().grey;
        let mut tokens = vec![Vec::new(); self.vertices.len()];
        for (kind, (mark, on)) in drawing.marks.iter().zip(&own.marks).enumerate() {
            let color = mark.color.map(|color| if is_grey { color.grey() } else { color });
            self.named(Some(on)).into_iter().for_each(|v| tokens[v].push(Token { kind, color }));
        }
        let (mut names, mut values) = (self.names.clone(), vec![Rich::default(); self.names.len()]);
        for [vertex, value] in &own.values {
            if let Some(v) = self.vertices.get_index_of(vertex) {
                *(if self.names[v].is_empty() { &mut names[v] } else { &mut values[v] }) =
                    on_one_line(value, settings)?;
            }
        }
        let listed = own.vertices.as_ref().map(|vertices| {
            Vec::from_iter(vertices.iter().filter_map(|vertex| self.vertices.get_index_of(vertex)))
        });
        let is_kept = |v: usize| !tokens[v].is_empty() || self.anchors.contains(&v);
        let is_there = |v: usize| {
            is_kept(v)
                || match &listed {
                    Some(listed) => listed.contains(&v),
                    None => own.links.iter().any(|link| link.ends.contains(&self.vertices[v])),
                }
        };
        let there = Vec::from_iter((0..self.vertices.len()).map(is_there));
        let link = |(e, link): (usize, &Link)| {
            let is_gone = !own.links.contains(link) || self.ends(link).iter().any(|&v| !there[v]);
            let [is_marked, is_cut] =
                [Pointer::Edges, Pointer::Cuts].map(|pointer| !is_gone && pointed.contains(&(pointer, e)));
            picture::Link { is_gone, is_marked, is_cut, ..self.drawn[e].clone() }
        };
        let vertex = |v: usize| picture::Vertex {
            key: self.vertices[v].clone(),
            at: self.places[v],
            name: names[v].clone(),
            value: values[v].clone(),
            tokens: tokens[v].clone(),
            is_marked: there[v] && pointed.contains(&(Pointer::Vertices, v)),
            is_gone: !there[v],
        };
        let mut links = Vec::from_iter(
            self.links.iter().enumerate().map(link).filter(|link| drawing.is_faded || !link.is_gone),
        );
        links.sort_by_key(|link| !link.is_gone);
        let vertices = (0..self.vertices.len()).filter(|&v| !self.is_ground(v, drawing)).map(vertex);
        Ok(Graph {
            span: self.span,
            vertices: vertices.filter(|vertex| drawing.is_faded || !vertex.is_gone).collect(),
            links,
            has_ground: drawing.ground.is_some(),
            is_directed: drawing.is_directed,
            longest_name: Rich::default(),
            has_two_lines: false,
        })
    }
}
