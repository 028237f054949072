//! Simpler graveyard inputs: fewer yards, smaller yards, fewer things, smaller times.

use std::ops::Range;

use super::{Graveyard, Hole, Yard};
use crate::grid::Cut;
use crate::problems::Candidate;
use crate::problems::simplify::{cuts, each, pieces};

enum Change {
    Cut(Cut),
    /// A cut that moves what it meets instead of removing it.
    Squeeze(Cut),
    DropStones(Range<usize>),
    DropHoles(Range<usize>),
    /// Drops a hole, and sends those that lead into it on to where it led.
    Bypass(usize),
    Retime(Range<usize>, fn(i32) -> i32),
}

const SIMPLER_TIMES: [fn(i32) -> i32; 4] = [|_| 0, i32::signum, |time| time / 2, one_less];
/// Of each kind and width of change, this many are tried before the rest of any. In a yard of
/// hundreds of like holes, one stands for all, and a slow program has no time for each.
const TRIED_FIRST: usize = 8;

impl Change {
    /// Its place among the changes of its kind and width.
    fn rank(&self) -> usize {
        match self {
            Self::Cut(_) | Self::Squeeze(_) => 0,
            Self::Bypass(index) => *index,
            Self::DropStones(run) | Self::DropHoles(run) | Self::Retime(run, _) => {
                run.start / run.len()
            }
        }
    }
}

/// A long time goes down by one only to lose a digit, or it would take thousands of steps.
fn one_less(time: i32) -> i32 {
    let is_worth_it = matches!(time.abs(), 0..=100 | 1000 | 10_000);
    time - time.signum() * i32::from(is_worth_it)
}

pub(super) fn simpler(input: &Graveyard) -> Vec<Candidate<'_, Graveyard>> {
    let yards = &input.yards;
    let fewer = pieces(yards.len()).filter(|gone| gone.len() < yards.len());
    let mut changes: Vec<_> = yards
        .iter()
        .enumerate()
        .flat_map(|(at, yard)| changes(yard).map(move |change| (at, change)))
        .collect();
    changes.sort_by_key(|(_, change)| change.rank() >= TRIED_FIRST);
    each(fewer, |gone| Graveyard { yards: [&yards[..gone.start], &yards[gone.end..]].concat() })
        .chain(each(changes, |(at, change)| {
            let mut changed = input.clone();
            apply(change, &mut changed.yards[*at]);
            changed
        }))
        .collect()
}

fn changes(yard: &Yard) -> impl Iterator<Item = Change> {
    let (cuts, holes) = (cuts(yard.width, yard.height), yard.holes.len());
    let retimings = SIMPLER_TIMES.into_iter().flat_map(move |simpler| {
        let alters = move |run: &Range<usize>| {
            yard.holes[run.clone()].iter().any(|hole| simpler(hole.time) != hole.time)
        };
        pieces(holes).filter(alters).map(move |run| Change::Retime(run, simpler))
    });
    (cuts.clone().into_iter().map(Change::Cut))
        .chain(pieces(yard.stones.len()).map(Change::DropStones))
        .chain(pieces(holes).map(Change::DropHoles))
        .chain((0..holes).map(Change::Bypass))
        .chain(cuts.into_iter().map(Change::Squeeze))
        .chain(retimings)
}

fn apply(change: &Change, yard: &mut Yard) {
    match change {
        Change::Cut(cut) => {
            yard.stones.retain(|&stone| !cut.removes(stone));
            yard.holes.retain(|hole| !cut.removes(hole.from));
            squeeze(yard, cut);
        }
        Change::Squeeze(cut) => squeeze(yard, cut),
        Change::DropStones(run) => drop(yard.stones.drain(run.clone())),
        Change::DropHoles(run) => drop(yard.holes.drain(run.clone())),
        Change::Bypass(index) => {
            let gone = yard.holes.remove(*index);
            for hole in yard.holes.iter_mut().filter(|hole| hole.to == gone.from) {
                *hole = Hole { to: gone.to, time: hole.time + gone.time, ..*hole };
            }
        }
        Change::Retime(run, simpler) => {
            for hole in &mut yard.holes[run.clone()] {
                hole.time = simpler(hole.time);
            }
        }
    }
}

fn squeeze(yard: &mut Yard, cut: &Cut) {
    yard.width -= cut.columns.len();
    yard.height -= cut.rows.len();
    let hole_ends = yard.holes.iter_mut().flat_map(|hole| [&mut hole.from, &mut hole.to]);
    for at in yard.stones.iter_mut().chain(hole_ends) {
        *at = cut.follow(*at);
    }
}
