//! Finds the fenced `gamegraph` blocks of a Markdown file, and reads each as a spec at the file's own lines.

use std::collections::HashMap;
use std::io::Read;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::assemble::is_safe_name;
use super::load::StandIn;
use super::yaml::Excerpt;
use super::{Link, Spec, fences, links, text};
use crate::base::diag::{Diagnostic, Result, Source, Span};
use crate::base::limits::{MARKDOWN_BLOCKS, MARKDOWN_BOXES};
use crate::base::world::{Nothing, World};
use crate::phrase;

/// A Markdown file, whose fenced `gamegraph` blocks are specs.
#[derive(Clone)]
pub struct Notes {
    source: Arc<Source>,
    blocks: Vec<Result<Block>>,
    skipped: Vec<Diagnostic>,
}

/// One spec in some [`Notes`].
#[derive(Clone)]
pub struct Block {
    /// From the opening fence to the closing one.
    span: Span,
    name: String,
    id: Option<String>,
    caption: Option<String>,
    /// Each line of the content, without the marks of the lists and quotes around it.
    lines: Vec<Range<usize>>,
    folder: PathBuf,
}

impl Notes {
    /// The word after the opening fence.
    pub const LANGUAGE: &'static str = fences::LANGUAGE;

    /// Reads the notes that are at `path`, or are to be taken as there. The files that their blocks name are
    /// looked for beside it.
    pub fn read(path: &Path, input: impl Read) -> Result<Notes> {
        Self::read_in(&Nothing, path, input)
    }

    /// The same, with the [encoding](World::encoding) of `world`.
    pub fn read_in(world: &dyn World, path: &Path, input: impl Read) -> Result<Notes> {
        let name = path.display().to_string();
        Ok(Self::of(&name, text::read(world, input, &name)?, path.parent().unwrap_or(Path::new(""))))
    }

    /// `name` is what messages call them.
    pub(crate) fn of(name: &str, text: String, folder: &Path) -> Notes {
        let source = Source::new(name, text);
        let Fences { ours, others, .. } = find(&source, folder);
        let skipped = skipped(&source, &ours, &others);
        Notes { source, blocks: checked(ours), skipped }
    }

    /// A block from elsewhere, at the place where these notes have the same spec.
    pub(crate) fn place(&self, block: Block) -> Block {
        let lines =
            |block: &Block| Vec::from_iter(block.content().lines().map(|line| line.trim_end().to_owned()));
        let wanted = lines(&block);
        let twins = self.blocks.iter().flatten().filter(|own| lines(own) == wanted);
        let Some(twin) = twins.min_by_key(|twin| twin.name != block.name).cloned() else { return block };
        // Only the whole notes know a block's number.
        let name = if block.is_numbered() && twin.is_numbered() { twin.name } else { block.name };
        Block { span: twin.span, lines: twin.lines, name, ..block }
    }

    /// Reads a file of `world`.
    pub fn load_in(world: &dyn World, path: &Path) -> Result<Notes> {
        Self::read_in(world, path, text::open(world, path)?)
    }

    /// The text as it was read, which the blocks' spans are in.
    pub fn text(&self) -> &str {
        &self.source.text
    }

    /// The blocks in order. One whose name cannot be used is an error, and does not hide the others.
    pub fn blocks(&self) -> Vec<Result<Block>> {
        self.blocks.clone()
    }

    /// The addresses of its links and images, in order.
    pub fn links(&self) -> Vec<Link> {
        links::find(self.text())
    }

    /// A warning for each fence that names us and is not read as a spec.
    pub fn skipped(&self) -> &[Diagnostic] {
        &self.skipped
    }
}

struct Fences {
    ours: Vec<Block>,
    /// The examples and the comments, in order.
    others: Vec<Range<usize>>,
    /// The fenced blocks whose content is Markdown again, and may have blocks of ours.
    boxes: Vec<Range<usize>>,
}

/// Opens the boxes from the outside in.
fn find(source: &Arc<Source>, folder: &Path) -> Fences {
    let mut text = fences::as_commonmark(&source.text);
    let mut found = outermost(source, &text, folder);
    for _ in 0..MARKDOWN_BOXES {
        if found.boxes.is_empty() {
            break;
        }
        found.boxes.iter().for_each(|range| fences::unbox(&mut text, range.clone()));
        found = outermost(source, &text, folder);
    }
    found
}

/// `text` is the source's, byte for byte, as CommonMark should see it.
fn outermost(source: &Arc<Source>, text: &str, folder: &Path) -> Fences {
    let mut found = Fences { ours: Vec::new(), others: Vec::new(), boxes: Vec::new() };
    let mut open: Option<Block> = None;
    for (event, range) in Parser::new_ext(text, Options::ENABLE_FOOTNOTES).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))), _) => {
                // The parser's own has lost its backslashes.
                let fence = text[range.clone()].lines().next().unwrap_or_default();
                let info = fence.trim().trim_start_matches(['`', '~']).trim_start();
                match fences::name(info) {
                    Some(name) => {
                        open = Some(Block {
                            span: Span::new(source, range),
                            name: if name.is_empty() { (found.ours.len() + 1).to_string() } else { name },
                            id: fences::id(info),
                            caption: fences::caption(info),
                            lines: Vec::new(),
                            folder: folder.to_owned(),
                        });
                    }
                    None if fences::is_example(info) => found.others.push(range),
                    None if fences::is_box(info) && text[range.clone()].lines().any(fences::names_us) => {
                        found.boxes.push(range)
                    }
                    None => {}
                }
            }
            (Event::Start(Tag::HtmlBlock), _) if text[range.clone()].trim_start().starts_with("<!--") => {
                found.others.push(range)
            }
            // The parser makes up spaces for what is left of a tab, and those are not in the file.
            (Event::Text(content), Some(block)) if text[range.clone()] == *content => {
                let mut start = range.start;
                for line in content.split_inclusive('\n') {
                    block.lines.push(start..start + line.len());
                    start += line.len();
                }
            }
            (Event::End(TagEnd::CodeBlock), _) => found.ours.extend(open.take()),
            _ => {}
        }
    }
    found
}

