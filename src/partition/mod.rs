//! Grids cut in two by a separator, and ways to make the separator smaller.
//!
//! Here a cell touches all **eight** of its neighbours. A [`Partition`] labels each cell `W`, `S`
//! or `B`, so that taking away the separator `S` leaves the two connected sides `W` and `B`.
//!
//! - [`Partition::improve`] is the one step of the contest problem "The Separator in Grid".
//! - [`Partition::refine`] moves any separator between opposite borders to the cheapest path nearby.
//! - [`generate`] makes contest partitions from a seed.

mod check;
mod error;
mod generate;
mod improvement;
mod label;
mod labelling;
mod refine;
mod rows;
mod step;

pub use error::PartitionError;
pub use generate::generate;
pub use improvement::{Edit, Improvement};
pub use label::{Label, Run};
pub use labelling::Partition;
pub use refine::{Progress, RefineOptions};
pub(crate) use rows::{Builder, Span};

pub use crate::budget::Stop;
