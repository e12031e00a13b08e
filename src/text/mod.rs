//! Mazes as text.

mod decode;
mod error;
mod partition;

pub use error::{Cause, ReadError};
pub use partition::Partitions;
