//! The operators on sets, which are sorted lists of distinct items.

use std::cmp::Ordering;

use super::Heap;
use crate::base::diag::Result;
use crate::expr::Type;

/// Merges two sets in O(items). `keeps` hears `Less` for an item that only `a` has, `Greater` for one that only `b`
/// has, and `Equal` for one of both.
pub fn merge(heap: &mut Heap, ty: &Type, a: i64, b: i64, keeps: fn(Ordering) -> bool) -> Result<i64> {
    let mut left = heap.items(a).iter().copied().peekable();
    let mut right = heap.items(b).iter().copied().peekable();
    let mut work = (left.len() + right.len()) / 4;
    let mut kept = Vec::new();
    loop {
        let side = match (left.peek(), right.peek()) {
            (Some(&x), Some(&y)) => heap.compare(ty, x, y, &mut work),
            (Some(_), None) => Ordering::Less,
            (None, Some(_)) => Ordering::Greater,
            (None, None) => break,
        };
        let item = left.next_if(|_| side.is_le()).or(right.next_if(|_| side.is_ge()));
        kept.extend(item.filter(|_| keeps(side)));
    }
    heap.spend(work)?;
    heap.list(&kept)
}
