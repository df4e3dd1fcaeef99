//! What stands round the picture: its size, its colours and styles, and the lines that make the file a document.

use super::picture::Picture;
use super::styles::{DECIMALS, Styles};
use crate::base::diag::{Diagnostic, Result};
use crate::base::limits::TIKZ_POINTS;
use crate::base::tex::Needs;
use crate::figure::export::markup::decimal;
use crate::figure::length::{PIXEL, in_centimetres};
use crate::figure::scene::Scene;
use crate::figure::text::LABEL_SIZE;

/// A figure with no box is shrunk to the text width of an A4 page, in points, but no further than this unit.
const PAGE_WIDTH: f64 = 430.0;
const LEAST_UNIT: f64 = 0.3;
/// TeX's own fonts have no size below this many points for labels and their notes. A smaller figure is scaled.
const LEAST_TYPE: f64 = 7.0;

pub fn write(scene: &Scene) -> Result<String> {
    let unit = scene.unit.unwrap_or((PAGE_WIDTH / scene.size.x).clamp(LEAST_UNIT, PIXEL));
    let drawn_unit = unit.max(LEAST_TYPE / LABEL_SIZE);
    if scene.size.x.max(scene.size.y) * drawn_unit.max(1.0) > TIKZ_POINTS {
        return Err(
            Diagnostic::limit("the figure is too large for TeX").hint("draw less of it, or write PDF")
        );
    }
    let mut styles = Styles::new(drawn_unit, scene.family);
    let body = Picture::draw(scene, &mut styles);

    let needs = Needs::of(&body);
    let advice = needs.advice().map_or(String::new(), |advice| format!("% {advice}\n"));
    let packages =
        if needs == Needs::Chinese { r"\usepackage{tikz}\usepackage{xeCJK}" } else { r"\usepackage{tikz}" };
    let [width, height] =
        [scene.size.x, scene.size.y].map(|side| decimal(in_centimetres(side * unit), DECIMALS));
    let scale = decimal((unit / drawn_unit * 1e3).floor() / 1e3, DECIMALS);
    let definitions = styles.definitions();
    Ok(format!(
        r"% \input this file in a document that uses tikz, or compile it as it is. It is {width} by {height} cm.
{advice}% The document may set any style below, as in \tikzset{{gg/win/.style={{fill=green!20}}, gg/picture/.style={{scale=0.8}}}}.
\ifdefined\tikzpicture\let\gamegraphend\relax\else
  \documentclass{{article}}{packages}
  \paperwidth={width}cm \paperheight={height}cm \hoffset=-1in \voffset=-1in
  \ifdefined\pdfpagewidth \pdfpagewidth=\paperwidth \pdfpageheight=\paperheight \fi
  \def\gamegraphend{{\egroup\end{{document}}}}\begin{{document}}\shipout\hbox\bgroup
\fi
\begin{{tikzpicture}}[scale={scale}, transform shape, gg/picture/.try]
\pgfgettransformentries\ggx\ggy\ggz\ggz\ggz\ggz \pgfmathsetmacro\ggscale{{veclen(\ggx,\ggy)}}% lines follow the scale
\pgfdeclarelayer{{background}}\pgfsetlayers{{background,main}}
{definitions}{body}\end{{tikzpicture}}%
\gamegraphend
"
    ))
}
