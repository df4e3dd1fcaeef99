//! Reads settings from a spec and from what a user typed, with each error at its place.

use super::choices::{Coloring, View};
use super::rows::ROWS;
use super::take::with_choices;
use super::values::Settings;
use crate::base::diag::{Diagnostic, Result};
use crate::phrase;
use crate::spec::{Argument, Body, Entry, Spec};

impl Settings {
    /// The settings of a spec's main figure, or of the one of its `figures` that has this name.
    pub fn of(spec: &Spec, figure: Option<&str>) -> Result<Settings> {
        let named = |name: &str| {
            let missing = || {
                let error = Diagnostic::error(phrase!(
                    "{game} has no figure `{name}` under `figures`",
                    game = &spec.name,
                    name
                ));
                error.suggest(name, &Vec::from_iter(spec.figure_names()))
            };
            spec.figures.iter().find(|figure| figure.name == name).ok_or_else(missing)
        };
        let own = figure.map(named).transpose()?.into_iter().flat_map(|figure| &figure.settings);
        let view = if spec.is_game_tree() { View::Tree } else { View::Graph };
        let show_moves = spec.graph().map_or(spec.has_payoffs(), |graph| graph.has_edge_labels());
        let mut settings = Settings { view, show_moves, ..Settings::default() };
        if spec.is_arena() {
            settings.color = Coloring::Winner;
            settings.start = matches!(&spec.body, Body::Graph { start, .. } if !start.is_empty());
        }
        settings.read(spec.figure.iter().chain(own))?;
        Ok(settings)
    }

    /// Those of the main figure, and then of each of `figures`.
    pub(crate) fn of_each(spec: &Spec) -> impl Iterator<Item = Result<Settings>> {
        [None].into_iter().chain(spec.figure_names().map(Some)).map(|figure| Self::of(spec, figure))
    }

    /// Sets each `key=value` in turn, as if it stood in a spec.
    pub fn set(&mut self, arguments: &[Argument]) -> Result<()> {
        self.read(arguments.iter().map(|argument| &argument.entry))
    }

    /// Sets each that has not been given. A style has a width of its own.
    pub(crate) fn fall_back_on(&mut self, defaults: &[Argument]) -> Result<()> {
        Diagnostic::all(defaults.iter().map(|Argument { entry }| {
            let key = entry.key.to_lowercase();
            let is_given = self.is_given(&key) || (key == "width" && self.is_given("style"));
            if is_given { Ok(()) } else { self.read_one(entry) }
        }))
        .map(drop)
    }

    /// Reads entries in turn, a later one replacing an earlier.
    pub(crate) fn read<'a>(&mut self, entries: impl IntoIterator<Item = &'a Entry>) -> Result<()> {
        Diagnostic::all(entries.into_iter().map(|entry| self.read_one(entry))).map(drop)
    }

    fn read_one(&mut self, entry: &Entry) -> Result<()> {
        let key = entry.key.to_lowercase();
        let Some(row) = ROWS.iter().find(|row| row.key == key) else {
            let error = entry.key_span.error(phrase!("unknown figure setting `{key}`", key = &entry.key));
            return Err(with_choices(
                error,
                &key,
                phrase!("settings"),
                &Vec::from_iter(ROWS.iter().map(|row| row.key)),
            ));
        };
        let node = entry.filled()?;
        self.places.insert(row.key, node.span.clone());
        row.store(self, node)
    }
}
