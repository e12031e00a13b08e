//! The flood's inner loop: from one word along its strip, for as long as free steps lead on.

use std::mem::take;

use super::{Flood, Seeds, open};
use crate::grid::layout::{LEFTMOST, RIGHTMOST, WORD};
use crate::search::route::heading::{Heading, Inwards, Leftwards, Rightwards};
use crate::search::route::list::List;
use crate::search::route::{Marks, Query};

/// What a sweep touches, apart from the flood so that it stays in registers.
struct Sweeper<'a, 'list> {
    floor: &'a [u64],
    marks: &'a mut [Marks],
    parity: usize,
    /// The columns that have another strip beside them, in some strip.
    edges: u64,
    waiting: &'a [Seeds],
    at_edge: &'a mut List<'list, Seeds>,
    next: List<'list, Seeds>,
}

impl Flood<'_> {
    /// Sweeps from each entry of `current`.
    #[inline(always)]
    pub(super) fn sweep_current(&mut self, marks: &mut [Marks]) {
        let Query { size, floor, target, .. } = self.query;
        let mut sweeper = Sweeper {
            floor,
            marks: &mut marks[..floor.len()],
            parity: self.level % 2,
            edges: if size.strips() > 1 { LEFTMOST | RIGHTMOST } else { 0 },
            waiting: self.current.items(),
            at_edge: &mut self.at_edge,
            next: take(&mut self.next),
        };
        let target_word = size.word(target) as u32;
        let first_leftwards = target_word + u32::from(target.col % WORD != 0);
        while let Some(seeds) = sweeper.waiting.first() {
            if seeds.stop >= first_leftwards {
                sweeper.sweep_while(Leftwards, |stop| stop >= first_leftwards);
            } else if seeds.stop < target_word {
                sweeper.sweep_while(Rightwards, |stop| stop < target_word);
            } else {
                sweeper.sweep_while(Inwards::to(target.col), |stop| stop == target_word);
            }
        }
        self.next = sweeper.next;
    }
}

impl Sweeper<'_, '_> {
    #[inline(always)]
    fn sweep_while(&mut self, heading: impl Heading, applies: impl Fn(u32) -> bool) {
        while let [seeds, rest @ ..] = self.waiting
            && applies(seeds.stop)
        {
            self.waiting = rest;
            if seeds.word < seeds.stop {
                self.sweep::<1>(heading, *seeds);
            } else {
                self.sweep::<-1>(heading, *seeds);
            }
        }
    }

    /// Fills the word of `seeds`, then the words after it towards the target's row, until nothing
    /// flows on. Waiting entries that lie on the way are taken along.
    #[inline(always)]
    fn sweep<const STEP: isize>(&mut self, heading: impl Heading, seeds: Seeds) {
        let (mut word, stop) = (seeds.word as usize, seeds.stop as usize);
        let mut open_here = open(self.floor, self.marks, word);
        let mut inflow = seeds.bits & open_here;
        // What is still open in the word behind, and where that word's own run retreats to.
        let mut open_behind = open(self.floor, self.marks, word.wrapping_add_signed(-STEP));
        let mut retreat = 0;
        loop {
            let run = heading.fill(inflow, open_here);
            self.marks[word][self.parity % 2] |= run;
            self.next.offer((run | retreat) & open_behind, word.wrapping_add_signed(-STEP), stop);
            (open_behind, retreat) = (open_here ^ run, heading.retreat(run));
            if run & self.edges != 0 {
                self.at_edge.offer(run, word, stop);
            }
            let ahead = word.wrapping_add_signed(STEP);
            open_here = open(self.floor, self.marks, ahead);
            if word == stop {
                self.next.offer(run & open_here, ahead, stop);
                break;
            }
            inflow = run;
            if let [on_the_way, rest @ ..] = self.waiting
                && on_the_way.word as usize == ahead
            {
                inflow |= on_the_way.bits;
                self.waiting = rest;
            }
            inflow &= open_here;
            if inflow == 0 {
                break;
            }
            word = ahead;
        }
        self.next.offer(retreat & open_behind, word, stop);
    }
}
