//! Reads `scores`: the numbers on the leaves of a graph.

use std::collections::HashSet;

use super::drawn::DrawnGraph;
use crate::base::diag::{Diagnostic, Result, Span};
use crate::phrase;
use crate::spec::yaml::{Entry, Shape};

/// A whole number as people write it on a leaf, with either minus sign or a plus.
pub(super) fn number(text: &str, span: &Span) -> Result<i64> {
    let plain = text.trim().replace(['−', '–'], "-");
    plain.parse().ok().filter(|&number| number > i64::MIN).ok_or_else(|| {
        let hint = match plain.replace('∞', "inf").parse::<f64>() {
            Ok(number) if number.is_infinite() => {
                phrase!("for infinity, write a number that is beyond all the others")
            }
            Ok(number) if number.fract() != 0.0 => {
                phrase!("multiply every score by 10 or 100: the best moves stay the same")
            }
            Err(_)
                if plain.contains(' ')
                    && plain.split_whitespace().all(|word| word.parse::<i64>().is_ok()) =>
            {
                phrase!("put a comma between the leaves")
            }
            Err(_) if plain.starts_with('(') => phrase!("write the first player's points less the second's"),
            Err(_) if plain.starts_with(char::is_alphabetic) => {
                phrase!(
                    "a leaf cannot be a name: nest the lists, or name the nodes under `graph`, with `scores`"
                )
            }
            _ => phrase!("write one that fits in 64 bits, as in `3` or `-12`"),
        };
        span.error(phrase!("a leaf's score must be a whole number")).hint(hint)
    })
}

impl DrawnGraph {
    /// Gives every leaf its score, from `leaf: number` pairs or from the word `labels`.
    pub fn read_scores(&mut self, scores: &Entry) -> Result<()> {
        let node = scores.filled()?;
        self.scored_at = Some(scores.key_span.clone());
        self.check_leaves_apart()?;
        match &node.shape {
            Shape::Map(entries) => {
                Diagnostic::all(entries.iter().map(|entry| self.read_score(entry)))?;
                self.check_leaves(&scores.key_span)
            }
            _ if node.keyword().is_ok_and(|word| word == "labels") => self.read_labels(&node.span),
            _ => Err(node.span.error(phrase!("`scores` takes each leaf and its number, or the word `labels`")).hint(phrase!(
                "write `scores: {a: 3, b: -1}`, or `scores: labels` if each leaf is labelled by its number"
            ))),
        }
    }

    /// Two leaves that are named by the same number would be drawn, and searched, as one.
    fn check_leaves_apart(&self) -> Result<()> {
        for node in self.nodes.values() {
            let mut seen = HashSet::new();
            if let Some(again) =
                node.edges.iter().find(|edge| self.nodes[edge.to].edges.is_empty() && !seen.insert(edge.to))
            {
                let error = again.span.error(phrase!("this leaf is here twice, and one name is one node"));
                return Err(error
                    .hint(phrase!("give the leaves names of their own, or write the numbers under `tree`")));
            }
        }
        Ok(())
    }

    fn read_score(&mut self, entry: &Entry) -> Result<()> {
        let leaf = self.named(&entry.key, &entry.key_span)?;
        if !self.nodes[leaf].edges.is_empty() {
            let error =
                entry.key_span.error(phrase!("`{node}` has moves, so it is no leaf", node = &entry.key));
            return Err(error.hint(phrase!("take its score away: it is worked out from the leaves")));
        }
        let value = entry.filled()?;
        self.nodes[leaf].score = Some(number(value.word()?, &value.span)?);
        Ok(())
    }

    fn check_leaves(&self, scores: &Span) -> Result<()> {
        let Some(bare) = self.nodes.values().find(|node| node.edges.is_empty() && node.score.is_none())
        else {
            return Ok(());
        };
        let error =
            bare.span.error(phrase!("this leaf has no score")).also(scores, phrase!("it is not among these"));
        Err(error.hint(phrase!("give every leaf its number under `scores`")))
    }

    fn read_labels(&mut self, word: &Span) -> Result<()> {
        for leaf in 0..self.nodes.len() {
            if self.nodes[leaf].edges.is_empty() {
                let score = number(self.shown(leaf), &self.nodes[leaf].span);
                let explained =
                    |error: Diagnostic| error.also(word, phrase!("so each leaf's label is its score"));
                self.nodes[leaf].score = Some(score.map_err(explained)?);
            }
        }
        Ok(())
    }

    /// The node that a spec names at `span`.
    pub fn named(&self, name: &str, span: &Span) -> Result<usize> {
        self.find(name).ok_or_else(|| {
            let shown = self.nodes.iter().filter(|(_, node)| !node.span.source.private).map(|(name, _)| name);
            span.error(phrase!("the graph has no node `{name}`", name)).suggest(name, &Vec::from_iter(shown))
        })
    }
}
