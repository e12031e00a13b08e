//! Shortest paths, distances and regions on a [`Map`](crate::grid::Map), with four neighbours and
//! unit steps.

// What the searches share.
mod branching;
mod corridor;
mod free_steps;
mod list;
mod marks;
pub(crate) mod open;
pub(crate) mod query;
mod race;
pub(crate) mod trail;

// One algorithm each.
mod bfs;
pub(crate) mod checkerboard;
mod direct;
mod flood_fill;
mod hadlock;
mod layers;
mod tree;

// The answers.
mod components;
mod field;
mod path;
mod region;
mod route;

// The questions, each a choice among the algorithms.
#[cfg(test)]
pub(crate) mod alone;
mod count;
mod distances;
pub(crate) mod edits;
pub(crate) mod from_goal;
mod nearest;
mod reach;
mod scratch;
pub(crate) mod shortest;
pub(crate) mod small;
mod solver;
mod towards;

pub use components::Components;
pub use count::PathCount;
pub use edits::EditEffects;
pub use field::DistanceField;
pub use path::Path;
pub use region::Region;
pub use solver::Solver;
