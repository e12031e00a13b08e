//! The length of the shortest path round each cell of a shortest path, for all its cells at once.
//!
//! This is the method of Nardelli, Proietti and Widmayer, "Finding the most vital node of a shortest
//! path" (2003). Number the cells of the path from 0. Every other cell has a shortest way from the
//! start that follows the path for a while and then leaves it for good. Call the earliest number at
//! which it can leave the cell's *exit*. A cell of the path is its own exit.
//!
//! ```text
//!          . . . u v . . .          u has exit a, and v has exit b
//!          .             .
//!    S . . a . . . i . . b . . C
//! ```
//!
//! Now close cell `i` of the path. A cell with an exit before `i` keeps its distance from the start.
//! A cell with an exit after `i` keeps its distance from the goal, since it gains nothing by going
//! back past its exit. The new path must at some time first step from a cell `u` to a cell `v` with
//! an exit after `i`, and there are two cases:
//!
//! 1. `u` has an exit before `i`. The length is `from_start(u) + 1 + from_goal(v)`, and the same
//!    for every `i` between the two exits, so one range update serves them all.
//! 2. `u` has exit `i` itself. Its new distance from the start comes from a second search, which
//!    enters the cells with exit `i` from those with earlier exits. No cell has two exits, so the
//!    searches for all `i` run as one, and visit each cell once.
//!
//! The same holds on any [`Graph`], with its nodes for cells. The way round a link of the path is
//! always of the first kind.

use std::hint::select_unpredictable;

use super::graph::{Buckets, Graph, Link};
use super::padded::{BATCH, FAR, Meter, filled};
use super::queue::Queue;
use crate::error::Error;
use crate::memory::TryPush;

/// The exit of a node that the first search has not met.
const UNSEEN: u32 = FAR;
/// Added to an exit once the second search has visited the node.
const VISITED: u32 = 1 << 31;

/// A graph that has a path, with every node's distance from both of its ends.
pub(crate) struct Distances<'a, G> {
    pub graph: &'a G,
    pub goal: u32,
    pub from_start: &'a [u32],
    pub from_goal: &'a [u32],
}

/// The result of [`measure`](Self::measure), and its buffers.
pub(crate) struct ReplacementPaths {
    /// The nodes of a shortest path from the start, each with the side of its link back.
    path: Vec<(u32, u8)>,
    /// The length round each node of the path (slot `2 * i`) and the link after it (`2 * i + 1`).
    lengths: RangeMinima,
    exits: Vec<u32>,
    /// The first search's queue. Its history is the nodes that have an exit.
    queue: Queue<u32>,
    /// The distances and nodes at which the second search enters the nodes of each exit.
    entries: Vec<(u32, u32)>,
    buckets: Buckets,
}

impl ReplacementPaths {
    /// Room for a graph of so many `nodes`.
    pub fn new<M: Meter>(nodes: usize, meter: &mut M) -> Result<Self, M::Error> {
        Ok(Self {
            path: Vec::new(),
            lengths: RangeMinima::default(),
            exits: filled(nodes, UNSEEN, meter)?,
            queue: Queue::default(),
            entries: Vec::new(),
            buckets: Buckets::new()?,
        })
    }

    /// Each node of the path, with the steps from start to goal once it has closed, or [`FAR`].
    pub fn without_nodes(&self) -> impl Iterator<Item = (u32, u32)> {
        let lengths = self.lengths.slots().iter().step_by(2);
        self.path.iter().zip(lengths).map(|(&(node, _), &steps)| (node, steps))
    }

    /// Each link of the path, as a node and a side, with the steps once it has closed.
    pub fn without_links(&self) -> impl Iterator<Item = (u32, usize, u32)> {
        let lengths = self.lengths.slots().iter().skip(1).step_by(2);
        self.path[1..].iter().zip(lengths).map(|(&(node, side), &steps)| (node, side.into(), steps))
    }

    /// Finds a shortest path and the lengths round its parts. A length past `limit` only tells that
    /// the true one is past it too, so a low limit keeps the search near the path.
    pub fn measure<G: Graph, M: Meter>(
        &mut self,
        distances: Distances<'_, G>,
        limit: u32,
        meter: &mut M,
    ) -> Result<(), M::Error> {
        for nodes in self.queue.history().chunks(BATCH) {
            meter.spend(nodes.len() / 8)?;
            nodes.iter().for_each(|&node| self.exits[node as usize] = UNSEEN);
        }
        self.path.clear();
        self.queue.clear();
        self.entries.clear();

        self.trace(&distances, meter)?;
        self.lengths.reset(2 * self.path.len() - 1)?;
        for exit in 0..self.path.len() {
            self.search_from_exit(exit as u32, &distances, limit, meter)?;
        }
        self.lengths.settle();
        self.search_behind_exits(&distances, limit, meter)
    }

    fn trace<G: Graph, M: Meter>(
        &mut self,
        &Distances { graph, goal, from_start, .. }: &Distances<'_, G>,
        meter: &mut M,
    ) -> Result<(), M::Error> {
        debug_assert!(from_start[goal as usize] < FAR);
        let mut next = Some(goal);
        while let Some(node) = next {
            meter.spend(1)?;
            let leads_back = |&(_, Link { to, steps }): &(u8, Link)| {
                graph.is_open(to) && from_start[to as usize] + steps == from_start[node as usize]
            };
            let back = (0..).zip(graph.links(node)).find(leads_back);
            self.path.try_push((node, back.map_or(0, |(side, _)| side)))?;
            next = back.map(|(_, link)| link.to);
        }
        self.path.reverse();
        (0..).zip(&self.path).for_each(|(exit, &(node, _))| self.exits[node as usize] = exit);
        Ok(())
    }

