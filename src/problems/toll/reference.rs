//! The two references for `toll`.

use super::Toll;
use crate::problems::TooSlow;
use crate::problems::solver::{Budget, Meter};
use crate::problems::textbook::distances;

pub(super) fn textbook<const COUNT: bool>(
    map: &Toll,
    meter: &mut Meter<COUNT>,
) -> Result<u32, TooSlow> {
    let mut legs = Vec::new();
    for &from in &map.stops {
        let distance = distances(&map.tolls, from, None, meter);
        legs.push(map.stops.iter().map(|&to| distance[to]).collect());
    }
    Ok(every_order(&legs, 0, 1))
}

fn every_order(legs: &[Vec<u32>], at: usize, visited: usize) -> u32 {
    (1..legs.len())
        .filter(|next| visited & 1 << next == 0)
        .map(|next| legs[at][next] + every_order(legs, next, visited | 1 << next))
        .min()
        .unwrap_or(legs[at][0])
}

/// Relaxes every move from every cell and set of deserters caught, until nothing changes.
pub(super) fn naive(map: &Toll, budget: &mut Budget) -> Result<u32, TooSlow> {
    let (tolls, sets) = (&map.tolls, 1 << (map.stops.len() - 1));
    let cells = tolls.cells().len();
    budget.afford(sets * cells * tolls.width() * 4)?;
    let mut catches = tolls.map(|_| 0);
    for (deserter, &at) in map.stops[1..].iter().enumerate() {
        catches[at] = 1 << deserter;
    }
    let mut cost = vec![tolls.map(|_| u32::MAX); sets];
    cost[0][map.stops[0]] = 0;
    let mut order: Vec<_> = tolls.points().collect();
    for caught in 0..sets {
        let mut changed = true;
        while std::mem::take(&mut changed) {
            budget.spend(12 * cells)?;
            for &from in &order {
                for to in tolls.neighbours(from) {
                    let through = cost[caught][from].saturating_add(tolls[to].into());
                    let known = &mut cost[caught | catches[to]][to];
                    changed |= through < *known;
                    *known = through.min(*known);
                }
            }
            order.reverse();
        }
    }
    Ok(cost[sets - 1][map.stops[0]])
}
