//! The values that edits write: single ones, and ramps that rise or fall along a position.

use super::rhythm::Rhythm;
use crate::generators::Dice;
use crate::spec::Interval;

/// Any number of `range`, by one draw.
pub fn uniform(dice: &mut Dice, range: Interval) -> i128 {
    const STEPS: usize = 1 << 48;
    range.low + range.count() * dice.below(STEPS) as i128 / STEPS as i128
}

/// From 1 to `most`, with every number of digits as likely.
pub fn magnitude(dice: &mut Dice, most: i128) -> i128 {
    let most = most.max(1);
    let least = 1 << dice.below(most.ilog2() as usize + 1);
    uniform(dice, Interval::new(least, most.min(2 * least - 1)))
}

/// A value of `range`, most often at or near an end.
pub fn telling(dice: &mut Dice, range: Interval) -> i128 {
    let (anywhere, away) = (uniform(dice, range), magnitude(dice, range.count()));
    let (Interval { low, high }, zero) = (range, range.nearest(0));
    let choices = [
        low,
        low,
        low,
        high,
        high,
        high,
        zero,
        zero + 1,
        zero + away,
        zero - away,
        high - away,
        anywhere,
        anywhere,
    ];
    range.nearest(dice.pick(&choices))
}

/// Two values, which differ if they can.
pub fn two_telling(dice: &mut Dice, range: Interval) -> [i128; 2] {
    let (first, second) = (telling(dice, range), telling(dice, range));
    let far_end = if first - range.low < range.high - first { range.high } else { range.low };
    [first, if first == second { far_end } else { second }]
}

/// `value`, moved up or down.
pub fn nudged(dice: &mut Dice, value: i128, range: Interval) -> i128 {
    let most = dice.pick(&[1, value.abs(), range.count()]);
    range.nearest(value + dice.pick(&[-1, 1]) * magnitude(dice, most))
}

/// A function of a position.
#[derive(Clone, Copy)]
pub struct Ramp {
    range: Interval,
    start: i128,
    step: i128,
    rhythm: Rhythm,
    curve: Curve,
    /// Whether it goes on from the other end of the range, or stays where it has come to.
    wraps: bool,
}

#[derive(Clone, Copy)]
enum Curve {
    Straight,
    Square,
    /// Steep at first, and flat from this rank on.
    Dome(i128),
    Doubling,
}

impl Ramp {
    /// One for positions below `length`.
    pub fn draw(dice: &mut Dice, range: Interval, length: usize) -> Self {
        let rhythm = Rhythm::draw(dice, length, 0);
        Self::along(dice, range, rhythm)
    }

    pub fn along(dice: &mut Dice, range: Interval, rhythm: Rhythm) -> Self {
        let (last, few) = (rhythm.top() as i128, dice.range(2..=8) as i128);
        let bent = dice.pick(&[Curve::Square, Curve::Dome(last), Curve::Doubling]);
        let curve = if dice.chance(33) { bent } else { Curve::Straight };
        let rise = curve.at(last).max(1);
        let (whole, drawn) =
            (((range.count() - 1) / rise).max(1), magnitude(dice, range.count() / rise));
        let step = dice.pick(&[-1, 1]) * dice.pick(&[1, 1, 1, 2, few, drawn, whole, whole]);
        let (from, to) = if step > 0 { (range.low, range.high) } else { (range.high, range.low) };
        let (zero, anywhere) = (range.nearest(0), telling(dice, range));
        let start = dice.pick(&[
            from,
            from,
            from + step,
            to - step * rise,
            zero,
            zero - step * rise,
            anywhere,
        ]);
        Self { range, start: range.nearest(start), step, rhythm, curve, wraps: dice.chance(40) }
    }

    pub fn at(&self, position: usize) -> i128 {
        let Self { range, start, step, rhythm, curve, wraps } = *self;
        let value =
            start.saturating_add(step.saturating_mul(curve.at(rhythm.at(position) as i128)));
        if wraps { wrapped(value, range) } else { range.nearest(value) }
    }
}

impl Curve {
    fn at(self, position: i128) -> i128 {
        match self {
            Self::Straight => position,
            Self::Square => position * position,
            Self::Doubling => 1 << position.min(62),
            Self::Dome(top) => position * (2 * top - position),
        }
    }
}

pub fn wrapped(value: i128, range: Interval) -> i128 {
    range.low + value.saturating_sub(range.low).rem_euclid(range.count().max(1))
}
