//! Builds the tree from the YAML parser's events, with aliases and merge keys resolved.

use std::collections::HashMap;

use saphyr_parser::{Event, Parser, ScalarStyle, ScanError, Tag};

use super::brackets::is_cut_short;
use super::input::{Input, Reading, is_inside, without_stand_ins};
use super::outline::Excerpt;
use super::{Entry, Node, Shape, Style, duplicate, mistakes, python};
use crate::base::clock::{check_host, check_memory};
use crate::base::diag::{Diagnostic, Errors, Result, Span};
use crate::base::limits::{ALIAS_BYTES, ALIAS_VALUES, NESTING};
use crate::base::world::World;
use crate::phrase;

/// Reads the text as YAML if it is that, and else with Python's brackets in its expressions.
pub fn parse(yaml: Excerpt<'_>, world: &dyn World, warnings: &mut Vec<Diagnostic>) -> Result<Node> {
    let strict = match read(yaml, world, Reading::Strict) {
        Ok(node) => return Ok(node),
        Err(Failure::Other(error)) if error.is_limit() => return Err(error),
        Err(failure) => failure,
    };
    if let Ok(node) = read(yaml, world, Reading::Loose(&[])) {
        return Ok(node);
    }
    let expressions = python::expressions(yaml);
    let failure = match read(yaml, world, Reading::Loose(&expressions)) {
        Ok(node) => {
            warnings.extend(python::note(yaml, &expressions));
            return Ok(node);
        }
        // With every bracket closed, the last reading got past what only the first one minds.
        Err(failure) if yaml.unclosed().is_none() || !expressions.is_empty() => failure,
        Err(_) => strict,
    };
    Err(match failure {
        Failure::Syntax { at, error } => mistakes::diagnose(yaml, at, error.info()),
        Failure::Other(error) => error,
    })
}

/// About the bytes that are kept of a scalar, or of the start or the end of a list or a map.
const EVENT_BYTES: usize = 200;

enum Failure {
    /// The parser stopped at this offset.
    Syntax {
        at: usize,
        error: ScanError,
    },
    Other(Diagnostic),
}

fn read(yaml: Excerpt<'_>, world: &dyn World, reading: Reading<'_>) -> std::result::Result<Node, Failure> {
    let input = Input::new(yaml, reading);
    let mut tree = Tree::default();
    for (count, event) in Parser::new_from_str(&input.text).enumerate() {
        check_host(world).map_err(Failure::Other)?;
        let (event, place) =
            event.map_err(|error| Failure::Syntax { at: input.offset(error.marker().index()), error })?;
        let span = yaml.span(input.offset(place.start.index())..input.offset(place.end.index()));
        check_memory(world, count * EVENT_BYTES, &span).map_err(Failure::Other)?;
        let in_expression =
            matches!(reading, Reading::Loose(ranges) if is_inside(ranges, span.range().start));
        tree.take(event, span, in_expression).map_err(Failure::Other)?;
    }
    tree.errors.finish().map_err(Failure::Other)?;
    let empty =
        || Node { span: yaml.span(yaml.start..yaml.start), shape: Shape::Scalar("".into(), Style::Plain) };
    Ok(tree.root.unwrap_or_else(empty))
}

/// How much a node holds, with each alias counted in full.
#[derive(Clone, Copy, Default)]
struct Size {
    values: usize,
    bytes: usize,
    depth: usize,
}

impl Size {
    fn add(&mut self, child: Size) {
        *self = Size {
            values: self.values + child.values,
            bytes: self.bytes + child.bytes,
            depth: self.depth.max(child.depth + 1),
        };
    }
}

/// A list or a map that has not ended yet.
struct Open {
    span: Span,
    anchor: usize,
    children: Vec<Node>,
    size: Size,
}

#[derive(Default)]
struct Tree {
    open: Vec<Open>,
    anchors: HashMap<usize, (Node, Size)>,
    copied: Size,
    root: Option<Node>,
    errors: Errors,
}

