//! Finds and reads the files of a spec, and merges what it says over what it uses.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexMap;

use super::graph::{looks_like_efg, refuse_other_extensions, refuse_other_formats};
use super::keys::GRAPH_KEYS;
use super::unread::{Given, defined_name};
use super::yaml::{self, Entry, Excerpt, Node, Shape};
use super::{Builtin, DrawnGraph, Spec, has_extension, keys, text};
use crate::base::diag::{Diagnostic, Errors, Result, Source, Span};
use crate::base::limits::{SPECS, USE_DEPTH};
use crate::base::words::Lang;
use crate::base::world::World;
use crate::phrase;

/// What `use` does with a key, if it does not just replace it.
const NOT_INHERITED: [&str; 5] = ["name", "about", "claims", "strategies", "figures"];
/// The keys that leave a game the one that it was.
const NOT_RULES: [&str; 11] = [
    "use",
    "name",
    "params",
    "about",
    "cover",
    "domain",
    "claims",
    "strategies",
    "judge",
    "figure",
    "figures",
];
const MERGED: [&str; 3] = ["params", "define", "figure"];
/// The keys of each way to give the game. A spec that has the first of one inherits none of the others.
const BODIES: [&[&str]; 4] = [&["state", "moves", "parts"], &GRAPH_KEYS, &["tree", "levels"], &["sum"]];

/// Where a spec came from, which is where the names in it are looked for.
#[derive(Clone, PartialEq)]
pub(super) enum Origin {
    File(PathBuf),
    /// Text with no file of its own, in a folder.
    Text(PathBuf),
    Builtin(&'static str),
}

impl Origin {
    fn folder(&self) -> Option<&Path> {
        match self {
            Self::File(path) => path.parent(),
            Self::Text(folder) => Some(folder),
            Self::Builtin(_) => None,
        }
    }

    fn identity(&self, world: &dyn World) -> Origin {
        match self {
            Self::File(path) => Self::File(world.find(path).unwrap_or_else(|| path.clone())),
            other => other.clone(),
        }
    }
}

/// The keys of a spec after merging, each with the chain of specs that led to it, its own last.
pub(super) struct Document {
    pub span: Span,
    pub entries: IndexMap<String, (Entry, Vec<Origin>)>,
    pub given: Vec<Given>,
    /// The `name` of the game that it uses, if it is still that game.
    pub used_name: Option<Entry>,
}

impl Document {
    pub fn get(&self, key: &str) -> Option<&Entry> {
        self.entries.get(key).map(|(entry, _)| entry)
    }

    /// Its name, if that is still true with these keys over it. A number in a name is most likely a size.
    fn name_under(&self, over: &[Entry]) -> Option<Entry> {
        let has = |test: &dyn Fn(&str) -> bool| over.iter().any(|entry| test(&entry.key));
        let is_sized = |name: &Entry| name.value.span.text().contains(|c: char| c.is_ascii_digit());
        let name = self.get("name").filter(|name| !is_sized(name) || !has(&|key| key == "params"));
        name.or(self.used_name.as_ref()).filter(|_| !has(&|key| !NOT_RULES.contains(&key))).cloned()
    }
}

pub(super) struct Loader<'w> {
    pub world: &'w dyn World,
    pub warnings: Vec<Diagnostic>,
    pub errors: Errors,
    /// The language that the spec asks for, which is known before most of its mistakes are.
    pub lang: Option<Lang>,
    pub uses_builtin: bool,
    specs_read: usize,
}

/// Whether some line starts with a key that only a spec has.
pub fn looks_like_spec(text: &str) -> bool {
    let key = |line: &str| {
        line.split_once([':', '：']).map(|(key, _)| key.trim_matches([' ', '"', '{']).to_lowercase())
    };
    !looks_like_efg(text)
        && text.lines().filter_map(key).any(|key| {
            ["state", "moves", "graph", "tree", "use", "sum", "params", "define"].contains(&key.as_str())
        })
}

impl<'w> Loader<'w> {
    /// The spec that `load` gives, with its warnings, or else every error that it met.
    pub fn run(world: &'w dyn World, load: impl FnOnce(&mut Self) -> Result<Spec>) -> Result<Spec> {
        let mut loader = Loader {
            world,
            warnings: Vec::new(),
            errors: Errors::default(),
            lang: None,
            uses_builtin: false,
            specs_read: 0,
        };
        let spec = load(&mut loader);
        let spec = loader.errors.keep(spec);
        loader.errors.finish().map_err(|error| error.in_lang(loader.lang))?;
        let spec = spec.ok_or_else(|| Diagnostic::error(phrase!("the spec could not be read")))?;
        Ok(Spec { warnings: loader.warnings, uses_builtin: loader.uses_builtin, ..spec }.in_own_lang())
    }

    pub fn read(&mut self, path: &Path, used_at: Option<&Span>, private: bool) -> Result<Arc<Source>> {
        if let Some(span) = used_at.filter(|_| self.world.find(path).is_none()) {
            let error = span.error(phrase!("there is no file {path}", path = path.display().to_string()));
            return Err(error.hint(phrase!("a path starts from the folder of the spec that names it")));
        }
        let name = path.display().to_string();
        let text = text::open(self.world, path).and_then(|file| text::read(self.world, file, &name));
        let text = text.map_err(|error| match used_at {
            Some(span) => error.at(span),
            None => error,
        })?;
        let text = text::without_fence(text);
        Ok(Arc::new(Source { name, text, used_at: used_at.cloned(), private }))
    }

