//! What the examples share: input, output and exit statuses.

#![allow(dead_code, reason = "each example uses its own part")]

pub mod mazes;

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use mazewright::Pos;

/// Anything that can end an example with status 2.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// Runs `program` on buffered standard output. An error becomes one line and status 2.
pub fn run(program: impl FnOnce(&mut dyn Write) -> Result<ExitCode>) -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let result = program(&mut out);
    let flushed = out.flush();
    match result.and_then(|status| Ok(flushed.map(|()| status)?)) {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&*error) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "{}: {error}", env!("CARGO_CRATE_NAME"));
            ExitCode::from(2)
        }
    }
}

fn is_closed_pipe(error: &(dyn std::error::Error + 'static)) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Prints the answer to `--help`.
pub fn help(out: &mut dyn Write, usage: &str) -> Result<ExitCode> {
    out.write_all(usage.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

/// Puts the name of the input in front of an error about it.
pub fn about(file: Option<&Path>, error: impl Display) -> String {
    match file {
        Some(file) => format!("{}: {error}", file.display()),
        None => format!("standard input: {error}"),
    }
}

/// Opens `file`, or standard input without one.
pub fn open(file: Option<&Path>) -> Result<impl BufRead + use<>> {
    let source: Box<dyn Read> = match file {
        Some(path) => Box::new(File::open(path).map_err(|error| about(file, error))?),
        None => Box::new(io::stdin().lock()),
    };
    Ok(BufReader::with_capacity(1 << 16, source))
}

/// All of `file`, or of standard input without one.
pub fn read(file: Option<&Path>) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(file)?.read_to_end(&mut bytes).map_err(|error| about(file, error))?;
    Ok(bytes)
}

/// Writes `content` to `file`.
pub fn save(file: &Path, content: impl Display) -> Result<()> {
    let write = || {
        let mut out = BufWriter::new(File::create(file)?);
        write!(out, "{content}")?;
        out.flush()
    };
    Ok(write().map_err(|error| about(Some(file), error))?)
}

/// Reads an option's `ROW,COLUMN`.
pub fn pos(text: &str) -> std::result::Result<Pos, &'static str> {
    let number = |part: &str| part.trim().parse().ok();
    text.split_once(',')
        .and_then(|(row, col)| Some(Pos::new(number(row)?, number(col)?)))
        .ok_or("expected ROW,COLUMN, counted from 0")
}
