//! The file formats of figures.

/// A file format for figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// Static SVG 1.1.
    #[default]
    Svg,
    /// Graphviz's language.
    Dot,
    /// A bitmap.
    Png,
    /// One page, the size of the figure.
    Pdf,
    /// A `tikzpicture`, for LaTeX.
    Tikz,
    /// A page that works offline, to explore the figure and play the game in.
    Html,
    /// The whole solved graph as data, whatever the view.
    Json,
}

impl Format {
    /// Every format. A build without the feature `png` or `pdf` refuses to write that one.
    pub const ALL: &'static [Format] =
        &[Self::Svg, Self::Dot, Self::Png, Self::Pdf, Self::Tikz, Self::Html, Self::Json];

    /// Whether a file of it can hold one frame of `steps`.
    pub(crate) fn has_frames(self) -> bool {
        !matches!(self, Self::Html | Self::Json)
    }

    /// Its name, which is also the extension of its files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Dot => "dot",
            Self::Png => "png",
            Self::Pdf => "pdf",
            Self::Tikz => "tikz",
            Self::Html => "html",
            Self::Json => "json",
        }
    }
}

#[cfg(feature = "cli")]
impl clap::ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        Some(self.name().into())
    }
}
