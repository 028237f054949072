//! The two references for `laser`.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Laser;
use crate::grid::DIRECTIONS;
use crate::problems::TooSlow;
use crate::problems::solver::{Budget, Meter};

pub(super) fn textbook<const COUNT: bool>(
    room: &Laser,
    meter: &mut Meter<COUNT>,
) -> Result<u32, TooSlow> {
    let (walls, [source, target]) = (&room.walls, room.ends);
    let mut best = walls.map(|_| [u32::MAX; 4]);
    let mut heap = BinaryHeap::new();
    best[source] = [0; 4];
    for heading in 0..4 {
        heap.push(Reverse((0, (4 * walls.index_of(source) + heading) as u32)));
        meter.push();
    }
    while let Some(Reverse((mirrors, state))) = heap.pop() {
        meter.pop();
        let (at, heading) = (walls.point_of(state as usize / 4), state as usize % 4);
        if at == target {
            return Ok(mirrors);
        }
        if mirrors > best[at][heading] {
            continue;
        }
        for direction in [heading, (heading + 1) % 4, (heading + 3) % 4] {
            let Some(next) = walls.step(at, DIRECTIONS[direction]).filter(|&to| !walls[to]) else {
                continue;
            };
            meter.relax();
            let through = mirrors + u32::from(direction != heading);
            if through < best[next][direction] {
                best[next][direction] = through;
                heap.push(Reverse((through, (4 * walls.index_of(next) + direction) as u32)));
                meter.push();
            }
        }
    }
    unreachable!("reading a room checks its path")
}

/// With one more mirror, the beam reaches whatever can be seen from a cell that it reached.
pub(super) fn naive(room: &Laser, budget: &mut Budget) -> Result<u32, TooSlow> {
    let (walls, [source, target]) = (&room.walls, room.ends);
    let mut reached = walls.map(|_| false);
    reached[source] = true;
    for mirrors in 0..walls.cells().len() as u32 {
        budget.spend(2 * walls.cells().len())?;
        let before = reached.clone();
        for from in walls.points().filter(|&at| before[at]) {
            for direction in DIRECTIONS {
                let onward = |&at: &_| walls.step(at, direction).filter(|&to| !walls[to]);
                for at in std::iter::successors(Some(from), onward) {
                    budget.spend(2)?;
                    reached[at] = true;
                }
            }
        }
        if reached[target] {
            return Ok(mirrors);
        }
    }
    unreachable!("reading a room checks its path")
}
