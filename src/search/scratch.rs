//! The memory that a [`Solver`](super::Solver) keeps from one query to the next.

use super::marks::MarksBuffer;
use super::open::OpenBuffer;
use super::{count, distances, reach, shortest};
use crate::grid::{Direction, Pos};

/// Each part is empty until a query needs it, and holds nothing that a later query relies on.
#[derive(Debug, Default)]
pub(super) struct Scratch {
    pub(super) shortest: shortest::Buffers,
    pub(super) reach: reach::Buffers,
    pub(super) count: count::Buffers,
    pub(super) distances: distances::Buffers,
    /// The floor that the search from the start has not visited, and the same for a flood fill from the goals.
    pub(super) open: OpenBuffer,
    pub(super) open_from_goal: OpenBuffer,
    /// The goals of a query with several, or the cells on its shortest paths.
    pub(super) cells: MarksBuffer<1>,
    /// The best path so far, and one to compare with it.
    pub(super) moves: [Vec<Direction>; 2],
    /// The cells at one Manhattan distance from a goal.
    pub(super) ring: Vec<Pos>,
    /// A region, before it is sorted.
    pub(super) words: Vec<(Pos, u64)>,
}
