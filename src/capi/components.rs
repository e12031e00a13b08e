//! Components: which cells are connected to which, answered in constant time.

use std::mem::MaybeUninit;

use super::arguments::require;
use super::basics::{MW_NONE, mw_pos, mw_status};
use super::failure::guard;
use super::map::mw_map;
use super::results::deliver;
use crate::grid::Map;
use crate::memory;
use crate::search::Components;

/// The connected parts of a map's floor. A snapshot: later changes to the map do not reach it.
pub struct mw_components {
    found: Components<'static>,
    /// The one copy that `found` borrows, dropped after it. Moving a `Box` would end the borrow.
    _map: Vec<Map>,
}

/// Finds the components, in one pass over the map.
#[unsafe(no_mangle)]
pub extern "C" fn mw_components_new(
    map: Option<&mw_map>,
    components: Option<&mut MaybeUninit<Box<mw_components>>>,
) -> mw_status {
    guard(|| {
        require!(map, components);
        let copy = memory::collected([map.0.try_clone()?])?;
        // SAFETY: the copy stays where it is on the heap, unchanged, for as long as the handle.
        let found = unsafe { &*copy.as_ptr() }.components()?;
        deliver(components, mw_components { found, _map: copy })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn mw_components_free(components: Option<Box<mw_components>>) {
    drop(components);
}

/// The number of components.
#[unsafe(no_mangle)]
pub extern "C" fn mw_components_count(components: Option<&mw_components>) -> usize {
    components.map_or(0, |components| components.found.count())
}

/// The component of `pos`, a number below the count: MW_NONE on a wall or outside.
#[unsafe(no_mangle)]
pub extern "C" fn mw_components_get(components: Option<&mw_components>, pos: mw_pos) -> usize {
    components.and_then(|components| components.found.get(pos.into())).unwrap_or(MW_NONE)
}

/// Whether there is a path from `start` to `goal`.
#[unsafe(no_mangle)]
pub extern "C" fn mw_components_connected(
    components: Option<&mw_components>,
    start: mw_pos,
    goal: mw_pos,
) -> bool {
    components.is_some_and(|components| components.found.connected(start.into(), goal.into()))
}
