//! Finding the students' work and the teacher's mazes.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use mazewright::course::Suite;
use mazewright::text::{self, Note, ReadOptions};
use mazewright::{Maze, Pos};

use crate::marks::printable;
use crate::support::{self, Result, about};

pub const SOURCE: &str = "maze.c";

/// One student's folder.
pub struct Submission {
    pub name: String,
    pub folder: PathBuf,
}

impl Submission {
    fn new(folder: PathBuf) -> Self {
        Self { name: name_of(&folder), folder }
    }

    /// Why there is nothing to compile, if that is so.
    pub fn lack(&self) -> Option<String> {
        if self.folder.join(SOURCE).is_file() {
            return None;
        }
        let held = entries(&self.folder).unwrap_or_default();
        let held: Vec<String> = held.iter().take(20).map(|path| name_of(path)).collect();
        let held = if held.is_empty() { "nothing".into() } else { held.join(", ") };
        Some(format!("has no {SOURCE}\nThe folder holds {held}."))
    }
}

/// The folders in `folder`, or `folder` itself if it alone holds a `maze.c`.
pub fn find(folder: &Path) -> Result<Vec<Submission>> {
    let (folders, files): (Vec<_>, Vec<_>) =
        entries(folder)?.into_iter().partition(|path| path.is_dir());
    if folders.iter().any(|folder| folder.join(SOURCE).is_file()) {
        for file in
            files.iter().filter(|file| file.extension().is_some_and(|e| e == "c" || e == "zip"))
        {
            let name = printable(&name_of(file));
            let _ =
                writeln!(io::stderr(), "note: {name} is in no student's folder, and is not marked");
        }
        Ok(folders.into_iter().map(Submission::new).collect())
    } else if folder.join(SOURCE).is_file() {
        Ok(vec![Submission::new(folder.canonicalize()?)])
    } else {
        Err(about(Some(folder), format_args!("there is no NAME/{SOURCE} and no {SOURCE}")).into())
    }
}

/// Adds the maze in the file `path`, or those in the files of that folder.
pub fn add_mazes(suite: &mut Suite, path: &Path) -> Result<()> {
    let files = if path.is_dir() { entries(path)? } else { vec![path.into()] };
    if files.is_empty() {
        return Err(about(Some(path), "the folder holds no mazes").into());
    }
    let mut mazes = Vec::new();
    for file in &files {
        let read = text::read_maze(support::read(Some(file))?, &ReadOptions::default());
        let (maze, format) = read.map_err(|error| about(Some(file), error))?;
        // The corners are the ends that solve_maze has anyway.
        for note in format.notes().filter(|note| !matches!(note, Note::Corner { .. })) {
            let _ = writeln!(io::stderr(), "note: {}", about(Some(file), note));
        }
        mazes.push((maze, file));
    }
    // A time-out skips the rest of a group, which should be its larger mazes.
    mazes.sort_by_key(|(maze, _)| maze.size().area());
    for (maze, file) in mazes {
        if !is_corner_to_corner(&maze) {
            let (start, goal) = (maze.start(), maze.goal());
            let problem = format!("solve_maze goes from corner to corner, not {start} to {goal}");
            return Err(about(Some(file), problem).into());
        }
        suite.add(maze.map()).map_err(|error| about(Some(file), error))?;
    }
    Ok(())
}

fn is_corner_to_corner(maze: &Maze) -> bool {
    let size = maze.size();
    (maze.start(), maze.goal()) == (Pos::new(0, 0), Pos::new(size.rows - 1, size.cols - 1))
}

/// What `folder` holds, in order, without what tools and archives hide there.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let list =
        || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>();
    let mut paths = list().map_err(|error| format!("{}: {error}", folder.display()))?;
    paths.retain(|path| !name_of(path).starts_with('.') && name_of(path) != "__MACOSX");
    paths.sort();
    Ok(paths)
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}
