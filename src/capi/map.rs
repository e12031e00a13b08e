//! Maps: walls and floor, with no start or goal.

use std::mem::MaybeUninit;
use std::ptr;

use libc::c_int;

use super::arguments::{choice, per_cell, require};
use super::basics::{mw_pos, mw_size, mw_status};
use super::failure::{Failure, guard};
use super::results::deliver;
use crate::grid::{Cell, Map, Size};

/// What a cell of a map is.
#[repr(C)]
pub enum mw_cell {
    MW_FLOOR = 0,
    MW_WALL = 1,
}

/// A rectangle of walls and floor, a bit for each cell.
// Seeing a `repr`, cbindgen would spell out the Rust type instead of keeping it opaque.
#[cfg_attr(feature = "capi", repr(transparent))]
pub struct mw_map(pub(super) Map);

/// A map with a wall wherever `walls`, a byte for each cell, is not 0. NULL makes it all floor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_map_new(
    walls: *const u8,
    size: mw_size,
    map: Option<&mut MaybeUninit<Box<mw_map>>>,
) -> mw_status {
    guard(|| {
        require!(map);
        let size = Size::from(size);
        if walls.is_null() {
            return deliver(map, mw_map(Map::filled(size, Cell::Floor)?));
        }
        // SAFETY: the caller vouches for a byte for each cell.
        let walls = unsafe { per_cell(walls, size, "walls") }?;
        deliver(map, mw_map(Map::from_fn(size, |pos| walls[size.index(pos)] != 0)?))
    })
}

/// A copy, which can be changed on its own.
#[unsafe(no_mangle)]
pub extern "C" fn mw_map_clone(
    map: Option<&mw_map>,
    copy: Option<&mut MaybeUninit<Box<mw_map>>>,
) -> mw_status {
    guard(|| {
        require!(map, copy);
        deliver(copy, mw_map(map.0.try_clone()?))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn mw_map_free(map: Option<Box<mw_map>>) {
    drop(map);
}

/// The numbers of rows and columns.
#[unsafe(no_mangle)]
pub extern "C" fn mw_map_size(map: Option<&mw_map>) -> mw_size {
    map.map(|map| map.0.size().into()).unwrap_or_default()
}

/// Whether `pos` is inside the map and floor.
#[unsafe(no_mangle)]
pub extern "C" fn mw_map_is_floor(map: Option<&mw_map>, pos: mw_pos) -> bool {
    map.is_some_and(|map| map.0.is_floor(pos.into()))
}

/// Makes `pos` the mw_cell `cell`, in constant time.
#[unsafe(no_mangle)]
pub extern "C" fn mw_map_set(map: Option<&mut mw_map>, pos: mw_pos, cell: c_int) -> mw_status {
    guard(|| {
        require!(map);
        Ok(map.0.set(pos.into(), mw_cell::read(cell)?)?)
    })
}

impl mw_cell {
    pub(super) fn read(cell: c_int) -> Result<Cell, Failure> {
        choice(
            cell,
            "mw_cell",
            &[(Self::MW_FLOOR as _, Cell::Floor), (Self::MW_WALL as _, Cell::Wall)],
        )
    }
}

impl mw_map {
    pub(super) fn borrowed(map: &Map) -> &Self {
        // SAFETY: the handle is a transparent wrapper.
        unsafe { &*ptr::from_ref(map).cast() }
    }
}
