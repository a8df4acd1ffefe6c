//! Room for a parser that recurses, so that lifting its limit on depth overflows no stack.

use std::thread;

/// The highest limit on depth that is safe on a [`deep_thread`].
pub const DEEP: u32 = 50_000;

/// xmloxide takes most of this for a level in a debug build. Only pages in use cost memory.
const LEVEL: usize = 16 << 10;

pub fn deep_thread() -> thread::Builder {
    thread::Builder::new().stack_size(DEEP as usize * LEVEL)
}
