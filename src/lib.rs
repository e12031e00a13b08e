//! Fast, exact algorithms for grid mazes with four neighbours and unit steps.

mod error;
mod grid;
mod maze;
mod memory;
mod random;
mod search;
pub mod text;

pub use error::Error;
pub use grid::{Cell, Direction, Grid, Map, Pos, Size};
pub use maze::{Maze, course, explore, generate};
pub use search::{DistanceField, Path, Solver};
