//! Two-level buckets: about √C wide ones, of which the current is spread over √C exact ones.
//! Fewer empty buckets are scanned than with one level, but most entries move twice.

use super::MonotoneQueue;

pub(crate) struct TwoLevel {
    /// A wide bucket spans `1 << shift` keys.
    shift: u32,
    exact: Vec<Vec<u32>>,
    wide: Vec<Vec<(u32, u32)>>,
    last: u32,
    exact_len: usize,
    len: usize,
}

impl TwoLevel {
    #[inline]
    fn push_exact(&mut self, key: u32, node: u32) {
        let mask = self.exact.len() - 1;
        self.exact[key as usize & mask].push(node);
        self.exact_len += 1;
    }

    fn spread_next_wide_bucket(&mut self) {
        let span = (self.last >> self.shift) + 1;
        self.last = span << self.shift;
        let slot = span as usize & (self.wide.len() - 1);
        while let Some((key, node)) = self.wide[slot].pop() {
            self.push_exact(key, node);
        }
    }
}

impl MonotoneQueue for TwoLevel {
    fn new(max_step: u32) -> Self {
        let shift = (max_step + 1).next_power_of_two().ilog2().div_ceil(2);
        let spans = ((max_step >> shift) as usize + 1).next_power_of_two();
        Self {
            shift,
            exact: vec![Vec::new(); 1 << shift],
            wide: vec![Vec::new(); spans],
            last: 0,
            exact_len: 0,
            len: 0,
        }
    }

    #[inline]
    fn push(&mut self, key: u32, node: u32) {
        self.len += 1;
        let span = key >> self.shift;
        if span == self.last >> self.shift {
            self.push_exact(key, node);
        } else {
            let mask = self.wide.len() - 1;
            self.wide[span as usize & mask].push((key, node));
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<(u32, u32)> {
        self.len = self.len.checked_sub(1)?;
        while self.exact_len == 0 {
            self.spread_next_wide_bucket();
        }
        self.exact_len -= 1;
        let mask = self.exact.len() - 1;
        loop {
            if let Some(node) = self.exact[self.last as usize & mask].pop() {
                return Some((self.last, node));
            }
            self.last += 1;
        }
    }
}
