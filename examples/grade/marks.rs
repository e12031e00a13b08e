//! One student's results, in words.

use mazewright::course::{GroupScore, Scorecard};

use crate::support::Result;

pub struct Marks {
    pub name: String,
    pub score: u32,
    /// Each kind of failure in a line, the commonest first.
    pub hints: Vec<String>,
    /// All that the student is told.
    pub report: String,
    /// Whether the solution could be run at all.
    pub has_run: bool,
    pub groups: Vec<GroupMarks>,
}

pub struct GroupMarks {
    pub score: GroupScore,
    /// The hints for the failures in this group.
    pub hints: Vec<String>,
    /// The smallest maze for each of those hints.
    pub details: String,
}

impl Marks {
    /// The marks on `card`. A `problem` is what kept the solution from being run.
    pub fn new(name: &str, card: &Scorecard, problem: Option<String>) -> Result<Self> {
        let problem = problem.map(|text| text.lines().map(|line| printable(line) + "\n").collect());
        let headline =
            problem.iter().flat_map(|text: &String| text.lines().next()).map(String::from);
        let findings = card.findings()?;
        let groups = card.groups().map(|score| {
            let own = findings.iter().filter(|finding| finding.occurs_in(score.group));
            let hints = headline.clone().chain(own.clone().map(|own| own.hint().into())).collect();
            let details =
                problem.iter().cloned().chain(own.map(|own| format!("{own}\n"))).collect();
            GroupMarks { score, hints, details }
        });
        Ok(Self {
            name: name.into(),
            score: card.score(),
            hints: headline
                .clone()
                .chain(findings.iter().map(|found| found.hint().into()))
                .collect(),
            has_run: problem.is_none(),
            groups: groups.collect(),
            report: match &problem {
                Some(problem) => format!("{problem}\nscore: 0 of 100\n"),
                None => card.to_string(),
            },
        })
    }
}

impl GroupMarks {
    pub fn has_passed(&self) -> bool {
        self.score.passed == self.score.cases
    }

    /// Such as `passed 9 of 12 mazes; never moves up`.
    pub fn summary(&self) -> String {
        let GroupScore { passed, cases, untried, points, max_points, .. } = self.score;
        let mut parts = vec![format!("passed {passed} of {cases} mazes")];
        parts.extend((untried > 0).then(|| format!("{untried} not tried")));
        if self.has_passed() && points < max_points {
            parts.push("\"no path\" counts only as far as paths are found".into());
        }
        [parts, self.hints.clone()].concat().join("; ")
    }
}

/// A line of someone else's, without the characters that steer a terminal or that XML forbids.
pub fn printable(line: &str) -> String {
    let is_unsafe = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    line.replace('\t', " ").replace(is_unsafe, "?")
}
