//! What can be wrong with a partition, or with a request about one.

use super::label::Label;
use crate::budget::NoClock;
use crate::error::Error;
use crate::grid::{Pos, Size};

/// Why labels make no [`Partition`](super::Partition), or why one cannot be improved as asked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PartitionError {
    /// The size is empty or too large, or memory is short.
    #[error(transparent)]
    Grid(#[from] Error),
    /// The two sides share an edge or a corner.
    #[error("W at {white} touches B at {black}")]
    SidesTouch {
        /// The cell of `W`.
        white: Pos,
        /// The cell of `B`.
        black: Pos,
    },
    /// A side has no cells.
    #[error("no cell is labelled {side}")]
    EmptySide {
        /// The side that is missing.
        side: Label,
    },
    /// A side is not connected.
    #[error("{side} is in pieces: {stray} is cut off from {first}")]
    SideInPieces {
        /// The side that is in pieces.
        side: Label,
        /// Its first cell.
        first: Pos,
        /// Its first cell that is not connected to `first`.
        stray: Pos,
    },
    /// The contest's step needs every row to read `W+S+B+`.
    #[error(
        "the row does not read W+S+B+ at {pos}, as the improvement step needs; \
         refinement takes other shapes"
    )]
    NotContestRow {
        /// The first cell that departs from the pattern, or the last of a row that ends too soon.
        pos: Pos,
    },
    /// The contest has 3 to 200 rows and columns.
    #[error("the contest allows 3 to 200 rows and columns, not {size}")]
    NotContestSize {
        /// The size given.
        size: Size,
    },
    /// The contest has minimal separators only.
    #[error("the separator is not minimal: {pos} does not touch both sides")]
    NotMinimal {
        /// The first cell that the separator can spare.
        pos: Pos,
    },
    /// Refinement needs a separator between two opposite borders.
    #[error("the separator runs neither from top to bottom nor from left to right")]
    NotAcross,
    /// The weights are for a grid of another size.
    #[error("the weights have {found}, but the partition has {expected}")]
    WrongWeights {
        /// The size of the partition.
        expected: Size,
        /// The size of the weights.
        found: Size,
    },
    /// Weights must be positive.
    #[error("cell {pos} has weight 0, but weights must be positive")]
    ZeroWeight {
        /// The first such cell.
        pos: Pos,
    },
    /// A row of `W+S+B+` needs three columns.
    #[error("a grid of {size} is too narrow for W, S and B in every row")]
    TooNarrow {
        /// The size asked for.
        size: Size,
    },
    /// A time limit was set on a target that cannot tell the time: `wasm32-unknown-unknown`.
    #[error("{}", NoClock)]
    NoClock,
}
