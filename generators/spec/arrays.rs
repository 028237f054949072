//! Patterns for arrays, strings and the fields of rows.

use super::focus::{Pattern, Scale};
use super::numbers::any;
use crate::generators::Dice;
use crate::spec::{Column, Interval};

/// The bucket counts that an `unordered_map` grows through, from GCC 7 on and before.
const GCC_BUCKETS: [i128; 12] =
    [541, 1109, 2357, 5087, 10273, 20753, 42043, 85229, 172933, 351061, 712697, 1447153];
const OLD_GCC_BUCKETS: [i128; 11] =
    [823, 1741, 3739, 7517, 15173, 30727, 62233, 126271, 256279, 520241, 1056323];

/// A block this long and its inverse have the same polynomial hash modulo 2^64.
const THUE_MORSE_BLOCK: usize = 1024;

pub(super) fn random(dice: &mut Dice, len: usize, range: Interval, scale: Scale) -> Column {
    match scale {
        Scale::Bounds | Scale::Magnitudes => (0..len).map(|_| scale.draw(dice, range)).collect(),
        _ => {
            let window = scale.window(range);
            (0..len).map(|_| any(dice, window)).collect()
        }
    }
}

pub(super) fn patterned(
    dice: &mut Dice,
    pattern: Pattern,
    len: usize,
    range: Interval,
    scale: Scale,
) -> Column {
    let window = scale.window(range);
    let mut two = [any(dice, window), any(dice, window)];
    if two[0] == two[1] || dice.chance(50) {
        two = [window.low, window.high];
    }
    let two_by = |is_second: &dyn Fn(usize) -> bool| {
        (0..len).map(|index| two[usize::from(is_second(index))]).collect()
    };
    match pattern {
        Pattern::Equal => two_by(&|_| true),
        Pattern::Halves => two_by(&|index| index >= len / 2),
        Pattern::Alternating => two_by(&|index| index % 2 == 1),
        Pattern::OutlierLast => two_by(&|index| index + 1 == len),
        Pattern::OutlierAnywhere => {
            let outlier = dice.below(len.max(1));
            two_by(&|index| index != outlier)
        }
        Pattern::TwoValues => (0..len).map(|_| dice.pick(&two)).collect(),
        Pattern::Periodic => {
            let period = dice.range(2..=len.isqrt().max(3));
            let unit = random(dice, period, range, scale);
            (0..len).map(|index| unit.get(index % period)).collect()
        }
        Pattern::Fibonacci => {
            let word = fibonacci_word(len);
            two_by(&|index| word[index])
        }
        Pattern::ThueMorse => {
            let flips: Vec<bool> = (0..=len / THUE_MORSE_BLOCK).map(|_| dice.chance(50)).collect();
            let is_high = |index: usize| {
                let is_whole = index / THUE_MORSE_BLOCK < len / THUE_MORSE_BLOCK;
                let is_flipped = is_whole && flips[index / THUE_MORSE_BLOCK];
                ((index % THUE_MORSE_BLOCK).count_ones() % 2 == 1) != is_flipped
            };
            (0..len).map(|index| if is_high(index) { window.high } else { window.low }).collect()
        }
        Pattern::OwnPrefixes => {
            let mut list = Vec::new();
            while list.len() < len {
                list.push(dice.pick(&two));
                list.extend_from_within(..dice.below(list.len() + 1));
            }
            list.into_iter().take(len).collect()
        }
        Pattern::Palindrome | Pattern::NearPalindrome => {
            let half = random(dice, len.div_ceil(2), range, scale);
            let mut list: Column = (0..len).map(|at| half.get(at.min(len - 1 - at))).collect();
            if pattern == Pattern::NearPalindrome && len > 0 {
                let at = dice.below(len);
                list.set(at, two[usize::from(list.get(at) == two[0])]);
            }
            list
        }
        Pattern::GccSumCollisions => {
            let fits = |&&prime: &&i128| prime <= len as i128 && window.contains(prime);
            let step = GCC_BUCKETS.iter().rfind(fits).map_or(window.high, |&prime| prime);
            std::iter::repeat_n(step, len).collect()
        }
        Pattern::GccCollisions => multiples(&GCC_BUCKETS, len, window),
        Pattern::OldGccCollisions => multiples(&OLD_GCC_BUCKETS, len, window),
        Pattern::PythonCollisions => {
            python_collisions(len).map(|key| window.nearest(key)).collect()
        }
        _ => {
            let mut sorted = random(dice, len, range, scale);
            sorted.sort();
            ranks(pattern, len).into_iter().map(|rank| sorted.get(rank)).collect()
        }
    }
}

/// A part of `earlier`, its end if `at_end`; or if that is too short, a row of its prefixes.
pub(super) fn matching(dice: &mut Dice, earlier: &Column, len: usize, at_end: bool) -> Column {
    if let Some(spare) = earlier.len().checked_sub(len) {
        let start = if at_end { spare } else { dice.below(spare + 1) };
        return earlier.iter().skip(start).take(len).collect();
    }
    let mut list = Vec::new();
    while list.len() < len {
        let prefix = if dice.chance(50) { earlier.len() } else { 1 + dice.below(earlier.len()) };
        list.extend(earlier.iter().take(prefix));
    }
    list.into_iter().take(len).collect()
}

