//! The best order of the stops, given the cost between each two.

use super::MAX_STOPS;

#[derive(Clone, Copy)]
pub(super) struct Tour {
    pub cost: u32,
    order: [usize; MAX_STOPS],
    len: usize,
}

impl Tour {
    /// Each leg as the indices of its two stops, from the base and back to it.
    pub fn legs(&self) -> impl Iterator<Item = (usize, usize)> {
        (0..self.len).map(|at| (self.order[at], self.order[(at + 1) % self.len]))
    }
}

/// Costs saturate, so `u32::MAX` can stand for a missing leg.
pub(super) fn cheapest(legs: &[Vec<u32>]) -> Tour {
    let start = Tour { cost: 0, order: std::array::from_fn(|stop| stop), len: legs.len() };
    let mut best = Tour { cost: u32::MAX, ..start };
    extend(legs, start, 1, &mut best);
    best
}

fn extend(legs: &[Vec<u32>], tour: Tour, placed: usize, best: &mut Tour) {
    let onward = |to: usize| tour.cost.saturating_add(legs[tour.order[placed - 1]][to]);
    if placed == tour.len && onward(0) < best.cost {
        *best = Tour { cost: onward(0), ..tour };
    }
    for choice in placed..tour.len {
        let mut longer = Tour { cost: onward(tour.order[choice]), ..tour };
        longer.order.swap(placed, choice);
        if longer.cost < best.cost {
            extend(legs, longer, placed + 1, best);
        }
    }
}
