//! The flood's inner loop: from one word along its strip, for as long as free steps lead on.

use std::mem::take;

use super::{Flood, Seeds};
use crate::grid::layout::WORD;
use crate::search::route::heading::{Heading, Inwards, Leftwards, Rightwards};
use crate::search::route::list::List;
use crate::search::route::{Query, scratch::Sheet};

/// What a sweep touches, apart from the flood so that it stays in registers.
struct Sweeper<'a, 'list> {
    floor: &'a [u64],
    this_level: &'a mut [u64],
    last_level: &'a [u64],
    edges: u64,
    waiting: &'a [Seeds],
    at_edge: &'a mut List<'list, Seeds>,
    next: List<'list, Seeds>,
}

impl Flood<'_> {
    /// Sweeps from each entry of `current`.
    #[inline(always)]
    pub(super) fn sweep_current(&mut self, sheet: &mut Sheet<'_>) {
        let [even, odd] = &mut sheet.marks;
        let (this_level, last_level) =
            if self.level.is_multiple_of(2) { (even, odd) } else { (odd, even) };
        let Query { size, floor, target, .. } = self.query;
        let mut sweeper = Sweeper {
            floor,
            this_level: &mut this_level[..floor.len()],
            last_level: &last_level[..floor.len()],
            edges: size.strip_edges(),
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
    /// The floor in `word` that no level has reached.
    #[inline(always)]
    fn open(&self, word: u32) -> u64 {
        self.floor[word as usize]
            & !(self.this_level[word as usize] | self.last_level[word as usize])
    }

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
    fn sweep<const STEP: i32>(&mut self, heading: impl Heading, seeds: Seeds) {
        let Seeds { bits, mut word, stop } = seeds;
        let mut open_here = self.open(word);
        let mut inflow = bits & open_here;
        // What is still open in the word behind, and where that word's own run retreats to.
        let mut open_behind = self.open(word.wrapping_add_signed(-STEP));
        let mut retreat = 0;
        loop {
            let run = heading.fill(inflow, open_here);
            self.this_level[word as usize] |= run;
            self.next.offer((run | retreat) & open_behind, word.wrapping_add_signed(-STEP), stop);
            (open_behind, retreat) = (open_here ^ run, heading.retreat(run));
            if run & self.edges != 0 {
                self.at_edge.push(Seeds { bits: run, word, stop });
            }
            let ahead = word.wrapping_add_signed(STEP);
            open_here = self.open(ahead);
            if word == stop {
                self.next.offer(run & open_here, ahead, stop);
                break;
            }
            inflow = run;
            if let [on_the_way, rest @ ..] = self.waiting
                && on_the_way.word == ahead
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
