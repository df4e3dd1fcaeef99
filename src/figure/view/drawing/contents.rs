//! Runs the expressions of `drawing` on one position.

use indexmap::IndexSet;

use crate::base::diag::{Diagnostic, Result, Span};
use crate::base::limits::{DRAWN_VERTICES, LABEL_CHARACTERS};
use crate::base::words::shorten;
use crate::compile::{Model, Query};
use crate::expr::{Expression, Kind, Value};
use crate::figure::color::Color;
use crate::figure::picture::EdgeKey;
use crate::figure::settings::{Drawing, Marks, Part};
use crate::game::{Facts, Key};
use crate::phrase;

/// What the third item of an edge may be, beside the name of a colour.
const COLOR_LETTERS: [(&str, &str); 6] =
    [("B", "blue"), ("L", "blue"), ("Left", "blue"), ("R", "red"), ("Right", "red"), ("G", "green")];

pub struct Queries<'a> {
    pub drawing: &'a Drawing,
    edges: Query,
    vertices: Option<Query>,
    marks: Vec<Query>,
    values: Option<Query>,
    /// The expressions that point at something, and at what.
    pub pointers: Vec<(Pointer, &'a Expression, Query)>,
    /// The value of `ground` or of `root`.
    pub anchor: Option<Value>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pointer {
    Vertices,
    Edges,
    Cuts,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Link {
    pub ends: [Value; 2],
    pub color: Option<Color>,
    /// How many edges just like it come before it in its position.
    twin: usize,
}

impl Link {
    /// An edge that is named with no colour is any between its ends.
    pub fn is_called(&self, name: &Link) -> bool {
        self.ends == name.ends && name.color.is_none_or(|color| self.color == Some(color))
    }

    pub fn key(&self) -> EdgeKey {
        EdgeKey { ends: self.ends.clone(), color: self.color }
    }
}

/// What one position, or one part of it, has.
#[derive(PartialEq)]
pub struct Contents {
    pub links: IndexSet<Link>,
    pub vertices: Option<Vec<Value>>,
    /// One for each of the drawing's marks.
    pub marks: Vec<Value>,
    /// Some vertices, and what to write on each.
    pub values: Vec<[Value; 2]>,
    /// One for each of the pointers.
    pub pointed: Vec<Value>,
}

impl<'a> Queries<'a> {
    pub fn new(model: &Model, drawing: &'a Drawing, marks: &'a Marks) -> Result<Self> {
        let list = |expression: &Expression, key: &str| match model.query(&expression.expr)? {
            query if query.ty.is_list() && !query.ty.has_map() => Ok(query),
            query => Err(expression.expr.span.error(phrase!(
                "`{key}` must give a list, and this gives {ty}",
                key,
                ty = query.ty
            ))),
        };
        // A word that the spec does not define is the name of a vertex.
        let vertex = |Expression { expr, .. }: &Expression| match (model.constant(expr), &expr.kind) {
            (Err(_), Kind::Name(name)) => Ok(Value::text(name)),
            (value, _) => value,
        };
        let pointers = marks.parts.iter().filter_map(|(part, own)| match part {
            Part::Vertices => Some((Pointer::Vertices, own)),
            Part::Edges => Some((Pointer::Edges, own)),
            Part::Heaps | Part::Cells => None,
        });
        let pointers = pointers.chain(drawing.cut.iter().map(|own| (Pointer::Cuts, own)));
        let pointer = |(pointer, own): (Pointer, &'a Expression)| Ok((pointer, own, model.query(&own.expr)?));
        Ok(Queries {
            drawing,
            pointers: pointers.map(pointer).collect::<Result<_>>()?,
            edges: list(&drawing.edges, "edges")?,
            vertices: drawing.vertices.as_ref().map(|vertices| list(vertices, "vertices")).transpose()?,
            marks: drawing.marks.iter().map(|mark| model.query(&mark.on.expr)).collect::<Result<_>>()?,
            values: drawing.values.as_ref().map(|values| list(values, "values")).transpose()?,
            anchor: drawing.ground.as_ref().or(drawing.root.as_ref()).map(vertex).transpose()?,
        })
    }

    pub fn contents(&self, key: &Key, facts: &Facts) -> Result<Contents> {
        let run =
            |query: &Option<Query>| query.as_ref().map(|query| query.runner().value(key, facts)).transpose();
        let mut links = IndexSet::new();
        let edges = self.edges.runner().value(key, facts)?;
        let edges = edges.as_list().unwrap_or_default();
        if edges.len() > DRAWN_VERTICES * DRAWN_VERTICES {
            return Err(too_large(&self.drawing.edges.expr.span));
        }
        for edge in edges {
            let mut link = self.link(edge).map_err(|error| error.at(&self.drawing.edges.expr.span))?;
            while !links.insert(link.clone()) {
                link.twin += 1;
            }
        }
        let vertices = run(&self.vertices)?.map(|list| list.as_list().unwrap_or_default().to_vec());
        let marks = self.marks.iter().map(|mark| mark.runner().value(key, facts)).collect::<Result<_>>()?;
        let mut values = Vec::new();
        for (list, given) in run(&self.values)?.iter().zip(&self.drawing.values) {
            let no_pair = || {
                given
                    .expr
                    .span
                    .error(phrase!("`values` must give pairs of a vertex and its value"))
                    .hint(phrase!("write it as in `[(v, depth(v)) for v in vertices]`"))
            };
            for pair in list.as_list().unwrap_or_default() {
                values.push(pair.as_list().and_then(|pair| pair.as_array()).cloned().ok_or_else(no_pair)?);
            }
        }
        let pointed = self
            .pointers
            .iter()
            .map(|(.., query)| query.runner().value(key, facts))
            .collect::<Result<_>>()?;
        Ok(Contents { links, vertices, marks, values, pointed })
    }

    pub fn link(&self, edge: &Value) -> Result<Link> {
        let letters = |text: &str| text.chars().map(|c| Value::text(&c.to_string())).collect();
        let items: Vec<Value> = edge.as_list().map_or_else(|| letters(&edge.to_text()), <[_]>::to_vec);
        let (a, b, color) = match (edge, &items[..]) {
            (Value::List(_) | Value::Text(_), [a, b]) => (a, b, None),
            (Value::List(_), [a, b, Value::Text(name)]) => (a, b, Some(edge_color(name)?)),
            (Value::List(_), [a, b, _]) => (a, b, None),
            _ => {
                let error = Diagnostic::error(phrase!(
                    "`{edge}` is not an edge",
                    edge = shorten(&edge.to_string(), LABEL_CHARACTERS)
                ));
                return Err(error.hint(phrase!(
                    "an edge is two vertices and perhaps a colour, as in `[0, 1]`, `AB` or `['a', 'b', 'red']`"
                )));
            }
        };
        let ends = if self.drawing.is_directed { [a, b] } else { [a.min(b), a.max(b)] };
        Ok(Link { ends: ends.map(Value::clone), color, twin: 0 })
    }
}

pub fn too_large(span: &Span) -> Diagnostic {
    Diagnostic::limit(phrase!("a drawing has at most {most} vertices", most = DRAWN_VERTICES))
        .at(span)
        .hint(phrase!("use `board` or `label`"))
}

fn edge_color(name: &str) -> Result<Color> {
    let known = COLOR_LETTERS.iter().find(|(letter, _)| letter.eq_ignore_ascii_case(name));
    Color::parse(known.map_or(name, |(_, color)| color)).ok_or_else(|| {
        Diagnostic::error(phrase!("the third item of an edge is its colour, and `{name}` is none", name))
            .hint(phrase!("write a colour such as `blue`, or `B`, `R` or `G`; or give only the two vertices"))
    })
}
