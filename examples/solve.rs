//! Marks a shortest path in a maze of any known form.

mod support;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use lexopt::prelude::*;
use mazewright::text::{self, Cause, Form, Legend, ReadOptions};
use mazewright::{Solver, svg};

const USAGE: &str = "\
Usage: solve [OPTIONS] [FILE]

Reads a maze from FILE or standard input, and prints it with a shortest path marked.
The last line is `steps: N` (status 0) or `no path` (status 1). Bad input gives status 2.

  --from R,C     Start in row R and column C, counted from 0
  --to R,C       End there
  --svg OUT      Also draw the maze and its path in the file OUT
  --form NAME    Do not guess: dots, spaces, course, harness, dante or moving-ai
  --wall CHARS   Your own legend: the characters for walls. A 0/1 matrix needs only this
  --floor CHARS  The characters for floor
  --ends XY      The characters for the start and the goal, if there are any
";

fn main() -> ExitCode {
    support::run(solve)
}

fn solve(out: &mut dyn Write) -> support::Result<ExitCode> {
    let (mut options, mut has_own_ends, mut has_form) = (ReadOptions::default(), false, false);
    let (mut file, mut picture) = (None::<PathBuf>, None::<PathBuf>);
    let (mut walls, mut floors, mut ends) = (None, None, None);
    let mut args = lexopt::Parser::from_env();
    while let Some(arg) = args.next()? {
        has_own_ends |= matches!(arg, Long("from" | "to"));
        has_form |= arg == Long("form");
        match arg {
            Long("from") => options = options.start(args.value()?.parse_with(support::pos)?),
            Long("to") => options = options.goal(args.value()?.parse_with(support::pos)?),
            Long("svg") => picture = Some(args.value()?.into()),
            Long("form") => options = options.form(args.value()?.parse_with(form)?),
            Long("wall") => walls = Some(args.value()?.string()?),
            Long("floor") => floors = Some(args.value()?.string()?),
            Long("ends") => ends = Some(args.value()?.parse_with(two_characters)?),
            Short('h') | Long("help") => return support::help(out, USAGE),
            Value(name) if file.is_none() => file = Some(name.into()),
            _ => return Err(arg.unexpected().into()),
        }
    }
    if walls.is_some() || floors.is_some() || ends.is_some() {
        if has_form {
            return Err("give --form or a legend, not both".into());
        }
        options = options.legend(legend(walls.as_deref(), floors.as_deref(), ends)?);
    }

    let file = file.as_deref();
    let (maze, format) = text::read_maze(support::read(file)?, &options)
        .map_err(|error| support::about(file, format_args!("{error}{}", hint(error.cause()))))?;
    let path = Solver::new().shortest_path(maze.map(), maze.start(), maze.goal())?;
    if let Some(picture) = picture {
        support::save(&picture, svg::maze(&maze).path(path.as_ref()))?;
    }
    if has_own_ends && !format.has_ends() {
        write!(out, "{}", format.write_map(maze.map(), path.as_ref())?)?;
    } else {
        write!(out, "{}", format.write_maze(&maze, path.as_ref())?)?;
    }
    match &path {
        Some(path) => writeln!(out, "steps: {}", path.steps())?,
        None => writeln!(out, "no path")?,
    }
    Ok(ExitCode::from(u8::from(path.is_none())))
}

fn form(name: &str) -> Result<Form, &'static str> {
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

fn two_characters(text: &str) -> Result<[char; 2], &'static str> {
    Vec::from_iter(text.chars()).try_into().or(Err("expected two characters, such as SE"))
}

fn legend(
    walls: Option<&str>,
    floors: Option<&str>,
    ends: Option<[char; 2]>,
) -> support::Result<Legend> {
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
        Cause::NoEnds | Cause::MissingEnd { .. } | Cause::SecondEnd { .. } => {
            " (--from and --to set the ends)"
        }
        _ => "",
    }
}