    /// The first search. It gives `exit` to the nodes that have no earlier one, as far as they lie
    /// on a walk within `limit`, and settles case 1 for the links into them.
    #[inline]
    fn search_from_exit<G: Graph, M: Meter>(
        &mut self,
        exit: u32,
        &Distances { graph, from_start, from_goal, .. }: &Distances<'_, G>,
        limit: u32,
        meter: &mut M,
    ) -> Result<(), M::Error> {
        let Self { path, exits, queue, entries, lengths, .. } = self;
        let (exits, (root, back)) = (&mut exits[..], path[exit as usize]);
        queue.push_if(root, true)?;
        while queue.peek().is_some() {
            entries.try_reserve(4 * BATCH).map_err(Error::from)?;
            let visited = queue.expand(BATCH, |node, queue| {
                let (before, after) = (from_start[node as usize], from_goal[node as usize]);
                if before + after > limit {
                    return;
                }
                for (side, &Link { to, steps }) in graph.links(node).iter().enumerate() {
                    let (known, theirs) = (exits[to as usize], from_start[to as usize]);
                    let is_child =
                        (known == UNSEEN) & graph.is_open(to) & (theirs == before + steps);
                    exits[to as usize] = select_unpredictable(is_child, exit, known);
                    queue.push_if(to, is_child);
                    if known < exit && (node, side) != (root, back.into()) {
                        lengths.lower(2 * known + 1, 2 * exit, theirs + steps + after);
                        if node != root {
                            entries.push((theirs + steps, node));
                        }
                    }
                }
            })?;
            meter.spend(visited)?;
        }
        Ok(())
    }

    /// The second search, which settles case 2.
    fn search_behind_exits<G: Graph, M: Meter>(
        &mut self,
        &Distances { graph, from_goal, .. }: &Distances<'_, G>,
        limit: u32,
        meter: &mut M,
    ) -> Result<(), M::Error> {
        let Self { path, exits, entries, buckets, .. } = self;
        let lengths = self.lengths.slots_mut();
        // A node is worth a visit only once, and only if it could improve on the length known.
        let is_useful = |node: u32, steps: u32, exit: u32, lengths: &[u32]| {
            let at_best = steps + from_goal[node as usize];
            exit < FAR && at_best <= limit && at_best < lengths[2 * exit as usize]
        };
        meter.spend(entries.len())?;
        entries.retain(|&(steps, node)| is_useful(node, steps, exits[node as usize], lengths));
        entries.sort_unstable();
        let mut entries = entries.iter().peekable();
        buckets.clear();
        loop {
            while let Some(&(steps, node)) = entries.next_if(|entry| buckets.reaches(entry.0)) {
                buckets.push(node, steps)?;
            }
            let Some((node, steps)) = buckets.pop() else { return Ok(()) };
            meter.spend(1)?;
            let exit = exits[node as usize];
            if !is_useful(node, steps, exit, lengths) {
                continue;
            }
            exits[node as usize] += VISITED;
            for link in graph.links(node) {
                let (other, steps) = (exits[link.to as usize], steps + link.steps);
                if other == exit && link.to != path[exit as usize].0 {
                    buckets.push(link.to, steps)?;
                } else if (exit + 1..FAR).contains(&(other & !VISITED)) {
                    let length = &mut lengths[2 * exit as usize];
                    *length = (steps + from_goal[link.to as usize]).min(*length);
                }
            }
        }
    }
}

/// Slots that start at [`FAR`] and are lowered a range at a time: a segment tree.
#[derive(Default)]
struct RangeMinima {
    /// Node `n` covers nodes `2 * n` and `2 * n + 1`. The second half are the slots.
    nodes: Vec<u32>,
}

impl RangeMinima {
    fn reset(&mut self, slots: usize) -> Result<(), Error> {
        self.nodes.clear();
        self.nodes.try_reserve(2 * slots)?;
        self.nodes.resize(2 * slots, FAR);
        Ok(())
    }

    /// Lowers the slots `from..to` to `value` at most.
    fn lower(&mut self, from: u32, to: u32, value: u32) {
        let slots = self.nodes.len() / 2;
        let (mut from, mut to) = (from as usize + slots, to as usize + slots);
        while from < to {
            for node in [from, to - 1] {
                self.nodes[node] = self.nodes[node].min(value);
            }
            (from, to) = (from.div_ceil(2), to / 2);
        }
    }

    /// Hands every value down to the slots.
    fn settle(&mut self) {
        for node in 2..self.nodes.len() {
            self.nodes[node] = self.nodes[node].min(self.nodes[node / 2]);
        }
    }

    fn slots(&self) -> &[u32] {
        &self.nodes[self.nodes.len() / 2..]
    }

    fn slots_mut(&mut self) -> &mut [u32] {
        let slots = self.nodes.len() / 2;
        &mut self.nodes[slots..]
    }
}
