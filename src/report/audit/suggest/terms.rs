//! The numbers and the tests that formulas are made of, written in a game's own names.
//!
//! Each has a cost in bits, which is about the logarithm of how many like it are tried.

use super::instances;
use crate::compile::is_fact;
use crate::expr::Value;
use crate::report::audit::subject::Subject;
use crate::spec::Body;
use crate::spec::usage;

/// The most variables, parameters or kinds of letter that terms are made from.
const NAMES: usize = 6;

#[derive(Clone)]
pub(super) struct Term {
    pub text: String,
    pub cost: f64,
}

#[derive(Default)]
pub(super) struct Vocabulary {
    pub numbers: Vec<Term>,
    /// Each may be just what the losing positions are.
    pub tests: Vec<Term>,
    /// Moduli that are written in the parameters, with their values.
    pub moduli: Vec<(Term, i64)>,
    /// How large a position is. Small ones may be exceptions.
    pub size: String,
}

fn term(text: impl Into<String>, cost: f64) -> Term {
    Term { text: text.into(), cost }
}

/// The text as an operand of `%` or `*`.
pub(super) fn operand(text: &str) -> String {
    let mut depth = 0;
    let has_operator = text.chars().any(|c| {
        depth += i32::from("([".contains(c)) - i32::from(")]".contains(c));
        depth == 0 && c == ' '
    });
    if has_operator { format!("({text})") } else { text.to_owned() }
}

impl Vocabulary {
    pub fn of_parameter(name: &str) -> Self {
        let mut this = Self { size: name.to_owned(), ..Self::default() };
        this.add_number(name, 0.0);
        this
    }

    /// `None` if the state has nothing to count.
    pub fn of_state(subject: &Subject<'_>) -> Option<Self> {
        let (spec, state, mut this) = (&subject.model.spec, subject.cases.state(0), Self::default());
        let (in_play, sizes) = (usage::in_play(spec), instances::sizes(spec));
        let params =
            spec.params.iter().filter(|(name, _)| in_play.contains(name.as_str()) && !sizes.contains(name));
        let params: Vec<(&String, i64)> = params
            .filter_map(|(name, param)| if let Value::Int(n) = param.value { Some((name, n)) } else { None })
            .take(NAMES)
            .collect();
        this.add_moduli(&params);

        let (mut numbers, mut heaps) = (Vec::new(), Vec::new());
        let variables = &state.variables()[..state.variables().len() - usize::from(spec.players.is_some())];
        for (name, value) in variables.iter().filter(|(name, _)| !is_fact(name)).take(NAMES) {
            match (value, &spec.body) {
                (Value::Int(_), _) => numbers.push(name.to_string()),
                (_, Body::Graph { graph, .. }) => {
                    numbers.extend(
                        graph
                            .nodes
                            .keys()
                            .all(|node| node.parse::<i32>().is_ok())
                            .then(|| format!("int({name})")),
                    );
                }
                (Value::List(items), _) if items.iter().all(|item| matches!(item, Value::Int(_))) => {
                    heaps.push((name.to_string(), items.len()));
                }
                (Value::Text(text), _) => this.add_letters(name, text),
                _ => this.numbers.extend(value.as_list().map(|_| term(format!("len({name})"), 3.0))),
            }
        }
        for number in &numbers {
            this.add_number(number, (numbers.len() as f64).log2());
            params.iter().for_each(|(param, _)| this.numbers.push(term(format!("{param} - {number}"), 3.0)));
        }
        match &numbers[..] {
            [] => {}
            [only] => this.size = only.clone(),
            _ => {
                this.add_heaps(&format!("[{}]", numbers.join(", ")), Some(&numbers));
                this.size = format!("max({})", numbers.join(", "));
            }
        }
        if let [a, b] = &numbers[..] {
            this.add_pair(a, b);
        }
        for (name, length) in &heaps {
            this.add_heaps(name, None);
            if *length == 2 {
                this.add_pair(&format!("{name}[0]"), &format!("{name}[1]"));
            }
            if this.size.is_empty() {
                this.size = format!("max({name}, default=0)");
            }
        }
        if this.size.is_empty() {
            this.size = this.numbers.first()?.text.clone();
        }
        Some(this)
    }

