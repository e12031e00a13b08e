//! Mazes and maps as text. docs/formats.md gives the rules.
//!
//! A `text` input is `len` bytes, and needs no NUL. A reader recognises each mw_form by itself,
//! refuses a text that could mean two things, and names the line and column of a fault.

use std::mem::MaybeUninit;
use std::ptr;

use libc::{c_char, c_int};

use super::arguments::{Growable, array, choice, require, string};
use super::basics::{mw_pos, mw_status};
use super::failure::{Failure, guard};
use super::map::mw_map;
use super::maze::mw_maze;
use super::path::mw_path;
use super::results::{boxed, deliver, deliver_text, offer};
use crate::text::{self, Form, Format, Legend, ReadOptions};

/// A text form that is recognised without a legend.
#[repr(C)]
pub enum mw_form {
    /// For reading only: whichever the text is in.
    MW_FORM_ANY = 0,
    /// '#' for walls and '.' for floor, with 'S' and 'C' or other usual letters for the ends.
    MW_FORM_DOTS = 1,
    /// The same, with spaces for floor.
    MW_FORM_SPACES = 2,
    /// 'x' for walls and spaces for floor, from corner to corner.
    MW_FORM_COURSE = 3,
    /// The same with a space after each cell, as the course's harness prints it.
    MW_FORM_HARNESS = 4,
    /// 'X' for walls, '*' for floor and 'o' for a path, from corner to corner.
    MW_FORM_DANTE = 5,
    /// A Moving AI map, which has no ends.
    MW_FORM_MOVING_AI = 6,
}

/// The meaning of each character in a form of your own. It never changes.
pub struct mw_legend(Legend);

/// How to write a maze: the way one was read, or a form or a legend. It never changes.
pub struct mw_format(Format);

/// What you know about a text. By default every field is 0 or NULL, and the text speaks for itself.
#[repr(C)]
pub struct mw_read_options {
    pub struct_size: usize,
    /// An mw_form.
    pub form: c_int,
    /// Read by this legend, in place of any form.
    pub legend: *const mw_legend,
    /// The start, in place of any in the text.
    pub start: *const mw_pos,
    /// The goal, in place of any in the text.
    pub goal: *const mw_pos,
}

