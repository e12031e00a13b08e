//! An allocator that counts, and fails on demand, for each thread on its own.
//!
//! It replaces the global one, so it is no part of `support`: a test crate names this file.

#![allow(unsafe_code)]
#![allow(dead_code, reason = "each test crate uses its own part")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

/// What a thread has asked of the heap since the last call of [`usage`] began.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub allocations: usize,
    /// Those allocated less those freed.
    pub bytes: isize,
    pub peak: isize,
}

thread_local! {
    static USAGE: Cell<Usage> = const { Cell::new(Usage { allocations: 0, bytes: 0, peak: 0 }) };
    /// The allocation that fails, counted from 0.
    static FAILING: Cell<Option<usize>> = const { Cell::new(None) };
}

struct Watched;

// SAFETY: every call either fails or goes on to the system allocator unchanged.
unsafe impl GlobalAlloc for Watched {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let Usage { allocations, bytes, peak } = USAGE.get();
        let fails = FAILING.get() == Some(allocations);
        let bytes = if fails { bytes } else { bytes + layout.size() as isize };
        USAGE.set(Usage { allocations: allocations + 1, bytes, peak: peak.max(bytes) });
        // SAFETY: the caller keeps the same contract.
        if fails { std::ptr::null_mut() } else { unsafe { System.alloc(layout) } }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        USAGE.set(Usage { bytes: bytes() - layout.size() as isize, ..USAGE.get() });
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Watched = Watched;

/// What `work` asks of the heap.
pub fn usage<T>(work: impl FnOnce() -> T) -> Usage {
    USAGE.take();
    work();
    USAGE.get()
}

/// The bytes that the work inside [`usage`] holds now.
pub fn bytes() -> isize {
    USAGE.get().bytes
}

/// Fails the first allocation of `work`, then the second, and so on until it succeeds.
pub fn fail_each<T, E>(work: impl Fn() -> Result<T, E>, is_out_of_memory: impl Fn(E) -> bool) {
    for failing in 0.. {
        USAGE.take();
        FAILING.set(Some(failing));
        let result = work();
        FAILING.set(None);
        match result {
            Ok(_) => return assert!(USAGE.get().allocations == failing && failing > 0),
            Err(error) => assert!(is_out_of_memory(error)),
        }
    }
}
