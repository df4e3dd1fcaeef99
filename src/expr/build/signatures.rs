//! The built-in functions and methods: their arguments, and what to write for the ones that are missing.

use crate::base::diag::{Diagnostic, Result, Span};
use crate::base::words::{Phrase, closest};
use crate::expr::Kind;
use crate::expr::syntax::Call;
use crate::phrase;

const MANY: usize = usize::MAX;

/// How it is called, the fewest and the most arguments (with a method's receiver), and its keyword.
const SIGNATURES: [(&str, usize, usize, &str); 58] = [
    ("abs(n)", 1, 1, ""),
    ("min(xs, default=…) | min(a, b, …)", 1, MANY, "default"),
    ("max(xs, default=…) | max(a, b, …)", 1, MANY, "default"),
    ("sum(xs)", 1, 2, "start"),
    ("len(xs)", 1, 1, ""),
    ("any(xs)", 1, 1, ""),
    ("all(xs)", 1, 1, ""),
    ("int(x) | int(text, base)", 1, 2, "base"),
    ("str(x)", 1, 1, ""),
    ("bool(x)", 1, 1, ""),
    ("divmod(a, b)", 2, 2, ""),
    ("pow(a, b) | pow(a, b, modulus)", 2, 3, ""),
    ("range(stop) | range(start, stop, step)", 1, 3, ""),
    ("list(xs)", 0, 1, ""),
    ("tuple(xs)", 0, 1, ""),
    ("set(xs)", 0, 1, ""),
    ("enumerate(xs, start=0)", 1, 2, "start"),
    ("zip(xs, ys, …)", 1, MANY, ""),
    ("sorted(xs, reverse=false)", 1, 1, "reverse"),
    ("reversed(xs)", 1, 1, ""),
    ("combinations(xs, k)", 2, 2, ""),
    ("permutations(xs, k)", 1, 2, ""),
    ("product(xs, ys, …, repeat=1)", 0, MANY, "repeat"),
    ("gcd(a, b, …)", 0, MANY, ""),
    ("lcm(a, b, …)", 0, MANY, ""),
    ("isqrt(n)", 1, 1, ""),
    ("xor(xs)", 1, 1, ""),
    ("mex(xs)", 1, 1, ""),
    ("lowbit(n)", 1, 1, ""),
    ("highbit(n)", 1, 1, ""),
    ("is_prime(n)", 1, 1, ""),
    ("divisors(n)", 1, 1, ""),
    ("digits(n)", 1, 1, ""),
    ("symmetries(grid)", 1, 1, ""),
    ("reachable(pairs, roots)", 2, 2, ""),
    (".count(x)", 2, 2, ""),
    (".index(x)", 2, 2, ""),
    (".find(text)", 2, 2, ""),
    (".join(texts)", 2, 2, ""),
    (".replace(old, new)", 3, 4, ""),
    (".startswith(text)", 2, 2, ""),
    (".endswith(text)", 2, 2, ""),
    (".bit_length()", 1, 1, ""),
    (".bit_count()", 1, 1, ""),
    (".union(xs, …)", 1, MANY, ""),
    (".intersection(xs, …)", 1, MANY, ""),
    (".difference(xs, …)", 1, MANY, ""),
    (".symmetric_difference(xs)", 2, 2, ""),
    (".issubset(xs)", 2, 2, ""),
    (".issuperset(xs)", 2, 2, ""),
    (".isdisjoint(xs)", 2, 2, ""),
    (".keys()", 1, 1, ""),
    (".values()", 1, 1, ""),
    (".items()", 1, 1, ""),
    (".get(key, default)", 3, 3, ""),
    ("ord(character)", 1, 1, ""),
    ("prod(xs)", 1, 1, ""),
    ("game(text) | game(n)", 1, 1, ""),
];

/// Each way to call a function, in backticks.
fn either(usage: &str) -> Phrase {
    match usage.split_once(" | ") {
        Some((first, second)) => phrase!("`{first}` or `{second}`", first, second),
        None => format!("`{usage}`").into(),
    }
}

fn name_in(usage: &str) -> &str {
    usage.split('(').next().unwrap_or(usage)
}

pub fn is_function(name: &str) -> bool {
    SIGNATURES.iter().any(|signature| name_in(signature.0) == name)
}

