//! Quicker ways to read large arrays out of order.

/// Calls `take` with what `read` gives for each node, reading a few before taking any.
///
/// A processor that guards against speculation holds each read back until it knows where every earlier write goes.
/// Where `take` writes to a place that was read, this is then three times as quick as a plain loop.
#[inline(always)]
pub fn in_groups<T>(nodes: &[u32], read: impl Fn(u32) -> T, mut take: impl FnMut(T)) {
    let (groups, rest) = nodes.as_chunks();
    for &[a, b, c, d] in groups {
        let (a, b, c, d) = (read(a), read(b), read(c), read(d));
        take(a);
        take(b);
        take(c);
        take(d);
    }
    for &node in rest {
        take(read(node));
    }
}

/// Asks for an item to be brought into the cache. The index need not be in range.
#[inline]
#[allow(unsafe_code)]
pub fn prefetch<T>(items: &[T], index: usize) {
    // SAFETY: every x86-64 has SSE, and a prefetch reads and writes nothing.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(items.as_ptr().wrapping_add(index).cast());
    }
    let _ = (items, index);
}
