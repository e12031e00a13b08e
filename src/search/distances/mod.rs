//! Filling in a distance field.
//!
//! The searches write each cell's steps straight into a window of the map, whose extent must be known
//! beforehand. A quick exploration therefore comes first. If it ends early, it has measured the cells
//! in reach. If it finds many, the largest window that they could need costs little beside the
//! search, and is cut to size afterwards.
//!
//! A single source then spreads by [levels] for as long as the floor is broad enough to pay for that.
//! A plain [breadth-first search](wavefront) does the rest, and all of it for several sources.

mod levels;
mod wavefront;

use std::mem::take;

use super::field::{DistanceField, UNREACHED};
use super::open::{Open, OpenBuffer};
use super::reach;
use crate::cpu::Backend;
use crate::error::Error;
use crate::grid::layout::WORD;
use crate::grid::window::Window;
use crate::grid::{Map, Pos, Size};
use crate::memory::{self, TryPush};
use wavefront::{Source, Wavefront};

/// One cell in reach in this many of the largest window is enough to stop measuring.
const MANY: usize = 5;
/// With fewer cells in reach than one in this many of their window, a field lists them instead.
const FEW: usize = 256;

/// The memory of the searches.
#[derive(Debug, Default)]
pub(super) struct Buffers {
    /// The field, before it is cut to size.
    steps: Vec<u32>,
    sources: Vec<Source>,
    wavefront: wavefront::Buffers,
    levels: levels::Buffers,
}

/// The steps from every cell to the nearest of `sources`, up to `max_steps`.
pub(super) fn search(
    backend: impl Backend,
    map: &Map,
    sources: &[Pos],
    max_steps: usize,
    buffers: &mut Buffers,
    reach: &mut reach::Buffers,
    open: &mut OpenBuffer,
) -> Result<DistanceField, Error> {
    let size = map.size();
    let sources_on_floor = sources.iter().copied().filter(|&pos| map.is_floor(pos));
    let mut window = Window::around(sources_on_floor.clone()).widened(max_steps, size);
    let (reached, is_all) =
        reach::explore(backend, map, sources, max_steps, window.size.area() / MANY, reach, open)?;
    if is_all {
        let cells;
        (window, cells) = measure(&reached);
        if cells <= window.size.area() / FEW {
            return DistanceField::listed(map, sources, max_steps, cells);
        }
    }
    // A column of wall on the right parts each row from the next, so that no step needs a check.
    let padded = Window { size: Size::new(window.size.rows, window.size.cols + 1), ..window };
    let steps = &mut buffers.steps;
    steps.clear();
    if steps.capacity() < padded.size.area() {
        drop(take(steps));
        *steps = memory::with_capacity(padded.size.area())?;
    }
    steps.resize(padded.size.area(), UNREACHED);
    buffers.sources.clear();
    let open = match *sources {
        [source] if max_steps >= size.area() && levels::suit(size, window) => {
            levels::spread(
                backend,
                map,
                source,
                (padded, steps),
                &mut buffers.levels,
                &mut buffers.sources,
            )?;
            &buffers.levels.open
        }
        _ => {
            for index in sources_on_floor.filter_map(|pos| padded.index(pos)) {
                buffers.sources.try_push(Source { steps: 0, index: index as u32 })?;
            }
            map.plane()
        }
    };
    if !buffers.sources.is_empty() {
        let mut wavefront =
            Wavefront::new(backend, (map, open), (padded, steps), &mut buffers.wavefront)?;
        wavefront.spread(backend, &buffers.sources, max_steps)?;
    }

    let used = padded.trimmed(steps, |&steps| steps != UNREACHED);
    // The extra column may stay where it is a trifle, and saves a copy.
    if used == window && window.size.cols >= WORD && steps.capacity() == steps.len() {
        return Ok(DistanceField::from_window(size, padded, take(steps)));
    }
    Ok(DistanceField::from_window(size, used, padded.cut(steps, used)?))
}

/// The smallest window round the visited cells, and their number.
fn measure(open: &Open<'_>) -> (Window, usize) {
    open.visited().fold((Window::EMPTY, 0), |(window, count), (Pos { row, col }, cells)| {
        let (first, last) =
            (cells.leading_zeros() as usize, WORD - 1 - cells.trailing_zeros() as usize);
        (
            window.with(Pos::new(row, col + first)).with(Pos::new(row, col + last)),
            count + cells.count_ones() as usize,
        )
    })
}