/// A fence in an example or a comment is left alone.
fn skipped(source: &Arc<Source>, ours: &[Block], others: &[Range<usize>]) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    let mut end = 0;
    for line in source.text.split_inclusive('\n') {
        let start = end;
        end += line.len();
        let is_ours = || {
            ours.get(ours.partition_point(|block| block.span.range().end <= start))
                .is_some_and(|block| block.span.range().start < end)
        };
        let is_example = || {
            others
                .get(others.partition_point(|other| other.end <= start))
                .is_some_and(|other| other.start < start)
        };
        if warnings.len() < MARKDOWN_BLOCKS && fences::names_us(line) && !is_ours() && !is_example() {
            let warning =
                Diagnostic::warning(phrase!("this fence names gamegraph, and is not read as a spec"));
            let place = Span::new(source, end - line.trim_start().len()..start + line.trim_end().len());
            warnings.push(warning.at(&place).hint(
                phrase!("to have it read, open it with ```gamegraph, after a blank line and as far in as the text around it"),
            ));
        }
    }
    warnings
}

fn checked(blocks: Vec<Block>) -> Vec<Result<Block>> {
    if let Some(extra) = blocks.get(MARKDOWN_BLOCKS) {
        let error = Diagnostic::limit(phrase!("more than {most} blocks in one file", most = MARKDOWN_BLOCKS));
        return vec![Err(error.at(&extra.fence()).hint(phrase!("split the notes into several files")))];
    }
    let mut taken = HashMap::new();
    blocks.into_iter().map(|block| block.checked(&mut taken)).collect()
}

impl Block {
    /// What follows `gamegraph` on the fence, or else the block's number. It is safe as a part of a file's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// From the opening fence to the closing one.
    pub fn span(&self) -> &Span {
        &self.span
    }

    /// The `#id` among its attributes, which is then also its name.
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// Its attribute `caption` or `fig-cap`.
    pub fn caption(&self) -> Option<&str> {
        self.caption.as_deref()
    }

    fn is_numbered(&self) -> bool {
        self.name.parse::<usize>().is_ok()
    }

    fn fence(&self) -> Span {
        self.span.line_span()
    }

    /// `taken` holds the names so far in lower case, as many disks do not tell `A.svg` from `a.svg`.
    fn checked(self, taken: &mut HashMap<String, Span>) -> Result<Self> {
        if !is_safe_name(&self.name) || self.name.contains(char::is_whitespace) {
            let error = self
                .fence()
                .error(phrase!("a block's name becomes part of a file's name, and this one cannot"));
            return Err(
                error.hint(phrase!("after `gamegraph`, write one word of letters, digits, `-` and `_`"))
            );
        }
        match taken.insert(self.name.to_lowercase(), self.fence()) {
            Some(first) => Err(self
                .fence()
                .error(phrase!("two blocks are called `{name}`", name = &self.name))
                .also(&first, phrase!("the other one"))
                .hint(phrase!("rename one of them; a block with no name is called by its number"))),
            None => Ok(self),
        }
    }

    /// The YAML, without the marks of the lists and quotes around it.
    pub fn content(&self) -> String {
        self.lines.iter().map(|line| &self.span.source.text[line.clone()]).collect()
    }

    /// Reads the spec. The files that it names are looked for in `world`.
    pub fn load_in(&self, world: &dyn World) -> Result<Spec> {
        if self.content().lines().all(|line| line.trim().is_empty() || line.trim_start().starts_with('#')) {
            return Err(self
                .fence()
                .error(phrase!("this block is empty"))
                .hint(phrase!("write a spec in it, such as `use: nim`")));
        }
        let notes = Path::new(self.span.file().trim_matches(['<', '>']))
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy();
        let name = if self.is_numbered() { format!("{notes} {}", self.name) } else { self.name.clone() };
        let yaml =
            Excerpt { source: &self.span.source, text: &self.masked(), start: self.fence().range().start };
        let stand_in = if self.is_numbered() || self.id.is_some() { StandIn::Label } else { StandIn::Title };
        Spec::from_block(world, yaml, &self.folder, stand_in(name.into()))
    }

    /// The file from the line of the opening fence to the end of the content, with all but the content blanked, byte for byte.
    fn masked(&self) -> String {
        let text = &self.span.source.text;
        let margin = |line: &Range<usize>| line.start - text[..line.start].rfind('\n').map_or(0, |at| at + 1);
        let filled = || self.lines.iter().filter(|line| !text[(*line).clone()].trim().is_empty());
        let least = filled().map(margin).min().unwrap_or(0);
        let first = self.fence().range().start;
        let mut masked = String::new();
        for line in filled() {
            let blanks = text.as_bytes()[first + masked.len()..line.start].iter();
            masked.extend(blanks.map(|&byte| if byte == b'\n' { '\n' } else { ' ' }));
            // A quote's lines may start `>` or `> `. YAML needs one margin, so the rest joins the line above.
            let start = line.start - margin(line) - first;
            let extra = margin(line) - least;
            if extra > 0 {
                masked.replace_range(start - 1..start + extra, &format!("{}\n", " ".repeat(extra)));
            }
            masked.push_str(&text[line.clone()]);
        }
        masked
    }
}
