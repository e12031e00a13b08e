//! The groups of the suite, and what each is worth.

use std::ffi::CStr;
use std::fmt;

/// What a maze of a [`Suite`](super::Suite) tests. It displays as its name, such as `must go up`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Group {
    /// Sizes 1 to 3, with and without a path.
    TinySizes,
    /// One corridor, which leads only right and down.
    RightAndDown,
    /// The same with side passages, from which a search must come back.
    DeadEnds,
    /// The only path goes up somewhere, and never left.
    MustGoUp,
    /// The only path goes left somewhere, and never up.
    MustGoLeft,
    /// Several paths, of which a depth-first walk finds a long one.
    Loops,
    /// Few walls or none, and so far too many paths to try them all.
    OpenRooms,
    /// No path, though in many a diagonal step or one off the end of a row would make one.
    NoPath,
    /// A wall on the goal or on the start.
    WalledEnd,
    /// A space at the start, as real harnesses pass, in place of the `*` of the assignment.
    NoStar,
    /// One maze after another, in one process.
    RepeatedCalls,
    /// The mazes given to [`Suite::add`](super::Suite::add).
    OwnMazes,
}

impl Group {
    /// The name, in the form that C needs too.
    pub(crate) fn c_name(self) -> &'static CStr {
        match self {
            Self::TinySizes => c"tiny sizes",
            Self::RightAndDown => c"right and down",
            Self::DeadEnds => c"dead ends",
            Self::MustGoUp => c"must go up",
            Self::MustGoLeft => c"must go left",
            Self::Loops => c"loops",
            Self::OpenRooms => c"open rooms",
            Self::NoPath => c"no path",
            Self::WalledEnd => c"walled end",
            Self::NoStar => c"no star at the start",
            Self::RepeatedCalls => c"repeated calls",
            Self::OwnMazes => c"own mazes",
        }
    }

    /// Its share of the score. The standard groups add up to 100.
    pub(super) fn weight(self) -> f64 {
        match self {
            Self::OwnMazes => 25.0,
            Self::Loops => 20.0,
            Self::MustGoUp | Self::MustGoLeft => 15.0,
            Self::DeadEnds | Self::NoPath => 10.0,
            Self::TinySizes | Self::RightAndDown | Self::OpenRooms => 5.0,
            Self::WalledEnd | Self::NoStar | Self::RepeatedCalls => 5.0,
        }
    }
}

impl fmt::Display for Group {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.c_name().to_str().map_err(|_| fmt::Error)?)
    }
}
