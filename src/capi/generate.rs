//! Random mazes. A size, a seed and options give the same maze everywhere and in every release.

use std::mem::MaybeUninit;

use libc::c_int;

use super::arguments::{Growable, choice, require, unless_none};
use super::basics::{MW_NONE, mw_size, mw_status};
use super::failure::{Failure, guard};
use super::maze::mw_maze;
use super::results::deliver;
use crate::maze::generate::{self, Algorithm, Options};

/// How walls are laid out. The first three dig corridors, with one path between any two cells.
#[repr(C)]
pub enum mw_algorithm {
    /// Long, winding corridors with few dead ends.
    MW_ALGORITHM_DEPTH_FIRST = 0,
    /// Many short dead ends, and a fairly direct path.
    MW_ALGORITHM_PRIM = 1,
    /// No bias: every such maze of the same layout is equally likely.
    MW_ALGORITHM_WILSON = 2,
    /// Each cell is a wall by chance.
    MW_ALGORITHM_SCATTER = 3,
    /// Rounded caverns, all joined by tunnels.
    MW_ALGORITHM_CAVES = 4,
    /// Rectangular rooms, all joined by corridors.
    MW_ALGORITHM_DUNGEON = 5,
}

/// What kind of maze to generate.
#[repr(C)]
pub struct mw_generate_options {
    pub struct_size: usize,
    /// An mw_algorithm. Depth first by default.
    pub algorithm: c_int,
    /// The percentage of shut doors between corridors or rooms to open too, making loops. 0 by
    /// default.
    pub loops: u32,
    /// The percentage of cells that MW_ALGORITHM_SCATTER makes walls. 30 by default. For
    /// MW_ALGORITHM_CAVES, 0 gives no rock, 30 about half and 50 three quarters.
    pub walls: u32,
    /// Whether the outermost cells, which count towards the size, are all wall. 0 by default.
    pub border: c_int,
    /// Whether a path exists. 1 by default.
    pub solvable: c_int,
    /// The exact length of the shortest path: any second number from the Manhattan distance to
    /// mw_generate_max_steps(). MW_NONE by default, which leaves it to chance.
    pub steps: usize,
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_generate_options_init(
    options: *mut mw_generate_options,
    struct_size: usize,
) -> mw_status {
    // SAFETY: the caller vouches for this many bytes.
    unsafe { Growable::init(options, struct_size) }
}

/// The maze that `seed` picks. It leads from the top left to the bottom right, inside any border.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_generate_maze(
    size: mw_size,
    seed: u64,
    options: *const mw_generate_options,
    maze: Option<&mut MaybeUninit<Box<mw_maze>>>,
) -> mw_status {
    guard(|| {
        require!(maze);
        // SAFETY: the caller vouches for the size that the struct states.
        let options = unsafe { Growable::read(options) }?.checked()?;
        deliver(maze, mw_maze(generate::maze(size.into(), seed, &options)?))
    })
}

/// The most that `steps` may ask of a maze of `size`, not counting any border.
#[unsafe(no_mangle)]
pub extern "C" fn mw_generate_max_steps(size: mw_size) -> usize {
    generate::max_steps(size.into())
}

// SAFETY: it starts with its size, and holds only numbers and pointers.
unsafe impl Growable for mw_generate_options {
    const DEFAULT: Self = Self {
        struct_size: 0,
        algorithm: mw_algorithm::MW_ALGORITHM_DEPTH_FIRST as c_int,
        loops: 0,
        walls: 30,
        border: 0,
        solvable: 1,
        steps: MW_NONE,
    };
}

impl mw_generate_options {
    fn checked(&self) -> Result<Options, Failure> {
        use mw_algorithm::*;
        let algorithms = [
            (MW_ALGORITHM_DEPTH_FIRST as _, Algorithm::DepthFirst),
            (MW_ALGORITHM_PRIM as _, Algorithm::Prim),
            (MW_ALGORITHM_WILSON as _, Algorithm::Wilson),
            (MW_ALGORITHM_SCATTER as _, Algorithm::Scatter),
            (MW_ALGORITHM_CAVES as _, Algorithm::Caves),
            (MW_ALGORITHM_DUNGEON as _, Algorithm::Dungeon),
        ];
        let options = Options::default()
            .algorithm(choice(self.algorithm, "mw_algorithm", &algorithms)?)
            .loops(self.loops)
            .walls(self.walls)
            .border(self.border != 0);
        match (unless_none(self.steps), self.solvable != 0) {
            (None, solvable) => Ok(options.solvable(solvable)),
            (Some(steps), true) => Ok(options.steps(steps)),
            (Some(_), false) => Err(Failure::invalid("a maze that is not solvable has no steps")),
        }
    }
}
