//! What a student is told: each kind of failure once, with the smallest maze that shows it.

use std::fmt::{self, Write};

use super::attempt::Attempt;
use super::group::Group;
use super::hints::Profile;
use super::scorecard::{GroupScore, Scorecard};
use super::suite::Case;
use crate::error::Error;
use crate::memory::TryPush;

/// One kind of failure on a [`Scorecard`].
///
/// It displays as the hint, the smallest maze with the student's answer beside it, and the verdict.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Finding<'a> {
    hint: &'a str,
    aspect: Aspect,
    count: usize,
    /// A bit for each group in which it occurs.
    groups: u32,
    case: &'a Case,
    attempt: &'a Attempt,
}

/// One attempt can be wrong in each of these ways at once.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Aspect {
    Fault,
    Verdict,
    UnmarkedEnd,
}

impl<'a> Finding<'a> {
    /// The likely mistake, such as `never moves up`, or the first line of a fault.
    pub fn hint(&self) -> &'a str {
        self.hint
    }

    /// The number of cases that failed in this way.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Whether one of them is in `group`.
    pub fn occurs_in(&self, group: Group) -> bool {
        self.groups & 1 << group as u32 != 0
    }

    /// The smallest of them.
    pub fn case(&self) -> &'a Case {
        self.case
    }
}

impl Scorecard {
    /// Each kind of failure, the commonest first.
    ///
    /// # Errors
    /// Memory is short.
    pub fn findings(&self) -> Result<Vec<Finding<'_>>, Error> {
        let profile = Profile::new(self.attempts())?;
        let mut findings: Vec<Finding<'_>> = Vec::new();
        for (case, attempt) in self.attempts() {
            let fault = attempt.fault.as_ref().map(|fault| fault.lines().next().unwrap_or(""));
            let verdict = attempt.wrong_verdict(self.any_path);
            let verdict = verdict.map(|verdict| profile.hint(case, attempt, verdict));
            let end = attempt.unmarked_end.map(|end| match end.row + 1 == case.size() {
                true => "leaves the goal unmarked: the path includes both ends",
                false => "leaves the start unmarked: the path includes both ends",
            });
            for (aspect, hint) in
                [(Aspect::Fault, fault), (Aspect::Verdict, verdict), (Aspect::UnmarkedEnd, end)]
            {
                let Some(hint) = hint else { continue };
                let groups = 1 << case.group() as u32;
                let new = Finding { hint, aspect, count: 1, groups, case, attempt };
                match findings.iter_mut().find(|old| old.hint == hint) {
                    Some(old) => old.absorb(new),
                    None => findings.try_push(new)?,
                }
            }
        }
        findings.sort_unstable_by_key(|finding| (usize::MAX - finding.count, finding.hint));
        Ok(findings)
    }
}

impl Finding<'_> {
    fn absorb(&mut self, other: Self) {
        self.count += other.count;
        self.groups |= other.groups;
        // A maze that fails on a later call is no smaller than the calls that lead up to it.
        let effort = |case: &Case| (case.earlier_calls(), case.size());
        if effort(other.case) < effort(self.case) {
            (self.aspect, self.case, self.attempt) = (other.aspect, other.case, other.attempt);
        }
    }
}

impl fmt::Display for Finding<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { hint, count, case, attempt, .. } = *self;
        let (size, plural) = (case.size(), if count == 1 { "" } else { "s" });
        writeln!(f, "{} ({count} maze{plural})", Printable(hint))?;
        writeln!(f, "  smallest failing maze, of size {size}, and the answer:")?;
        for (before, after) in case.cells().chunks(size).zip(attempt.answer.chunks(size)) {
            for row in [before, after] {
                f.write_str("  |")?;
                let shown = |byte| if matches!(byte, b' '..=b'~') { char::from(byte) } else { '?' };
                row.iter().try_for_each(|&byte| f.write_char(shown(byte)))?;
                f.write_char('|')?;
            }
            writeln!(f)?;
        }
        write!(f, "  group: {}", case.group())?;
        if case.earlier_calls() > 0 {
            write!(f, ", on call {} of one process", case.earlier_calls() + 1)?;
        }
        match attempt.returned {
            Some(value) => writeln!(f, "; returned {value}")?,
            None => writeln!(f, "; did not return")?,
        }
        match (self.aspect, attempt.verdict, attempt.unmarked_end) {
            (Aspect::Verdict, Some(verdict), _) => writeln!(f, "  verdict: {verdict}"),
            (Aspect::UnmarkedEnd, _, Some(end)) => writeln!(f, "  verdict: no mark at {end}"),
            _ => {
                writeln!(f, "  verdict: {}", Printable(hint))?;
                let mut details = attempt.fault.iter().flat_map(|fault| fault.lines().skip(1));
                details.try_for_each(|line| writeln!(f, "  {}", Printable(line)))
            }
        }
    }
}

impl fmt::Display for Scorecard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for finding in self.findings().map_err(|_| fmt::Error)? {
            writeln!(f, "{finding}")?;
        }
        let (mut all_passed, mut all_cases) = (0, 0);
        for GroupScore { group, cases, passed, untried, points, max_points } in self.groups() {
            write!(f, "{group:<20} {points:5.1} of {max_points:4.1} points")?;
            write!(f, ", {passed:2} of {cases:2} mazes")?;
            if untried > 0 {
                write!(f, ", {untried} not tried")?;
            } else if passed == cases && points < max_points {
                write!(f, ", but \"no path\" counts only as far as paths are found")?;
            }
            writeln!(f)?;
            (all_passed, all_cases) = (all_passed + passed, all_cases + cases);
        }
        writeln!(f, "passed {all_passed} of {all_cases} mazes")?;
        writeln!(f, "score: {} of 100", self.score())
    }
}

/// A line that may come from a student's program, with nothing left that steers a terminal.
struct Printable<'a>(&'a str);

impl fmt::Display for Printable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| f.write_char(if c.is_control() { '?' } else { c }))
    }
}
