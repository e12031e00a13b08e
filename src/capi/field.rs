//! Distance fields, which mw_solver_distance_field() makes.

use super::basics::{MW_NONE, mw_pos};
use crate::search::DistanceField;

/// The steps from every cell to the nearest of some sources. It never changes.
pub struct mw_distance_field(pub(super) DistanceField);

#[unsafe(no_mangle)]
pub extern "C" fn mw_distance_field_free(field: Option<Box<mw_distance_field>>) {
    drop(field);
}

/// The steps from `pos` to the nearest source: MW_NONE on a wall, out of reach or outside.
#[unsafe(no_mangle)]
pub extern "C" fn mw_distance_field_get(field: Option<&mw_distance_field>, pos: mw_pos) -> usize {
    field.and_then(|field| field.0.get(pos.into())).unwrap_or(MW_NONE)
}

/// The cell after `pos` on the canonical way to the nearest source: `pos` itself on a source, on a
/// wall, out of reach or outside.
#[unsafe(no_mangle)]
pub extern "C" fn mw_distance_field_next_cell(
    field: Option<&mw_distance_field>,
    pos: mw_pos,
) -> mw_pos {
    field.and_then(|field| field.0.next_cell(pos.into())).map_or(pos, mw_pos::from)
}
