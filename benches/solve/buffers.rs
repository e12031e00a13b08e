//! The whole job of `solve_maze`: read the bytes, search, mark the path.

use mazewright::{Pos, Size, course};

use crate::families::Family;
use crate::fixtures::Rng;
use crate::flat_bfs::FlatBfs;
use crate::peers::Pathfinding;
use crate::support::{geometric_mean, race, seconds};

/// About four million cells of one family, so that small mazes cannot be learnt by heart.
struct Batch {
    size: Size,
    bytes: Vec<u8>,
}

impl Batch {
    fn new(family: &Family, side: usize) -> Self {
        let (size, mut rng) = (Size::new(side, side), Rng::new(1));
        let mazes =
            (0..(1_usize << 22).div_ceil(size.area())).map(|_| family.buffer(&mut rng, side));
        Self { size, bytes: mazes.collect::<Vec<_>>().concat() }
    }

    /// The seconds a maze that `solve` takes on a fresh copy, which it leaves in `copy`.
    fn time<T>(&self, copy: &mut Vec<u8>, mut solve: impl FnMut(&mut [u8]) -> T) -> f64 {
        copy.clone_from(&self.bytes);
        let all = || {
            copy.chunks_mut(self.size.area())
                .for_each(|maze| drop(std::hint::black_box(solve(maze))))
        };
        seconds(all) * self.size.area() as f64 / self.bytes.len() as f64
    }

    fn time_ours(&self, copy: &mut Vec<u8>) -> f64 {
        self.time(copy, |maze| course::solve(maze, self.size).unwrap())
    }

    /// The limit for any solver, which has to look at each byte.
    fn time_read(&self, copy: &mut Vec<u8>) -> f64 {
        self.time(copy, |maze| maze.iter().fold(0, |any, byte| any | byte))
    }
}

pub fn compare(families: &[Family], side: usize) {
    println!(
        "\n{side} x {side}: times faster than each peer, and times slower than one plain read"
    );
    println!(
        "{:14}{:>12}{:>10}{:>17}{:>16}{:>12}",
        "", "ours, us", "flat BFS", "pathfinding BFS", "pathfinding A*", "plain read"
    );
    let (start, goal) = (Pos::new(0, 0), Pos::new(side - 1, side - 1));
    let mut table = [const { Vec::new() }; 4];
    for family in families {
        let batch = Batch::new(family, side);
        let [mut by_us, mut by_flat, mut spare] = [const { Vec::new() }; 3];
        let flat_bfs = |maze: &mut [u8]| {
            FlatBfs::new(maze, batch.size)
                .walk(start, goal, |pos| maze[pos.row * side + pos.col] = b'*')
        };
        let [ours, flat, read] = race(
            7,
            [
                &mut || batch.time_ours(&mut by_us),
                &mut || batch.time(&mut by_flat, flat_bfs),
                &mut || batch.time_read(&mut spare),
            ],
        );
        assert!(by_us == by_flat, "{}: another path than the baseline's", family.name);
        // This peer is timed without marking its path, and only its lengths are compared.
        let steps: Vec<_> = by_us
            .chunks_mut(side * side)
            .map(|maze| course::solve(maze, batch.size).unwrap())
            .collect();
        let [bfs, astar] = [Pathfinding::bfs, Pathfinding::astar].map(|search| {
            let [best] = race(
                2,
                [&mut || {
                    let mut steps = steps.iter();
                    batch.time(&mut spare, |maze| {
                        assert_eq!(
                            Some(&search(&Pathfinding::new(maze, batch.size), start, goal)),
                            steps.next()
                        )
                    })
                }],
            );
            best
        });
        let ratios = [flat / ours, bfs / ours, astar / ours, ours / read];
        print_row(family.name, &format!("{:.2}", ours * 1e6), ratios);
        table.iter_mut().zip(ratios).for_each(|(column, ratio)| column.push(ratio));
    }
    print_row("geometric mean", "", table.map(|column| geometric_mean(&column)));
}

fn print_row(name: &str, time: &str, [flat, bfs, astar, read]: [f64; 4]) {
    println!("{name:14}{time:>12}{flat:>10.1}{bfs:>17.1}{astar:>16.1}{read:>12.1}");
}

pub fn scaling(families: &[Family], side: usize) {
    println!("\n{side} x {side}: time a cell, against that at 1024 and against one plain read");
    println!("{:14}{:>12}{:>10}{:>12}", "", "ours, ms", "at 1024", "plain read");
    for family in families {
        let (small, large) = (Batch::new(family, 1024), Batch::new(family, side));
        let [mut one, mut two, mut three] = [const { Vec::new() }; 3];
        let [at_1024, ours, read] = race(
            5,
            [&mut || small.time_ours(&mut one), &mut || large.time_ours(&mut two), &mut || {
                large.time_read(&mut three)
            }],
        );
        let growth = ours / at_1024 * small.size.area() as f64 / large.size.area() as f64;
        println!("{:14}{:>12.1}{growth:>10.1}{:>12.1}", family.name, ours * 1e3, ours / read);
    }
}
