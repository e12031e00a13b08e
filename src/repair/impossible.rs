//! The reasons for "impossible" that need no search.

use crate::grid::Pos;

use super::target::Target;

/// Why no repair exists, from [`Maze::why_impossible`](crate::Maze::why_impossible). It displays as
/// a sentence.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Impossibility {
    /// The start, the goal or a cell to keep reachable is a wall, and those never change.
    #[error("cell {pos} must be reachable, but it is a wall")]
    OnWall {
        /// The first such cell.
        pos: Pos,
    },
    /// The target is below the Manhattan distance between the ends.
    #[error("the ends are {} apart even with no walls between them", Target::from(*least))]
    TooShort {
        /// That distance.
        least: usize,
    },
    /// The target does not fit in the maze's area, or the ends are neighbours and so stay.
    #[error("no shortest path between these ends has room for more than {}", Target::from(*most))]
    TooLong {
        /// A bound on the steps. The longest that a repair can reach may be lower.
        most: usize,
    },
    /// The target is one number, odd where every path between the ends is even, or the reverse.
    #[error(
        "every path between these ends has an {} number of steps: try {below} or {above}",
        if below % 2 == 0 { "even" } else { "odd" }
    )]
    WrongParity {
        /// The nearest smaller length that could work.
        below: usize,
        /// The nearest greater length that could work.
        above: usize,
    },
}
