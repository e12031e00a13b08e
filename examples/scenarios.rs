//! Answers the queries of a Moving AI benchmark, on one solver.

mod support;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use lexopt::prelude::*;
use mazewright::Solver;
use mazewright::text::{self, ReadOptions};

const USAGE: &str = "\
Usage: scenarios MAP [SCEN]

Reads a Moving AI map from MAP, and its queries from SCEN or standard input.
Prints a line for each query: the steps of a shortest path, or `no path`.
Steps are never diagonal, so they may exceed the lengths in SCEN.
";

fn main() -> ExitCode {
    support::run(answer)
}

fn answer(out: &mut dyn Write) -> support::Result<ExitCode> {
    let mut files = Vec::new();
    let mut args = lexopt::Parser::from_env();
    while let Some(arg) = args.next()? {
        match arg {
            Short('h') | Long("help") => return support::help(out, USAGE),
            Value(name) if files.len() < 2 => files.push(PathBuf::from(name)),
            _ => return Err(arg.unexpected().into()),
        }
    }
    let map_file = Some(files.first().ok_or("expected MAP and SCEN; see --help")?.as_path());
    let query_file = files.get(1).map(PathBuf::as_path);

    let (map, _) = text::read_map(support::read(map_file)?, &ReadOptions::default())
        .map_err(|error| support::about(map_file, error))?;
    let queries = text::read_scenarios(support::read(query_file)?)
        .map_err(|error| support::about(query_file, error))?;
    if let Some(query) = queries.iter().find(|query| query.size() != map.size()) {
        let (line, meant, size) = (query.line(), query.size(), map.size());
        let error = format!("line {line}: the query is for a map of {meant}, not of {size}");
        return Err(support::about(query_file, error).into());
    }

    let mut solver = Solver::new();
    for query in &queries {
        match solver.distance(&map, query.start(), query.goal())? {
            Some(steps) => writeln!(out, "{steps}")?,
            None => writeln!(out, "no path")?,
        }
    }
    Ok(ExitCode::SUCCESS)
}
