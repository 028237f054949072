//! Grows a ball round every stop, in parallel, only until the best tour is proven.
//!
//! Two balls that have not met bound their leg from below. The cheapest tour under those
//! bounds is the answer once all its legs are exact, so only the ends of its open legs grow.

use rayon::prelude::*;

use super::ball::Ball;
use super::{Toll, tour};

/// Cells that a ball expands in a round, at least: enough to pay for waking a thread.
const LEAST_QUOTA: usize = 4096;

pub(super) fn solve(map: &Toll) -> u32 {
    // Small maps take small rounds, so that they test the same logic as large ones.
    solve_in_rounds(map, LEAST_QUOTA.min(map.tolls.cells().len().div_ceil(16)))
}

fn solve_in_rounds(map: &Toll, least_quota: usize) -> u32 {
    let stops = map.stops.len();
    let mut balls: Vec<Ball> = map.stops.iter().map(|&stop| Ball::new(&map.tolls, stop)).collect();
    let mut legs = vec![vec![0; stops]; stops];
    let mut open: Vec<(usize, usize)> =
        (0..stops).flat_map(|a| (0..a).map(move |b| (a, b))).collect();
    // A round on a small map is shorter than handing it to another thread.
    let tasks_of = if least_quota < LEAST_QUOTA / 4 { usize::MAX } else { 1 };
    loop {
        let best = tour::cheapest(&legs);
        let mut wanted = vec![false; stops];
        for (a, b) in best.legs().filter(|&(a, b)| open.contains(&(a.max(b), a.min(b)))) {
            (wanted[a], wanted[b]) = (true, true);
        }
        let mut growing: Vec<&mut Ball> = balls
            .iter_mut()
            .zip(&wanted)
            .filter_map(|(ball, wanted)| wanted.then_some(ball))
            .collect();
        let Some(smallest) = growing.iter().map(|ball| ball.expanded()).min() else {
            return best.cost;
        };
        let quota = least_quota.max(smallest / 6);
        growing.par_iter_mut().with_min_len(tasks_of).for_each(|ball| ball.grow(quota));
        let meet = |&(a, b): &(usize, usize)| {
            (wanted[a] || wanted[b]).then(|| balls[a].meet(&balls[b]))?
        };
        let met: Vec<Option<u32>> = open.par_iter().with_min_len(tasks_of).map(meet).collect();
        for (&(a, b), exact) in open.iter().zip(&met) {
            legs[a][b] = exact.unwrap_or(balls[a].radius + balls[b].radius);
            legs[b][a] = legs[a][b];
        }
        open = open
            .into_iter()
            .zip(met)
            .filter_map(|(leg, exact)| exact.is_none().then_some(leg))
            .collect();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Grid, Point};

    #[test]
    fn short_labels_stay_readable_when_radii_leap() {
        let tolls = Grid::from_fn(150, 150, |at| 1000 - ((at.x * 7 + at.y * 13) % 5) as u16);
        let stops = [(0, 0), (149, 149), (0, 149), (149, 3), (70, 80), (71, 80)];
        let map = Toll::new(&tolls, &stops.map(|(x, y)| Point::new(x, y)));
        let expected = tour::cheapest(&map.legs()).cost;
        assert!(expected > 16 * 32_768);
        for quota in [1, 100, 1_000_000] {
            assert_eq!(solve_in_rounds(&map, quota), expected);
        }
    }
}
