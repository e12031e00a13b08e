//! Prints seeded inputs for the other examples.

mod support;

use std::io::Write;
use std::process::ExitCode;

use lexopt::prelude::*;
use mazewright::generate::{self, Algorithm, Options};
use mazewright::text::{Form, Format, RepairTask};
use mazewright::{Size, partition};
use support::one_of;

const USAGE: &str = "\
Usage: generate [maze | repair | partition] [OPTIONS]

Prints a maze for `solve` and `explore`, tasks for `repair`, or minimal partitions
for `separator`. The same arguments always print the same.

  --size ROWS[,COLUMNS]  16 by default, and 12 for repair
  --seed N               0 by default

For maze and repair:
  --algorithm NAME       depth-first (default), prim, wilson or scatter
  --loops PERCENT        open this share of the shut doors; 0, and 20 for repair
  --walls PERCENT        the share of walls for scatter; 30 by default
  --steps K              make the shortest path exactly K steps long
  --unsolvable           leave no path

For maze:
  --border               make the outermost cells wall
  --form NAME            dots (default), spaces, course, harness, dante or moving-ai

For repair:
  --target K             the steps to ask for; by default 2 to 8 more than now
  --edits D              the edits to allow; 3 by default

For repair and partition:
  --count N              print N of them, from N seeds in a row
";

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Maze,
    Repair,
    Partition,
}

const KINDS: [(&str, Kind); 3] =
    [("maze", Kind::Maze), ("repair", Kind::Repair), ("partition", Kind::Partition)];
const ALGORITHMS: [(&str, Algorithm); 4] = [
    ("depth-first", Algorithm::DepthFirst),
    ("prim", Algorithm::Prim),
    ("wilson", Algorithm::Wilson),
    ("scatter", Algorithm::Scatter),
];
const FORMS: [(&str, Form); 6] = [
    ("dots", Form::Dots),
    ("spaces", Form::Spaces),
    ("course", Form::Course),
    ("harness", Form::Harness),
    ("dante", Form::Dante),
    ("moving-ai", Form::MovingAi),
];

fn main() -> ExitCode {
    support::run(generate)
}

fn generate(out: &mut dyn Write) -> support::Result<ExitCode> {
    let mut args = lexopt::Parser::from_env();
    let word = args.raw_args()?.next_if(|arg| !arg.as_encoded_bytes().starts_with(b"-"));
    let kind = word.map_or(Ok(Kind::Maze), |word| word.parse_with(one_of(&KINDS)))?;
    let (mut size, mut options) = match kind {
        Kind::Repair => (Size::new(12, 12), Options::default().border(true).loops(20)),
        _ => (Size::new(16, 16), Options::default()),
    };
    let (mut seed, mut count, mut form) = (0_u64, 1, Form::Dots);
    let (mut steps, mut solvable, mut target, mut edits) = (None, true, None, 3_usize);
    let has_walls = kind != Kind::Partition;
    while let Some(arg) = args.next()? {
        match arg {
            Long("size") => size = args.value()?.parse_with(parse_size)?,
            Long("seed") => seed = args.value()?.parse()?,
            Long("algorithm") if has_walls => {
                options = options.algorithm(args.value()?.parse_with(one_of(&ALGORITHMS))?);
            }
            Long("loops") if has_walls => options = options.loops(args.value()?.parse()?),
            Long("walls") if has_walls => options = options.walls(args.value()?.parse()?),
            Long("steps") if has_walls => steps = Some(args.value()?.parse()?),
            Long("unsolvable") if has_walls => solvable = false,
            Long("border") if kind == Kind::Maze => options = options.border(true),
            Long("form") if kind == Kind::Maze => {
                form = args.value()?.parse_with(one_of(&FORMS))?
            }
            Long("target") if kind == Kind::Repair => target = Some(args.value()?.parse()?),
            Long("edits") if kind == Kind::Repair => edits = args.value()?.parse()?,
            Long("count") if kind != Kind::Maze => count = args.value()?.parse()?,
            Long("help") | Short('h') => return support::help(out, USAGE),
            _ => return Err(arg.unexpected().into()),
        }
    }
    let options = match (steps, solvable) {
        (Some(_), false) => return Err("--steps and --unsolvable contradict each other".into()),
        (Some(steps), true) => options.steps(steps),
        (None, _) => options.solvable(solvable),
    };

    let seeds = (0..count).map(|index| seed.wrapping_add(index));
    for seed in seeds.take_while(|_| !support::is_output_closed()) {
        match kind {
            Kind::Maze => {
                let maze = generate::maze(size, seed, &options)?;
                write!(out, "{}", Format::from(form).write_maze(&maze, None)?)?;
            }
            Kind::Repair => {
                let maze = generate::maze(size, seed, &options)?;
                let direct = maze.start().manhattan(maze.goal());
                if direct == 0 {
                    return Err("a repair task needs two cells inside its border".into());
                }
                let now = maze.shortest_path().map_or(direct, |path| path.steps());
                let target = target.unwrap_or(now + 2 + 2 * (seed % 4) as usize);
                write!(out, "{}", RepairTask::new(maze, target, edits)?)?;
            }
            Kind::Partition => write!(out, "{}", partition::generate(size, seed)?)?,
        }
    }
    if kind == Kind::Partition {
        writeln!(out, "0 0")?;
    }
    Ok(ExitCode::SUCCESS)
}

fn parse_size(text: &str) -> Result<Size, &'static str> {
    let (rows, cols) = text.split_once([',', 'x']).unwrap_or((text, text));
    match (rows.parse(), cols.parse()) {
        (Ok(rows), Ok(cols)) => Ok(Size::new(rows, cols)),
        _ => Err("expected ROWS or ROWS,COLUMNS"),
    }
}
