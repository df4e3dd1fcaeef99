//! What `embed` and `markdown` mean: all that the hosts of notes have in common.
//!
//! `markdown` finds the blocks in some text, and answers `embed` for each. A host has often lost the lines of the notes,
//! so each block is looked for by its content in the saved file, and messages give its lines there.
//!
//! The HTML of a block is one line with no `{` and no `<style>`, so that lists, a site's templates and Vue leave it alone.
//!
//! | folder of `hosts/` | carries a request by |
//! | --- | --- |
//! | `npm` | The web's WebAssembly module, which asks the script for each file that it needs |
//! | `vscode` | The same module, in worker threads |
//! | `typst` | A module of its own |
//! | `python` | PyO3 |
//! | `pandoc` | The command, on standard input |
//!
//! `tests/external/recipes.js` runs the lines of `docs/hosts.md` in each real host.

use std::path::Path;

use html_escape::{encode_double_quoted_attribute, encode_text};

use super::commands::{Command, Drawing, Embed, Markdown, Render};
use super::input::Input;
use super::request::Request;
use super::response::{Answer, Drawn, Embedded, Piece};
use super::work::Work;
use crate::base::diag::{Diagnostic, Result};
use crate::spec::{Block, Notes, normalise};

impl Work<'_> {
    pub(super) fn embed(&mut self, asked: &Embed) -> Result<Answer> {
        let block = if let Input::Block(block) = self.input()? { Some(&**block) } else { None };
        let embedded = self.figures(asked, block);
        let lang = self.lang;
        let placed = |message: Diagnostic| {
            block.map(Block::span).into_iter().fold(message, Diagnostic::at).in_lang(lang)
        };
        self.warnings = self.warnings.drain(..).map(placed).collect();
        embedded.map(Answer::Embedded).map_err(placed)
    }

    fn figures(&mut self, asked: &Embed, block: Option<&Block>) -> Result<Embedded> {
        let spec = self.spec()?;
        let prefix = format!("gamegraph-{:x}-{}", block.map_or(0, fingerprint), asked.number);
        let drawing = |(index, name): (usize, Option<&str>)| Drawing {
            figure: name.map(str::to_owned),
            format: asked.format.unwrap_or_default(),
            inline: asked.format.is_none().then(|| format!("{prefix}-{index}-")),
            ..Drawing::default()
        };
        let drawings =
            [None].into_iter().chain(spec.figure_names().map(Some)).enumerate().map(drawing).collect();
        let render = Render { drawings, set: asked.set.clone(), defaults: asked.defaults.clone() };
        let figures = self.draw(spec, &render)?;
        Ok(match asked.format {
            Some(_) => Embedded { html: String::new(), figures },
            None => Embedded { html: html(&figures, block), figures: Vec::new() },
        })
    }

    pub(super) fn markdown(&mut self, asked: &Markdown) -> Result<Answer> {
        let folder = asked.file.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
        // The brackets tell that a message about it does not count the lines of the file.
        let name = format!("<{}>", asked.file.as_deref().unwrap_or(Path::new("notes")).display());
        let given = Notes::of(&name, normalise(&asked.text), folder);
        // A host loses the lines by taking off front matter or putting in other files.
        let file = asked.file.as_ref().filter(|_| !given.blocks().is_empty() || !given.skipped().is_empty());
        let saved = file.and_then(|file| Notes::load_in(&*self.host.world(), file).ok());
        if !given.skipped().is_empty() {
            let told = saved.as_ref().filter(|saved| !saved.skipped().is_empty()).unwrap_or(&given);
            self.warn(told.skipped().to_vec());
        }
        let blocks = Diagnostic::all(given.blocks()).map_err(|error| {
            saved.as_ref().and_then(|saved| Diagnostic::all(saved.blocks()).err()).unwrap_or(error)
        })?;
        let (mut pieces, mut done) = (Vec::new(), 0);
        for (index, block) in blocks.into_iter().enumerate() {
            let range = block.span().range();
            let block = saved.iter().fold(block, |block, saved| saved.place(block));
            let request = Request {
                command: Command::Embed(Embed { number: asked.each.number + index, ..asked.each.clone() }),
                spec: Some(Input::Block(block.into())),
                params: self.request.params.clone(),
                ..*self.request
            };
            pieces.push(Piece::Text(given.text()[done..range.start].to_owned()));
            pieces.push(Piece::Block(request.run(self.host).into()));
            done = range.end;
        }
        pieces.push(Piece::Text(given.text()[done..].to_owned()));
        Ok(Answer::Markdown(pieces))
    }
}

/// A hash that keeps a block's ids apart from those of other posts on a blog's front page. The folder is left out, so
/// that every machine agrees.
fn fingerprint(block: &Block) -> u32 {
    let file = Path::new(block.span().file()).file_name().unwrap_or_default().to_string_lossy();
    crc32fast::hash((block.content() + &file).as_bytes())
}

/// A `<figure>` for each figure.
fn html(figures: &[Drawn], block: Option<&Block>) -> String {
    let mut html = String::new();
    for (index, figure) in figures.iter().enumerate() {
        let id = block.and_then(Block::id).filter(|_| index == 0);
        let caption = block.and_then(Block::caption).filter(|_| index + 1 == figures.len());
        html += r#"<figure class="gamegraph""#;
        html.extend(id.map(|id| format!(r#" id="{}""#, encode_double_quoted_attribute(id))));
        // A site's style sheet may make a block of every SVG.
        html += r#" style="margin:1em 0;display:grid;grid-template-columns:100%;justify-items:center">"#;
        html += &String::from_utf8_lossy(&figure.files[0]);
        html.extend(caption.map(|caption| format!("<figcaption>{}</figcaption>", encode_text(caption))));
        html += "</figure>";
    }
    html.replace('{', "&#123;").replace('\n', " ")
}