impl Tree {
    fn take(&mut self, event: Event<'_>, span: Span, in_expression: bool) -> Result<()> {
        let is_text = |tag: &Tag| tag.is_yaml_core_schema() && tag.suffix == "str";
        match event {
            Event::Scalar(_, _, _, Some(tag))
            | Event::SequenceStart(_, Some(tag))
            | Event::MappingStart(_, Some(tag))
                if !tag.is_yaml_core_schema() =>
            {
                Err(mistakes::tag(&span))
            }
            Event::Scalar(text, style, anchor, tag) => {
                let is_plain = style == ScalarStyle::Plain && !tag.is_some_and(|tag| is_text(&tag));
                let text = without_stand_ins(&text);
                let style = match is_plain {
                    true if in_expression && !text.is_empty() => Style::Python,
                    true => Style::Plain,
                    false => Style::Quoted,
                };
                let size = Size { values: 1, bytes: text.len(), depth: 0 };
                self.add(Node { span, shape: Shape::Scalar(text.into(), style) }, size, anchor)
            }
            Event::Alias(anchor) => {
                let (node, size) = self.anchors.get(&anchor).cloned().ok_or_else(|| {
                    span.error(phrase!("this alias is inside the value that it names"))
                        .hint(phrase!("write the value out"))
                })?;
                self.copied.add(size);
                if self.copied.values > ALIAS_VALUES || self.copied.bytes > ALIAS_BYTES {
                    let message = phrase!(
                        "aliases copy more than {values} values or {size} MiB",
                        values = ALIAS_VALUES,
                        size = ALIAS_BYTES >> 20
                    );
                    return Err(Diagnostic::limit(message)
                        .at(&span)
                        .hint(phrase!("build large lists with an expression under `define`")));
                }
                self.add(node, size, 0)
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                self.open.push(Open {
                    span,
                    anchor,
                    children: Vec::new(),
                    size: Size { values: 1, ..Size::default() },
                });
                self.check_depth(0)
            }
            Event::SequenceEnd | Event::MappingEnd => {
                let Some(Open { span: start, anchor, children, size }) = self.open.pop() else {
                    return Ok(());
                };
                let last =
                    children.iter().rfind(|child| !child.is_empty()).map_or(&span, |child| &child.span);
                // The parser's span of a closing bracket takes in the comment after it.
                let bracket = Span::new(&span.source, span.range().start..span.range().start + 1);
                let span = start.to(if start.text().starts_with(['[', '{']) { &bracket } else { last });
                let shape = match event {
                    Event::SequenceEnd => Shape::List(children.into()),
                    _ => Shape::Map(self.entries(&span, &children).into()),
                };
                self.add(Node { span, shape }, size, anchor)
            }
            _ => Ok(()),
        }
    }

    fn check_depth(&self, below: usize) -> Result<()> {
        match self.open.last() {
            Some(last) if self.open.len() + below > NESTING => {
                let message = phrase!("lists and maps are nested more than {most} deep", most = NESTING);
                Err(Diagnostic::limit(message)
                    .at(&last.span)
                    .hint(phrase!("check that the brackets close, and flatten the data")))
            }
            _ => Ok(()),
        }
    }

    fn add(&mut self, node: Node, size: Size, anchor: usize) -> Result<()> {
        self.check_depth(size.depth)?;
        if anchor > 0 {
            self.anchors.insert(anchor, (node.clone(), size));
        }
        match self.open.last_mut() {
            Some(parent) => {
                parent.size.add(size);
                parent.children.push(node);
            }
            None if node.is_empty() => {}
            None if self.root.is_some() => {
                return Err(node
                    .span
                    .error(phrase!("a second YAML document starts here"))
                    .hint(phrase!("give each game a file of its own, or take away the `---`")));
            }
            None => self.root = Some(node),
        }
        Ok(())
    }

    fn entries(&mut self, span: &Span, children: &[Node]) -> Vec<Entry> {
        let (mut entries, mut merged) = (indexmap::IndexMap::<String, Entry>::new(), Vec::new());
        let mut previous: Option<&Node> = None;
        for pair in children.chunks_exact(2) {
            let (key, value) = (&pair[0], &pair[1]);
            let before = previous.replace(value).filter(|_| span.text().starts_with('{'));
            let colon = span.source.text[key.span.range().end..].trim_start().starts_with(':');
            match (&key.shape, before.map(|node| (node, &node.shape))) {
                (_, Some((cut, Shape::Scalar(text, Style::Plain | Style::Python))))
                    if !text.is_empty() && (!colon || is_cut_short(text)) =>
                {
                    self.errors.push(mistakes::comma(&cut.span, span));
                    break;
                }
                (Shape::Scalar(text, Style::Plain), _) if &**text == "<<" => {
                    let maps = Diagnostic::all(value.items().iter().map(|map| map.entries("<<: *defaults")));
                    merged.extend(self.errors.keep(maps).into_iter().flatten().flatten());
                }
                (Shape::Scalar(text, _), _) => match entries.get(&**text) {
                    Some(first) => self.errors.push(duplicate(text, &key.span, &first.key_span)),
                    None => {
                        let entry =
                            Entry { key: text.to_string(), key_span: key.span.clone(), value: value.clone() };
                        entries.insert(text.to_string(), entry);
                    }
                },
                _ => self.errors.push(
                    key.span
                        .error(phrase!("a key cannot be a list or a map"))
                        .hint(phrase!("put it in quotes")),
                ),
            }
        }
        let mut all = indexmap::IndexMap::new();
        for entry in merged {
            all.entry(entry.key.clone()).or_insert_with(|| entry.clone());
        }
        all.extend(entries);
        all.into_values().collect()
    }
}
