//! Stable sorting with one copy of the algorithm.
//!
//! `slice::sort_by` is compiled anew for each closure, at about 10 KB each. That adds up in the time of a build, and
//! in the size of the playground. Sorts that take little of a run's time use these.

use std::cmp::Ordering;

pub trait Order<T> {
    /// Like `sort_by`.
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    /// Like `sort_by_key`.
    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let partners = swaps(self.len(), &mut |a, b| compare(&self[a], &self[b]));
        partners.into_iter().enumerate().for_each(|(place, partner)| self.swap(place, partner));
    }
}

/// Each item once, from the least.
pub fn distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.order_by(T::cmp);
    items.dedup();
    items
}

/// For each place in turn, the one to swap it with.
#[inline(never)]
fn swaps(len: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources = Vec::from_iter(0..len);
    sources.sort_by(|&a, &b| compare(a, b));
    for place in 0..len {
        // An item that stood earlier has been swapped away, perhaps more than once.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn it_sorts_as_the_standard_library_does() {
        let mut random = Random { state: 1 };
        for len in 0..200 {
            let mut ours = Vec::from_iter((0..len).map(|place| (random.below(20), place)));
            let mut theirs = ours.clone();
            ours.order_by_key(|item| item.0);
            theirs.sort_by_key(|item| item.0);
            assert_eq!(ours, theirs);
        }
    }
}
