//! Shortest paths, distances and regions on a [`Map`](crate::Map).

pub(crate) mod checkerboard;
mod components;
mod count;
pub(crate) mod edits;
mod field;
mod path;
mod region;
mod ripple;
pub(crate) mod route;
mod solver;
mod stencil;

pub use components::Components;
pub use count::PathCount;
pub use field::DistanceField;
pub use path::Path;
pub use region::Region;
pub use solver::Solver;
#[cfg(test)]
pub(crate) use solver::{canonical_path, walked};
