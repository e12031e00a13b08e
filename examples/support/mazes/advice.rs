//! The options to suggest for a text that was refused. Each is tried first, so it is sure to work.

use mazewright::text::{Cause, ReadError, ReadOptions};
use mazewright::{Maze, Pos};

use super::{FORMS, Reading};

/// Reads the text.
pub type Attempt<'a> = &'a dyn Fn(&ReadOptions) -> Result<Maze, ReadError>;

/// How many changes a remedy may combine.
const DEPTH: usize = 3;

/// The shortest ways to change `given` so that `text` no longer gives `error`, or any other.
pub fn remedies(given: &Reading, text: &[u8], error: &ReadError, attempt: Attempt) -> Vec<String> {
    // Only ASCII is looked for in it, which in UTF-16 has a zero beside each character.
    let head = String::from_utf8_lossy(&text[..text.len().min(1 << 20)]);
    let head =
        head.replace(['\0', '\u{feff}', '\u{fffd}'], "").replace("\r\n", "\n").replace('\r', "\n");
    let attempts = (100_000_000 / (text.len() + 1)).clamp(4, 60);
    let mut search = Search { lines: head.lines().collect(), attempt, attempts };
    let changes = search.changes(given, error).into_iter();
    let working = changes.filter_map(|reading| search.complete(reading, DEPTH));
    let spelt = Vec::from_iter(working.map(|reading| spell(&reading, given)));
    let fewest = spelt.iter().map(Vec::len).min();
    let shortest = spelt.iter().filter(|options| Some(options.len()) == fewest);
    shortest.take(3).map(|options| options.join(" ")).collect()
}

struct Search<'a> {
    /// The first lines of the text.
    lines: Vec<&'a str>,
    attempt: Attempt<'a>,
    /// How many more times the text may be read.
    attempts: usize,
}

