//! Checks that a test's input is exactly what a contest promises, for testlib or Kattis.

#[path = "support/contest.rs"]
mod contest;
mod support;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use contest::{CONTESTS, Input, Spacing};
use lexopt::prelude::*;

const USAGE: &str = "\
Usage: validator [repair | separator] [--kattis] [--several] [FILE]

Checks the input in FILE, or on standard input, against the contest's bounds and its exact form:
one space between numbers, a line feed after each line, and nothing else. If no contest is named,
the first line decides.

  --kattis   Exit as Kattis and DOMjudge expect
  --several  Allow several repair tasks in one input; the contest has one

Exit status: 0 if it is valid and 3 if not, as in testlib. With --kattis, 42 and 43.
It is 2 for bad arguments or a file that cannot be read.
";

fn main() -> ExitCode {
    support::run(validate)
}

fn validate(out: &mut dyn Write) -> support::Result<ExitCode> {
    let (mut contest, mut file, mut statuses, mut several) = (None, None, [0, 3], false);
    let mut args = lexopt::Parser::from_env();
    while let Some(arg) = args.next()? {
        match arg {
            Long("kattis") => statuses = [42, 43],
            Long("several") => several = true,
            // Polygon passes these to every validator.
            Long("testset" | "group" | "testOverviewLogFileName") => drop(args.value()?),
            Short('h') | Long("help") => return support::help(out, USAGE),
            Value(word) if file.is_none() => match CONTESTS.iter().find(|named| word == named.0) {
                Some(named) if contest.is_none() => contest = Some(named.1),
                _ => file = Some(PathBuf::from(word)),
            },
            _ => return Err(arg.unexpected().into()),
        }
    }
    let file = file.as_deref();
    let problem = match Input::read(&support::read(file)?, contest, Spacing::Exact) {
        Ok(Input::Repair(tasks)) if tasks.len() > 1 && !several => {
            let line = tasks[0].maze().size().rows + 2;
            format!("line {line}: a second task, where the contest has one (--several allows it)")
        }
        Ok(_) => return Ok(statuses[0].into()),
        Err(problem) => problem,
    };
    let _ = writeln!(io::stderr(), "invalid: {}", support::about(file, problem));
    Ok(statuses[1].into())
}
