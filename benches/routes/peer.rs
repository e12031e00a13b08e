//! The `pathfinding` crate on a padded grid, with a cell's index as its node.

use mazewright::{Grid, Pos};
use pathfinding::prelude::{astar, dijkstra_all};

/// The router's default steps with eight neighbours.
const STRAIGHT: i64 = 13_860;
const DIAGONAL: i64 = 19_601;

pub struct Pathfinding {
    width: u32,
    /// A wall costs 0.
    costs: Vec<u8>,
}

impl Pathfinding {
    pub fn new(grid: &Grid<u8>) -> Self {
        let width = grid.size().cols + 2;
        let mut costs = vec![0; width * (grid.size().rows + 2)];
        for (padded, row) in costs[width + 1..].chunks_mut(width).zip(grid.rows()) {
            padded[..row.len()].copy_from_slice(row);
        }
        Self { width: width as u32, costs }
    }

    fn node(&self, pos: Pos) -> u32 {
        (pos.row as u32 + 1) * self.width + pos.col as u32 + 1
    }

    fn cost(&self, node: u32) -> i64 {
        self.costs[node as usize].into()
    }

    /// The longer and the shorter side of the rectangle between two nodes.
    fn sides(&self, one: u32, other: u32) -> (i64, i64) {
        let rows = (one / self.width).abs_diff(other / self.width);
        let cols = (one % self.width).abs_diff(other % self.width);
        (rows.max(cols).into(), rows.min(cols).into())
    }

    fn beside(&self, node: u32) -> impl Iterator<Item = (u32, i64)> + use<'_> {
        let sides = [node + 1, node + self.width, node - 1, node - self.width];
        sides.into_iter().map(|next| (next, self.cost(next))).filter(|&(_, cost)| cost != 0)
    }

    pub fn four(&self, start: Pos, goal: Pos) -> Option<i64> {
        let goal = self.node(goal);
        let estimate = |&node: &u32| {
            let (longer, shorter) = self.sides(node, goal);
            longer + shorter
        };
        Some(astar(&self.node(start), |&node| self.beside(node), estimate, |&node| node == goal)?.1)
    }

    pub fn eight(&self, start: Pos, goal: Pos) -> Option<i64> {
        let (goal, width) = (self.node(goal), self.width);
        let steps = |&node: &u32| {
            let (right, down, left, up) = (node + 1, node + width, node - 1, node - width);
            let corners = [(right, down), (left, down), (left, up), (right, up)].into_iter();
            let uncut =
                corners.filter(|&(one, other)| self.cost(one) != 0 && self.cost(other) != 0);
            let diagonals = uncut.map(move |(one, other)| one + other - node);
            let diagonals = diagonals.map(|next| (next, self.cost(next) * DIAGONAL));
            let straights = self.beside(node).map(|(next, cost)| (next, cost * STRAIGHT));
            straights.chain(diagonals.filter(|&(_, cost)| cost != 0))
        };
        let estimate = |&node: &u32| {
            let (longer, shorter) = self.sides(node, goal);
            (longer - shorter) * STRAIGHT + shorter * DIAGONAL
        };
        Some(astar(&self.node(start), steps, estimate, |&node| node == goal)?.1)
    }

    /// Four neighbours, where a node is a cell and the step that entered it.
    pub fn turning(&self, start: Pos, goal: Pos, turn: i64) -> Option<i64> {
        let goal = self.node(goal);
        let steps = |&(node, last): &(u32, u32)| {
            self.beside(node).map(move |(next, cost)| {
                let step = next.wrapping_sub(node);
                ((next, step), if last == 0 || last == step { cost } else { cost + turn })
            })
        };
        let estimate = |&(node, _): &(u32, u32)| {
            let (longer, shorter) = self.sides(node, goal);
            longer + shorter
        };
        Some(astar(&(self.node(start), 0), steps, estimate, |&(node, _)| node == goal)?.1)
    }

    /// Makes the whole field with four neighbours, and returns its cost at `goal`.
    pub fn field(&self, start: Pos, goal: Pos) -> Option<i64> {
        Some(dijkstra_all(&self.node(start), |&node| self.beside(node)).get(&self.node(goal))?.1)
    }
}
