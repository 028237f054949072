//! Mistakes in the search itself.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use crate::problems::graveyard::reference::{Edge, edges};
use crate::problems::graveyard::{Fate, Yard};

/// The state of Bellman-Ford after its last pass.
pub(super) struct Passes {
    times: Vec<Option<i64>>,
    unsettled: bool,
}

impl Passes {
    pub fn all(yard: &Yard, edges: &[Edge]) -> Self {
        Self::at_most(yard.cells() + 1, yard, edges)
    }

    pub fn at_most(passes: usize, yard: &Yard, edges: &[Edge]) -> Self {
        Self::run(from_entrance(yard), passes, edges, |time, step| time + i64::from(step))
    }

    fn run(
        times: Vec<Option<i64>>,
        passes: usize,
        edges: &[Edge],
        add: impl Fn(i64, i32) -> i64,
    ) -> Self {
        let mut state = Self { times, unsettled: true };
        for _ in 0..passes {
            if !std::mem::take(&mut state.unsettled) {
                break;
            }
            for &(from, to, step) in edges {
                let Some(time) = state.times[from as usize].map(|time| add(time, step)) else {
                    continue;
                };
                if state.times[to as usize].is_none_or(|known| time < known) {
                    state.times[to as usize] = Some(time);
                    state.unsettled = true;
                }
            }
        }
        state
    }

    pub fn at_exit(&self) -> Option<i64> {
        self.times[self.times.len() - 1]
    }

    pub fn fate_if_below_zero(self) -> Fate {
        Self {
            unsettled: self.unsettled && self.times.iter().flatten().any(|&time| time < 0),
            ..self
        }
        .fate()
    }

    pub fn fate(&self) -> Fate {
        if self.unsettled {
            Fate::Never
        } else {
            self.at_exit().map_or(Fate::Impossible, Fate::Time)
        }
    }
}

fn from_entrance(yard: &Yard) -> Vec<Option<i64>> {
    (0..yard.cells()).map(|cell| (cell == 0).then_some(0)).collect()
}

/// A time that wraps turns positive, so the cycle stops improving and goes unnoticed.
/// Form 1 stands for solutions with more passes, which wrap on any ring that comes close.
pub(super) fn in_32_bits(yard: &Yard, form: usize) -> Option<Fate> {
    let wrapping = |time: i64, step: i32| (time as i32).wrapping_add(step).into();
    let passes = Passes::run(from_entrance(yard), yard.cells() + 1, &edges(yard), wrapping);
    let bottomed_out = passes.times.iter().flatten().any(|&time| time < i64::from(i32::MIN / 2));
    ((passes.unsettled && form == 0) || !bottomed_out).then(|| passes.fate())
}

pub(super) fn any_negative_cycle(yard: &Yard) -> bool {
    let everywhere = vec![Some(0); yard.cells()];
    Passes::run(everywhere, yard.cells() + 1, &edges(yard), |time, step| time + i64::from(step))
        .unsettled
}

/// Shaving a sliver off every edge turns a zero cycle negative, and no positive one.
pub(super) fn zero_cycle(yard: &Yard) -> bool {
    let scale = yard.cells() as i64 + 1;
    let shaved = |time: i64, step: i32| time + scale * i64::from(step) - 1;
    Passes::run(from_entrance(yard), yard.cells() + 1, &edges(yard), shaved).unsettled
}

pub(super) fn settling_once(yard: &Yard) -> Fate {
    let edges = edges(yard);
    let mut times = vec![None; yard.cells()];
    let mut heap = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((time, cell))) = heap.pop() {
        if times[cell as usize].is_none() {
            times[cell as usize] = Some(time);
            let own = leaving(&edges, cell).iter();
            heap.extend(own.map(|&(_, to, step)| Reverse((time + i64::from(step), to))));
        }
    }
    Passes { times, unsettled: false }.fate()
}

/// Whether SPFA queues some cell more than `most` times.
pub(super) fn queues_a_cell(most: usize, yard: &Yard) -> bool {
    let (edges, mut times) = (edges(yard), from_entrance(yard));
    let (mut queue, mut turns) = (VecDeque::from([0]), vec![0; yard.cells()]);
    while let Some(cell) = queue.pop_front() {
        for &(_, to, step) in leaving(&edges, cell) {
            let time = times[cell as usize].map(|time| time + i64::from(step));
            if times[to as usize].is_none() || time < times[to as usize] {
                times[to as usize] = time;
                if !queue.contains(&to) {
                    queue.push_back(to);
                    turns[to as usize] += 1;
                }
                if turns[to as usize] > most {
                    return true;
                }
            }
        }
    }
    false
}

fn leaving(edges: &[Edge], cell: u32) -> &[Edge] {
    &edges
        [edges.partition_point(|edge| edge.0 < cell)..edges.partition_point(|edge| edge.0 <= cell)]
}
