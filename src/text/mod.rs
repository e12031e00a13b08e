//! Mazes as text.

mod decode;
mod error;

pub use error::{Cause, ReadError};
