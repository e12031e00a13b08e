//! Lack of memory is an error at every allocation, and a long search needs no more than a short one.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::ops::ControlFlow;

use mazewright::Error;
use mazewright::repair::{Answer, RepairError};
use mazewright::text::{Cause, RepairTask};

use crate::limits::room;

thread_local! {
    /// The allocations that succeed before one fails.
    static ALLOWED: Cell<usize> = const { Cell::new(usize::MAX) };
    static BYTES: Cell<usize> = const { Cell::new(0) };
}

struct Rationed;

// SAFETY: every call either fails or goes on to the system allocator unchanged.
unsafe impl GlobalAlloc for Rationed {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if ALLOWED.replace(ALLOWED.get().wrapping_sub(1)) == 0 {
            return std::ptr::null_mut();
        }
        BYTES.set(BYTES.get().wrapping_add(layout.size()));
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        BYTES.set(BYTES.get().wrapping_sub(layout.size()));
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Rationed = Rationed;

/// Fails the first allocation of `work`, then the second, and so on until it succeeds.
fn fail_each<T, E>(work: impl Fn() -> Result<T, E>, is_out_of_memory: impl Fn(E) -> bool) {
    for allowed in 0.. {
        ALLOWED.set(allowed);
        let result = work();
        let none_failed = ALLOWED.replace(usize::MAX) <= allowed;
        match result {
            Ok(_) => return assert!(none_failed && allowed > 0),
            Err(error) => assert!(is_out_of_memory(error)),
        }
    }
}

#[test]
fn any_allocation_may_fail() {
    let is_out_of_memory = |error| error == RepairError::Grid(Error::OutOfMemory);
    let mut tunnel = room(30, 70);
    let rock = tunnel.maze.size().positions().skip(1).take(28 * 30);
    rock.for_each(|pos| tunnel.maze.set(pos, mazewright::Cell::Wall).unwrap());
    for case in [room(5, 14), room(26, 70), tunnel] {
        let options = case.options().work_limit(250_000);
        fail_each(|| case.maze.repair(case.target.clone(), &options), is_out_of_memory);
    }

    let task = "5 5 2 2 ##### #S..# ###.# #C..# #####";
    fail_each(
        || task.parse::<RepairTask>(),
        |error| *error.cause() == Cause::Grid(Error::OutOfMemory),
    );
    let task: RepairTask = task.parse().unwrap();
    let answer: Answer = "Zmien: 1\n#####\n#S..#\n#.#.#\n#C..#\n#####".parse().unwrap();
    fail_each(|| task.maze().check_repair(2, &task.options(), &answer), is_out_of_memory);
}

#[test]
fn memory_does_not_grow_with_the_running_time() {
    for case in [room(10, 50), room(40, 200)] {
        let mut held = Vec::with_capacity(1000);
        let (options, before) = (case.options().work_limit(12_000_000), BYTES.get());
        let watcher = |_| {
            held.push(BYTES.get().wrapping_sub(before));
            ControlFlow::Continue(())
        };
        case.maze.repair_watched(case.target.clone(), &options, watcher).unwrap();
        let (early, late) = held.split_at(held.len() / 2);
        assert!(late.iter().max().unwrap() <= &(early.iter().max().unwrap() * 11 / 10));
    }
}