/// A legend. `walls` and `floors` are UTF-8 strings that list characters, of which the first is the
/// one written. The rest are code points: with 0 for both ends there are none, and with 0 for
/// `mark` a path is marked with the first free one of '*', 'o' and '+'.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_legend_new(
    walls: *const c_char,
    floors: *const c_char,
    start: u32,
    goal: u32,
    mark: u32,
    legend: Option<&mut MaybeUninit<Box<mw_legend>>>,
) -> mw_status {
    guard(|| {
        // SAFETY: the caller vouches for both strings.
        let (walls, floors) = unsafe { (string(walls, "walls")?, string(floors, "floors")?) };
        require!(walls, floors, legend);
        let glyph = |code| {
            let invalid = || Failure::invalid(format_args!("{code} is not a code point"));
            char::from_u32(code).ok_or_else(invalid)
        };
        let mut built = Legend::new(walls, floors)?;
        if mark != 0 {
            built = built.mark(glyph(mark)?)?;
        }
        if (start, goal) != (0, 0) {
            built = built.ends(glyph(start)?, glyph(goal)?)?;
        }
        deliver(legend, mw_legend(built))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn mw_legend_free(legend: Option<Box<mw_legend>>) {
    drop(legend);
}

/// The format of the mw_form `form`.
#[unsafe(no_mangle)]
pub extern "C" fn mw_format_from_form(
    form: c_int,
    format: Option<&mut MaybeUninit<Box<mw_format>>>,
) -> mw_status {
    guard(|| {
        require!(format);
        let form = mw_form::read(form)?;
        let form = form.ok_or_else(|| Failure::invalid("MW_FORM_ANY is for reading only"))?;
        deliver(format, mw_format(form.into()))
    })
}

/// The format of `legend`.
#[unsafe(no_mangle)]
pub extern "C" fn mw_format_from_legend(
    legend: Option<&mw_legend>,
    format: Option<&mut MaybeUninit<Box<mw_format>>>,
) -> mw_status {
    guard(|| {
        require!(legend, format);
        deliver(format, mw_format(legend.0.into()))
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn mw_format_free(format: Option<Box<mw_format>>) {
    drop(format);
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_read_options_init(
    options: *mut mw_read_options,
    struct_size: usize,
) -> mw_status {
    // SAFETY: the caller vouches for this many bytes.
    unsafe { Growable::init(options, struct_size) }
}

/// Reads a maze and, unless `format` is NULL, the format that writes it back the way it came. A
/// text that marks neither end leads from corner to corner, except a Moving AI map.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_maze_read(
    text: *const c_char,
    len: usize,
    options: *const mw_read_options,
    maze: Option<&mut MaybeUninit<Box<mw_maze>>>,
    format: Option<&mut MaybeUninit<Box<mw_format>>>,
) -> mw_status {
    guard(|| {
        require!(maze);
        // SAFETY: the caller vouches for the text and the options.
        let (text, options) = unsafe { (array(text.cast(), len, "text")?, read_options(options)?) };
        let (read, how) = text::read_maze(text, &options)?;
        deliver_reading(maze, mw_maze(read), format, how)
    })
}

/// Reads a map, as mw_maze_read() does. Any ends are floor.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_map_read(
    text: *const c_char,
    len: usize,
    options: *const mw_read_options,
    map: Option<&mut MaybeUninit<Box<mw_map>>>,
    format: Option<&mut MaybeUninit<Box<mw_format>>>,
) -> mw_status {
    guard(|| {
        require!(map);
        // SAFETY: the caller vouches for the text and the options.
        let (text, options) = unsafe { (array(text.cast(), len, "text")?, read_options(options)?) };
        let (read, how) = text::read_map(text, &options)?;
        deliver_reading(map, mw_map(read), format, how)
    })
}

/// Writes a maze so that it reads back the same, with the cells of `path` marked. A NULL `format`
/// is MW_FORM_DOTS, and a NULL `path` marks nothing.
#[unsafe(no_mangle)]
pub extern "C" fn mw_maze_write(
    maze: Option<&mw_maze>,
    format: Option<&mw_format>,
    path: Option<&mw_path>,
    text: Option<&mut MaybeUninit<*mut c_char>>,
) -> mw_status {
    guard(|| {
        require!(maze, text);
        let dots = mw_format(Form::Dots.into());
        deliver_text(text, format.unwrap_or(&dots).0.write_maze(&maze.0, path.map(|path| &path.0))?)
    })
}

/// Writes a map, as mw_maze_write() does, without ends.
#[unsafe(no_mangle)]
pub extern "C" fn mw_map_write(
    map: Option<&mw_map>,
    format: Option<&mw_format>,
    path: Option<&mw_path>,
    text: Option<&mut MaybeUninit<*mut c_char>>,
) -> mw_status {
    guard(|| {
        require!(map, text);
        let dots = mw_format(Form::Dots.into());
        deliver_text(text, format.unwrap_or(&dots).0.write_map(&map.0, path.map(|path| &path.0))?)
    })
}

impl mw_form {
    fn read(form: c_int) -> Result<Option<Form>, Failure> {
        let forms = [
            (Self::MW_FORM_ANY as _, None),
            (Self::MW_FORM_DOTS as _, Some(Form::Dots)),
            (Self::MW_FORM_SPACES as _, Some(Form::Spaces)),
            (Self::MW_FORM_COURSE as _, Some(Form::Course)),
            (Self::MW_FORM_HARNESS as _, Some(Form::Harness)),
            (Self::MW_FORM_DANTE as _, Some(Form::Dante)),
            (Self::MW_FORM_MOVING_AI as _, Some(Form::MovingAi)),
        ];
        choice(form, "mw_form", &forms)
    }
}

impl Growable for mw_read_options {
    const DEFAULT: Self = Self {
        struct_size: 0,
        form: mw_form::MW_FORM_ANY as c_int,
        legend: ptr::null(),
        start: ptr::null(),
        goal: ptr::null(),
    };
}

unsafe fn read_options(options: *const mw_read_options) -> Result<ReadOptions, Failure> {
    // SAFETY: the caller vouches for the struct and for the pointers in it.
    let (form, legend, start, goal) = unsafe {
        let given = Growable::read(options)?;
        (given.form, given.legend.as_ref(), given.start.as_ref(), given.goal.as_ref())
    };
    let mut options = match (mw_form::read(form)?, legend) {
        (_, Some(legend)) => ReadOptions::default().legend(legend.0),
        (Some(form), None) => ReadOptions::default().form(form),
        (None, None) => ReadOptions::default(),
    };
    if let Some(&start) = start {
        options = options.start(start.into());
    }
    if let Some(&goal) = goal {
        options = options.goal(goal.into());
    }
    Ok(options)
}

fn deliver_reading<T>(
    output: &mut MaybeUninit<Box<T>>,
    handle: T,
    format_output: Option<&mut MaybeUninit<Box<mw_format>>>,
    format: Format,
) -> Result<(), Failure> {
    let format = boxed(mw_format(format))?;
    deliver(output, handle)?;
    offer(format_output, format);
    Ok(())
}
