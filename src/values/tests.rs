//! The laws of values, on random games, against a plain reading of the definitions.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// A game as it is written, with nothing simplified.
#[derive(Clone, Debug)]
struct Tree([Vec<Tree>; 2]);

impl Tree {
    fn is_at_most(&self, other: &Tree) -> bool {
        !self.0[0].iter().any(|left| other.is_at_most(left))
            && !other.0[1].iter().any(|right| right.is_at_most(self))
    }

    fn plus(&self, other: &Tree) -> Tree {
        Tree([0, 1].map(|side| {
            let own = self.0[side].iter().map(|option| option.plus(other));
            own.chain(other.0[side].iter().map(|option| self.plus(option))).collect()
        }))
    }

    fn value(&self, work: &mut Work<'_>) -> Id {
        let sides =
            self.0.each_ref().map(|options| options.iter().map(|option| option.value(work)).collect());
        work.value_of(&sides).unwrap()
    }
}

fn trees(depth: u32) -> impl Strategy<Value = Tree> {
    Just(Tree(Default::default())).prop_recursive(depth, 400, 3, |inner| {
        let side = || prop::collection::vec(inner.clone(), 0..3);
        (side(), side()).prop_map(|(left, right)| Tree([left, right]))
    })
}

fn with<T>(values: &Values, work: impl FnOnce(&mut Work<'_>) -> T) -> T {
    values.work(&|| Ok(()), |own| Ok(work(own))).unwrap()
}

fn read(text: &str) -> GameValue {
    let values = Values::default();
    values.value(with(&values, |work| work.parse(text).unwrap()))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_order_is_that_of_the_definition_and_equal_games_share_an_id(g in trees(5), h in trees(5)) {
        with(&Values::default(), |work| {
            let [x, y] = [g.value(work), h.value(work)];
            assert_eq!(work.is_at_most(x, y).unwrap(), g.is_at_most(&h));
            assert_eq!(x == y, g.is_at_most(&h) && h.is_at_most(&g));
        });
    }

    #[test]
    fn a_sum_is_worth_the_sum_of_its_parts_in_any_order(g in trees(3), h in trees(3), k in trees(5)) {
        with(&Values::default(), |work| {
            let [x, y, z] = [&g, &h, &k].map(|tree| tree.value(work));
            assert_eq!(work.sum([x, y]).unwrap(), h.plus(&g).value(work));
            assert_eq!(work.sum([x, y, z]).unwrap(), work.sum([z, y, x]).unwrap());
            assert_eq!(work.sum([z, x, work.negative(z), work.negative(x)]).unwrap(), Id::ZERO);
        });
    }

    #[test]
    fn what_is_written_is_read_back_by_another_store(g in trees(6)) {
        let values = Values::default();
        let value = values.value(with(&values, |work| g.value(work)));
        prop_assert_eq!(&read(&value.to_string()), &value);
        prop_assert_eq!(&read(&format!("{value:#}")), &value);
    }

    /// Siegel, theorems II.3.27 and II.5.18: means add, and a sum is no hotter than its hottest part.
    #[test]
    fn means_add_and_a_sum_is_no_hotter_than_its_parts(g in trees(6), h in trees(6)) {
        let values = Values::default();
        let ids = with(&values, |work| {
            let [x, y] = [g.value(work), h.value(work)];
            [x, y, work.sum([x, y]).unwrap()]
        });
        let means = ids.map(|id| values.id(&values.value(id).mean()));
        let [x, y, both] = ids.map(|id| values.id(&values.value(id).temperature()));
        with(&values, |work| {
            assert_eq!(work.sum([means[0], means[1]]).unwrap(), means[2]);
            assert!(work.is_at_most(both, x).unwrap() || work.is_at_most(both, y).unwrap());
        });
    }
}

/// Winning Ways, chapters 2, 3 and 5.
#[test]
fn forms_from_the_books_have_their_names() {
    let known = [
        ("{|}", "0"),
        ("{-1|5}", "0"),
        ("{0|1}", "1/2"),
        ("{1/4|1}", "1/2"),
        ("{5/4|2}", "3/2"),
        ("{|-5/2}", "-3"),
        ("{0|0}", "*"),
        ("{*|*}", "0"),
        ("{0,*,*3|0,*}", "*2"),
        ("{1|1}", "1*"),
        ("{1*|1*}", "1"),
        ("{0|*}", "^"),
        ("{0,*|0}", "^*"),
        ("{^|v}", "*"),
        ("{0|^}", "^^*"),
        ("{^|^}", "^^*"),
        ("{0|*2}", "^*3"),
        ("{0|^^*}", "^3"),
        ("{vv*|0}", "v3"),
        ("{0|v}", "*"),
        ("{1|-1}", "+-1"),
        ("{0||0|-2}", "Tiny(2)"),
        ("{2|0||0}", "Miny(2)"),
        ("{1||1|0}", "1Tiny(1)"),
        ("{0||0|0}", "^"),
        ("±(1∗)", "{1*|-1*}"),
    ];
    for (form, name) in known {
        assert_eq!(read(form).to_string(), name, "{form}");
    }
}

/// The values are those that CGSuite's own tests expect, and sums worked out by hand.
#[test]
fn a_text_is_read_as_cgsuite_reads_it() {
    let same = [
        ("+-1+-2", "{3|1||-1|-3}"),
        ("3+-1", "{4|2}"),
        ("3 - 2 +- 6 - 7 +- 8 + 4", "{12|0||-4|-16}"),
        ("*(8)", "*8"),
        ("*(3+5)", "*8"),
        ("^<2>", "{0|v*}"),
        ("^<2>*", "{0,*|v}"),
        ("^[2]", "{^|*}"),
        ("^[2]*", "{0,^*|0}"),
        ("^^^^^^+vvv*+^19*3+v14", "^8*2"),
        ("-1^", "^ - 1"),
        ("2 - 1^", "1v"),
    ];
    for (text, other) in same {
        assert_eq!(read(text), read(other), "{text}");
    }
}

/// A switch {a|b} has the mean (a + b) / 2 and the temperature (a - b) / 2. The rest are cooled by hand.
#[test]
fn temperatures_and_means_are_those_of_the_thermograph() {
    let known = [
        ("3", "-1", "3"),
        ("3/8", "-1/8", "3/8"),
        ("1^*", "0", "1"),
        ("Tiny(5)", "0", "0"),
        ("{2|-1/2}", "5/4", "3/4"),
        ("{2|1||-1}", "5/4", "1/4"),
        ("{10|1||0}", "1", "1"),
        ("{4|2||-2|-4}", "3", "0"),
        ("{3,{7|1}|-3}", "7/2", "1/2"),
    ];
    for (form, temperature, mean) in known {
        assert_eq!(
            [read(form).temperature(), read(form).mean()].map(|own| own.to_string()),
            [temperature, mean],
            "{form}"
        );
    }
}

#[test]
fn a_form_thousands_deep_needs_no_stack() {
    let deep = || {
        let values = Values::default();
        let id = with(&values, |work| {
            let star = work.parse("*").unwrap();
            let mut form = star;
            for level in 1..3000 {
                let high = work.integer(level).unwrap();
                form = work.value_of(&[vec![high], vec![form]]).unwrap();
            }
            let starred = work.sum([form, star]).unwrap();
            assert_ne!(starred, form);
            assert_eq!(work.sum([starred, star]).unwrap(), form);
            form
        });
        assert_eq!(values.value(id).to_string().matches('{').count(), 2999);
        assert_eq!(values.value(id).mean().class(), OutcomeClass::Left);
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(deep).unwrap().join().unwrap();
}

#[test]
fn a_slip_in_a_value_is_named() {
    let slips = [
        ("1/3", "power of two"),
        ("{1|2|3}", "one `|`"),
        ("{1}", "one `|`"),
        ("0.5", "`.`"),
        ("{1|", "too soon"),
        ("", "too soon"),
        ("1 2", "`2`"),
        ("5*^", "`^`"),
        ("5*{1|0}", "`{`"),
        ("5*(1)", "`*`"),
        ("^<0>", "power of up"),
    ];
    for (text, said) in slips {
        let error = with(&Values::default(), |work| work.parse(text).unwrap_err());
        assert!(error.message().contains(said), "{text}: {error}");
    }
}
