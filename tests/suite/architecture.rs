//! The code is built as `docs/architecture.md` says.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};
use proc_macro2::TokenTree;
use quote::ToTokens;
use regex::Regex;
use syn::visit::Visit;

use crate::source::{Crate, Name, string, tokens};
use crate::support::project;

/// Each use of a top-level module by one that comes before it in `order`.
fn upward_uses(code: &Crate, order: &[String]) -> Vec<String> {
    let place = |name: &Name| order.iter().position(|top| name.first() == Some(top));
    let mut found = Vec::new();
    for name in code.0.keys().filter(|name| !name.is_empty()) {
        let later = code.used_by(name).into_iter().filter(|other| place(other) > place(name));
        found.extend(later.map(|other| format!("{} uses {}", name.join("::"), other.join("::"))));
    }
    found
}

/// Each set of files and folders, side by side in one folder, that use one another in a circle.
fn circles(code: &Crate) -> Vec<Vec<String>> {
    let mut graph = DiGraph::<String, ()>::new();
    let nodes: BTreeMap<&[String], _> =
        code.0.keys().map(|name| (&name[..], graph.add_node(name.join("::")))).collect();
    for name in code.0.keys() {
        for other in code.used_by(name) {
            let shared = name.iter().zip(&other).take_while(|(a, b)| a == b).count();
            if shared < name.len().min(other.len()) {
                graph.add_edge(nodes[&name[..=shared]], nodes[&other[..=shared]], ());
            }
        }
    }
    let names = |circle: Vec<NodeIndex>| {
        Vec::from_iter(BTreeSet::from_iter(circle.into_iter().map(|node| graph[node].clone())))
    };
    kosaraju_scc(&graph).into_iter().filter(|circle| circle.len() > 1).map(names).collect()
}

#[test]
fn a_module_uses_only_those_above_it_in_the_table() {
    let page = fs::read_to_string(project("docs/architecture.md")).unwrap();
    let table = page.split("\n\n").find(|paragraph| paragraph.starts_with("| module |")).unwrap();
    let order: Vec<String> = Regex::new(r"(?m)^\| `(\w+)` \|")
        .unwrap()
        .captures_iter(table)
        .map(|row| row[1].to_owned())
        .collect();
    let library = Crate::library();
    let modules = BTreeSet::from_iter(library.0.keys().filter_map(|name| name.first()));
    assert_eq!(BTreeSet::from_iter(&order), modules);
    assert_eq!(upward_uses(&library, &order), [""; 0]);
}

#[test]
fn nothing_in_a_folder_uses_its_neighbours_in_a_circle() {
    assert_eq!([circles(&Crate::library()), circles(&Crate::binary())].concat(), [[""; 0]; 0]);
}

#[test]
fn uses_are_seen_through_re_exports_in_macros_and_beside_folders() {
    let files = BTreeMap::from([
        ("lib.rs", "mod low; mod high; pub use high::Thing;"),
        ("low.rs", "mod inner; fn f() { vec![crate::Thing]; }"),
        ("low/inner.rs", "#[cfg(test)] mod tests { use crate::Thing; }"),
        ("high/mod.rs", "mod a; mod b; pub use a::Thing; use b::Other as Renamed;"),
        ("high/a.rs", "use super::{Renamed}; pub struct Thing;"),
        ("high/b.rs", "pub struct Other(crate::high::Thing);"),
    ]);
    let code = Crate::read("lib.rs", &|file| files.get(file.to_str()?).map(ToString::to_string));
    assert_eq!(upward_uses(&code, &["low".into(), "high".into()]), ["low uses high::a"]);
    assert_eq!(circles(&code), [["high::a", "high::b"]]);
}

/// What `test` finds among the tokens of each library module that is `wanted`.
fn found_in(wanted: impl Fn(&str) -> bool, test: impl Fn(&[TokenTree]) -> Option<String>) -> Vec<String> {
    let mut found = Vec::new();
    for (name, module) in Crate::library().0.iter().filter(|(name, _)| wanted(&name.join("::"))) {
        let tokens = module.tokens();
        found.extend(
            (0..tokens.len()).filter_map(|at| test(&tokens[at..])).map(|what| format!("{name:?}: {what}")),
        );
    }
    found
}

#[test]
fn only_the_world_touches_the_machine() {
    let modules = ["fs", "process", "env", "thread", "net"];
    let names =
        ["Instant", "SystemTime", "stdin", "stdout", "stderr", "println", "eprintln", "load_system_fonts"];
    let path_methods = ["exists", "is_file", "is_dir", "canonicalize", "metadata", "read_dir"];
    let touches = |tokens: &[TokenTree]| {
        let [TokenTree::Ident(word), TokenTree::Punct(_) | TokenTree::Group(_), ..] = tokens else {
            return None;
        };
        let word = word.to_string();
        let opens_path = tokens[1].to_string() == ":" && tokens[2].to_string() == ":";
        let is_call = matches!(tokens[1], TokenTree::Group(_));
        let touches =
            (opens_path && modules.contains(&&*word)) || (is_call && path_methods.contains(&&*word));
        (touches || names.contains(&&*word)).then_some(word)
    };
    assert_eq!(found_in(|name| !name.starts_with("base::world"), touches), [""; 0]);
    assert!(found_in(|name| name.starts_with("base::world"), touches).len() > 5);
}

#[test]
fn the_library_names_no_flag_or_command() {
    let flag = Regex::new(r"(^|[ `(（])(--[a-z]{2}|-[pxyof]\b)|`gamegraph [a-z]").unwrap();
    let names_one = |tokens: &[TokenTree]| string(&tokens[0]).filter(|text| flag.is_match(text));
    // The Chinese of the command's own sentences is built only with the command.
    assert_eq!(found_in(|name| name != "base::words::chinese::command", names_one), [""; 0]);
}

/// The number literals in functions, but for those that arithmetic and a cubic curve cannot do without.
#[derive(Default)]
struct BareNumbers(Vec<String>);

impl Visit<'_> for BareNumbers {
    fn visit_item_const(&mut self, _: &syn::ItemConst) {}

    fn visit_impl_item_const(&mut self, _: &syn::ImplItemConst) {}

    fn visit_type(&mut self, _: &syn::Type) {}

    fn visit_lit(&mut self, literal: &syn::Lit) {
        let text = literal.to_token_stream().to_string();
        let is_number = matches!(literal, syn::Lit::Int(_) | syn::Lit::Float(_));
        if is_number && !["0", "1", "2", "0.0", "0.5", "1.0", "2.0", "3.0"].contains(&&*text) {
            self.0.push(text);
        }
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        for token in tokens(call.tokens.clone()) {
            if let TokenTree::Literal(literal) = token {
                self.visit_lit(&syn::Lit::new(literal));
            }
        }
    }
}

#[test]
fn every_number_in_the_layout_and_the_painting_has_a_name() {
    let library = Crate::library();
    let is_drawing =
        |name: &Name| ["figure::layout", "figure::paint"].iter().any(|top| name.join("::").starts_with(top));
    let modules = Vec::from_iter(library.0.iter().filter(|(name, _)| is_drawing(name)));
    assert!(modules.len() > 20);
    for (name, module) in modules {
        let mut bare = BareNumbers::default();
        module.items.iter().for_each(|item| bare.visit_item(item));
        assert_eq!(bare.0, [""; 0], "in {name:?}");
    }
}
