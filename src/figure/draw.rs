//! The whole way from a game to the bytes of one figure.

use std::sync::OnceLock;

use super::depicted::Depicted;
use super::diagram::{Body, Diagram};
use super::export::canvas::Canvas;
use super::export::{self, checksum, dot, json, svg, tikz};
use super::format::Format;
use super::paint::Plan;
use super::scene::Scene;
use super::settings::{Settings, ThemeName, View};
use super::{auto, page, view, warnings};
use crate::base::diag::{Diagnostic, Result};
use crate::base::once::once;
use crate::base::world::World;
use crate::solve::Solved;

/// One figure, to write in any number of formats. It is worked out when first written, and laid out at most once.
pub struct Figure<'a> {
    depicted: Depicted<'a>,
    settings: Settings,
    /// The settings with a view in place of `auto`.
    chosen: OnceLock<Settings>,
    diagram: OnceLock<Diagram>,
    scene: OnceLock<Scene>,
    index: Option<String>,
    warnings: Vec<Diagnostic>,
}

/// One file of a figure.
pub(crate) struct File {
    pub bytes: Vec<u8>,
    /// For SVG, its size as a PNG.
    pub canvas: Option<Canvas>,
}

impl<'a> Figure<'a> {
    pub(crate) fn new(depicted: Depicted<'a>, settings: Settings) -> Self {
        Figure {
            depicted,
            settings: view::complete(depicted.model(), settings),
            chosen: OnceLock::new(),
            diagram: OnceLock::new(),
            scene: OnceLock::new(),
            index: None,
            warnings: Vec::new(),
        }
    }

    /// A figure of a game that is already solved, such as one written in Rust. Strips, grids and expressions need
    /// a spec: for those, see [`Job::figure`](crate::Job::figure).
    pub fn of_solved(solved: &'a Solved, settings: Settings, world: &'a dyn World) -> Self {
        Self::new(Depicted::Solved(solved, world), settings)
    }

    /// Gives its HTML page a link to the [index](super::index) at this URL.
    pub fn link_to_index(&mut self, url: String) {
        self.index = Some(url);
    }

    /// Whether it may tell the answer even with `color: none`: by its marks, its labels, its fold or what it leaves out.
    pub fn tells_without_colours(&self) -> bool {
        page::hides_more(self.depicted.model(), &self.settings)
    }

    /// The file. The frames of `steps` all stand in it, whatever `frames` says.
    ///
    /// # Errors
    ///
    /// If a rule or an expression fails, if a limit is reached, or if the world lacks a font or Graphviz.
    pub fn write(&mut self, format: Format) -> Result<Vec<u8>> {
        Ok(self.file(format)?.bytes)
    }

    /// A file for each frame of `steps`, all of one size. In any other view, and in HTML or JSON, there is one.
    ///
    /// # Errors
    ///
    /// As for [`Figure::write`].
    pub fn write_frames(&mut self, format: Format) -> Result<Vec<Vec<u8>>> {
        Ok(self.frame_files(format)?.into_iter().map(|file| file.bytes).collect())
    }

    /// The SVG as an element of a web page, which shrinks to fit. `prefix` starts each of its ids, to keep them
    /// apart from those of other figures.
    pub fn inline_svg(&mut self, prefix: &str) -> Result<String> {
        self.keeping_warnings(|figure, warnings| Ok(svg::inline(figure.scene(warnings)?, prefix)))
    }

