//! A room as a graph whose nodes are a cell and the direction in which the beam entered it.

use super::Laser;
use crate::grid::{Frame, Point};
use crate::problems::dijkstra::Graph;

pub(super) struct Beam {
    frame: Frame,
    walls: Vec<bool>,
    pub sources: [usize; 4],
    target: usize,
}

impl Beam {
    pub fn new(room: &Laser) -> Self {
        let frame = room.walls.frame();
        let [source, target] = room.ends.map(|end| frame.index(end));
        let sources = std::array::from_fn(|direction| 4 * source + direction);
        Self { frame, walls: room.walls.framed(true, |wall| wall), sources, target }
    }

    #[inline]
    pub fn is_target(&self, state: usize) -> bool {
        state / 4 == self.target
    }

    /// The target's entries among `distances`.
    pub fn at_target<'a>(&self, distances: &'a [u32]) -> &'a [u32] {
        &distances[4 * self.target..][..4]
    }

    pub fn place(&self, state: usize) -> Point {
        self.frame.point(state / 4)
    }
}

impl Graph for Beam {
    fn node_count(&self) -> usize {
        4 * self.frame.len
    }

    fn max_step(&self) -> u32 {
        1
    }

    #[inline]
    fn for_each_edge(&self, from: usize, mut visit: impl FnMut(usize, u32)) {
        let heading = from % 4;
        for (direction, next) in self.frame.neighbours(from / 4).into_iter().enumerate() {
            if direction != heading ^ 2 && !self.walls[next] {
                visit(4 * next + direction, (direction != heading).into());
            }
        }
    }
}
