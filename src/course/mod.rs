//! The C course's buffers: a byte for each cell, row after row, with no line ends.
//!
//! `x`, `X` and `#` are walls. Space, `.` and the path mark `*` are floor. The start is at the top
//! left and the goal at the bottom right.

mod bits;
mod buffer;
mod grade;
mod marks;
mod straight;
mod tiny;
mod write;

#[cfg(test)]
pub(crate) use buffer::solve_with;
pub use buffer::{read, solve};
pub use grade::{Verdict, grade};
pub use write::write;
