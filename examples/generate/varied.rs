//! Repair tasks that tell right solutions from wrong ones.
//!
//! A random task is nearly always easy: one edit, or plainly none. So each seed picks a recipe, which
//! names an answer and a trap for one typical mistake, and random tasks are drawn until one fits.
//! Only the fewest edits are ever asked of the solver, never which, so a seed's task does not depend
//! on how the solver works.

use mazewright::generate::{self, Algorithm};
use mazewright::repair::{Changes, Options};
use mazewright::text::RepairTask;
use mazewright::{Cell, Map, Maze, Pos, Size, Solver};

use crate::support::Result;

/// The tasks to draw before settling for the nearest miss. A small size has no room for some traps.
const DRAWS: usize = 12_000;

/// What the right answer is.
#[derive(Clone, Copy)]
enum Answer {
    /// `Zmien:` this many.
    Edits(usize),
    /// `NEDA SA` with this D, though one more edit would do.
    OneShort(usize),
    /// `NEDA SA` with a D of 3.
    Impossible,
}

/// What kind of task to draw.
#[derive(Clone, Copy, PartialEq)]
enum Draw {
    Any,
    /// K is less than the steps at first.
    Shorter,
    /// K is more.
    Longer,
    NoPath,
    /// 12 by 12 with few walls and a far K: the most work for a search of every edit.
    Hall,
    /// 12 by 12 and a long path.
    Labyrinth,
    /// Small, with no path, and room for a detour only outside.
    Cramped,
    /// K is a little less than a long detour, so that most shortcuts save too much.
    Winding,
    /// 4 or 5 rows and columns.
    Tiny,
    /// The start and the goal are neighbours.
    Adjacent,
    /// K has the wrong parity for the ends.
    WrongParity,
    /// K is less than the Manhattan distance.
    TooFew,
    /// K is the most that the contest allows.
    Most,
}

type Trap = fn(&Candidate) -> bool;

/// An odd number of recipes, so that each gets an odd K and an even one in turn.
const RECIPES: [(Answer, Draw, Trap); 35] = {
    use {Answer::*, Draw::*};
    let none: Trap = |_| true;
    [
        (Edits(1), Shorter, none),
        (Edits(2), Longer, Candidate::needs_both_kinds),
        (OneShort(1), Any, none),
        (Edits(0), Any, none),
        (Edits(3), NoPath, Candidate::needs_inner_wall),
        (Edits(3), Longer, |task| task.can_do_with(Changes::CloseOnly) && task.is_on_plateau()),
        (Impossible, WrongParity, none),
        (Edits(1), Longer, none),
        (Edits(3), Shorter, none),
        (OneShort(2), Any, none),
        (Edits(2), NoPath, Candidate::needs_both_kinds),
        (Impossible, Hall, none),
        (Edits(2), Longer, |task| task.can_do_with(Changes::CloseOnly) && task.is_on_plateau()),
        (Edits(3), Winding, Candidate::needs_both_kinds),
        (Impossible, Cramped, Candidate::is_easier_through_border),
        (Edits(1), NoPath, none),
        (Edits(3), Hall, none),
        (OneShort(3), Any, none),
        (Edits(2), Shorter, Candidate::is_on_plateau),
        (Edits(0), Adjacent, none),
        (Edits(3), Longer, |task| task.needs_both_kinds() && task.needs_closing_off_path()),
        (Impossible, NoPath, none),
        (Edits(2), Any, none),
        (Edits(3), Labyrinth, Candidate::needs_both_kinds),
        (Impossible, TooFew, none),
        (Edits(2), Longer, Candidate::needs_cutting_the_path),
        (Edits(2), NoPath, none),
        (Impossible, Adjacent, none),
        (Edits(2), Winding, Candidate::needs_both_kinds),
        (Edits(1), Any, |task| task.needs_cell(|pos| pos.row + 2 == task.maze.size().rows)),
        (Impossible, Most, none),
        (Edits(1), Any, |task| task.needs_cell(|pos| pos.col + 2 == task.maze.size().cols)),
        (Edits(3), NoPath, Candidate::needs_both_kinds),
        (Edits(1), Tiny, none),
        (OneShort(1), Tiny, none),
    ]
};

