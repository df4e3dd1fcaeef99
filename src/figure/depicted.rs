//! What a figure is of: a spec's game, or one that is already solved.

use std::sync::Arc;

use super::diagram::Diagram;
use super::paint::{Painting, Plan, paint, paint_as};
use super::scene::Scene;
use super::settings::Settings;
use super::view;
use crate::base::clock::check_host;
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::Limits;
use crate::base::world::{Nothing, World};
use crate::compile::Model;
use crate::game::Header;
use crate::solve::{Instance, Search, Solved};

#[derive(Clone, Copy)]
pub enum Depicted<'a> {
    Spec(&'a Instance),
    Solved(&'a Solved, &'a dyn World),
}

impl<'a> Depicted<'a> {
    pub fn world(self) -> &'a dyn World {
        match self {
            Depicted::Spec(instance) => &*instance.search.world,
            Depicted::Solved(_, world) => world,
        }
    }

    pub fn model(self) -> Option<&'a Model> {
        match self {
            Depicted::Spec(instance) => Some(&instance.model),
            Depicted::Solved(..) => None,
        }
    }

    pub fn header(self) -> &'a Header {
        match self {
            Depicted::Spec(instance) => instance.model.structure.header(),
            Depicted::Solved(solved, _) => solved.graph.rules.header(),
        }
    }

    pub fn check_stop(self) -> Result<()> {
        match self {
            Depicted::Spec(instance) => instance.search.check_stop(),
            Depicted::Solved(_, world) => check_host(world),
        }
    }

    /// The whole graph, however large.
    pub fn solved(self) -> Result<&'a Solved> {
        match self {
            Depicted::Spec(instance) => instance.solvers.whole(&instance.search),
            Depicted::Solved(solved, _) => Ok(solved),
        }
    }

    /// The limits on working out values. A game that is already solved has the usual ones.
    pub fn search(self) -> Result<Search> {
        match self {
            Depicted::Spec(instance) => Ok(instance.search.clone()),
            Depicted::Solved(..) => Search::new(&Limits::default(), Arc::new(Nothing)),
        }
    }

    /// Whether a figure tells values. If it does, they are worked out.
    pub fn appraise(self, solved: &Solved, settings: &Settings) -> Result<bool> {
        let is_needed = settings.needs_values(self.model());
        if is_needed {
            solved.appraise(&self.search()?)?;
        }
        Ok(is_needed)
    }

    pub fn paint(self, diagram: &Diagram) -> Result<Painting> {
        self.check_stop()?;
        let painting = paint(diagram, self.world(), &|| self.check_stop())?;
        self.check_stop().map(|()| painting)
    }

    /// Paints a diagram as one like it was painted.
    pub fn paint_as(self, diagram: &Diagram, plan: Plan) -> Result<Scene> {
        self.check_stop()?;
        Ok(paint_as(diagram, plan, self.world(), &|| self.check_stop())?.scene)
    }

    pub fn diagram(self, settings: &Settings, warnings: &mut Vec<Diagnostic>) -> Result<Diagram> {
        let diagram = match self {
            Depicted::Spec(instance) => view::diagram(instance, settings, warnings),
            Depicted::Solved(solved, _) => view::of_solved(None, solved, &self.search()?, settings, warnings),
        }?;
        view::review(&diagram, settings, warnings).map(|()| diagram)
    }
}
