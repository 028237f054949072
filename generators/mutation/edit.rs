//! What can be done to a board.

use super::board::Board;
use super::region::Region;
use super::{broad, enlarge, local};
use crate::generators::Dice;

impl Board {
    pub fn edit(&mut self, dice: &mut Dice, is_broad: bool) {
        if is_broad { broad::edit(self, dice) } else { local::edit(self, dice) }
    }

    /// Takes a part of a board of its own size, or is filled from a smaller one.
    pub fn splice(&mut self, other: &Self, dice: &mut Dice) {
        if other.sides() != self.sides() {
            return enlarge::fill(self, other, dice);
        }
        let (width, height) = self.sides();
        for (at, _) in Region::broad(dice, width, height).cells() {
            self.cells[at] = self.range.nearest(other.cells[at]);
        }
    }
}
