//! Walks a maze depth first, as the course's rat does.

mod support;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use lexopt::prelude::*;
use mazewright::explore::{Explorer, Options, Step};
use mazewright::{svg, text};

const USAGE: &str = "\
Usage: explore [--no-shortcuts] [--trace] [--svg OUT] [FILE]

Walks the maze in FILE, or on standard input, depth first: right, down, left, up.
Prints it with the path marked, then `steps: N` (status 0) or `no path` (status 1).
The path need not be a shortest one.

  --no-shortcuts  keep the bulges that go round three sides of a 2 x 2 square
  --trace         first print each step, with the crumb that it drops
  --svg OUT       draw the walk in the file OUT
";

fn main() -> ExitCode {
    support::run(explore)
}

fn explore(out: &mut dyn Write) -> support::Result<ExitCode> {
    let (mut options, mut trace) = (Options::default(), false);
    let (mut file, mut picture) = (None, None);
    let mut args = lexopt::Parser::from_env();
    while let Some(arg) = args.next()? {
        match arg {
            Long("no-shortcuts") => options = options.shortcuts(false),
            Long("trace") => trace = true,
            Long("svg") => picture = Some(PathBuf::from(args.value()?)),
            Long("help") | Short('h') => return support::help(out, USAGE),
            Value(path) if file.is_none() => file = Some(PathBuf::from(path)),
            _ => return Err(arg.unexpected().into()),
        }
    }

    let file = file.as_deref();
    let (maze, format) = text::read_maze(support::read(file)?, &Default::default())
        .map_err(|error| support::about(file, error))?;
    let mut rat = Explorer::new(&maze)?;
    let steps: Vec<Step> = if trace { rat.by_ref().collect() } else { Vec::new() };
    let path = rat.finish(&options)?;
    if let Some(picture) = picture {
        support::save(&picture, svg::walk(&rat).path(path.as_ref()))?;
    }

    for step in steps {
        match step {
            Step::Advance(pos) => writeln!(out, "{step}, crumb {}", rat.crumbs()[pos])?,
            _ => writeln!(out, "{step}")?,
        }
    }
    write!(out, "{}", format.write_maze(&maze, path.as_ref())?)?;
    match &path {
        Some(path) => writeln!(out, "steps: {}", path.steps())?,
        None => writeln!(out, "no path")?,
    }
    Ok(ExitCode::from(u8::from(path.is_none())))
}
