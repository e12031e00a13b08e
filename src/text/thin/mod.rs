//! Mazes that are drawn as rooms with lines between them.
//!
//! Rooms, the walls between them and the posts where walls meet all become cells:
//!
//! ```text
//! +--+--+      ┌─┬─┐       ___       #####
//! |  |  |      │ │ │      | | |      #.#.#
//! +  +  +      │ ╵ │      |___|      #.#.#
//! |     |      │   │                 #...#
//! +--+--+      └───┘                 #####
//! ```
//!
//! Posts stand on a lattice, a fixed number of columns and of lines apart: its pitch. Underscores have
//! no lines of their own for the walls that run across, and draw them at the foot of each room.

pub(super) mod drawing;
pub(super) mod read;
