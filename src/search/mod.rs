//! Shortest paths and distances on a [`Map`](crate::Map).

mod field;
mod path;
mod solver;

pub use field::DistanceField;
pub use path::Path;
pub use solver::Solver;
