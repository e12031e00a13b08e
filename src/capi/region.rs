//! Regions, which mw_solver_reachable() and mw_solver_cells_on_shortest_paths() make.

use super::arguments::require;
use super::basics::{mw_pos, mw_status};
use super::failure::guard;
use super::results::deliver_array;
use crate::search::Region;

/// A set of cells. It never changes.
pub struct mw_region(pub(super) Region);

#[unsafe(no_mangle)]
pub extern "C" fn mw_region_free(region: Option<Box<mw_region>>) {
    drop(region);
}

/// The number of cells.
#[unsafe(no_mangle)]
pub extern "C" fn mw_region_len(region: Option<&mw_region>) -> usize {
    region.map_or(0, |region| region.0.len())
}

/// Whether `pos` is one of the cells.
#[unsafe(no_mangle)]
pub extern "C" fn mw_region_contains(region: Option<&mw_region>, pos: mw_pos) -> bool {
    region.is_some_and(|region| region.0.contains(pos.into()))
}

/// Copies the cells, row after row. That needs a capacity of mw_region_len().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_region_cells(
    region: Option<&mw_region>,
    cells: *mut mw_pos,
    capacity: usize,
) -> mw_status {
    guard(|| {
        require!(region);
        let items = region.0.iter().map(mw_pos::from);
        // SAFETY: the caller vouches for the capacity.
        unsafe { deliver_array((cells, capacity, "cells"), region.0.len(), items) }
    })
}
