//! Two searches, one from each end, that take turns until either has the answer.
//!
//! The [searches from the goal](super::from_goal) handle 64 cells at a time. They are many times
//! faster than a breadth-first search where the floor is broad, and slower where it is a thin
//! corridor. The [breadth-first search](super::bfs) from the start, the *rival*, costs the same for
//! each cell of any map. Neither is chosen beforehand; instead their work is rationed:
//!
//! - The search from the goal goes on for as long as it has reached its cells with less work than the
//!   rival needs for as many. Otherwise the rival goes on. So a query takes about as long as the
//!   better of the two.
//! - Cheap cells may still be useless ones. So the search from the goal also waits whenever it has
//!   spent several times what the rival would need to get as many steps far.
//! - Each gets a small share of the other's work in any case. An end that is walled in is therefore
//!   found out at a cost in proportion to its own side of the wall.
//!
//! *Work* is counted in the time that the rival needs for one cell. It is never read from a clock,
//! and as both sides give the canonical path, it does not matter which one wins.

use super::query::Halt;

/// The search from the start.
pub(super) trait Rival {
    /// Goes on until its work is at least `work`. Finishing is [`Halt::Overtaken`], and `None` means
    /// that its queue has reached its limit.
    fn run_until(&mut self, work: usize) -> Result<Option<Progress>, Halt>;
}

/// How far a search has come.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Progress {
    pub(super) work: usize,
    pub(super) cells: usize,
    /// It has proven that a path takes at least this many steps.
    pub(super) steps: usize,
}

/// Each side gets at least one part in this many of the other's work.
const SHARE: usize = 32;
/// The rival's share once it seems likely that the start is walled in.
const SHARE_IN_DOUBT: usize = 5;
/// The search from the goal gets at most this many times what the rival needs to catch up with it.
const STAKE: usize = 4;
/// The work that the search from the goal does before the rival begins. Most short queries end within it.
const HEAD_START: usize = 128;
/// The least work in a turn of the rival.
const TURN: usize = 32;

/// The accounts of one race, which the search from the goal drives.
pub(super) struct Race<'a> {
    /// `None` if there is no rival, or its queue has reached its limit.
    rival: Option<&'a mut dyn Rival>,
    from_start: Progress,
    from_goal: Progress,
    /// The work of the rival's last turn for each cell and for each step, in sixteenths.
    per_cell: usize,
    per_step: usize,
    /// The work that is not held against the search from the goal.
    head_start: usize,
    /// How often the search from the goal may have to reach the same cells.
    repeats: usize,
    /// The rival gets at least one part in this many of the other side's work.
    rivals_share: usize,
}

impl<'a> Race<'a> {
    #[inline(always)]
    pub(super) fn new(rival: &'a mut dyn Rival) -> Self {
        Self { rival: Some(rival), ..Self::unopposed() }
    }

    /// A race in which the search from the goal runs alone.
    #[inline(always)]
    pub(super) fn unopposed() -> Self {
        let (from_start, from_goal, per_cell, per_step) = Default::default();
        Self {
            rival: None,
            from_start,
            from_goal,
            per_cell,
            per_step,
            head_start: HEAD_START,
            repeats: 1,
            rivals_share: SHARE,
        }
    }

    /// The work of both sides.
    pub(super) fn total_work(&self) -> usize {
        self.from_start.work + self.from_goal.work
    }

    /// Lets a new stage prove itself: the rival waits until the search from the goal has done this much.
    pub(super) fn extend_head_start(&mut self, work: usize) {
        (self.head_start, self.rivals_share) = (self.head_start.max(HEAD_START + work), SHARE);
    }

    /// Tells that the search from the goal is one of `count` that cover much the same ground.
    pub(super) fn expect_repeats(&mut self, count: usize) {
        self.repeats = count.max(1);
    }

    /// Tells that the search from the goal has gone so far out of its way that there may be no path.
    pub(super) fn doubt_path(&mut self) {
        self.rivals_share = SHARE_IN_DOUBT;
    }

    /// Lets the rival take a few cells, which settles a start that is walled in tightly.
    #[inline]
    pub(super) fn let_rival_look_round(&mut self) -> Result<(), Halt> {
        if self.from_start.work == 0 { self.take_turn(2) } else { Ok(()) }
    }

    /// Books the work and the cells that the search from the goal has added, and the steps that it
    /// has proven. Then gives the rival the turns that are due to it.
    #[inline]
    pub(super) fn pace(&mut self, added: Progress) -> Result<(), Halt> {
        let Progress { work, cells, .. } = self.from_goal;
        self.from_goal = Progress { work: work + added.work, cells: cells + added.cells, ..added };
        while self.from_goal.work > self.head_start && self.is_rivals_turn() {
            self.take_turn(TURN.max(self.from_start.work / 8))?;
        }
        Ok(())
    }

    /// Gives the rival its share of `work`, which the search from the goal does without a pause.
    #[inline]
    pub(super) fn give_share(&mut self, work: usize) -> Result<(), Halt> {
        if work > 4 * HEAD_START { self.take_turn(work / SHARE) } else { Ok(()) }
    }

    /// Lets the rival, which must have room enough, run to its end.
    pub(super) fn concede(&mut self) -> Result<(), Halt> {
        self.take_turn(usize::MAX)
    }

    #[inline]
    fn is_rivals_turn(&self) -> bool {
        let (start, goal) = (self.from_start, self.from_goal);
        let same_cells = goal.cells.saturating_mul(self.per_cell) / self.repeats;
        let to_catch_up =
            goal.steps.saturating_sub(start.steps).saturating_mul(STAKE * self.per_step);
        let earned = self.head_start + start.work / SHARE + same_cells.min(to_catch_up) / 16;
        self.rival.is_some() && (start.work < goal.work / self.rivals_share || goal.work > earned)
    }

    fn take_turn(&mut self, work: usize) -> Result<(), Halt> {
        let (Some(rival), before) = (&mut self.rival, self.from_start) else { return Ok(()) };
        let Some(after) = rival.run_until(before.work.saturating_add(work))? else {
            self.rival = None;
            return Ok(());
        };
        let sixteenths = (after.work - before.work).saturating_mul(16);
        self.per_cell = sixteenths / (after.cells - before.cells).max(1);
        self.per_step = sixteenths / (after.steps - before.steps).max(1);
        self.from_start = after;
        Ok(())
    }
}
