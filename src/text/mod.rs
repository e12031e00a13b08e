//! Mazes, maps and contest inputs as text.
//!
//! [`read_maze`] and [`read_map`] recognise each [`Form`] by themselves, however an editor or a
//! spreadsheet saved it, and take a [`Legend`] for any other. A text that could mean two things is
//! refused. With the value comes a [`Format`], which writes it back the way it came.
//!
//! ```
//! use mazewright::text::{self, ReadOptions};
//!
//! let (maze, format) = text::read_maze("S.#\n#..\n#.E\n", &ReadOptions::default())?;
//! let path = maze.shortest_path();
//! assert_eq!(format.write_maze(&maze, path.as_ref())?.to_string(), "S*#\n#**\n#.E\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `docs/formats.md` gives the rules.

mod buffered;
mod decode;
mod detect;
mod error;
mod form;
mod legend;
mod partition;
mod read;
mod repair;
mod scanner;
mod scenario;
mod words;
mod write;

pub use error::{Cause, ReadError};
pub use form::{Form, Format};
pub use legend::{Legend, LegendError};
pub use partition::Partitions;
pub use read::{ReadOptions, read_map, read_maze};
pub use repair::{RepairAnswers, RepairTask, RepairTaskError, RepairTasks};
pub use scenario::{Scenario, read_scenarios};
pub use write::{WriteError, Written};