/// Fails unless the call names a built-in and gives it the right number of arguments.
pub fn check(call: &Call, span: &Span, defined: impl Iterator<Item = String>) -> Result<()> {
    let name = call.name.as_str();
    let Some(&(usage, fewest, most, keyword)) =
        SIGNATURES.iter().find(|signature| name_in(signature.0) == name)
    else {
        return Err(unknown(name, defined).at(span));
    };
    let usage = phrase!("call it as {usage}", usage = either(usage));
    for (index, (given, value)) in call.keywords.iter().enumerate() {
        if given != keyword || index > 0 {
            let error =
                value.span.error(phrase!("`{name}` has no argument `{given}` here", name, given)).hint(usage);
            let pairs =
                phrase!("to order by something else, make pairs, as in `max((len(x), x) for x in xs)[1]`");
            return Err(if given == "key" { error.hint(pairs) } else { error });
        }
    }
    let spread = call.args.iter().any(|arg| matches!(arg.kind, Kind::Spread(_)));
    let counted = call.args.len() + call.keywords.len() * usize::from(most == 2);
    if (spread && most != MANY) || call.args.len() < fewest || counted > most {
        return Err(span.error(phrase!("the wrong number of arguments for `{name}`", name)).hint(usage));
    }
    Ok(())
}

fn unknown(name: &str, defined: impl Iterator<Item = String>) -> Diagnostic {
    let bare = name.trim_start_matches('.');
    let error = Diagnostic::error(match bare == name {
        true => phrase!("unknown function `{bare}`", bare),
        false => phrase!("unknown method `{bare}`", bare),
    });
    let mut known: Vec<String> = SIGNATURES.iter().map(|signature| name_in(signature.0).to_owned()).collect();
    known.extend(defined);
    known.retain(|other| other.starts_with('.') == (bare != name));
    error.hint(match bare.trim_start_matches('_') {
        "sqrt" => phrase!("write `isqrt(n)`, which rounds down"),
        "round" => phrase!("to round a quotient, halves up, write `(2 * a + b) // (2 * b)`"),
"floor" | "float" => phrase!("there are only integers, and `a // b` rounds down"),
        "ceil" => phrase!("to round a quotient up, write `(a + b - 1) // b`"),
        "log2" | "log" | "lg" => phrase!("`n.bit_length() - 1` is the logarithm to base 2, rounded down"),
        "size" | "length" | "strlen" => phrase!("write `len(xs)`"),
        "empty" => phrase!("write `not xs`"),
        "back" | "front" => phrase!("write `xs[-1]` for the last item and `xs[0]` for the first"),
        "sort" => phrase!("write `sorted(xs)`"),
        "reverse" => phrase!("write `reversed(xs)`, or `text[::-1]`"),
        "append" | "push_back" => phrase!("values never change: write `xs + [x]`"),
        "extend" => phrase!("values never change: write `xs + ys`"),
        "add" | "insert" | "update" => phrase!(
            "values never change: write `s | {one}` for a set, or `xs[:i] + [x] + xs[i:]`",
            one = "{x}"
        ),
        "frozenset" => phrase!("write `set(xs)`, which can be in the state"),
        "remove" | "discard" => phrase!(
            "values never change: write `s - {one}` for a set; in a list, leave out `i = xs.index(x)` by `xs[:i] + xs[i + 1:]`",
            one = "{x}"
        ),
        "pop" | "erase" | "pop_back" => {
            phrase!("values never change: write `xs[:i] + xs[i + 1:]`")
        }
        "substr" => phrase!("write a slice, as in `text[a:b]`"),
        "map" | "filter" | "reduce" => {
            phrase!("write a comprehension, as in `list(x + 1 for x in xs if x > 0)`")
        }
        "popcount" | "builtin_popcount" | "builtin_popcountll" | "bin" => {
            phrase!("`n.bit_count()` counts the ones, and `n >> i & 1` is bit i")
        }
        "sg" | "SG" | "grundy" | "sg_at" => {
            phrase!("a claim reads the value of its own position as `grundy`, and that of another as `grundy_at(x=3)`")
        }
        "win" | "lose" | "draw" | "margin" => {
            phrase!("a claim reads `{name}` of its own position, and `{name}_at(x=3)` of another", name)
        }
        "win_at" | "lose_at" | "draw_at" | "grundy_at" | "margin_at" => {
            phrase!("only claims, tables and figures can read the solution; rules and definitions cannot")
        }
        plain if plain != name && is_function(plain) => phrase!(
            "write `{plain}(…)`, with nothing before it",
            plain
        ),
        _ if is_function(&format!(".{name}")) => phrase!("it is a method: write `x.{name}(…)`", name),
        _ => match closest(name, &known) {
            Some(near) => phrase!("did you mean `{near}`?", near = near.trim_start_matches('.')),
            None if bare == name => {
                phrase!(
                    "define it under `define`, as `{name}(x): …`; to multiply, write `{name} * (…)`",
                    name
                )
            }
            None => phrase!("the methods are {methods}", methods = crate::base::words::listing(&known)),
        },
    })
}
