//! Goldberg and Radzik's heuristic (1993): each pass scans in topological order of the edges
//! that are tight or improving, so one pass carries a gain down a whole chain.

use super::ground::{Ground, UNREACHED, count_edge, fate_at};
use super::{Fate, Yard};
use crate::problems::TooSlow;
use crate::problems::solver::Meter;

#[derive(Clone, Copy)]
enum Visit {
    Unseen,
    /// On the depth-first path, this many seconds from its root.
    OnPath(i64),
    Ordered,
}

enum Step {
    Enter(usize, i64),
    Leave(usize),
}

pub(super) fn solve<const COUNT: bool>(
    yard: &Yard,
    meter: &mut Meter<COUNT>,
) -> Result<Fate, TooSlow> {
    let (ground, mut times) = Ground::new(yard);
    let mut visits = vec![Visit::Unseen; times.len()];
    let (mut changed, mut order, mut stack) = (vec![ground.entrance], Vec::new(), Vec::new());
    meter.new_queue();
    for _ in 0..=yard.cells() {
        for root in changed.drain(..) {
            let mut improves = false;
            ground.for_each_edge(
                root,
                #[inline(always)]
                |next, time| {
                    count_edge(meter, times[next]);
                    improves |= times[root] + time < times[next];
                },
            );
            stack.extend(improves.then_some(Step::Enter(root, 0)));
            while let Some(step) = stack.pop() {
                match step {
                    Step::Enter(cell, seconds) => match visits[cell] {
                        Visit::OnPath(earlier) if seconds < earlier => return Ok(Fate::Never),
                        Visit::OnPath(_) | Visit::Ordered => {}
                        Visit::Unseen => {
                            visits[cell] = Visit::OnPath(seconds);
                            stack.push(Step::Leave(cell));
                            ground.for_each_edge(
                                cell,
                                #[inline(always)]
                                |next, time| {
                                    count_edge(meter, times[next]);
                                    if times[cell] + time <= times[next] {
                                        stack.push(Step::Enter(next, seconds + time));
                                    }
                                },
                            );
                        }
                    },
                    Step::Leave(cell) => {
                        visits[cell] = Visit::Ordered;
                        order.push(cell);
                        meter.push();
                    }
                }
            }
        }
        if order.is_empty() {
            return Ok(fate_at(times[ground.exit]));
        }
        while let Some(cell) = order.pop() {
            meter.pop();
            meter.spend(80)?;
            visits[cell] = Visit::Unseen;
            ground.for_each_edge(
                cell,
                #[inline(always)]
                |next, time| {
                    count_edge(meter, times[next]);
                    if times[cell] != UNREACHED && times[cell] + time < times[next] {
                        times[next] = times[cell] + time;
                        // A cell that this pass has yet to scan needs no second turn.
                        changed.extend(matches!(visits[next], Visit::Unseen).then_some(next));
                    }
                },
            );
        }
    }
    Ok(Fate::Never)
}
