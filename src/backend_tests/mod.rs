//! Holds every backend that this CPU has to the naive search, byte for byte.

mod buffers;
mod paths;
#[path = "../../tests/support/mod.rs"]
mod support;

use buffers::*;
use paths::*;

use crate::cpu::Portable;

/// Makes a test of each check for each backend.
macro_rules! on_every_backend {
    ($($check:ident),*) => {
        mod portable {
            $(#[test] fn $check() { super::$check(super::Portable) })*
        }

        #[cfg(target_arch = "x86_64")]
        mod avx2 {
            $(
                #[test]
                #[cfg_attr(lacks_avx2, ignore = "this CPU has no AVX2")]
                fn $check() { super::$check(crate::cpu::Avx2::detect().expect("a CPU with AVX2")) }
            )*
        }
    };
}

on_every_backend!(
    solves_every_4x4_buffer,
    solves_buffers_of_every_small_size,
    solves_buffers_around_word_edges,
    judges_every_byte_in_every_place,
    finds_paths_between_any_cells,
    finds_paths_on_large_maps,
    tells_locked_rooms_from_open_ones,
    tree_search_is_right_or_gives_up,
    tree_search_notices_a_corridor_entered_from_both_ends,
    survives_overflowing_lists,
    fills_fields
);
