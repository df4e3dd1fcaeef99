//! Every form once, with what is known of it at a glance.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::class::{OutcomeClass, Side};
use super::dyadic::Dyadic;
use super::simple::Simple;
use crate::base::limits::Limits;

/// The bytes for a form beside its options and digits, and for a remembered result, with the slack of their tables.
const FORM_BYTES: usize = 2 * (size_of::<Form>() + size_of::<Traits>());
const MEMO_BYTES: usize = 40;

/// A form in a store. Its options have smaller ids, unless it is [`Simple`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub u32);

impl Id {
    pub const ZERO: Id = Id(0);
}

/// Left's options and Right's, each canonical, and in the order of their ids.
pub type Sides = [Vec<Id>; 2];

/// Only a draft that is being simplified is not canonical. No form is a number unless it is `Simple`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Form {
    Simple(Simple),
    Options(Sides),
}

pub struct Traits {
    pub negative: Id,
    /// The number that play comes to when each side starts.
    pub stops: [Dyadic; 2],
    pub class: OutcomeClass,
    /// The levels of braces in it, and a hash of all its tree. They order options for print, as ids depend on
    /// what was worked out before.
    pub depth: u32,
    pub fingerprint: u64,
}

pub struct Store {
    forms: IndexMap<Form, Traits, FxBuildHasher>,
    /// Whether the first of two is at most the second; the sum of two; and the canonical form of a draft.
    pub order: FxHashMap<[Id; 2], bool>,
    pub sums: FxHashMap<[Id; 2], Id>,
    pub reduced: FxHashMap<Id, Id>,
    form_bytes: usize,
    /// The most bytes that it may take.
    pub room: usize,
}

impl Default for Store {
    fn default() -> Self {
        let (forms, order, sums, reduced) = Default::default();
        let mut store = Store { forms, order, sums, reduced, form_bytes: 0, room: Limits::default().memory };
        store.simple(Simple::default());
        store
    }
}

fn mixed(words: impl IntoIterator<Item = u64>) -> u64 {
    const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
    words.into_iter().fold(GOLDEN, |hash, word| {
        let product = (hash ^ word).wrapping_mul(GOLDEN);
        (product ^ product >> 29).wrapping_mul(GOLDEN).rotate_left(32)
    })
}

impl Store {
    pub fn is_full(&self) -> bool {
        let memos = self.order.len() + self.sums.len() + self.reduced.len();
        self.form_bytes + memos * MEMO_BYTES > self.room
    }

    fn entry(&self, id: Id) -> (&Form, &Traits) {
        self.forms.get_index(id.0 as usize).expect("an id is from this store")
    }

    pub fn form(&self, id: Id) -> &Form {
        self.entry(id).0
    }

    pub fn traits(&self, id: Id) -> &Traits {
        self.entry(id).1
    }

    pub fn negative(&self, id: Id) -> Id {
        self.traits(id).negative
    }

    pub fn stop(&self, id: Id, starter: Side) -> &Dyadic {
        &self.traits(id).stops[starter as usize]
    }

    pub fn as_simple(&self, id: Id) -> Option<&Simple> {
        match self.form(id) {
            Form::Simple(simple) => Some(simple),
            Form::Options(_) => None,
        }
    }

    pub fn is_number(&self, id: Id) -> bool {
        self.as_simple(id).is_some_and(Simple::is_number)
    }

    /// The plainest first, whatever their ids.
    pub fn sort_for_print(&self, options: &mut [Id]) {
        options.sort_by_key(|&id| (self.traits(id).depth, self.as_simple(id), self.traits(id).fingerprint));
    }

    /// The best number that a side can make play come to, by moving to one of these.
    pub fn best_stop(&self, options: &[Id], side: Side) -> Option<&Dyadic> {
        let stops = options.iter().map(|&option| self.stop(option, side.other()));
        if side == Side::Left { stops.max() } else { stops.min() }
    }

    pub fn simple(&mut self, simple: Simple) -> Id {
        let negative = Form::Simple(simple.negative());
        self.intern(Form::Simple(simple), |_| negative)
    }

    /// The form with just these options, which must not be worth a number.
    pub fn with_options(&mut self, sides: Sides) -> Id {
        let sorted = |mut options: Vec<Id>| {
            options.sort_unstable();
            options
        };
        let sides = sides.map(sorted);
        let opposite = sides.clone();
        self.intern(Form::Options(sides), |store| {
            let [left, right] =
                opposite.map(|options| sorted(options.iter().map(|&id| store.negative(id)).collect()));
            Form::Options([right, left])
        })
    }

    /// A form comes in with its negative.
    fn intern(&mut self, form: Form, negative: impl FnOnce(&Self) -> Form) -> Id {
        if let Some(index) = self.forms.get_index_of(&form) {
            return Id(index as u32);
        }
        let id = Id(self.forms.len() as u32);
        let negative = Some(negative(self)).filter(|negative| *negative != form);
        self.add(form, Id(id.0 + u32::from(negative.is_some())));
        negative.into_iter().for_each(|negative| self.add(negative, id));
        id
    }

    fn add(&mut self, form: Form, negative: Id) {
        let traits = match &form {
            Form::Simple(simple) => Traits {
                negative,
                stops: Side::BOTH.map(|_| simple.number.clone()),
                class: simple.class(),
                depth: 0,
                fingerprint: mixed(simple.number.words().chain([simple.ups as u64, simple.star.into()])),
            },
            Form::Options(sides) => {
                self.form_bytes += sides.iter().map(Vec::len).sum::<usize>() * size_of::<Id>();
                let of = |side: Side| sides[side as usize].iter().map(|&option| self.traits(option));
                Traits {
                    negative,
                    stops: Side::BOTH
                        .map(|side| self.best_stop(&sides[side as usize], side).cloned().unwrap_or_default()),
                    class: OutcomeClass::by_starts(|side| {
                        of(side).any(|option| option.class.is_won_by_leaving(side))
                    }),
                    depth: 1 + Side::BOTH
                        .into_iter()
                        .flat_map(of)
                        .map(|option| option.depth)
                        .max()
                        .unwrap_or(0),
                    fingerprint: mixed(
                        Side::BOTH
                            .map(|side| of(side).fold(0, |sum, option| option.fingerprint.wrapping_add(sum))),
                    ),
                }
            }
        };
        self.form_bytes += FORM_BYTES + 2 * traits.stops.iter().map(Dyadic::bytes).sum::<usize>();
        self.forms.insert(form, traits);
    }
}
