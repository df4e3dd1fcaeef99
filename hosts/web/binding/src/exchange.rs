//! How a call crosses between the module and its script. One buffer holds the request, and then the answer.
#![expect(unsafe_code, reason = "exports and imports have no safe spelling")]

use std::cell::RefCell;

use crate::answer::answer;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Gives the buffer this length, and says where it is.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Answers the request in the buffer, and gives the length of the answer.
#[unsafe(no_mangle)]
extern "C" fn run() -> usize {
    BUFFER.set(answer(&BUFFER.take()).to_string().into_bytes());
    BUFFER.with_borrow(Vec::len)
}
