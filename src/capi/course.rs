//! The course's buffers, of any rectangle. `cells` is as for solve_maze(), with rows * cols bytes.

use std::mem::MaybeUninit;
use std::slice;

use libc::{c_char, c_int};

use super::arguments::{null, per_cell, require};
use super::assignment;
use super::basics::{mw_pos, mw_size, mw_status};
use super::failure::guard;
use super::map::mw_map;
use super::maze::mw_maze;
use super::results::{deliver, deliver_array, offer, sentence};
use crate::course::{self, Verdict};
use crate::grid::Size;

/// What mw_course_grade() makes of an answer. Of several faults, it names the first here.
#[repr(C)]
pub enum mw_course_verdict_kind {
    /// Correct: the marks are a shortest path, canonical or not.
    MW_COURSE_OPTIMAL = 0,
    /// Correct: the answer is "no path", and there is none.
    MW_COURSE_NO_PATH = 1,
    /// A wall's byte has changed.
    MW_COURSE_WALL_OVERWRITTEN = 2,
    /// The answer is "no path", but there is one.
    MW_COURSE_PATH_MISSED = 3,
    /// The answer is "solved", but there is no path.
    MW_COURSE_PATH_INVENTED = 4,
    /// The marks do not join the start and the goal.
    MW_COURSE_BROKEN = 5,
    /// Some marks are not connected to the path.
    MW_COURSE_STRAY_MARK = 6,
    /// The marks are valid, but more than a shortest path has.
    MW_COURSE_TOO_LONG = 7,
}

/// The judgement of a student's answer.
#[repr(C)]
pub struct mw_course_verdict {
    pub kind: mw_course_verdict_kind,
    /// Whether the answer deserves full marks.
    pub is_correct: bool,
    /// Where to look for the fault, if there is one.
    pub pos: mw_pos,
    /// For MW_COURSE_TOO_LONG, the marked cells less those of a shortest path, and else 0.
    pub extra_cells: usize,
    /// A sentence for the student.
    pub message: [c_char; 256],
}

/// solve_maze() for a rectangle, with a status that tells MW_NO_PATH from an error. `steps` may be
/// NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_course_solve(
    cells: *mut c_char,
    size: mw_size,
    steps: Option<&mut MaybeUninit<usize>>,
) -> mw_status {
    guard(|| {
        if cells.is_null() {
            return Err(null("cells"));
        }
        let size = Size::from(size).checked()?;
        // SAFETY: the caller vouches for a byte for each cell.
        let cells = unsafe { slice::from_raw_parts_mut(cells.cast(), size.area()) };
        offer(steps, assignment::solve(cells, size)?);
        Ok(())
    })
}

/// The maze that `cells` holds, from the top left to the bottom right.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_course_read(
    cells: *const c_char,
    size: mw_size,
    maze: Option<&mut MaybeUninit<Box<mw_maze>>>,
) -> mw_status {
    guard(|| {
        require!(maze);
        // SAFETY: the caller vouches for a byte for each cell.
        let cells = unsafe { per_cell(cells.cast(), size.into(), "cells") }?;
        deliver(maze, mw_maze(course::read(cells, size.into())?))
    })
}

/// Writes 'x' for each wall and ' ' for each cell of floor, and no NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_course_write(
    map: Option<&mw_map>,
    cells: *mut c_char,
    capacity: usize,
) -> mw_status {
    guard(|| {
        require!(map);
        let (cells, area) = (cells.cast::<u8>(), map.0.size().area());
        // SAFETY: the caller vouches for the capacity, and the slice is of bytes just initialised.
        let cells = unsafe {
            deliver_array((cells, capacity, "cells"), area, std::iter::repeat(0))?;
            slice::from_raw_parts_mut(cells, area)
        };
        Ok(course::write(&map.0, cells)?)
    })
}

/// Judges a student's solve_maze(), which turned `original` into `answer` and returned `returned`.
///
/// The marks are the cells that hold '*', and the start. They are judged by connectivity alone, and
/// any other byte on the answer's floor counts as unmarked. A wrong answer is still MW_OK.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_course_grade(
    original: *const c_char,
    answer: *const c_char,
    size: mw_size,
    returned: c_int,
    verdict: Option<&mut MaybeUninit<mw_course_verdict>>,
) -> mw_status {
    guard(|| {
        require!(verdict);
        // SAFETY: the caller vouches for a byte for each cell.
        let read =
            |cells: *const c_char, name| unsafe { per_cell(cells.cast(), size.into(), name) };
        let (original, answer) = (read(original, "original")?, read(answer, "answer")?);
        verdict.write(course::grade(original, answer, size.into(), returned)?.into());
        Ok(())
    })
}

impl From<Verdict> for mw_course_verdict {
    fn from(verdict: Verdict) -> Self {
        use mw_course_verdict_kind::*;
        let (kind, extra_cells) = match verdict {
            Verdict::Optimal => (MW_COURSE_OPTIMAL, 0),
            Verdict::NoPath => (MW_COURSE_NO_PATH, 0),
            Verdict::WallOverwritten { .. } => (MW_COURSE_WALL_OVERWRITTEN, 0),
            Verdict::PathMissed { .. } => (MW_COURSE_PATH_MISSED, 0),
            Verdict::PathInvented { .. } => (MW_COURSE_PATH_INVENTED, 0),
            Verdict::Broken { .. } => (MW_COURSE_BROKEN, 0),
            Verdict::StrayMark { .. } => (MW_COURSE_STRAY_MARK, 0),
            Verdict::TooLong { extra_cells, .. } => (MW_COURSE_TOO_LONG, extra_cells),
        };
        let (is_correct, pos) = (verdict.is_correct(), verdict.pos().unwrap_or_default().into());
        Self { kind, is_correct, pos, extra_cells, message: sentence(verdict) }
    }
}
