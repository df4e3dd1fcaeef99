//! The ways to get a [`Spec`]: from a file, from text, or built in.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::graph::{looks_like_efg, refuse_other_formats};
use super::loader::{Loader, Origin, looks_like_spec};
use super::yaml::{self, Entry, Excerpt};
use super::{Builtin, DrawnGraph, Spec, assemble, lang_among, text};
use crate::base::diag::{Result, Source, Span};
use crate::base::words::{Lang, Phrase};
use crate::base::world::{Nothing, System, World};
use crate::phrase;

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
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            if DrawnGraph::is_graph_file(path) && !looks_like_spec(&source.text) {
                loader.graph_spec(&source, &stem)
            } else {
                loader.yaml_spec(Excerpt::whole(&source), Origin::File(path.to_owned()), (&*stem).into())
            }
        })
    }

    /// Reads a spec from YAML text. The files that it names are looked for in the current folder.
    pub fn from_yaml(yaml: &str) -> Result<Spec> {
        let source = Source::new("<yaml>", text::normalise(yaml));
        Self::from_block(&System, Excerpt::whole(&source), Path::new(""), phrase!("game"))
    }

    /// Reads a spec or a graph that has no file, and so no extension to say which it is.
    ///
    /// `name` is its title, unless it gives one, and messages call it `<name>`. The files that it names are
    /// looked for in the current folder of `world`.
    pub fn read_in(world: &dyn World, name: &str, input: impl Read) -> Result<Spec> {
        Loader::run(world, |loader| {
            let shown = format!("<{name}>");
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
                false => loader.yaml_spec(Excerpt::whole(&source), Origin::Text(PathBuf::new()), name.into()),
            }
        })
    }

    /// One of the [`Builtin`] games. It needs no file.
    pub fn builtin(name: &str) -> Result<Spec> {
        // A built-in game can use only other built-in games.
        let game = Builtin::named(name)?;
        let source = game.source(None);
        Loader::run(&Nothing, |loader| {
            loader.yaml_spec(Excerpt::whole(&source), Origin::Builtin(game.name), game.name.into())
        })
    }

    /// Reads a part of a source. The files that it names are looked for in `folder`.
    pub(crate) fn from_block(
        world: &dyn World,
        yaml: Excerpt<'_>,
        folder: &Path,
        name: Phrase,
    ) -> Result<Spec> {
        Loader::run(world, |loader| loader.yaml_spec(yaml, Origin::Text(folder.to_owned()), name))
    }
}

impl Loader<'_> {
    fn graph_spec(&mut self, source: &Arc<Source>, name: &str) -> Result<Spec> {
        let graph = DrawnGraph::parse(source, self.world, &mut self.warnings)?;
        let mut spec = assemble::graph_spec(graph, name, Span::new(source, 0..0));
        self.settle_graph(&mut spec, false)?;
        Ok(spec)
    }

    fn yaml_spec(&mut self, yaml: Excerpt<'_>, origin: Origin, name: Phrase) -> Result<Spec> {
        let node = yaml::parse(yaml, self.world, &mut self.warnings)?;
        self.uses_builtin |= Builtin::holds(&node.span);
        let mut keys = node.entries("").unwrap_or_default().iter();
        self.lang = keys.find(|entry| entry.key.eq_ignore_ascii_case("figure")).and_then(lang_of);
        let document = self.document(&node, &[origin])?;
        // It may have its language from the spec that it uses.
        self.lang = document.get("figure").and_then(lang_of);
        self.spec(&document, name)
    }
}

fn lang_of(figure: &Entry) -> Option<Lang> {
    lang_among(figure.value.entries("").ok()?)
}
