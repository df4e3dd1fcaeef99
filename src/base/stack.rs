//! Lets the few recursive readers run on any thread, however small its stack.

/// Runs one level of a recursion whose depth the input decides, on a further piece of stack if little is left.
/// A WebAssembly stack cannot grow, and its default of 1 MiB holds the deepest input in an optimised build.
pub fn with_stack<T>(level: impl FnOnce() -> T) -> T {
    #[cfg(not(target_family = "wasm"))]
    {
        /// Enough for one level, and for any walk over an expression or a type within it.
        const LEAST_LEFT: usize = 256 << 10;
        const PIECE: usize = 2 << 20;
        stacker::maybe_grow(LEAST_LEFT, PIECE, level)
    }
    #[cfg(target_family = "wasm")]
    level()
}
