//! Other crates, each set up the fastest way that we found.

use grid_pathfinding::PathingGrid;
use grid_util::grid::ValueGrid;
use grid_util::point::Point;
use mazewright::{Pos, Size};
use pathfinding::prelude::{astar, bfs};

/// `pathfinding` on a padded grid, with a cell's index as its node.
pub struct Pathfinding {
    width: u32,
    floor: Vec<bool>,
}

impl Pathfinding {
    pub fn new(bytes: &[u8], size: Size) -> Self {
        let width = size.cols + 2;
        let mut floor = vec![false; width * (size.rows + 2)];
        for (padded, row) in floor[width + 1..].chunks_mut(width).zip(bytes.chunks(size.cols)) {
            padded.iter_mut().zip(row).for_each(|(cell, &byte)| *cell = byte != b'x');
        }
        Self { width: width as u32, floor }
    }

    fn node(&self, pos: Pos) -> u32 {
        (pos.row as u32 + 1) * self.width + pos.col as u32 + 1
    }

    fn beside(&self, node: u32) -> impl Iterator<Item = u32> + use<'_> {
        [node + 1, node + self.width, node - 1, node - self.width]
            .into_iter()
            .filter(|&next| self.floor[next as usize])
    }

    pub fn bfs(&self, start: Pos, goal: Pos) -> Option<usize> {
        let goal = self.node(goal);
        bfs(&self.node(start), |&node| self.beside(node), |&node| node == goal)
            .map(|path| path.len() - 1)
    }

    pub fn astar(&self, start: Pos, goal: Pos) -> Option<usize> {
        let goal = self.node(goal);
        let (row, col) = (goal / self.width, goal % self.width);
        let estimate =
            |node: &u32| (node / self.width).abs_diff(row) + (node % self.width).abs_diff(col);
        let steps = |&node: &u32| self.beside(node).map(|next| (next, 1));
        astar(&self.node(start), steps, estimate, |&node| node == goal)
            .map(|(path, _)| path.len() - 1)
    }
}

/// `grid_pathfinding` in 4-neighbour mode, with its jump points and components worked out ahead.
pub struct JumpPoints(PathingGrid);

impl JumpPoints {
    pub fn new(bytes: &[u8], size: Size, improved_pruning: bool) -> Self {
        let mut grid = PathingGrid::new(size.cols, size.rows, false);
        grid.allow_diagonal_move = false;
        grid.improved_pruning = improved_pruning;
        for (pos, &byte) in size.positions().zip(bytes) {
            grid.set(pos.col as i32, pos.row as i32, byte == b'x');
        }
        grid.initialize();
        grid.generate_components();
        Self(grid)
    }

    pub fn search(&self, start: Pos, goal: Pos) -> Option<usize> {
        let point = |pos: Pos| Point::new(pos.col as i32, pos.row as i32);
        self.0.get_path_single_goal(point(start), point(goal), false).map(|path| path.len() - 1)
    }
}
