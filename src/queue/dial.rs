//! Dial's circular buckets: one for each key that can be waiting at the same time.

use super::MonotoneQueue;

pub(crate) struct Dial {
    /// A power of two of them, so that a mask wraps a key.
    buckets: Vec<Vec<u32>>,
    last: u32,
    len: usize,
}

impl MonotoneQueue for Dial {
    fn new(max_step: u32) -> Self {
        let count = (max_step as usize + 1).next_power_of_two();
        Self { buckets: vec![Vec::new(); count], last: 0, len: 0 }
    }

    #[inline]
    fn push(&mut self, key: u32, node: u32) {
        let mask = self.buckets.len() - 1;
        self.buckets[key as usize & mask].push(node);
        self.len += 1;
    }

    #[inline]
    fn pop(&mut self) -> Option<(u32, u32)> {
        self.len = self.len.checked_sub(1)?;
        let mask = self.buckets.len() - 1;
        loop {
            if let Some(node) = self.buckets[self.last as usize & mask].pop() {
                return Some((self.last, node));
            }
            self.last += 1;
        }
    }
}
