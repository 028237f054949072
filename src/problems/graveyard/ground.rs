//! A yard as a graph with no edge list: a framed grid that says what each cell holds.

use super::{ENTRANCE, Fate, Yard};
use crate::grid::Frame;

/// Far above any time, and safe to add to.
pub(super) const UNREACHED: i64 = i64::MAX / 4;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Blocked,
    Grass,
    Exit,
    Hole { to: u32, time: i16 },
}

pub(super) struct Ground {
    pub frame: Frame,
    pub entrance: usize,
    pub exit: usize,
    cells: Vec<Cell>,
}

impl Ground {
    pub fn new(yard: &Yard) -> Self {
        let frame = Frame::around(yard.width, yard.height);
        let (entrance, exit) = (frame.index(ENTRANCE), frame.index(yard.exit()));
        let mut cells = vec![Cell::Blocked; frame.len];
        for row in cells[entrance..].chunks_mut(frame.stride).take(yard.height) {
            row[..yard.width].fill(Cell::Grass);
        }
        for &stone in &yard.stones {
            cells[frame.index(stone)] = Cell::Blocked;
        }
        for hole in &yard.holes {
            let (to, time) = (frame.index(hole.to) as u32, hole.time as i16);
            cells[frame.index(hole.from)] = Cell::Hole { to, time };
        }
        cells[exit] = Cell::Exit;
        Self { frame, entrance, exit, cells }
    }

    #[inline]
    pub fn for_each_edge(&self, from: usize, mut visit: impl FnMut(usize, i64)) {
        match self.cells[from] {
            Cell::Grass => {
                for next in self.frame.neighbours(from) {
                    if !matches!(self.cells[next], Cell::Blocked) {
                        visit(next, 1);
                    }
                }
            }
            Cell::Hole { to, time } => visit(to as usize, time.into()),
            Cell::Blocked | Cell::Exit => {}
        }
    }

    /// Times before the search: 0 at the entrance.
    pub fn first_times(&self) -> Vec<i64> {
        let mut times = vec![UNREACHED; self.frame.len];
        times[self.entrance] = 0;
        times
    }
}

/// The fate of a yard with no negative cycle.
pub(super) fn fate_at(exit_time: i64) -> Fate {
    if exit_time == UNREACHED { Fate::Impossible } else { Fate::Time(exit_time) }
}