/// For each position, the rank of its value.
fn ranks(pattern: Pattern, len: usize) -> Vec<usize> {
    let pipe = || (0..len).step_by(2).chain((1..len).step_by(2).rev());
    match pattern {
        Pattern::Reversed => (0..len).rev().collect(),
        Pattern::OrganPipe => pipe().collect(),
        Pattern::Valley => pipe().map(|rank| len - 1 - rank).collect(),
        Pattern::MiddlePivot => {
            let mut ranks: Vec<usize> = (0..len).collect();
            (2..len).for_each(|last| ranks.swap(last, last / 2));
            ranks
        }
        Pattern::MedianOfThree => {
            // Musser's sequence, on a length that is a multiple of four.
            let (half, mut ranks) = (len / 4 * 2, Vec::from_iter(0..len));
            for index in 0..half {
                ranks[index] = if index % 2 == 0 { index } else { half + index - 1 };
                ranks[half + index] = 2 * index + 1;
            }
            ranks
        }
        _ => (0..len).collect(),
    }
}

fn fibonacci_word(len: usize) -> Vec<bool> {
    let (mut word, mut previous) = (vec![false, true], 1);
    while word.len() < len {
        let current = word.len();
        word.extend_from_within(..previous);
        previous = current;
    }
    word
}

/// Keys that fill a table until it has one of `buckets`, and then all fall in few of them.
fn multiples(buckets: &[i128], len: usize, range: Interval) -> Column {
    let len = len as i128;
    // Each step's table holds from half its bucket count to all of it, and takes this many probes.
    let probes = |&&prime: &&i128| {
        let keys = prime.min(len - len / 4);
        if keys <= prime / 2 { 0 } else { (len - prime / 2) * keys.min(range.count() / prime) }
    };
    let prime = *buckets.iter().max_by_key(probes).unwrap_or(&buckets[0]);
    let (per_bucket, keys) = ((range.count() / prime).max(1), prime.min(len - len / 4).max(1));
    let key =
        |index: i128| range.nearest(range.low + index % per_bucket * prime + index / per_bucket);
    // Later elements repeat the keys of the fullest bucket, so that the table grows no further.
    (0..len)
        .map(|index| key(if index < keys { index } else { index % per_bucket.min(keys) }))
        .collect()
}

/// Fills the slots that CPython probes for one key, then repeats that key.
fn python_collisions(len: usize) -> impl Iterator<Item = i128> {
    let slots = (len.max(16) as i128 * 2 / 3 + 1).cast_unsigned().next_power_of_two() as i128;
    let (victim, fillers) = (slots + 1, (slots * 2 / 5).min(len as i128 / 2) as usize);
    let (mut slot, mut perturb) = (1, victim);
    let probed = std::iter::repeat_with(move || {
        let key = if slot == 0 { slots } else { slot };
        perturb >>= 5;
        slot = (slot * 5 + perturb + 1) % slots;
        key
    });
    probed.take(fillers).chain(std::iter::repeat(victim)).take(len)
}

/// Moves values apart as little as it takes for all to differ, and keeps their order.
pub(super) fn spread(dice: &mut Dice, list: &mut Column, range: Interval) {
    let mut order: Vec<usize> = (0..list.len()).collect();
    dice.shuffle(&mut order);
    order.sort_by_key(|&index| list.get(index));
    let mut previous = range.low - 1;
    for (rank, &index) in order.iter().enumerate() {
        let highest = range.high - (order.len() - 1 - rank) as i128;
        previous = list.get(index).max(previous + 1).min(highest).max(range.low);
        list.set(index, previous);
    }
}

/// Moves all values towards one end of `range` until their sum is in `allowed`.
pub(super) fn fit_sum(dice: &mut Dice, list: &mut Column, range: Interval, allowed: Interval) {
    let (sum, len) = (list.iter().sum::<i128>(), list.len());
    if allowed.contains(sum) || len == 0 {
        return;
    }
    let (end, sign) = if sum > allowed.high { (range.low, 1) } else { (range.high, -1) };
    let slack = |total: i128| ((total - end * len as i128) * sign).max(0);
    let (had, wanted) = (slack(sum).max(1), slack(allowed.nearest(sum)));
    let mut spare = wanted;
    for index in 0..len {
        let distance = (list.get(index) - end) * sign;
        let kept = distance
            .checked_mul(wanted)
            .map_or(distance / (had / wanted.max(1) + 1), |product| product / had);
        list.set(index, end + sign * kept);
        spare -= kept;
    }
    let start = dice.below(len);
    for (done, index) in (start..len).chain(0..start).chain(0..len).enumerate() {
        let share = if done < len { 1 + spare / (len - done + 1) as i128 } else { spare };
        let added = share.min(spare).min(range.count() - 1 - (list.get(index) - end) * sign).max(0);
        list.set(index, list.get(index) + sign * added);
        spare -= added;
    }
}
