//! Fast, exact algorithms for grid mazes with four neighbours and unit steps.

// The unit tests share their oracle with the integration tests, which know the crate by name.
#[cfg(test)]
extern crate self as mazewright;

#[cfg(test)]
mod backend_tests;
#[cfg(feature = "capi")]
mod capi;
mod error;
mod grid;
mod maze;
mod memory;
pub mod partition;
mod random;
pub mod repair;
mod search;
pub mod svg;
pub mod text;

pub use error::Error;
pub use grid::{Cell, Direction, Grid, Map, Pos, Size};
pub use maze::{Maze, course, explore, generate};
pub use partition::Partition;
pub use search::{Components, DistanceField, Path, PathCount, Region, Solver};

/// The Rust snippets of the manual, as doctests.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../docs/classroom.md")]
    mod classroom {}

    #[doc = include_str!("../docs/formats.md")]
    mod formats {}

    #[doc = include_str!("../docs/partition.md")]
    mod partition {}

    #[doc = include_str!("../docs/repair.md")]
    mod repair {}
}