    /// Reads the graph file that a spec names.
    pub fn graph_file(&mut self, node: &Node, chain: &[Origin]) -> Result<DrawnGraph> {
        let name = node.text()?.trim();
        refuse_other_extensions(Path::new(name), &node.span)?;
        let path = beside(chain, name).filter(|path| DrawnGraph::is_graph_file(path)).ok_or_else(|| {
            let error = node
                .span
                .error(phrase!("a graph file's name ends in .dot, .gv, .txt, .csv, .tsv, .edgelist or .efg"));
            error.hint(phrase!("name such a file, or list each node with its successors, as in `A: [B, C]`"))
        })?;
        let source = self.read(&path, Some(&node.span), true)?;
        refuse_other_formats(&source)?;
        DrawnGraph::parse(&source, self.world, &mut self.warnings)
    }

    /// The keys of a spec, over those of the one that it uses.
    pub fn document(&mut self, node: &Node, chain: &[Origin]) -> Result<Document> {
        self.specs_read += 1;
        if chain.len() > USE_DEPTH || self.specs_read > SPECS {
            let message = phrase!(
                "specs use one another more than {depth} deep, or more than {times} times",
                depth = USE_DEPTH,
                times = SPECS
            );
            return Err(Diagnostic::limit(message)
                .at(&node.span)
                .hint(phrase!("use the innermost spec directly")));
        }
        let own = keys::fields(node, &mut self.errors)?;
        let base = own.get("use").map(|entry| self.used(entry.filled()?, chain)).transpose()?;
        let used_name = base.as_ref().and_then(|base| base.name_under(&own.0));
        let (mut entries, mut given) = base.map(|base| (base.entries, base.given)).unwrap_or_default();
        let chosen = BODIES.iter().find(|body| own.get(body[0]).is_some());
        let is_of_other_body = |key: &str| {
            chosen.is_some_and(|chosen| BODIES.iter().any(|body| body != chosen && body.contains(&key)))
        };
        let is_dropped = |key: &str| NOT_INHERITED.contains(&key) || is_of_other_body(key);
        for (key, (entry, _)) in &entries {
            if is_dropped(key) || (own.get(key).is_some() && key != "params") {
                Given::outlive(&mut given, entry);
            }
        }
        entries.retain(|key, _| !is_dropped(key));
        if own.get("use").or(own.get("sum")).is_some() {
            let listed =
                |key| own.get(key).and_then(|entry| entry.value.entries("").ok()).unwrap_or_default();
            given.extend(listed("params").iter().map(Given::param));
            given.extend(listed("define").iter().map(Given::definition));
        }
        for mut entry in own.0.into_iter().filter(|entry| entry.key != "use") {
            if let Some((base, _)) = entries.get(&entry.key).filter(|_| MERGED.contains(&&*entry.key)) {
                entry.value.shape = merge(&entry.key, &base.value, &entry.value)?;
            }
            entries.insert(entry.key.clone(), (entry, chain.to_vec()));
        }
        Ok(Document { span: node.span.line_span(), entries, given, used_name })
    }

    pub fn used(&mut self, node: &Node, chain: &[Origin]) -> Result<Document> {
        let name = node.text()?.trim();
        let world = self.world;
        let own = chain.last().map(|origin| origin.identity(world));
        let is_path = name.contains(['/', '\\']) || has_extension(Path::new(name), &["yaml", "yml", "json"]);
        if DrawnGraph::is_graph_file(Path::new(name)) {
            return Err(node
                .span
                .error(phrase!("`use` takes a spec, and this is a graph file"))
                .hint(phrase!("write `graph: {name}`", name)));
        }
        let siblings =
            ["yaml", "yml", "YAML", "YML"].map(|extension| beside(chain, &format!("{name}.{extension}")));
        let sibling = siblings
            .into_iter()
            .flatten()
            .find(|path| world.find(path).is_some_and(|found| Some(Origin::File(found)) != own));
        let (origin, source) =
            match (sibling.or_else(|| beside(chain, name).filter(|_| is_path)), Builtin::find(name)) {
                (Some(path), _) => (Origin::File(path.clone()), self.read(&path, Some(&node.span), false)?),
                (None, Some(game)) => {
                    self.uses_builtin = true;
                    (Origin::Builtin(game.name), game.source(Some(&node.span)))
                }
                (None, None) => {
                    let error = node.span.error(phrase!(
                    "there is no other spec `{name}.yaml` beside this one, and no built-in game of that name",
                    name
                ));
                    return Err(error.hint(Builtin::hint(name)));
                }
            };
        if chain.iter().any(|earlier| earlier.identity(world) == origin.identity(world)) {
            return Err(node
                .span
                .error(phrase!("this spec uses itself, directly or in a cycle"))
                .hint(phrase!("name another spec, or take away the `use`")));
        }
        if !looks_like_spec(&source.text) {
            return Err(node.span.error(phrase!(
                "{file} is not a spec: it has no `state`, `graph`, `sum` or `use`",
                file = &source.name
            )));
        }
        let node = yaml::parse(Excerpt::whole(&source), self.world, &mut self.warnings)?;
        self.document(&node, &[chain, &[origin]].concat())
    }
}

fn beside(chain: &[Origin], name: &str) -> Option<PathBuf> {
    Some(chain.last()?.folder()?.join(name.trim().replace('\\', "/")))
}

/// The entries of `base`, each replaced by that of the same name in `over`, and then the rest of `over`.
fn merge(key: &str, base: &Node, over: &Node) -> Result<Shape> {
    let name = |entry: &Entry| match key {
        "define" => defined_name(entry),
        "figure" => entry.key.to_lowercase(),
        _ => entry.key.clone(),
    };
    let entries = base.entries("n: 5")?.iter().chain(over.entries("n: 5")?);
    let merged: IndexMap<String, Entry> = entries.map(|entry| (name(entry), entry.clone())).collect();
    Ok(Shape::Map(merged.into_values().collect()))
}
