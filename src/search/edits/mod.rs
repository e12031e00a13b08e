//! What each single edit would do to the length of the shortest path.
//!
//! Opening a wall makes a path whose length is the wall's distance from the start plus its distance
//! from the goal. Closing a cell matters only on the shortest path, and [`replacement`] measures
//! the way round each of those. Repair rates its edits with the same parts.

mod effects;
pub(crate) mod graph;
pub(crate) mod padded;
pub(crate) mod replacement;

pub use effects::EditEffects;
