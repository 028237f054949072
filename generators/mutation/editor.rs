//! An edit, and how a built-in problem takes it.

use crate::generators::Dice;

/// One random edit.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mutation {
    pub seed: u64,
    /// Whether it changes a share of the input, and not a few values.
    pub is_broad: bool,
}

impl Mutation {
    pub(in crate::generators) fn dice(self) -> Dice {
        Dice::new(&["mutation"], self.seed)
    }
}

/// How the inputs of a built-in problem are edited. A result may break the rules, and is then dropped.
pub(crate) struct Editor<P> {
    pub mutate: fn(&P, &[Mutation]) -> P,
    /// The first input, with part or all of it made from the second.
    pub splice: fn(&P, &P, &mut Dice) -> P,
}
