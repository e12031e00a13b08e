//! Compiling and running students' code, in a temporary folder.
//!
//! Each student's file becomes a shared library. `harness.c`, compiled once, loads it in a fresh
//! process for each maze and reports what happened.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{BufRead, Read, Write};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use mazewright::course::{Scorecard, Suite};
use tempfile::TempDir;

use crate::submissions::{SOURCE, Submission};
use crate::support::Result;

const FILES: [(&str, &str); 3] = [
    ("harness.c", include_str!("harness.c")),
    ("grade.c", include_str!("../c/grade.c")),
    // For students who include the course's header but do not hand it in.
    ("include/maze.h", "int solve_maze(char *maze, int size);\n"),
];

/// Runs its arguments with bounds on processor time, memory and file size, as far as the system has
/// them. A source can make a compiler run for ever, or write gigabytes.
const BOUNDED: &str =
    r#"{ ulimit -t 20; ulimit -v 2000000; ulimit -f 500000; ulimit -c 0; } 2>/dev/null; exec "$@""#;

/// The harness's status for a library that cannot be used.
const NOT_LINKED: i32 = 3;

pub struct Settings {
    /// The processor time for each maze.
    pub time: Duration,
    /// For the compiler.
    pub flags: Vec<String>,
    /// Whether to leave the `*` at the start.
    pub star: bool,
}

pub struct Workshop {
    folder: TempDir,
    /// The folder of submissions, where the teacher may keep the course's `maze.h`.
    class: PathBuf,
    settings: Settings,
}

impl Workshop {
    /// Compiles the harness, and writes the mazes for it.
    pub fn new(suite: &Suite, class: &Path, settings: Settings) -> Result<Self> {
        if !cfg!(unix) {
            return Err("running students' code needs Linux or macOS; on Windows, use WSL".into());
        }
        let workshop = Self { folder: TempDir::new()?, class: path::absolute(class)?, settings };
        fs::create_dir(workshop.path("include"))?;
        FILES.iter().try_for_each(|(name, text)| fs::write(workshop.path(name), text))?;

        let mut mazes = Vec::new();
        for case in suite.cases() {
            writeln!(mazes, "{} {} {}", case.group() as u32, case.size(), case.earlier_calls())?;
            let (&start, rest) = case.cells().split_first().ok_or("a maze has no cells")?;
            mazes.push(if start == b'*' && !workshop.settings.star { b' ' } else { start });
            mazes.extend(rest);
        }
        fs::write(workshop.path("mazes"), mazes)?;

        let (here, arguments) = (workshop.folder.path(), ["harness.c", "-o", "harness", "-ldl"]);
        match workshop.compile(here, arguments.map(OsString::from), &workshop.path("log"))? {
            None => Ok(workshop),
            Some(log) => {
                let cause = log.lines().find(|line| line.contains("error")).or(log.lines().next());
                Err(format!("the C compiler does not work: {}", cause.unwrap_or("")).into())
            }
        }
    }

    /// Records on `card` what the submission does. Returns what stopped it from being tried, if
    /// anything did: a line that names the problem, and then details.
    pub fn examine(&self, submission: &Submission, card: &mut Scorecard) -> Result<Option<String>> {
        if let Some(lack) = submission.lack() {
            return Ok(Some(lack));
        }
        let desk = TempDir::new_in(&self.folder)?;
        let library = desk.path().join("maze.so");
        // Unoptimised, as the course's Makefile has it. Warnings would only bury the errors.
        let mut arguments = Vec::from(["-w", "-shared", "-fPIC", SOURCE].map(OsString::from));
        arguments.extend(["-iquote".into(), self.class.clone().into()]);
        arguments.extend(["-I".into(), self.path("include").into()]);
        arguments.extend(["-o".into(), library.clone().into(), "-lm".into(), "-pthread".into()]);
        if !cfg!(target_vendor = "apple") {
            // The student's own `index` or `read` must not resolve to the C library's.
            arguments.push("-Wl,-Bsymbolic".into());
        }
        if let Some(log) = self.compile(&submission.folder, arguments, &desk.path().join("log"))? {
            return Ok(Some(format!("does not compile\n{log}")));
        }

        let output = Command::new(self.path("harness"))
            .arg(&library)
            .arg(self.settings.time.as_secs_f64().to_string())
            .arg(card.suite().cases().len().to_string())
            .current_dir(&desk)
            .stdin(File::open(self.path("mazes"))?)
            .output()?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        match output.status.code() {
            Some(0) => record(&output.stdout, card).map(|()| None),
            Some(NOT_LINKED) => Ok(Some(complaint.into())),
            Some(_) => Err(format!("the harness failed: {}", complaint.trim()).into()),
            None => Ok(Some(format!("stopped the grader\n{}", output.status))),
        }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Runs the compiler in `folder`. Returns the start of its messages if it fails.
    fn compile(
        &self,
        folder: &Path,
        arguments: impl IntoIterator<Item = OsString>,
        log: &Path,
    ) -> Result<Option<String>> {
        let compiler = std::env::var("CC").unwrap_or_else(|_| "cc".into());
        let status = Command::new("sh")
            .args(["-c", BOUNDED, "sh"])
            .args(compiler.split_whitespace())
            .arg("-g")
            .args(arguments)
            .args(&self.settings.flags)
            .current_dir(folder)
            .env("TMPDIR", self.folder.path())
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(File::create(log)?)
            .status()?;
        let mut messages = Vec::new();
        File::open(log)?.take(3000).read_to_end(&mut messages)?;
        Ok((!status.success()).then(|| String::from_utf8_lossy(&messages).into()))
    }
}

/// Records the harness's `results`, whose form `harness.c` gives.
fn record(mut results: &[u8], card: &mut Scorecard) -> Result<()> {
    const GARBLED: &str = "the harness's results are garbled";
    let mut line = String::new();
    while results.read_line(&mut line)? > 0 {
        let [index, has_returned, returned, fault_len] =
            line.split_whitespace().collect::<Vec<_>>()[..]
        else {
            return Err(GARBLED.into());
        };
        let index: usize = index.parse()?;
        let area = card.suite().cases().get(index).ok_or(GARBLED)?.cells().len();
        let answer = results.split_off(..area).ok_or(GARBLED)?;
        let fault = str::from_utf8(results.split_off(..fault_len.parse()?).ok_or(GARBLED)?)?;
        let returned = (has_returned == "1").then_some(returned.parse()?);
        card.record(index, answer, returned, Some(fault).filter(|fault| !fault.is_empty()))?;
        line.clear();
    }
    Ok(())
}
