//! Marks a class: compiles and runs each student's `maze.c`, and writes the reports.

mod formats;
mod marks;
mod submissions;
#[path = "../support/mod.rs"]
mod support;
mod workshop;

use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;
use std::{fs, thread};

use lexopt::prelude::*;
use marks::{Marks, printable};
use mazewright::course::{Scorecard, Suite};
use submissions::Submission;
use workshop::{Settings, Workshop};

const USAGE: &str = "\
Usage: grade [OPTIONS] FOLDER

Compiles each FOLDER/NAME/maze.c, or else FOLDER/maze.c, and tries its solve_maze on the standard
suite. Prints each student's report, then a table of scores from 0 to 100.

THIS IS NO SANDBOX. It survives mistakes, but the students' code runs with all your rights.
Use a container or a spare account for code that you do not trust.

  --any-path        Give full credit for a valid path that is not shortest
  --no-star         Pass a space at the start of every maze, if your course promises no *
  --mazes PATH      Add your own square maze, or a folder of them; together a fifth of the score
  --max-size N      The largest standard maze; 16 by default, at most 1000
  --seconds S       The processor time for each maze; 1 by default
  --cflags FLAGS    More flags for the compiler, such as -fsanitize=address. CC names the compiler
  --jobs N          The students to mark at once; by default one for each processor

  --reports FOLDER  Write each report to FOLDER/NAME.txt, and print only the table
  --csv OUT         Write the scores: submission, score, each group's points, and the hints
  --junit OUT       Write JUnit XML: a suite for each student, and a test for each group
  --gradescope OUT  Write Gradescope's results to OUT/NAME.json, or for one student to OUT.json

An OUT of - is standard output, in place of the reports and the table.
Exit status: 0 whatever the scores, or 2 if it could not grade.
";

/// Where the results go.
#[derive(Default)]
struct Outputs {
    reports: Option<PathBuf>,
    csv: Option<PathBuf>,
    junit: Option<PathBuf>,
    gradescope: Option<PathBuf>,
}

fn main() -> ExitCode {
    support::run(grade)
}

fn grade(out: &mut dyn Write) -> support::Result<ExitCode> {
    let mut settings = Settings { time: Duration::from_secs(1), flags: Vec::new(), star: true };
    let (mut any_path, mut max_size, mut own_mazes) = (false, 16, Vec::new());
    let mut jobs = thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
    let (mut outputs, mut folder) = (Outputs::default(), None);
    let mut args = lexopt::Parser::from_env();
    while let Some(arg) = args.next()? {
        match arg {
            Long("any-path") => any_path = true,
            Long("no-star") => settings.star = false,
            Long("mazes") => own_mazes.push(PathBuf::from(args.value()?)),
            Long("max-size") => max_size = args.value()?.parse()?,
            Long("seconds") => settings.time = args.value()?.parse_with(support::seconds)?,
            Long("cflags") => {
                settings.flags.extend(args.value()?.string()?.split_whitespace().map(String::from));
            }
            Long("jobs") => jobs = args.value()?.parse()?,
            Long("reports") => outputs.reports = Some(args.value()?.into()),
            Long("csv") => outputs.csv = Some(args.value()?.into()),
            Long("junit") => outputs.junit = Some(args.value()?.into()),
            Long("gradescope") => outputs.gradescope = Some(args.value()?.into()),
            Long("help") | Short('h') => return support::help(out, USAGE),
            Value(path) if folder.is_none() => folder = Some(PathBuf::from(path)),
            _ => return Err(arg.unexpected().into()),
        }
    }
    if settings.time.is_zero() {
        return Err("--seconds must be more than 0".into());
    }
    let folder = folder.ok_or("name the folder of submissions; --help says more")?;
    let submissions = submissions::find(&folder)?;
    let mut suite = Suite::standard(max_size)?;
    own_mazes.iter().try_for_each(|path| submissions::add_mazes(&mut suite, path))?;
    outputs.prepare(submissions.len())?;

    let workshop = Workshop::new(&suite, &folder, settings)?;
    let blank = Scorecard::new(&suite)?.any_path(any_path);
    let class = mark_all(&submissions, &workshop, &blank, jobs.get())?;
    outputs.write(&class, out)?;
    Ok(ExitCode::SUCCESS)
}

