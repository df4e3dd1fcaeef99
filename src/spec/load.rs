//! The ways to get a [`Spec`]: from a file, from text, or built in.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::graph::{looks_like_efg, refuse_other_formats};
use super::loader::{Loader, Origin, looks_like_spec};
use super::yaml::{self, Entry, Excerpt};
use super::{Argument, Builtin, DrawnGraph, Spec, assemble, lang_among, text};
use crate::base::diag::{Result, Source, Span};
use crate::base::words::{Lang, Phrase};
use crate::base::world::{Nothing, System, World};
use crate::phrase;

/// What a spec with no `name` is called.
pub(crate) enum StandIn {
    /// It heads the figures, as the name of a file does.
    Title(Phrase),
    /// It only tells the spec apart in a report, as the number of a block does. The name of the game that the spec
    /// uses comes before it.
    Label(Phrase),
}

impl Spec {
    /// Reads a YAML spec, or a graph file (`.dot`, `.gv`, `.txt`, `.csv`, `.tsv`, `.edgelist`, `.efg`).
    pub fn load(path: impl AsRef<Path>) -> Result<Spec> {
        Self::load_in(&System, path)
    }

    /// Like [`Spec::load`], with the files of `world`.
    pub fn load_in(world: &dyn World, path: impl AsRef<Path>) -> Result<Spec> {
        let path = path.as_ref();
        Loader::run(world, |loader| {
            let source = loader.read(path, None, false)?;
            refuse_other_formats(&source)?;
            let name = StandIn::Title((&*path.file_stem().unwrap_or_default().to_string_lossy()).into());
            if DrawnGraph::is_graph_file(path) && !looks_like_spec(&source.text) {
                loader.graph_spec(&source, name)
            } else {
                loader.yaml_spec(Excerpt::whole(&source), Origin::File(path.to_owned()), name)
            }
        })
    }

    /// Reads a spec from YAML text. The files that it names are looked for in the current folder.
    pub fn from_yaml(yaml: &str) -> Result<Spec> {
        let source = Source::new("<yaml>", text::normalise(yaml));
        Self::from_block(&System, Excerpt::whole(&source), Path::new(""), StandIn::Title(phrase!("game")))
    }

    /// Reads a spec or a graph that has no file, and so no extension to say which it is.
    ///
    /// `name` is its title, unless it gives one, and messages call it `<name>`. The files that it names are
    /// looked for in the current folder of `world`.
    pub fn read_in(world: &dyn World, name: &str, input: impl Read) -> Result<Spec> {
        Self::read_as(world, StandIn::Title(name.into()), input)
    }

    pub(crate) fn read_as(world: &dyn World, name: StandIn, input: impl Read) -> Result<Spec> {
        Loader::run(world, |loader| {
            let shown = format!("<{}>", name.phrase());
            let source = Source::new(&shown, text::read(world, input, &shown)?);
            refuse_other_formats(&source)?;
            let text = &source.text;
            let is_graph = !looks_like_spec(text)
                && (looks_like_efg(text)
                    || text.contains("->")
                    || !text.contains([':', '：'])
                    || text.contains(" {'"));
            match is_graph && !text.trim().is_empty() {
                true => loader.graph_spec(&source, name),
                false => loader.yaml_spec(Excerpt::whole(&source), Origin::Text(PathBuf::new()), name),
            }
        })
    }

    /// One of the [`Builtin`] games. It needs no file.
    pub fn builtin(name: &str) -> Result<Spec> {
        // A built-in game can use only other built-in games.
        let game = Builtin::named(name)?;
        let source = game.source(None);
        Loader::run(&Nothing, |loader| {
            loader.yaml_spec(
                Excerpt::whole(&source),
                Origin::Builtin(game.name),
                StandIn::Title(game.name.into()),
            )
        })
    }

    /// Reads a part of a source. The files that it names are looked for in `folder`.
    pub(crate) fn from_block(
        world: &dyn World,
        yaml: Excerpt<'_>,
        folder: &Path,
        name: StandIn,
    ) -> Result<Spec> {
        Loader::run(world, |loader| loader.yaml_spec(yaml, Origin::Text(folder.to_owned()), name))
    }
}

impl StandIn {
    fn phrase(&self) -> &Phrase {
        let (Self::Title(phrase) | Self::Label(phrase)) = self;
        phrase
    }

    /// Keeps a label off the figures of a spec that has no better name.
    fn settle(&self, mut spec: Spec) -> Result<Spec> {
        if matches!(self, Self::Label(label) if label.to_string() == spec.name) {
            spec.figure.insert(0, Argument::parse("<title>", "title=false")?.entry);
        }
        Ok(spec)
    }
}

impl Loader<'_> {
    fn graph_spec(&mut self, source: &Arc<Source>, name: StandIn) -> Result<Spec> {
        let graph = DrawnGraph::parse(source, self.world, &mut self.warnings)?;
        let mut spec = assemble::graph_spec(graph, &name.phrase().to_string(), Span::new(source, 0..0));
        self.settle_graph(&mut spec, false)?;
        name.settle(spec)
    }

    fn yaml_spec(&mut self, yaml: Excerpt<'_>, origin: Origin, name: StandIn) -> Result<Spec> {
        let node = yaml::parse(yaml, self.world, &mut self.warnings)?;
        self.uses_builtin |= Builtin::holds(&node.span);
        let mut keys = node.entries("").unwrap_or_default().iter();
        self.lang = keys.find(|entry| entry.key.eq_ignore_ascii_case("figure")).and_then(lang_of);
        let mut document = self.document(&node, &[origin])?;
        // It may have its language from the spec that it uses.
        self.lang = document.get("figure").and_then(lang_of);
        if let (StandIn::Label(_), Some(used)) = (&name, document.used_name.take()) {
            document.entries.entry("name".to_owned()).or_insert((used, Vec::new()));
        }
        name.settle(self.spec(&document, name.phrase().clone())?)
    }
}

fn lang_of(figure: &Entry) -> Option<Lang> {
    lang_among(figure.value.entries("").ok()?)
}
