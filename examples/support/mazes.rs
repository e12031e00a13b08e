//! What `solve` and `explore` share: the options that say how to read a maze, and the answer.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use lexopt::prelude::*;
use mazewright::Maze;
use mazewright::text::{self, Cause, Form, Format, Legend, ReadOptions};

use super::{Result, about, pos};

/// The end of both programs' usage.
pub const OPTIONS: &str = "  \
  --from R,C      Start in row R and column C, counted from 0
  --to R,C        End there
  --form NAME     Do not guess: dots, spaces, course, harness, dante or moving-ai
  --wall CHARS    Your own legend: the characters for walls. A 0/1 matrix needs only this
  --floor CHARS   The characters for floor
  --ends XY       The characters for the start and the goal, if there are any
";

/// The options of [`OPTIONS`], as far as they have been given.
#[derive(Default)]
pub struct Reading {
    options: ReadOptions,
    has_own_ends: bool,
    has_form: bool,
    walls: Option<String>,
    floors: Option<String>,
    ends: Option<[char; 2]>,
}

impl Reading {
    /// Takes the option `--name` and its value.
    pub fn option(&mut self, name: String, args: &mut lexopt::Parser) -> Result<()> {
        self.has_own_ends |= name == "from" || name == "to";
        self.has_form |= name == "form";
        match &*name {
            "from" => self.options = self.options.start(args.value()?.parse_with(pos)?),
            "to" => self.options = self.options.goal(args.value()?.parse_with(pos)?),
            "form" => self.options = self.options.form(args.value()?.parse_with(form)?),
            "wall" => self.walls = Some(args.value()?.string()?),
            "floor" => self.floors = Some(args.value()?.string()?),
            "ends" => self.ends = Some(args.value()?.parse_with(two_characters)?),
            name => return Err(Long(name).unexpected().into()),
        }
        Ok(())
    }

    /// The maze in `file`, or on standard input without one.
    pub fn read(&self, file: Option<&Path>) -> Result<(Maze, Format)> {
        let mut options = self.options;
        if self.walls.is_some() || self.floors.is_some() || self.ends.is_some() {
            if self.has_form {
                return Err("give --form or a legend, not both".into());
            }
            options =
                options.legend(legend(self.walls.as_deref(), self.floors.as_deref(), self.ends)?);
        }
        Ok(text::read_maze(super::read(file)?, &options)
            .map_err(|error| about(file, format_args!("{error}{}", hint(error.cause()))))?)
    }

    /// Prints the maze with `path` marked, and then its steps or `no path`.
    pub fn answer(
        &self,
        out: &mut dyn Write,
        (maze, format): &(Maze, Format),
        path: Option<&mazewright::Path>,
    ) -> Result<ExitCode> {
        if self.has_own_ends && !format.has_ends() {
            write!(out, "{}", format.write_map(maze.map(), path)?)?;
        } else {
            write!(out, "{}", format.write_maze(maze, path)?)?;
        }
        match path {
            Some(path) => writeln!(out, "steps: {}", path.steps())?,
            None => writeln!(out, "no path")?,
        }
        out.flush()?;
        for (end, pos, option) in [("start", maze.start(), "from"), ("goal", maze.goal(), "to")] {
            if !maze.map().is_floor(pos) {
                let _ = writeln!(
                    io::stderr(),
                    "note: the {end}, {pos}, is a wall; --{option} moves it"
                );
            }
        }
        Ok(ExitCode::from(u8::from(path.is_none())))
    }
}

fn form(name: &str) -> std::result::Result<Form, &'static str> {
    Ok(match name {
        "dots" => Form::Dots,
        "spaces" => Form::Spaces,
        "course" => Form::Course,
        "harness" => Form::Harness,
        "dante" => Form::Dante,
        "moving-ai" => Form::MovingAi,
        _ => return Err("expected dots, spaces, course, harness, dante or moving-ai"),
    })
}

fn two_characters(text: &str) -> std::result::Result<[char; 2], &'static str> {
    Vec::from_iter(text.chars()).try_into().or(Err("expected two characters, such as SE"))
}

fn legend(walls: Option<&str>, floors: Option<&str>, ends: Option<[char; 2]>) -> Result<Legend> {
    let legend = match (walls, floors) {
        (Some(walls), Some(floors)) => Legend::new(walls, floors)?,
        (Some("1"), None) | (None, Some("0")) => Legend::new("1", "0")?,
        (Some("0"), None) | (None, Some("1")) => Legend::new("0", "1")?,
        _ => return Err("a legend needs both --wall and --floor".into()),
    };
    Ok(ends.map_or(Ok(legend), |[start, goal]| legend.ends(start, goal))?)
}

/// The options that settle an error.
fn hint(cause: &Cause) -> &'static str {
    match cause {
        Cause::NeedsLegend => " (use --wall 1 or --wall 0)",
        Cause::Stray { .. } | Cause::StarsForWalls => " (--wall, --floor and --ends give a legend)",
        Cause::NoEnds | Cause::MissingEnd { .. } | Cause::SecondEnd { .. } => {
            " (--from and --to set the ends)"
        }
        _ => "",
    }
}
