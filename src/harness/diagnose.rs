//! Names a program's mistake when a catalogued one predicts all that it does.

use anyhow::Result;

use super::exam::{Company, Exam, Examiner, KitExaminer};
use super::{lanes, tokens};
use crate::generators::Size;
use crate::problems::{Botched, Mistake, Problem};
use crate::report::Verdict;

const LEAST_FAILING: usize = 3;
const LEAST_PASSING: usize = 5;
/// A mistake that is never right must predict this many outputs exactly.
const LEAST_WITHOUT_PASSES: usize = 12;
const MOST_SUSPECTS: usize = 5;

#[derive(Clone, Copy)]
pub(crate) struct Diagnosis {
    pub about: &'static str,
    pub remedy: &'static str,
}

type Observation<P> = (P, Exam);

pub(super) fn diagnose<P: Problem>(
    examiner: &KitExaminer<'_, P>,
    failure: &Observation<P>,
) -> Result<Option<Diagnosis>> {
    let kit = examiner.kit;
    let mut evidence = vec![failure.clone()];
    let spread = |size: Size, count: usize| {
        (0..count).map(move |at| kit.families[at % kit.families.len()].build(size, 7 * at as u64))
    };
    observe(
        examiner,
        spread(Size::Small, 20).chain(spread(Size::Medium, 10)).collect(),
        &mut evidence,
    )?;

    let suspects = consistent(kit.mistakes.iter().filter(|mistake| !mistake.slow), &evidence)?;
    if suspects.len() > MOST_SUSPECTS {
        return Ok(None);
    }
    for &(mistake, form) in &suspects {
        observe(examiner, telling_inputs(examiner, mistake, form)?, &mut evidence)?;
    }
    let failing = evidence.iter().filter(|(_, exam)| exam.failure().is_some()).count();
    let enough = (failing >= LEAST_FAILING && evidence.len() - failing >= LEAST_PASSING)
        || failing >= LEAST_WITHOUT_PASSES;
    let left = consistent(suspects.iter().map(|&(mistake, _)| mistake), &evidence)?;
    let only = left
        .first()
        .filter(|(first, _)| enough && left.iter().all(|(other, _)| other.about == first.about));
    Ok(only.map(|(mistake, _)| Diagnosis { about: mistake.about, remedy: mistake.remedy }))
}

/// Runs the program on each new input. Evidence stays sorted, so the cheap refutations come first.
fn observe<P: Problem>(
    examiner: &KitExaminer<'_, P>,
    mut inputs: Vec<P>,
    evidence: &mut Vec<Observation<P>>,
) -> Result<()> {
    let mut known: Vec<String> = evidence.iter().map(|(input, _)| input.to_text()).collect();
    inputs.retain(|input| {
        known.push(input.to_text());
        !known[..known.len() - 1].contains(&known[known.len() - 1])
    });
    let observed = lanes::map(inputs.into_iter(), |input| {
        Ok((input.clone(), examiner.examine(input, Company::Shared)?))
    })?;
    evidence.extend(observed);
    evidence.sort_by_key(|(input, _)| input.cells());
    Ok(())
}

/// The mistakes with a form that predicts every observation.
fn consistent<'a, P: Problem>(
    mistakes: impl Iterator<Item = &'a Mistake<P>> + Send,
    evidence: &[Observation<P>],
) -> Result<Vec<(&'a Mistake<P>, usize)>> {
    let fitting = lanes::map(mistakes, |&mistake| {
        let fits =
            |&form: &usize| evidence.iter().all(|observation| predicts(mistake, form, observation));
        Ok((0..mistake.forms).find(fits).map(|form| (mistake, form)))
    })?;
    Ok(fitting.into_iter().flatten().collect())
}

fn predicts<P: Problem>(mistake: &Mistake<P>, form: usize, (input, exam): &Observation<P>) -> bool {
    let run = &exam.runs[0];
    match mistake.output(input, form) {
        Ok(output) => {
            matches!(run.verdict, Verdict::Accepted | Verdict::WrongAnswer)
                && tokens::difference(output.as_bytes(), &run.output, None).is_none()
        }
        Err(Botched::Garbage) => {
            matches!(run.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
        }
        Err(Botched::TooSlow) => false,
    }
}

/// Inputs on which the mistake fails: small ones if it has any.
fn telling_inputs<P: Problem>(
    examiner: &KitExaminer<'_, P>,
    mistake: &Mistake<P>,
    form: usize,
) -> Result<Vec<P>> {
    let (kit, mut found) = (examiner.kit, Vec::new());
    let family = kit.require_family(mistake.caught_by)?;
    for (size, seeds, wanted) in
        [(Size::Small, 1500, 10), (Size::Medium, 30, LEAST_FAILING), (Size::Max, 8, LEAST_FAILING)]
    {
        for seed in 1000..1000 + seeds {
            if found.len() >= wanted {
                break;
            }
            let input = family.build(size, seed);
            if mistake.is_caught(&input, form, &kit.answer(&input)?) {
                found.push(input);
            }
        }
    }
    Ok(found)
}

impl std::fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Behaves like: {}. {}", self.about, self.remedy)
    }
}