/// Marks the submissions on `jobs` threads, with a line on standard error as each is done.
fn mark_all(
    submissions: &[Submission],
    workshop: &Workshop,
    blank: &Scorecard,
    jobs: usize,
) -> Result<Vec<Marks>, String> {
    let (taken, done, total) = (AtomicUsize::new(0), AtomicUsize::new(0), submissions.len());
    let work = || {
        let mut marked = Vec::new();
        while let Some(submission) = submissions.get(taken.fetch_add(1, Relaxed)) {
            let (name, mut card) = (printable(&submission.name), blank.clone());
            let marks = workshop
                .examine(submission, &mut card)
                .and_then(|problem| Marks::new(&submission.name, &card, problem))
                .map_err(|error| format!("{name}: {error}"))?;
            let number = done.fetch_add(1, Relaxed) + 1;
            let _ = writeln!(io::stderr().lock(), "[{number}/{total}] {name}: {}", marks.score);
            marked.push(marks);
        }
        Ok::<_, String>(marked)
    };
    let mut class = Vec::new();
    thread::scope(|scope| {
        let workers: Vec<_> = (0..jobs.min(total)).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| {
            class.extend(worker.join().map_err(|_| "a thread failed")??);
            Ok::<_, String>(())
        })
    })?;
    class.sort_by_cached_key(|marks| (marks.name.to_lowercase(), marks.name.clone()));
    Ok(class)
}

impl Outputs {
    /// Whether Gradescope's `OUT` names one file, and not a folder.
    fn is_one_result(out: &Path) -> bool {
        support::is_standard(out) || out.extension().is_some_and(|ending| ending == "json")
    }

    fn on_standard_output(&self) -> usize {
        let files = [&self.csv, &self.junit, &self.gradescope].into_iter().flatten();
        files.filter(|file| support::is_standard(file)).count()
    }

    /// Makes the folders, so that a wrong name shows before the wait.
    fn prepare(&self, students: usize) -> support::Result<()> {
        let (file, folder) = match self.gradescope.as_deref() {
            Some(out) if Self::is_one_result(out) => (Some(out), None),
            out => (None, out),
        };
        if file.is_some() && students > 1 {
            return Err("Gradescope takes a file for each student: give it a folder".into());
        }
        if self.on_standard_output() > 1 {
            return Err("only one file can go to standard output".into());
        }
        let files = [self.csv.as_deref(), self.junit.as_deref(), file];
        let parents = files.into_iter().flatten().filter_map(Path::parent);
        for folder in parents.chain(self.reports.as_deref()).chain(folder) {
            fs::create_dir_all(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
        }
        Ok(())
    }

    fn write(&self, class: &[Marks], out: &mut dyn Write) -> support::Result<()> {
        let is_printing = self.on_standard_output() == 0;
        for marks in class {
            let file_in = |folder: &Path, ending| folder.join(format!("{}.{ending}", marks.name));
            match &self.reports {
                Some(folder) => support::save(&file_in(folder, "txt"), &marks.report)?,
                None if is_printing && marks.score < 100 => {
                    writeln!(out, "==== {} ====\n{}", printable(&marks.name), marks.report)?;
                }
                None => {}
            }
            if let Some(out) = &self.gradescope {
                let file =
                    if Self::is_one_result(out) { out.clone() } else { file_in(out, "json") };
                support::save(&file, format_args!("{:#}\n", formats::gradescope(marks)))?;
            }
        }
        if is_printing {
            formats::table(class, out)?;
        }
        if let Some(file) = &self.csv {
            support::save(file, formats::csv(class)?)?;
        }
        if let Some(file) = &self.junit {
            support::save(file, formats::junit(class)?)?;
        }
        Ok(())
    }
}
