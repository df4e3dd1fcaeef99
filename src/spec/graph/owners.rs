//! Reads `owners` and `targets`: who moves at each node of a graph, and who has won there.

use super::drawn::{DrawnGraph, DrawnNode};
use crate::base::diag::{Diagnostic, Result, Span};
use crate::phrase;
use crate::spec::Players;
use crate::spec::yaml::Entry;

impl DrawnGraph {
    /// Says that the nodes have their owners, which come from `span`.
    pub fn own(&mut self, span: &Span) -> Result<()> {
        self.owned_at = Some(span.clone());
        let is_bare =
            |node: &&DrawnNode| node.owner.is_none() && node.target_of.is_none() && !node.edges.is_empty();
        if let Some(bare) = self.nodes.values().find(is_bare) {
            let error = bare.span.error(phrase!("this node has moves, and no owner"));
            return Err(error
                .also(span, phrase!("it is not among these"))
                .hint(phrase!("list it under the player who moves there, or under `chance`")));
        }
        self.settle_odds()
    }

    pub fn read_owners(&mut self, owners: &Entry, players: &Players) -> Result<()> {
        self.share_out(owners, |entry| players.owner(&entry.key, &entry.key_span), |node| &mut node.owner)?;
        self.own(&owners.key_span)
    }

    pub fn read_targets(&mut self, targets: &Entry, players: &Players) -> Result<()> {
        let player = |entry: &Entry| players.index(&entry.key, &entry.key_span).map(|index| index as u8);
        self.share_out(targets, player, |node| &mut node.target_of)
    }

    /// Reads `name: [nodes]` pairs, and puts what each name means in a field of its nodes.
    fn share_out<T: Copy + PartialEq>(
        &mut self,
        all: &Entry,
        meaning: impl Fn(&Entry) -> Result<T>,
        field: fn(&mut DrawnNode) -> &mut Option<T>,
    ) -> Result<()> {
        let entries = all.filled()?.entries("Ann: [a, b]")?;
        Diagnostic::all(entries.iter().map(|entry| {
            let meant = meaning(entry).map_err(|error| self.mind_order(&entry.key, error))?;
            entry.value.items().iter().try_for_each(|item| {
                let node = self.named(item.word()?, &item.span)?;
                match field(&mut self.nodes[node]).replace(meant) {
                    Some(other) if other != meant => Err(item
                        .span
                        .error(phrase!("this node is in two lists of `{key}`", key = &all.key))
                        .hint(phrase!("keep it in one"))),
                    _ => Ok(()),
                }
            })
        }))
        .map(drop)
    }

    /// The players that it has by itself, if it has numbers on its leaves.
    pub fn players(&self) -> Option<Players> {
        let own = self.heading.as_ref().map(|heading| &heading.players);
        Some(Players::of_leaves(self.has_payoffs, own, self.scored_at.as_ref()?))
    }

    /// Adds a hint to the error for a player's name that is a node's.
    pub fn mind_order(&self, name: &str, error: Diagnostic) -> Diagnostic {
        match self.find(name) {
            Some(_) => error.hint(phrase!("write the player first, and then the nodes, as in `Ann: [a, b]`")),
            None => error,
        }
    }
}