/// The task of `seed`, of `size` or else of any size that the contest allows.
pub fn task(size: Option<Size>, seed: u64) -> Result<RepairTask> {
    if size.is_some_and(|size| [size.rows, size.cols].iter().any(|side| !(4..=12).contains(side))) {
        return Err("--varied makes tasks for the contest, of 4 to 12 rows and columns".into());
    }
    let (answer, draw, trap) = RECIPES[(seed % RECIPES.len() as u64) as usize];
    let random = &mut Random(seed);
    let (max_edits, fewest) = match answer {
        Answer::Edits(edits) => (random.between(edits.max(1), 3), Some(edits)),
        Answer::OneShort(max_edits) => (max_edits, Some(max_edits + 1)),
        Answer::Impossible => (3, None),
    };
    let (mut best, mut draws) = (None, 0);
    loop {
        if let Some((maze, steps)) = draw_task(draw, size, seed % 2 == 1, random)? {
            let found =
                fewest_edits(&maze, steps, Options::default().max_edits(fewest.unwrap_or(3)));
            let candidate = Candidate { maze, steps, fewest: found };
            let fit = match found == fewest {
                true => 2 + usize::from(trap(&candidate)),
                false => usize::from(found.is_some()),
            };
            if best.as_ref().is_none_or(|&(best, _)| fit > best) {
                best = Some((fit, candidate));
            }
        }
        draws += 1;
        match best.take_if(|&mut (fit, _)| fit == 3 || draws >= DRAWS) {
            Some((_, best)) => return Ok(RepairTask::new(best.maze, best.steps, max_edits)?),
            // No task of this kind has this size, so any other will do.
            None if draws >= DRAWS => return task(size, seed.wrapping_add(u64::from(u32::MAX))),
            None => {}
        }
    }
}

/// A random maze and K, if they happen to be of the kind wanted.
fn draw_task(
    draw: Draw,
    size: Option<Size>,
    is_odd: bool,
    random: &mut Random,
) -> Result<Option<(Maze, usize)>> {
    let (least, most) = match draw {
        Draw::Hall | Draw::Labyrinth => (12, 12),
        Draw::Tiny => (4, 5),
        Draw::Cramped => (4, 7),
        Draw::Winding => (7, 12),
        _ => (4, 12),
    };
    let size = size.unwrap_or(Size::new(random.between(least, most), random.between(least, most)));
    let mut inside =
        || Pos::new(random.between(1, size.rows - 2), random.between(1, size.cols - 2));
    let (start, goal) = (inside(), inside());
    let direct = start.manhattan(goal);
    if direct == 0 || (direct == 1) != (draw == Draw::Adjacent) {
        return Ok(None);
    }
    let mut map = draw_walls(draw, size, random)?;
    [start, goal].into_iter().try_for_each(|end| map.set(end, Cell::Floor))?;
    let maze = Maze::new(map, start, goal)?;

    let now = steps_of(&maze);
    let (base, change) = (now.unwrap_or(direct), 2 * random.between(1, 5));
    let steps = match draw {
        Draw::Shorter => base.saturating_sub(change),
        Draw::Longer => base + change,
        Draw::Cramped => direct + 2,
        Draw::Winding => base.saturating_sub(2 * random.between(1, 2)),
        Draw::Hall => base + 2 + change,
        Draw::WrongParity => base + 1,
        Draw::TooFew => direct - 2,
        Draw::Most => size.area(),
        _ => (base + 2 * random.between(0, 8)).saturating_sub(6),
    };
    let fits = match draw {
        Draw::NoPath | Draw::Cramped => now.is_none(),
        Draw::Winding => steps > direct,
        Draw::Labyrinth => now.is_some() && steps >= size.area() / 4,
        _ => now.is_some(),
    };
    let has_parity = matches!(draw, Draw::Adjacent | Draw::Most) || (steps % 2 == 1) == is_odd;
    let least = if draw == Draw::TooFew { 1 } else { direct };
    Ok((fits && has_parity && (least..=size.area()).contains(&steps)).then_some((maze, steps)))
}

fn draw_walls(draw: Draw, size: Size, random: &mut Random) -> Result<Map> {
    let percent = match draw {
        Draw::Hall => random.between(0, 8),
        Draw::NoPath | Draw::Cramped => random.between(35, 65),
        Draw::Winding => random.between(25, 40),
        _ if draw == Draw::Labyrinth || random.between(0, 2) == 0 => {
            let algorithm = [Algorithm::DepthFirst, Algorithm::Wilson][random.between(0, 1)];
            let options = generate::Options::default().algorithm(algorithm).border(true);
            let options = options.loops(random.between(0, 20) as u32);
            return Ok(generate::maze(size, random.bits(), &options)?.into_map());
        }
        _ => random.between(10, 50),
    };
    Ok(Map::from_fn(size, |pos| is_border(size, pos) || random.between(1, 100) <= percent)?)
}

