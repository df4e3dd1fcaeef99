//! Work on all cores, or without the feature `parallel`, on one. Results come in the same order either way.

pub use imp::{for_each, map_with, threads};

/// `work` on each item. A thread takes at least `least` items at a time.
pub fn map<T: Sync, R: Send>(items: &[T], least: usize, work: impl Fn(&T) -> R + Sync + Send) -> Vec<R> {
    map_with(items, least, || (), |(), item| work(item))
}

#[cfg(feature = "parallel")]
mod imp {
    use rayon::prelude::*;

    pub fn threads() -> usize {
        rayon::current_num_threads()
    }

    /// Like [`map`](super::map), with `tools` that are made once for a run of items.
    pub fn map_with<T: Sync, Tools, R: Send>(
        items: &[T],
        least: usize,
        tools: impl Fn() -> Tools + Sync + Send,
        work: impl Fn(&mut Tools, &T) -> R + Sync + Send,
    ) -> Vec<R> {
        items.par_iter().with_min_len(least).map_init(tools, work).collect()
    }

    /// `work` on each item, after its index.
    pub fn for_each<T: Send>(items: &mut [T], work: impl Fn(usize, &mut T) + Sync + Send) {
        items.par_iter_mut().enumerate().for_each(|(index, item)| work(index, item));
    }
}

#[cfg(not(feature = "parallel"))]
mod imp {
    pub fn threads() -> usize {
        1
    }

    pub fn map_with<T, Tools, R>(
        items: &[T],
        _least: usize,
        tools: impl Fn() -> Tools,
        work: impl Fn(&mut Tools, &T) -> R,
    ) -> Vec<R> {
        let mut tools = tools();
        items.iter().map(|item| work(&mut tools, item)).collect()
    }

    pub fn for_each<T>(items: &mut [T], work: impl Fn(usize, &mut T)) {
        items.iter_mut().enumerate().for_each(|(index, item)| work(index, item));
    }
}
