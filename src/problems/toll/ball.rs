//! A Dial search round one stop that can pause and go on.
//!
//! Costs sit on cells, so a cell's first label is final. The label therefore replaces the toll
//! in the search's own copy of the map: one 16-bit word a cell is all that it touches.

use std::ops::Range;

use super::MAX_TOLL;
use crate::grid::{Frame, Grid, Point};

const LABELLED: u16 = 0x8000;
const BUCKETS: usize = 1024;

/// A label keeps 15 bits of its distance. While two balls grow by at most this much between
/// looks, every label where they first meet is recent enough for those bits to tell it.
const MOST_GROWTH: u32 = 15_000;

pub(super) struct Ball<'a> {
    tolls: &'a Grid<u16>,
    frame: Frame,
    centre: usize,
    /// A toll, or `LABELLED` and a distance. Rows are copied in as the search nears them.
    cells: Vec<u16>,
    copied_rows: Range<usize>,
    buckets: Box<[Vec<u32>; BUCKETS]>,
    waiting: usize,
    expanded: usize,
    /// Every cell nearer than this has been expanded.
    pub radius: u32,
}

impl<'a> Ball<'a> {
    pub fn new(tolls: &'a Grid<u16>, stop: Point) -> Self {
        let frame = tolls.frame();
        let mut ball = Self {
            tolls,
            frame,
            centre: frame.index(stop),
            cells: vec![0; frame.len],
            copied_rows: stop.y + 1..stop.y + 1,
            buckets: Box::new([const { Vec::new() }; BUCKETS]),
            waiting: 1,
            expanded: 0,
            radius: 0,
        };
        ball.copy_rows_around(ball.centre);
        ball.cells[ball.centre] = LABELLED;
        ball.buckets[0].push(ball.centre as u32);
        ball
    }

    /// How many cells it has expanded so far.
    pub fn expanded(&self) -> usize {
        self.expanded
    }

    /// Expands about `quota` more cells.
    pub fn grow(&mut self, quota: usize) {
        let (enough, farthest) = (self.expanded + quota, self.radius + MOST_GROWTH);
        let (mut batch, mut found) = (Vec::new(), Vec::new());
        while self.expanded < enough && self.radius < farthest && self.waiting > 0 {
            let slot = self.radius as usize % BUCKETS;
            // A free cell goes back into the current bucket.
            while !self.buckets[slot].is_empty() {
                std::mem::swap(&mut batch, &mut self.buckets[slot]);
                self.expand(&batch, &mut found);
                batch.clear();
            }
            self.radius += 1;
        }
    }

    /// Whether a neighbour is new is a coin toss, so new ones are gathered without a branch.
    #[inline]
    fn expand(&mut self, batch: &[u32], found: &mut Vec<(u32, u16)>) {
        if found.len() < 4 * batch.len() {
            found.resize(4 * batch.len(), (0, 0));
        }
        let (stride, mut count) = (self.frame.stride, 0);
        for &cell in batch {
            let cell = cell as usize;
            if cell < (self.copied_rows.start + 1) * stride
                || cell >= (self.copied_rows.end - 1) * stride
            {
                self.copy_rows_around(cell);
            }
            for next in self.frame.neighbours(cell) {
                let word = self.cells[next];
                self.cells[next] = word | LABELLED;
                found[count] = (next as u32, word);
                count += usize::from(word < LABELLED);
            }
        }
        for &(cell, toll) in &found[..count] {
            let distance = self.radius + u32::from(toll);
            self.cells[cell as usize] = distance as u16 | LABELLED;
            self.buckets[distance as usize % BUCKETS].push(cell);
        }
        self.expanded += batch.len();
        self.waiting = self.waiting + count - batch.len();
    }

    #[cold]
    fn copy_rows_around(&mut self, cell: usize) {
        let (stride, copied) = (self.frame.stride, self.copied_rows.clone());
        let (row, rows) = (cell / stride, self.tolls.height() + 2);
        self.copied_rows =
            copied.start.min(row.saturating_sub(8))..copied.end.max(rows.min(row + 9));
        for row in (self.copied_rows.start..copied.start).chain(copied.end..self.copied_rows.end) {
            let line = &mut self.cells[row * stride..][..stride];
            match row.checked_sub(1).and_then(|y| self.tolls.rows().nth(y)) {
                Some(tolls) => {
                    line[1..stride - 1].copy_from_slice(tolls);
                    (line[0], line[stride - 1]) = (LABELLED, LABELLED);
                }
                None => line.fill(LABELLED),
            }
        }
    }

    fn distance(&self, cell: usize) -> Option<u32> {
        let (word, top) = (self.cells[cell], self.radius + u32::from(MAX_TOLL));
        (word >= LABELLED).then(|| top - u32::from((top as u16).wrapping_sub(word) & !LABELLED))
    }

    /// The cost between the two centres, if the balls have grown enough to prove it.
    /// Otherwise that cost is at least the sum of the radii.
    ///
    /// A cheaper path than that sum has a cell on this ball's rim that the other has labelled.
    pub fn meet(&self, other: &Self) -> Option<u32> {
        if let Some(cost) = self.distance(other.centre).or(other.distance(self.centre)) {
            return Some(cost);
        }
        let (mine, theirs) = (&self.copied_rows, &other.copied_rows);
        if mine.end <= theirs.start || theirs.end <= mine.start {
            return None;
        }
        if other.waiting < self.waiting {
            return other.meet(self);
        }
        let through = |&cell: &u32| {
            let cell = cell as usize;
            let both = other.distance(cell)? + self.distance(cell)?;
            Some(both - u32::from(self.tolls[self.frame.point(cell)]))
        };
        let cheapest = self.buckets.iter().flatten().filter_map(through).min();
        cheapest.filter(|&cost| cost <= self.radius + other.radius)
    }
}
