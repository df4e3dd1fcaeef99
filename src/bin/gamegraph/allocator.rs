//! Asks Linux for huge pages behind large arrays. The search reads them at random, and with small pages most of
//! its time goes on page faults and on misses in the address cache.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};

/// A block of this size holds at least one whole huge page, wherever it starts.
#[cfg(target_os = "linux")]
const LARGE_BYTES: usize = 4 << 20;
/// Advice must start where a page does.
#[cfg(target_os = "linux")]
const PAGE_BYTES: usize = 4096;

/// The system's allocator, with advice.
pub struct Allocator;

#[inline]
fn advise(block: *mut u8, size: usize) -> *mut u8 {
    #[cfg(target_os = "linux")]
    if size >= LARGE_BYTES && !block.is_null() {
        let before = block.addr() % PAGE_BYTES;
        // SAFETY: the advice changes no contents, and at worst it is refused.
        unsafe { libc::madvise(block.wrapping_sub(before).cast(), size + before, libc::MADV_HUGEPAGE) };
    }
    let _ = size;
    block
}

// SAFETY: each call is passed on to the system's allocator as it is.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        advise(unsafe { System.alloc(layout) }, layout.size())
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        advise(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        advise(unsafe { System.realloc(block, layout, size) }, size)
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}
