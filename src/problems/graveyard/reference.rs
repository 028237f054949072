//! The references for `graveyard`: Bellman-Ford on an edge list, and Floyd-Warshall.

use super::{Fate, Fates, Graveyard, Yard};
use crate::grid::{DIRECTIONS, Grid};
use crate::problems::TooSlow;
use crate::problems::solver::{Budget, Meter};

/// From, to and time. Cells are numbered in reading order, so the exit is the last.
pub(super) type Edge = (u32, u32, i32);

/// Every edge, in reading order of its start.
pub(super) fn edges(yard: &Yard) -> Vec<Edge> {
    let mut stones = Grid::filled(yard.width, yard.height, false);
    let mut holes = Grid::filled(yard.width, yard.height, None);
    for &stone in &yard.stones {
        stones[stone] = true;
    }
    for hole in &yard.holes {
        holes[hole.from] = Some(hole);
    }
    let number = |at| stones.index_of(at) as u32;
    let mut edges = Vec::with_capacity(4 * yard.cells());
    for from in stones.points().filter(|&at| !stones[at] && at != yard.exit()) {
        if let Some(hole) = holes[from] {
            edges.push((number(from), number(hole.to), hole.time));
            continue;
        }
        for direction in DIRECTIONS {
            if let Some(to) = stones.step(from, direction).filter(|&to| !stones[to]) {
                edges.push((number(from), number(to), 1));
            }
        }
    }
    edges
}

pub(super) fn with_early_exit<const COUNT: bool>(
    yard: &Yard,
    meter: &mut Meter<COUNT>,
) -> Result<Fate, TooSlow> {
    bellman_ford(yard, true, meter)
}

pub(super) fn with_every_pass<const COUNT: bool>(
    yard: &Yard,
    meter: &mut Meter<COUNT>,
) -> Result<Fate, TooSlow> {
    bellman_ford(yard, false, meter)
}

fn bellman_ford<const COUNT: bool>(
    yard: &Yard,
    early_exit: bool,
    meter: &mut Meter<COUNT>,
) -> Result<Fate, TooSlow> {
    let (edges, cells) = (edges(yard), yard.cells());
    if !early_exit {
        meter.afford(cells * edges.len())?;
    }
    let mut times = vec![i64::MAX; cells];
    times[0] = 0;
    let mut changed = false;
    for _ in 0..cells {
        meter.spend(edges.len())?;
        changed = false;
        for &(from, to, time) in &edges {
            meter.relax();
            let start = times[from as usize];
            if start != i64::MAX && start + i64::from(time) < times[to as usize] {
                times[to as usize] = start + i64::from(time);
                changed = true;
            }
        }
        if early_exit && !changed {
            break;
        }
    }
    Ok(match times[cells - 1] {
        _ if changed => Fate::Never,
        i64::MAX => Fate::Impossible,
        time => Fate::Time(time),
    })
}

/// Reads the rules afresh, so that it also checks [`edges`].
pub(super) fn naive(input: &Graveyard, budget: &mut Budget) -> Result<Fates, TooSlow> {
    let cubes = input.yards.iter().map(|yard| yard.cells().saturating_pow(3));
    budget.afford(cubes.fold(0, usize::saturating_add))?;
    input.fates(|yard| Ok(floyd_warshall(yard)))
}

pub(super) fn floyd_warshall(yard: &Yard) -> Fate {
    let field = Grid::filled(yard.width, yard.height, ());
    let (mut reachable, mut moves, mut at) = (vec![super::ENTRANCE], Vec::new(), 0);
    while let Some(&from) = reachable.get(at) {
        let onward: Vec<_> = match yard.holes.iter().find(|hole| hole.from == from) {
            _ if from == yard.exit() => Vec::new(),
            Some(hole) => vec![(hole.to, hole.time)],
            None => field
                .neighbours(from)
                .filter(|to| !yard.stones.contains(to))
                .map(|to| (to, 1))
                .collect(),
        };
        for (to, time) in onward {
            let number = reachable.iter().position(|&cell| cell == to).unwrap_or(reachable.len());
            if number == reachable.len() {
                reachable.push(to);
            }
            moves.push((at, number, i64::from(time)));
        }
        at += 1;
    }
    let count = reachable.len();
    let mut times = vec![vec![None; count]; count];
    for (from, to, time) in (0..count).map(|at| (at, at, 0)).chain(moves) {
        times[from][to] = Some(times[from][to].map_or(time, |known: i64| known.min(time)));
    }
    for via in 0..count {
        let onward = times[via].clone();
        for row in &mut times {
            let Some(first) = row[via] else { continue };
            for (known, second) in row.iter_mut().zip(&onward) {
                if let Some(second) = second {
                    *known = Some(known.map_or(first + second, |known| known.min(first + second)));
                }
            }
        }
        // Times inside a negative cycle grow exponentially, so stop before they overflow.
        if (0..count).any(|at| times[at][at] < Some(0)) {
            return Fate::Never;
        }
    }
    let exit = reachable.iter().position(|&cell| cell == yard.exit());
    exit.and_then(|exit| times[0][exit]).map_or(Fate::Impossible, Fate::Time)
}
