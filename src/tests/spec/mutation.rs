//! Guided search's edits of a spec's inputs.

use rayon::prelude::*;

use super::support::{ALL, stored, text_of};
use crate::generators::spec::{families, mutate, splice};
use crate::generators::{Dice, Mutation, Size};

#[test]
fn edits_of_every_stored_spec_are_legal_and_often_new() {
    let seldom_new = stored(&ALL).into_par_iter().filter_map(|spec| {
        let (dice, mut tries, mut new) = (&mut Dice::new(&["test"], 0), 0, 0);
        for (seed, family) in (0..).zip(families(&spec)) {
            let [small, mut input] = [Size::Small, Size::Exact(14, 14)]
                .map(|size| family.generate(&spec, size, seed).unwrap());
            for step in 0..12 {
                let mutation = [Mutation { seed: 100 * seed + step, is_broad: step % 2 == 0 }];
                let edited = if step == 6 {
                    splice(&spec, &input, &small, dice)
                } else {
                    mutate(&spec, &input, &mutation)
                };
                tries += 1;
                let Some(edited) = edited.filter(|edited| *edited != input) else { continue };
                let text = text_of(&spec, &edited);
                assert!(
                    spec.read_strict(text.as_bytes()).is_ok_and(|read| read == edited),
                    "{}\n{text}",
                    spec.file_name
                );
                (input, new) = (edited, new + 1);
            }
        }
        (3 * new < tries).then(|| format!("{}: {new} of {tries}", spec.file_name))
    });
    assert_eq!(seldom_new.collect::<Vec<_>>(), [""; 0]);
}
