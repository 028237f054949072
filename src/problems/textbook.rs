//! The heap Dijkstra that a good contestant writes for `toll` and `maze`.
//! It is a reference, so it shares no search code with the solvers that it checks.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::solver::Meter;
use crate::grid::{DIRECTIONS, Grid, Point};

/// Distances from `source` when a step costs what the cell it lands on does.
/// With a `target`, the search stops there.
pub(super) fn distances<T: Copy + Into<u32>, const COUNT: bool>(
    costs: &Grid<T>,
    source: Point,
    target: Option<Point>,
    meter: &mut Meter<COUNT>,
) -> Grid<u32> {
    let mut distance = Grid::filled(costs.width(), costs.height(), u32::MAX);
    let mut heap = BinaryHeap::from([Reverse((0, costs.index_of(source) as u32))]);
    distance[source] = 0;
    meter.new_queue();
    meter.push();
    while let Some(Reverse((cost, index))) = heap.pop() {
        meter.pop();
        let at = costs.point_of(index as usize);
        if Some(at) == target {
            break;
        }
        if cost > distance[at] {
            continue;
        }
        for direction in DIRECTIONS {
            let Some(next) = costs.step(at, direction) else { continue };
            meter.relax();
            let through = cost + costs[next].into();
            if through < distance[next] {
                distance[next] = through;
                heap.push(Reverse((through, costs.index_of(next) as u32)));
                meter.push();
            }
        }
    }
    distance
}
