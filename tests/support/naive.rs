//! The textbook breadth-first search that the library must agree with.

use std::collections::VecDeque;

use mazewright::{Grid, Map, Pos};

/// The floor beside `pos`: right, down, left, up.
pub fn beside(map: &Map, Pos { row, col }: Pos) -> impl Iterator<Item = Pos> {
    [(row, col + 1), (row + 1, col), (row, col.wrapping_sub(1)), (row.wrapping_sub(1), col)]
        .into_iter()
        .map(|(row, col)| Pos { row, col })
        .filter(|&next| map.is_floor(next))
}

/// The steps from each cell to the nearest source.
pub fn distances(map: &Map, sources: &[Pos]) -> Grid<Option<usize>> {
    let mut steps = Grid::filled(map.size(), None).unwrap();
    let mut queue: VecDeque<_> =
        sources.iter().filter(|&&pos| map.is_floor(pos)).map(|&pos| (pos, 0)).collect();
    while let Some((pos, distance)) = queue.pop_front() {
        if steps[pos].is_none() {
            steps[pos] = Some(distance);
            queue.extend(beside(map, pos).map(|next| (next, distance + 1)));
        }
    }
    steps
}

/// The steps of a shortest path.
pub fn distance(map: &Map, start: Pos, goal: Pos) -> Option<usize> {
    distances(map, &[goal])[start]
}

/// The cells of the canonical path from `start` to the nearest of `goals`.
pub fn path(map: &Map, start: Pos, goals: &[Pos]) -> Option<Vec<Pos>> {
    let steps = distances(map, goals);
    let mut cells = vec![start];
    for left in (0..steps[start]?).rev() {
        let here = cells[cells.len() - 1];
        cells.push(beside(map, here).find(|&next| steps[next] == Some(left)).unwrap());
    }
    Some(cells)
}
