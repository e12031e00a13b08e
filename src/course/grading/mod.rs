//! Marking a student's `solve_maze`: one answer, or a whole solution on a suite of mazes.

mod attempt;
mod group;
mod hints;
mod layouts;
mod moves;
mod one_path;
mod report;
mod scorecard;
mod suite;
mod verdict;

pub use group::Group;
pub use report::Finding;
pub use scorecard::{GroupScore, Scorecard};
pub use suite::{Case, Suite, SuiteError};
pub use verdict::{Verdict, grade};
