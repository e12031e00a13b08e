//! The lengths that a repair may end with.

use std::fmt;
use std::ops::{Range, RangeFrom, RangeFull, RangeInclusive, RangeTo, RangeToInclusive};

/// The steps that the shortest path should have. It converts from a number and from any range.
///
/// ```
/// use mazewright::repair::Target;
///
/// assert_eq!(Target::from(120..=140).to_string(), "120 to 140 steps");
/// assert_eq!(Target::from(120..).to_string(), "at least 120 steps");
/// assert!(Target::from(12).contains(12));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Target {
    least: usize,
    most: usize,
}

impl Target {
    const EMPTY: Self = Self { least: 1, most: 0 };

    /// The accepted numbers of steps. With no upper end, they run to `usize::MAX`.
    pub const fn steps(self) -> RangeInclusive<usize> {
        self.least..=self.most
    }

    /// Whether a shortest path of `steps` meets the target.
    pub const fn contains(self, steps: usize) -> bool {
        self.least <= steps && steps <= self.most
    }
}

impl From<usize> for Target {
    fn from(steps: usize) -> Self {
        Self { least: steps, most: steps }
    }
}

impl From<RangeInclusive<usize>> for Target {
    fn from(steps: RangeInclusive<usize>) -> Self {
        if steps.is_empty() {
            Self::EMPTY
        } else {
            Self { least: *steps.start(), most: *steps.end() }
        }
    }
}

impl From<Range<usize>> for Target {
    fn from(steps: Range<usize>) -> Self {
        steps.end.checked_sub(1).map_or(Self::EMPTY, |most| Self::from(steps.start..=most))
    }
}

impl From<RangeFrom<usize>> for Target {
    fn from(steps: RangeFrom<usize>) -> Self {
        Self::from(steps.start..=usize::MAX)
    }
}

impl From<RangeTo<usize>> for Target {
    fn from(steps: RangeTo<usize>) -> Self {
        Self::from(0..steps.end)
    }
}

impl From<RangeToInclusive<usize>> for Target {
    fn from(steps: RangeToInclusive<usize>) -> Self {
        Self::from(0..=steps.end)
    }
}

/// Any path will do: the repair only joins the start to the goal.
impl From<RangeFull> for Target {
    fn from(_: RangeFull) -> Self {
        Self::from(0..)
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unit = |count| if count == 1 { "step" } else { "steps" };
        match (self.least, self.most) {
            (least, most) if least > most => f.write_str("no number of steps"),
            (least, most) if least == most => write!(f, "{least} {}", unit(least)),
            (0, usize::MAX) => f.write_str("any number of steps"),
            (least, usize::MAX) => write!(f, "at least {least} {}", unit(least)),
            (0, most) => write!(f, "at most {most} {}", unit(most)),
            (least, most) => write!(f, "{least} to {most} steps"),
        }
    }
}
