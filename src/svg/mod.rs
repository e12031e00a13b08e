//! SVG pictures. Each is a `Display` value that allocates nothing as it writes.
//!
//! ```
//! use mazewright::{Size, generate, svg};
//!
//! let maze = generate::maze(Size::new(15, 31), 1, &Default::default())?;
//! let path = maze.shortest_path().expect("solvable");
//! let picture = svg::maze(&maze).path(&path).title("Week 3").to_string();
//! assert!(picture.starts_with("<svg"));
//! # Ok::<(), generate::GenerateError>(())
//! ```
//!
//! A picture brings its own background, so it suits light and dark pages. Things differ in shape or
//! lightness, never in hue alone. Straight runs of cells are merged, which keeps big mazes small.

mod animation;
mod canvas;
mod edits;
mod figure;
mod maze;
mod partition;
mod repair;
mod route;
mod style;
mod text;

pub use animation::{Animation, animated_walk, animated_wave};
pub use edits::{EditEffectsPicture, edit_effects};
pub use maze::{MazePicture, map, maze, walk};
pub use partition::{PartitionPicture, partition};
pub use repair::{RepairPicture, repair};
pub use route::{TerrainPicture, terrain};
