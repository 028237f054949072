//! Lists in which each thing names the next one to go to.

use super::focus::Course;
use crate::generators::Dice;
use crate::spec::{Column, Expr, Interval, Role, Spec, VarId};

/// If `var` has one value for each of the things that it names: the first thing's name.
pub(super) fn first_name(spec: &Spec, var: VarId) -> Option<i128> {
    let Role::Index { size, first } = spec.vars[var].role else { return None };
    let one_each = Expr::Var(size);
    let is_list = match &spec.vars[var].dims[..] {
        [] => spec.all_loops().any(|rows| {
            rows.count == one_each && rows.graph().is_none() && rows.vars.contains(&var)
        }),
        dims => *dims == [one_each],
    };
    is_list.then_some(first)
}

/// The successor of each of `len` things, which are named from `first` on.
pub(super) fn successors(
    dice: &mut Dice,
    course: Course,
    len: usize,
    (first, range): (i128, Interval),
) -> Column {
    let mut order = Vec::from_iter(0..len);
    match course {
        Course::RisingChain | Course::Ring => {}
        Course::FallingChain => order.reverse(),
        // The first thing is often where a walk starts, so it stays the furthest out.
        Course::TailAndRing | Course::PrimeRings => dice.shuffle(&mut order[len.min(1)..]),
    }
    let mut next = Vec::from_iter(1..=len);
    let mut close = |start: usize, end: usize| next[end - 1] = start;
    match course {
        _ if len == 0 => {}
        Course::RisingChain | Course::FallingChain => close(len - 1, len),
        Course::Ring => close(0, len),
        Course::TailAndRing => close(len / 2, len),
        Course::PrimeRings => {
            let mut start = 0;
            for prime in (2..).filter(|&number| primal_check::miller_rabin(number)) {
                let end = len.min(start + prime as usize);
                close(start, end);
                start = end;
                if end == len {
                    break;
                }
            }
        }
    }
    let mut list = vec![0; len];
    for (place, &thing) in order.iter().enumerate() {
        list[thing] = range.nearest(first + order[next[place]] as i128);
    }
    list.into_iter().collect()
}
