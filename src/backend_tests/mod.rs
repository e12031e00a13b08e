//! Holds every backend that this CPU has to the naive search, byte for byte.

mod buffers;
mod paths;
#[path = "../../tests/support/mod.rs"]
mod support;

use std::io::Write;

use buffers::*;
use paths::*;

use crate::course::solve_with;
use crate::cpu::{Backend, Portable};
use crate::grid::Size;

/// Makes a test of each check for each backend.
macro_rules! on_every_backend {
    ($($check:ident),*) => {
        mod portable {
            $(#[test] fn $check() { super::$check(super::Portable) })*
        }

        #[cfg(target_arch = "x86_64")]
        mod avx2 {
            $(#[test] fn $check() { crate::cpu::Avx2::detect().map(super::$check); })*
        }
    };
}

on_every_backend!(
    announces_itself,
    solves_every_4x4_buffer,
    solves_buffers_of_every_small_size,
    solves_buffers_around_word_edges,
    judges_every_byte_in_every_place,
    finds_paths_between_any_cells,
    finds_paths_on_large_maps,
    tells_locked_rooms_from_open_ones,
    tree_search_is_right_or_gives_up,
    tree_search_notices_a_corridor_entered_from_both_ends,
    survives_overflowing_lists
);

fn announces_itself<B: Backend>(backend: B) {
    // The test harness holds back `println!`, but not this.
    writeln!(std::io::stderr(), "backend that runs on this CPU: {}", std::any::type_name::<B>())
        .unwrap();
    assert_eq!(solve_with(backend, &mut [b' '], Size::new(1, 1)), Ok(Some(0)));
}
