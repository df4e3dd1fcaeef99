//! The signs that LaTeX has in mathematics with no package, and the character that each is.

/// What kind of thing a sign is, which decides the space round it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    /// Set in italics.
    Letter,
    Ordinary,
    Operator,
    Relation,
    Opening,
    Punctuation,
}

#[derive(Debug, PartialEq)]
pub struct Symbol {
    /// Its command, without the backslash.
    pub name: &'static str,
    pub character: char,
    pub class: Class,
}

impl Symbol {
    pub fn named(name: &str) -> Option<&'static Symbol> {
        SYMBOLS.iter().find(|symbol| symbol.name == name)
    }

    pub fn of(character: char) -> Option<&'static Symbol> {
        SYMBOLS.iter().find(|symbol| symbol.character == character)
    }
}

const fn letter(name: &'static str, character: char) -> Symbol {
    Symbol { name, character, class: Class::Letter }
}

const fn sign(name: &'static str, character: char) -> Symbol {
    Symbol { name, character, class: Class::Ordinary }
}

const fn operator(name: &'static str, character: char) -> Symbol {
    Symbol { name, character, class: Class::Operator }
}

const fn relation(name: &'static str, character: char) -> Symbol {
    Symbol { name, character, class: Class::Relation }
}

const fn opening(name: &'static str, character: char) -> Symbol {
    Symbol { name, character, class: Class::Opening }
}

#[rustfmt::skip]
pub const SYMBOLS: &[Symbol] = &[
    letter("alpha", 'α'), letter("beta", 'β'), letter("gamma", 'γ'), letter("delta", 'δ'),
    letter("varepsilon", 'ε'), letter("epsilon", 'ϵ'), letter("zeta", 'ζ'), letter("eta", 'η'),
    letter("theta", 'θ'), letter("vartheta", 'ϑ'), letter("iota", 'ι'), letter("kappa", 'κ'),
    letter("lambda", 'λ'), letter("mu", 'μ'), letter("nu", 'ν'), letter("xi", 'ξ'), letter("pi", 'π'),
    letter("rho", 'ρ'), letter("sigma", 'σ'), letter("varsigma", 'ς'), letter("tau", 'τ'),
    letter("upsilon", 'υ'), letter("varphi", 'φ'), letter("phi", 'ϕ'), letter("chi", 'χ'),
    letter("psi", 'ψ'), letter("omega", 'ω'), letter("ell", 'ℓ'),
    sign("Gamma", 'Γ'), sign("Delta", 'Δ'), sign("Theta", 'Θ'), sign("Lambda", 'Λ'), sign("Xi", 'Ξ'),
    sign("Pi", 'Π'), sign("Sigma", 'Σ'), sign("Upsilon", 'Υ'), sign("Phi", 'Φ'), sign("Psi", 'Ψ'),
    sign("Omega", 'Ω'), sign("infty", '∞'), sign("emptyset", '∅'), sign("ldots", '…'), sign("dots", '…'),
    sign("cdots", '⋯'), sign("prime", '′'), sign("neg", '¬'), sign("forall", '∀'), sign("exists", '∃'),
    sign("sum", '∑'), sign("prod", '∏'), sign("bigoplus", '⨁'), sign("surd", '√'), sign("triangle", '△'),
    sign("aleph", 'ℵ'), sign("clubsuit", '♣'), sign("diamondsuit", '♢'), sign("heartsuit", '♡'),
    sign("spadesuit", '♠'), sign("top", '⊤'), sign("bot", '⊥'),
    operator("times", '×'), operator("cdot", '·'), operator("div", '÷'), operator("pm", '±'),
    operator("mp", '∓'), operator("oplus", '⊕'), operator("ominus", '⊖'), operator("otimes", '⊗'),
    operator("odot", '⊙'), operator("ast", '∗'), operator("star", '⋆'), operator("circ", '∘'),
    operator("bullet", '•'), operator("bigcirc", '◯'), operator("diamond", '⋄'), operator("cup", '∪'),
    operator("cap", '∩'), operator("setminus", '∖'), operator("wedge", '∧'), operator("land", '∧'),
    operator("vee", '∨'), operator("lor", '∨'),
    relation("leq", '≤'), relation("le", '≤'), relation("geq", '≥'), relation("ge", '≥'),
    relation("neq", '≠'), relation("ne", '≠'), relation("equiv", '≡'), relation("approx", '≈'),
    relation("sim", '∼'), relation("cong", '≅'), relation("ll", '≪'), relation("gg", '≫'),
    relation("in", '∈'), relation("notin", '∉'), relation("subset", '⊂'), relation("subseteq", '⊆'),
    relation("supset", '⊃'), relation("supseteq", '⊇'), relation("mid", '∣'), relation("parallel", '∥'),
    relation("rightarrow", '→'), relation("to", '→'), relation("leftarrow", '←'), relation("gets", '←'),
    relation("leftrightarrow", '↔'), relation("Rightarrow", '⇒'), relation("Leftarrow", '⇐'),
    relation("Leftrightarrow", '⇔'), relation("mapsto", '↦'), relation("uparrow", '↑'),
    relation("downarrow", '↓'), relation("Uparrow", '⇑'), relation("Downarrow", '⇓'),
    relation("nearrow", '↗'), relation("searrow", '↘'), relation("swarrow", '↙'), relation("nwarrow", '↖'),
    opening("lfloor", '⌊'), opening("lceil", '⌈'), opening("langle", '⟨'),
    sign("rfloor", '⌋'), sign("rceil", '⌉'), sign("rangle", '⟩'),
];
