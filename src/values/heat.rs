//! Temperature and mean, from the thermograph.
//!
//! Only left walls are made: a game's right wall is the left wall of its negative, mirrored.

use std::collections::BTreeSet;

use std::collections::HashMap;

use super::dyadic::Dyadic;
use super::simple::Simple;
use super::store::{Form, Id, Store};

#[derive(Clone)]
pub struct Heat {
    pub temperature: Dyadic,
    pub mean: Dyadic,
}

#[derive(Clone)]
struct Corner {
    tax: Dyadic,
    stop: Dyadic,
}

/// The left stop of a game for each tax on moving, from 0 up. Between two corners it stays or falls as fast as the tax
/// rises, and after the last it stays.
#[derive(Clone)]
struct Wall(Vec<Corner>);

/// The thermographs that have been worked out.
#[derive(Default)]
pub struct Thermographs(HashMap<Id, Wall>);

impl Wall {
    fn mast(stop: Dyadic) -> Wall {
        Wall(vec![Corner { tax: Dyadic::default(), stop }])
    }

    fn at(&self, tax: &Dyadic) -> Dyadic {
        let after = self.0.partition_point(|corner| corner.tax <= *tax);
        let before = &self.0[after - 1];
        let falling = || &before.stop - &(tax - &before.tax);
        self.0.get(after).map_or_else(|| before.stop.clone(), |next| falling().max(next.stop.clone()))
    }

    /// The taxes at which either turns.
    fn turns<'w>(&'w self, other: &'w Wall) -> Vec<&'w Dyadic> {
        Vec::from_iter(BTreeSet::from_iter(self.0.iter().chain(&other.0).map(|corner| &corner.tax)))
    }

    /// The lower of two at each tax.
    fn lowest(self, other: Wall) -> Wall {
        let gap = |tax: &Dyadic| &self.at(tax) - &other.at(tax);
        let turns = self.turns(&other);
        let crossings = turns.array_windows().filter_map(|&[from, to]| {
            let (before, after) = (gap(from), gap(to));
            let crosses = before.sign().is_ne() && before.sign() == after.sign().reverse();
            crosses.then(|| from + &(-&before).max(before))
        });
        let taxes = BTreeSet::from_iter(turns.iter().copied().cloned().chain(crossings));
        let mut corners: Vec<Corner> = Vec::new();
        for tax in taxes {
            let stop = self.at(&tax).min(other.at(&tax));
            if matches!(&corners[..], [.., first, middle] if (first.stop == middle.stop) == (middle.stop == stop))
            {
                corners.pop();
            }
            corners.push(Corner { tax, stop });
        }
        Wall(corners)
    }

    /// The wall of a game, from the lowest walls of Right's options in it and in its negative. It ends at the tax at
    /// which neither player wants to move.
    fn of_options(own: &Wall, of_negative: &Wall) -> Wall {
        let scaffold = |tax: &Dyadic| -&(&of_negative.at(tax) + tax);
        let gap = |tax: &Dyadic| &scaffold(tax) - &(&own.at(tax) + tax);
        let turns = own.turns(of_negative);
        let hot = turns.partition_point(|tax| gap(tax).sign().is_gt());
        let temperature = hot.checked_sub(1).map_or_else(Dyadic::default, |last| {
            let (from, left) = (turns[last], gap(turns[last]));
            let closes_slowly = turns.get(hot).is_some_and(|&to| &left - &gap(to) == to - from);
            from + &if closes_slowly { left } else { left.half() }
        });
        let taxes = turns[..hot].iter().copied().chain([&temperature]);
        Wall(taxes.map(|tax| Corner { tax: tax.clone(), stop: scaffold(tax) }).collect())
    }
}

impl Heat {
    /// A number is as cold as 1 over its denominator, and the rest are at 0.
    pub fn of_simple(simple: &Simple) -> Heat {
        let temperature = if simple.is_number() { -&simple.number.step() } else { Dyadic::default() };
        Heat { temperature, mean: simple.number.clone() }
    }
}

impl Thermographs {
    /// For a form that is not [`Simple`]. O(its options, however deep), once.
    pub fn heat(&mut self, store: &Store, id: Id) -> Heat {
        let mut waiting = vec![id];
        while let Some(&id) = waiting.last() {
            let wall = match store.form(id) {
                _ if self.0.contains_key(&id) => None,
                Form::Simple(simple) => Some(Wall::mast(simple.number.clone())),
                Form::Options([left, right]) => {
                    let mirrored = Vec::from_iter(left.iter().map(|&option| store.negative(option)));
                    let count = waiting.len();
                    waiting
                        .extend(right.iter().chain(&mirrored).filter(|option| !self.0.contains_key(option)));
                    if waiting.len() > count {
                        continue;
                    }
                    Some(Wall::of_options(&self.lowest(right), &self.lowest(&mirrored)))
                }
            };
            self.0.extend(wall.map(|wall| (id, wall)));
            waiting.pop();
        }
        let Corner { tax, stop } = self.0[&id].0.last().expect("a wall has a corner").clone();
        Heat { temperature: tax, mean: stop }
    }

    fn lowest(&self, options: &[Id]) -> Wall {
        let walls = options.iter().map(|option| self.0[option].clone());
        walls.reduce(Wall::lowest).expect("a game that is no number has options for both")
    }
}