    fn add_moduli(&mut self, params: &[(&String, i64)]) {
        for (index, &(name, n)) in params.iter().enumerate() {
            self.moduli.push((term(format!("({name} + 1)"), 1.0), n.saturating_add(1)));
            self.moduli.push((term(name, 1.0), n));
            self.moduli.push((term(format!("({name} - 1)"), 2.0), n.saturating_sub(1)));
            self.moduli.push((term(format!("(2 * {name})"), 2.0), n.saturating_mul(2)));
            for (other, m) in &params[..index] {
                self.moduli.push((term(format!("({other} + {name})"), 2.0), n.saturating_add(*m)));
            }
        }
        self.moduli.retain(|modulus| modulus.1 >= 2);
    }

    /// A number by itself, and the sparse sets that it may lie in.
    fn add_number(&mut self, n: &str, cost: f64) {
        self.numbers.push(term(n, cost));
        let fibonacci = format!("any(isqrt(s) ** 2 == s for s in [5 * {n} ** 2 + 4, abs(5 * {n} ** 2 - 4)])");
        let sets = [
            format!("({n} + 1).bit_count() == 1"),
            format!("{n}.bit_count() == 1"),
            format!("{n}.bit_count() <= 1"),
            fibonacci,
        ];
        self.tests.extend(sets.map(|set| term(set, cost + 5.0)));
    }

    /// `names` are the variables, where the heaps are not one list.
    fn add_heaps(&mut self, heaps: &str, names: Option<&[String]>) {
        let item = ["h", "x", "item"]
            .into_iter()
            .find(|item| !heaps.split(|c: char| !c.is_alphanumeric()).any(|word| word == *item));
        let h = item.unwrap_or("each_heap");
        let joined = |function: &str, operator: &str| {
            names.map_or(format!("{function}({heaps})"), |names| names.join(operator))
        };
        let xor = joined("xor", " ^ ");
        self.numbers.extend([term(&xor, 1.0), term(joined("sum", " + "), 2.0)]);
        for (index, slice) in ["::2", "1::2", "::-2", "-2::-2"]
            .into_iter()
            .enumerate()
            .filter(|_| names.is_none_or(|names| names.len() > 2))
        {
            self.numbers.push(term(format!("xor({heaps}[{slice}])"), 3.0 + index as f64 / 2.0));
        }
        let literals = (2..=8).map(|k: i32| term(k.to_string(), 2.0 + f64::from(k).log2()));
        for modulus in self.moduli.iter().map(|modulus| modulus.0.clone()).chain(literals).collect::<Vec<_>>()
        {
            self.numbers
                .push(term(format!("xor({h} % {} for {h} in {heaps})", modulus.text), 3.0 + modulus.cost));
        }
        self.numbers.extend(["len", "min", "max"].map(|function| term(format!("{function}({heaps})"), 4.0)));
        self.tests.extend([
            term(names.map_or(format!("len(set({heaps})) <= 1"), |names| names.join(" == ")), 1.0),
            term(format!("all({h} % 2 == 0 for {h} in {heaps})"), 4.0),
            term(format!("all({h} % 2 == 1 for {h} in {heaps})"), 4.0),
            term(format!("{} == (0 if any({h} > 1 for {h} in {heaps}) else 1)", operand(&xor)), 5.0),
        ]);
    }

    /// Two heaps: their difference, and Wythoff's pairs, whose smaller heap is the gap times the golden ratio.
    fn add_pair(&mut self, a: &str, b: &str) {
        self.numbers.extend([term(format!("{a} - {b}"), 3.0), term(format!("abs({a} - {b})"), 3.5)]);
        self.tests
            .push(term(format!("min({a}, {b}) == (abs({a} - {b}) + isqrt(5 * ({a} - {b}) ** 2)) // 2"), 5.0));
    }

    /// A row of coins or cells: how many there are of each kind, and the xor of their places.
    fn add_letters(&mut self, name: &str, text: &str) {
        self.numbers.push(term(format!("len({name})"), 3.0));
        let letters: std::collections::BTreeSet<char> = text.chars().filter(|c| !c.is_control()).collect();
        for letter in letters.into_iter().take(NAMES).map(|letter| Value::text(&letter.to_string())) {
            self.numbers.push(term(format!("{name}.count({letter})"), 3.0));
            for place in ["i + 1", "i"] {
                self.numbers
                    .push(term(format!("xor({place} for i, c in enumerate({name}) if c == {letter})"), 5.0));
            }
        }
    }
}
