//! Bellman-Ford from a queue of the cells that changed. A best walk with as many steps as
//! there are cells has gone round a negative cycle.

use std::collections::VecDeque;

use super::ground::{Ground, count_edge, fate_at};
use super::{Fate, Yard};
use crate::problems::TooSlow;
use crate::problems::solver::Meter;

pub(super) fn in_arrival_order<const COUNT: bool>(
    yard: &Yard,
    meter: &mut Meter<COUNT>,
) -> Result<Fate, TooSlow> {
    search::<false, COUNT>(yard, meter)
}

/// A cell that is earlier than the queue's first goes in front of it.
pub(super) fn smallest_label_first<const COUNT: bool>(
    yard: &Yard,
    meter: &mut Meter<COUNT>,
) -> Result<Fate, TooSlow> {
    search::<true, COUNT>(yard, meter)
}

fn search<const JUMPS_QUEUE: bool, const COUNT: bool>(
    yard: &Yard,
    meter: &mut Meter<COUNT>,
) -> Result<Fate, TooSlow> {
    let (ground, mut times) = Ground::new(yard);
    let (mut steps, mut waiting) = (vec![0; times.len()], vec![false; times.len()]);
    let mut queue = VecDeque::from([ground.entrance]);
    meter.new_queue();
    meter.push();
    while let Some(cell) = queue.pop_front() {
        meter.pop();
        meter.spend(30)?;
        if steps[cell] >= yard.cells() {
            return Ok(Fate::Never);
        }
        waiting[cell] = false;
        ground.for_each_edge(
            cell,
            #[inline(always)]
            |next, time| {
                count_edge(meter, times[next]);
                if times[cell] + time < times[next] {
                    (times[next], steps[next]) = (times[cell] + time, steps[cell] + 1);
                    if !std::mem::replace(&mut waiting[next], true) {
                        meter.push();
                        if JUMPS_QUEUE
                            && queue.front().is_some_and(|&first| times[next] < times[first])
                        {
                            queue.push_front(next);
                        } else {
                            queue.push_back(next);
                        }
                    }
                }
            },
        );
    }
    Ok(fate_at(times[ground.exit]))
}
