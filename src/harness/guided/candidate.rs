//! An input of the search, and the ways to make one: from a family, by edits, and by growing.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use crate::generators::{Dice, Mutation, Size};
use crate::task::{AnyEditor, AnyFamily, Input, tour};

/// Doing a longer history again would cost more than a run.
const MOST_STEPS: usize = 40;
/// How many variants of a family one tour takes.
const MOST_VARIANTS: u64 = 8;

pub(super) struct Candidate {
    pub input: Input,
    /// Whether it is a family's own input.
    pub is_family: bool,
    history: Arc<History>,
}

/// How to make an input like it at another size.
struct History {
    start: Start,
    /// The broad edits since.
    steps: Vec<Mutation>,
    /// A bit for each level at which that has been done.
    replayed_at: AtomicU32,
}

#[derive(Clone)]
struct Start {
    /// The family's place among the task's, and its seed.
    family: (usize, u64),
    /// A smaller input that the family's was filled from, and the seed that chose how.
    motif: Option<(Input, u64)>,
}

pub(super) struct Maker<'a> {
    families: Vec<&'a dyn AnyFamily>,
    pub tour: Vec<(usize, u64)>,
    editor: &'a dyn AnyEditor,
}

impl History {
    fn new(start: Start, steps: Vec<Mutation>) -> Arc<Self> {
        Arc::new(Self { start, steps, replayed_at: 0.into() })
    }
}

impl Candidate {
    /// Whether only small edits lie between the two.
    pub fn has_history_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.history, &other.history)
    }

    fn child(&self, input: Input, steps: &[Mutation]) -> Self {
        let History { start, steps: earlier, .. } = &*self.history;
        let history = match steps.iter().any(|step| step.is_broad) && earlier.len() < MOST_STEPS {
            true => History::new(start.clone(), [earlier, steps].concat()),
            false => Arc::clone(&self.history),
        };
        Self { input, is_family: false, history }
    }
}

impl<'a> Maker<'a> {
    pub fn new(families: Vec<&'a dyn AnyFamily>, editor: &'a dyn AnyEditor) -> Self {
        let tour = tour(&families, Size::Small).filter(|step| step.1 < MOST_VARIANTS).collect();
        Self { families, tour, editor }
    }

    /// The families' input with this number, going round the tour with new seeds.
    pub fn of_tour(&self, number: u64, first_seed: u64, size: Size) -> Option<Candidate> {
        let length = self.tour.len() as u64;
        let (family, variant) = self.tour[(number % length) as usize];
        self.of_family((family, first_seed + number / length * MOST_VARIANTS + variant), size)
    }

    pub fn of_family(&self, family: (usize, u64), size: Size) -> Option<Candidate> {
        self.replayed(History::new(Start { family, motif: None }, Vec::new()), size)
    }

    fn replayed(&self, history: Arc<History>, size: Size) -> Option<Candidate> {
        let History { start: Start { family: (family, seed), motif }, steps, .. } = &*history;
        let mut input = self.families[*family].generate(size, *seed).ok()?;
        if let Some((motif, seed)) = motif {
            input = self.editor.splice(&input, motif, &mut Dice::new(&["motif"], *seed))?;
        }
        if motif.is_none() || !steps.is_empty() {
            input = self.editor.mutate(&input, steps)?;
        }
        Some(Candidate { input, is_family: motif.is_none() && steps.is_empty(), history })
    }

    pub fn edited(&self, parent: &Candidate, dice: &mut Dice) -> Option<Candidate> {
        // A few cells seldom matter among very many.
        let is_broad = dice.chance(if parent.input.size() > 20_000 { 90 } else { 45 });
        let count = dice.pick(if is_broad { &[1, 1, 1, 2] } else { &[1, 1, 2, 4] });
        let steps: Vec<_> = (0..count)
            .map(|_| Mutation { seed: dice.below(usize::MAX) as u64, is_broad })
            .collect();
        let input = self.editor.mutate(&parent.input, &steps)?;
        (input.text() != parent.input.text()).then(|| parent.child(input, &steps))
    }

    pub fn spliced(
        &self,
        parent: &Candidate,
        other: &Candidate,
        dice: &mut Dice,
    ) -> Option<Candidate> {
        let input = self.editor.splice(&parent.input, &other.input, dice)?;
        (input.text() != parent.input.text()).then(|| parent.child(input, &[]))
    }

    /// First by doing its history again at the level's size, and after that by repeating or
    /// stretching it.
    pub fn grown(
        &self,
        small: &Candidate,
        (level, size): (usize, Size),
        dice: &mut Dice,
    ) -> Option<Candidate> {
        let History { start, replayed_at, .. } = &*small.history;
        if dice.chance(75) && replayed_at.fetch_or(1 << level, Ordering::Relaxed) >> level & 1 == 0
        {
            return self.replayed(Arc::clone(&small.history), size);
        }
        let motif = Some((small.input.clone(), dice.below(usize::MAX) as u64));
        self.replayed(History::new(Start { family: start.family, motif }, Vec::new()), size)
    }
}
