//! The numbers that cost most to factorise, have most divisors, or wrap to zero.

use super::focus::NumberKind;
use crate::spec::Interval;

/// Each product of a start of this list has more divisors than any smaller number.
const FACTORS: [u64; 27] =
    [2, 3, 2, 5, 2, 3, 7, 2, 11, 13, 2, 3, 5, 17, 19, 2, 23, 7, 29, 3, 31, 2, 37, 41, 43, 47, 5];

/// The largest such number up to the end of `range`, or the nearest to it in the range.
pub(super) fn largest(kind: NumberKind, range: Interval) -> i128 {
    let most = range.high.clamp(1, u64::MAX.into()) as u64;
    let prime = |most: u64| (2..=most).rev().find(|&n| primal_check::miller_rabin(n)).unwrap_or(1);
    let times = |product: u64, factor: u64| {
        product.checked_mul(factor).filter(|&larger| larger <= most).unwrap_or(product)
    };
    let number = match kind {
        NumberKind::Prime => prime(most),
        NumberKind::PrimeSquare => prime(most.isqrt()).pow(2),
        NumberKind::PowerOfTwo => 1 << most.ilog2(),
        NumberKind::ManyDivisors => FACTORS.into_iter().fold(1, times),
    };
    range.nearest(number.into())
}