    /// What makes the figure hard to read, or had to be left out of it, in all that was written so far. One that
    /// [is a limit](Diagnostic::is_limit) says that some cells of a sweep are not known.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    pub(crate) fn file(&mut self, format: Format) -> Result<File> {
        self.keeping_warnings(|figure, warnings| figure.whole(format, warnings))
    }

    pub(crate) fn frame_files(&mut self, format: Format) -> Result<Vec<File>> {
        self.keeping_warnings(|figure, warnings| figure.frames(format, warnings))
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Does some work, and keeps those of its warnings that are new, even if it fails.
    fn keeping_warnings<T>(&mut self, work: impl FnOnce(&Self, &mut Vec<Diagnostic>) -> T) -> T {
        let mut found = Vec::new();
        let result = work(self, &mut found);
        found.retain(|warning| !self.warnings.contains(warning));
        self.warnings.extend(found);
        result
    }

    fn whole(&self, format: Format, warnings: &mut Vec<Diagnostic>) -> Result<File> {
        let bytes = match format {
            Format::Html => {
                page::write(self.depicted, self.chosen()?, self.index.as_deref(), warnings)?.into()
            }
            Format::Json => {
                let solved = self.depicted.solved()?;
                let has_values = self.depicted.appraise(solved, &self.settings)?;
                json::graph(solved, has_values, &|| self.depicted.check_stop())?
            }
            _ => {
                let diagram = self.diagram(warnings)?;
                let needs_scene = format != Format::Dot || dot::wants_positions(diagram);
                return self.export(format, diagram, needs_scene.then(|| self.scene(warnings)).transpose()?);
            }
        };
        Ok(File { bytes: checksum::sign(format, bytes), canvas: None })
    }

    fn frames(&self, format: Format, warnings: &mut Vec<Diagnostic>) -> Result<Vec<File>> {
        if self.settings.view != View::Steps || !format.has_frames() {
            return Ok(vec![self.whole(format, warnings)?]);
        }
        let mut diagram = self.diagram(warnings)?.clone();
        let mut plan = None;
        let mut files = Vec::new();
        while let Body::Steps(steps) = &mut diagram.body
            && files.len() < steps.frames.len()
        {
            steps.alone = Some(files.len());
            let scene = match plan {
                _ if format == Format::Dot => None,
                Some(plan) => {
                    Some(self.with_dark(self.depicted.paint_as(&diagram, plan)?, plan, Some(files.len()))?)
                }
                None => {
                    let painting = warnings::paint(self.depicted, &diagram, &self.settings, warnings)?;
                    plan = Some(painting.plan);
                    Some(self.with_dark(painting.scene, painting.plan, Some(0))?)
                }
            };
            files.push(self.export(format, &diagram, scene.as_ref())?);
        }
        Ok(files)
    }

    /// A picture in any of its formats. Only DOT can do without the scene.
    fn export(&self, format: Format, diagram: &Diagram, scene: Option<&Scene>) -> Result<File> {
        let world = self.depicted.world();
        let check_stop = || self.depicted.check_stop();
        let mut canvas = None;
        let bytes = match (format, scene) {
            (Format::Svg, Some(scene)) => {
                canvas = self.settings.checked_scale().ok().map(|scale| Canvas::of(scene, scale));
                svg::write(scene).into()
            }
            (Format::Png, Some(scene)) => {
                export::png(scene, self.settings.checked_scale()?, world, &check_stop)?
            }
            (Format::Pdf, Some(scene)) => export::pdf(scene, world, &check_stop)?,
            (Format::Tikz, Some(scene)) => tikz::write(scene)?.into(),
            _ => dot::write(diagram, scene).into(),
        };
        Ok(File { bytes: checksum::sign(format, bytes), canvas })
    }

    fn chosen(&self) -> Result<&Settings> {
        match self.settings.view {
            View::Auto => once(&self.chosen, || auto::resolve(self.depicted, &self.settings)),
            _ => Ok(&self.settings),
        }
    }

    fn diagram(&self, warnings: &mut Vec<Diagnostic>) -> Result<&Diagram> {
        once(&self.diagram, || {
            warnings.extend(warnings::spoiled_exercise(self.chosen()?));
            self.depicted.diagram(self.chosen()?, warnings)
        })
    }

    pub(super) fn scene(&self, warnings: &mut Vec<Diagnostic>) -> Result<&Scene> {
        once(&self.scene, || {
            let painting = warnings::paint(self.depicted, self.diagram(warnings)?, self.chosen()?, warnings)?;
            self.with_dark(painting.scene, painting.plan, None)
        })
    }

    /// Adds the dark twin of a scene that follows its page. `alone` is the one frame of `steps` that it shows.
    fn with_dark(&self, scene: Scene, plan: Plan, alone: Option<usize>) -> Result<Scene> {
        let settings = self.chosen()?;
        if !settings.setup().follows_page {
            return Ok(scene);
        }
        let mut diagram = self
            .depicted
            .diagram(&Settings { theme: ThemeName::Dark, ..settings.clone() }, &mut Vec::new())?;
        if let Body::Steps(steps) = &mut diagram.body {
            steps.alone = alone;
        }
        Ok(Scene { dark: Some(self.depicted.paint_as(&diagram, plan)?.into()), ..scene })
    }
}