impl Search<'_> {
    /// `reading`, with the further changes that make it work.
    fn complete(&mut self, reading: Reading, depth: usize) -> Option<Reading> {
        self.attempts = self.attempts.checked_sub(1)?;
        let error = match (self.attempt)(&reading.options().ok()?) {
            // The lines skipped may have held the ends.
            Ok(maze)
                if reading.skip > 0
                    && reading.from.is_none()
                    && !maze.map().is_floor(maze.start()) =>
            {
                Cause::NoEnds.into()
            }
            Ok(_) => return Some(reading),
            Err(error) => error,
        };
        let changes = if depth > 1 { self.changes(&reading, &error) } else { Vec::new() };
        changes.into_iter().find_map(|reading| self.complete(reading, depth - 1))
    }

    /// The single changes to `reading` that may get past `error`, the likeliest first.
    fn changes(&self, reading: &Reading, error: &ReadError) -> Vec<Reading> {
        let old = || reading.clone();
        let walls = |walls: &str| Reading { walls: Some(walls.into()), ..old() };
        let as_terrain = |glyph: char| {
            let digit =
                reading.walls.as_deref().and_then(|wall| "101".split_once(wall)?.1.get(..1));
            let floors = reading.floors.as_deref().or(digit).unwrap_or_default();
            let floor = Reading { floors: Some(format!("{floors}{glyph}")), ..old() };
            [walls(&format!("{}{glyph}", reading.walls.as_deref().unwrap_or_default())), floor]
        };
        let corner = Some(Pos::new(0, 0));
        let own_ends =
            Reading { from: reading.from.or(corner), to: reading.to.or(corner), ..old() };
        let own_values = Reading { walls: None, floors: None, wall_values: vec![1.0], ..old() };
        let both_floors = Reading { floors: Some(" .".into()), ..old() };
        let skips = self.skips(error).map(|skip| Reading { skip, ..old() });

        let mut changes = Vec::new();
        match *error.cause() {
            Cause::NeedsLegend => changes.extend([walls("1"), walls("0")]),
            Cause::NeedsWallValues => changes.push(own_values),
            Cause::Stray { found, .. } => {
                let ends = self.ends_with(found, error).filter(|_| reading.ends.is_none());
                changes.extend(ends.map(|ends| Reading { ends: Some(ends), ..old() }));
                changes.extend(found.is_ascii_digit().then_some(own_values));
                match found {
                    ' ' | '.' => changes.push(both_floors),
                    _ => changes.extend(as_terrain(found)),
                }
                changes.extend(skips);
            }
            Cause::Expected("one character a cell") => changes.push(both_floors),
            Cause::LooseMark { found, .. } => changes.extend(as_terrain(found)),
            Cause::StarsForWalls => changes.extend(as_terrain('*')),
            Cause::Ambiguous { .. } => {
                changes.extend(FORMS.map(|(_, form)| Reading { form: Some(form), ..old() }));
                changes.extend(skips);
            }
            Cause::SecondEnd { end: "goal", .. } => {
                changes.extend([Reading { nearest: true, ..old() }, own_ends])
            }
            Cause::NoEnds
            | Cause::MissingEnd { .. }
            | Cause::SecondEnd { .. }
            | Cause::Doors
            | Cause::UnreadEnd => {
                changes.push(own_ends);
            }
            Cause::Expected(what) if what.starts_with("thin walls") => {
                changes.push(walls(&self.strokes()))
            }
            Cause::Unsupported(_) => {}
            _ => changes.extend(skips),
        }
        changes.retain(|change| change != reading);
        changes
    }

    /// The numbers of lines that may be a header: those that end in numbers, or in the faulty line if
    /// it has no usual cell.
    fn skips(&self, error: &ReadError) -> impl Iterator<Item = usize> {
        let width = |line: &str| line.trim().chars().count();
        let last = self.lines.iter().map(|line| width(line)).rfind(|&width| width > 0);
        let is_foreign = matches!(
            error.cause(),
            Cause::Stray { .. } | Cause::UnknownNumbers | Cause::Ambiguous { .. }
        );
        let heading = self.lines.iter().take(20).take_while(|line| !line.contains("##")).zip(1..);
        let may_end_header = move |&(line, number): &(&&str, usize)| {
            let is_numbers = line.chars().all(|c| c.is_ascii_digit() || " \t,;".contains(c));
            (is_numbers && (1..=24).contains(&width(line)) && Some(width(line)) != last)
                || (is_foreign && error.line() == Some(number) && !line.contains(['#', '.']))
        };
        heading.filter(may_end_header).map(|(_, number)| number).last().into_iter()
    }

    /// The start and the goal, if `found` is rare enough for one and another character for the other.
    fn ends_with(&self, found: char, error: &ReadError) -> Option<[char; 2]> {
        let width = self.lines.get(error.line()? - 1)?.len();
        let rows = self.lines.iter().filter(|line| line.len().abs_diff(width) < 3);
        let glyphs = String::from_iter(rows.copied());
        let count = |glyph| glyphs.matches(glyph).take(9).count();
        let others = ('!'..='~').filter(|&glyph| glyph != found && !"#.,;\"".contains(glyph));
        let other = others.filter(|&glyph| count(glyph) > 0).min_by_key(|&glyph| count(glyph))?;
        let is_start = count(found) <= count(other) && !"SsAaP@".contains(other);
        let [start, goal] = if is_start { [found, other] } else { [other, found] };
        (count(start) == 1 && count(goal) < 5).then_some([start, goal])
    }

    /// The characters that draw lines in the text, which may be cells after all.
    fn strokes(&self) -> String {
        let strokes = "+-|_=".chars().chain('\u{2500}'..'\u{2580}');
        strokes.filter(|&stroke| self.lines.iter().any(|line| line.contains(stroke))).collect()
    }
}

/// The options in which `reading` differs from `given`, as they are typed in a shell.
fn spell(reading: &Reading, given: &Reading) -> Vec<String> {
    let quoted = |text: &str| match text.chars().all(|glyph| glyph.is_ascii_alphanumeric()) {
        true => text.to_owned(),
        false => format!("'{}'", text.replace('\'', r"'\''")),
    };
    let new = |now: &Option<String>, before| now.as_deref().filter(|_| now != before).map(quoted);
    let form = FORMS.iter().find(|form| Some(form.1) == reading.form && reading.form != given.form);
    let ends = |reading: &Reading| reading.ends.map(String::from_iter);
    let replaces_legend = given.walls.is_some() || given.floors.is_some();
    let values = if replaces_legend {
        "--wall-values LIST in place of the legend"
    } else {
        "--wall-values LIST"
    };
    let options = [
        (reading.skip != given.skip).then(|| format!("--skip {}", reading.skip)),
        form.map(|form| format!("--form {}", form.0)),
        new(&reading.walls, &given.walls).map(|walls| format!("--wall {walls}")),
        new(&reading.floors, &given.floors).map(|floors| format!("--floor {floors}")),
        new(&ends(reading), &ends(given)).map(|ends| format!("--ends {ends}")),
        (reading.nearest != given.nearest).then(|| "--nearest".into()),
        (reading.wall_values != given.wall_values).then(|| values.into()),
        ((reading.from, reading.to) != (given.from, given.to)).then(|| "--from and --to".into()),
    ];
    options.into_iter().flatten().collect()
}
