//! The keys of a spec and of a rule, and what people write in their place.

use super::yaml::{Fields, Node};
use crate::diag::{Errors, Result};
use crate::phrase;
use crate::words::Control;

pub const RULE_KEYS: [&str; 10] =
    ["by", "for", "let", "if", "set", "add", "split", "again", "score", "label"];

pub const KEYS: [&str; 22] = [
    "name",
    "about",
    "use",
    "params",
    "define",
    "players",
    "state",
    "moves",
    "end",
    "play",
    "canonical",
    "cover",
    "graph",
    "start",
    "scores",
    "tree",
    "parts",
    "sum",
    "claims",
    "strategies",
    "figure",
    "figures",
];

pub(super) fn fields(node: &Node, errors: &mut Errors) -> Result<Fields> {
    if node.is_empty() {
        let error = node
            .span
            .error("the spec is empty: it needs `state` and `moves`, or `graph`, `tree`, `sum` or `use`");
        return Err(error.hint(phrase!("{new} gives a spec to start from", new = Control::New)));
    }
    let elsewhere = |key: &str| {
        Some(match key {
            "score" => {
                "`score` belongs in a rule or an ending; the leaves of a `graph` take `scores`".to_owned()
            }
            _ if RULE_KEYS.contains(&key) => {
                format!("`{key}` belongs in a rule: indent it under a `- ` of `moves`")
            }
            "title" => "write `name`".to_owned(),
            "description" => "write `about`".to_owned(),
            "rules" | "transitions" | "actions" | "options" => "write `moves`".to_owned(),
            "initial" | "init" | "position" | "variables" => "write `state`".to_owned(),
            "edges" | "nodes" => {
                "write `graph`, with each node and its successors, as in `A: [B, C]`".to_owned()
            }
            "misere" | "misère" | "mode" => "write `play: misere`".to_owned(),
            "terminal" | "win" | "lose" | "ends" | "endings" => {
                "write `end`, with a list of `{if: …, result: …}`".to_owned()
            }
            "view" | "depth" | "layout" | "lang" | "theme" | "board" => {
                format!("`{key}` belongs under `figure`")
            }
            "parameters" | "constants" | "const" => "write `params`".to_owned(),
            _ => return None,
        })
    };
    node.fields(&KEYS, "state: {n: 5}", elsewhere, errors)
}