fn is_border(size: Size, pos: Pos) -> bool {
    size.neighbours4(pos).count() < 4
}

fn steps_of(maze: &Maze) -> Option<usize> {
    maze.shortest_path().map(|path| path.steps())
}

fn fewest_edits(maze: &Maze, steps: usize, options: Options<'_>) -> Option<usize> {
    let outcome = maze.repair(steps, &options.work_limit(u64::MAX));
    Some(outcome.expect("the maze is small").repair()?.edits().len())
}

/// A task and its answer. Each trap is a way in which a flawed search would miss that answer.
struct Candidate {
    maze: Maze,
    steps: usize,
    fewest: Option<usize>,
}

impl Candidate {
    /// Whether a search with these options gives another answer.
    fn differs_with(&self, options: Options<'_>) -> bool {
        let options = options.max_edits(self.fewest.unwrap_or(3));
        fewest_edits(&self.maze, self.steps, options) != self.fewest
    }

    /// Whether edits of this kind alone give the answer.
    fn can_do_with(&self, changes: Changes) -> bool {
        !self.differs_with(Options::default().changes(changes))
    }

    fn needs_both_kinds(&self) -> bool {
        !self.can_do_with(Changes::OpenOnly) && !self.can_do_with(Changes::CloseOnly)
    }

    fn is_easier_through_border(&self) -> bool {
        self.differs_with(Options::default().edit_border(true))
    }

    /// Whether every best repair changes one of these cells.
    fn needs_cell(&self, is_one: impl Fn(Pos) -> bool) -> bool {
        let cells: Vec<Pos> = self.maze.size().positions().filter(|&pos| is_one(pos)).collect();
        self.differs_with(Options::default().locked(&cells))
    }

    /// A wall must go that touches no floor within reach of either end.
    fn needs_inner_wall(&self) -> bool {
        let (map, ends) = (self.maze.map(), [self.maze.start(), self.maze.goal()]);
        let reach = Solver::new().reachable(map, &ends).expect("the maze is small");
        let touches_reach = |pos| map.size().neighbours4(pos).any(|next| reach.contains(next));
        self.needs_cell(|pos| !map.is_floor(pos) && !touches_reach(pos))
    }

    /// Floor must close that no shortest path crosses at first.
    fn needs_closing_off_path(&self) -> bool {
        let (map, start, goal) = (self.maze.map(), self.maze.start(), self.maze.goal());
        let fields = [start, goal].map(|end| Solver::new().distance_field(map, &[end]).ok());
        let through =
            |pos| fields.iter().map(|field| field.as_ref()?.get(pos)).sum::<Option<usize>>();
        self.needs_cell(|pos| map.is_floor(pos) && through(pos) != through(start))
    }

    /// Floor must close that alone would leave no path.
    fn needs_cutting_the_path(&self) -> bool {
        self.needs_cell(|pos| self.steps_after(pos).is_none())
    }

    /// No single edit comes nearer to K, so a greedy search has nothing to follow.
    fn is_on_plateau(&self) -> bool {
        let miss =
            |steps: Option<usize>| steps.map_or(usize::MAX, |steps| steps.abs_diff(self.steps));
        let (size, now) = (self.maze.size(), miss(steps_of(&self.maze)));
        size.positions().all(|pos| is_border(size, pos) || miss(self.steps_after(pos)) >= now)
    }

    fn steps_after(&self, edit: Pos) -> Option<usize> {
        let mut maze = self.maze.clone();
        maze.set(edit, if maze.map().is_floor(edit) { Cell::Wall } else { Cell::Floor }).ok()?;
        steps_of(&maze)
    }
}

/// A linear congruential generator, with Knuth's constants for 64 bits.
struct Random(u64);

impl Random {
    fn bits(&mut self) -> u64 {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        self.0 >> 32
    }

    fn between(&mut self, least: usize, most: usize) -> usize {
        least + ((self.bits() * (most - least + 1) as u64) >> 32) as usize
    }
}
