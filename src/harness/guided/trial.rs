//! Runs a candidate: on the ordinary build for its verdict, and on the probe for its signals.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::candidate::Candidate;
use super::level::Level;
use super::records::Aim;
use super::signals::Signals;
use crate::harness::evaluation::{Evaluation, Run};
use crate::harness::evaluator::{Evaluator, Isolation};
use crate::runner::{Probe, Site};
use crate::task::Input;

/// Where the probe would take longer, CPU time is signal enough.
const LONGEST_PROBE: Duration = Duration::from_millis(400);
/// The share of a level's time that a slow reference may have: for any input, and for one that
/// sets a record.
const REFERENCE_SHARES: [f64; 2] = [0.4, 0.7];

type Observer<'a> = &'a mut (dyn FnMut(&Input, &Evaluation) + Send);

pub(super) struct Trial<'a> {
    pub evaluator: &'a Evaluator<'a>,
    pub probe: Option<Probe>,
    /// Whether only the work done is raised, and no answer is checked.
    pub seeks_slowest: bool,
    pub levels: Mutex<Vec<Level>>,
    pub observe: Mutex<Observer<'a>>,
}

impl Trial<'_> {
    pub fn levels(&self) -> MutexGuard<'_, Vec<Level>> {
        self.levels.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns the evaluation if the ordinary build fails. `at` is the candidate's level.
    pub fn run(
        &self,
        at: usize,
        candidate: &Arc<Candidate>,
        aim: Option<&Aim>,
    ) -> Result<Option<Evaluation>> {
        let input = &candidate.input;
        if self.evaluator.task.objection(input)?.is_some() {
            return Ok(None);
        }
        self.levels()[at].tries += 1;
        let expected = self.answer(at, input, REFERENCE_SHARES[0])?;
        let mut evaluation = self.evaluator.evaluate_against(input, expected, Isolation::Warm)?;
        if self.seeks_slowest && evaluation.failure().is_none() {
            self.observe.lock().unwrap_or_else(PoisonError::into_inner)(input, &evaluation);
        }
        if evaluation.failure().is_none()
            && self.sets_a_record(at, candidate, evaluation.run(), aim)?
            && evaluation.expected.is_none()
            && let Some(expected) = self.answer(at, input, REFERENCE_SHARES[1])?
        {
            evaluation = self.evaluator.evaluate_against(input, Some(expected), Isolation::Warm)?;
        }
        Ok(evaluation.failure().is_some().then_some(evaluation))
    }

    /// `None` while the reference has had more than `share` of the level's time.
    fn answer(&self, at: usize, input: &Input, share: f64) -> Result<Option<Vec<u8>>> {
        let is_over = |level: &Level| level.on_reference > level.total().mul_f64(share);
        if self.seeks_slowest || is_over(&self.levels()[at]) {
            return Ok(None);
        }
        let start = Instant::now();
        let answer = self.evaluator.answers.get(input);
        self.levels()[at].on_reference += start.elapsed();
        answer
    }

    fn sets_a_record(
        &self,
        at: usize,
        candidate: &Arc<Candidate>,
        run: &Run,
        aim: Option<&Aim>,
    ) -> Result<bool> {
        let mut signals = Signals::of(run, self.sites(at, &candidate.input, run.time)?);
        let mut levels = self.levels();
        if self.seeks_slowest {
            signals.values.retain(|(signal, _)| signal.is_cost());
        }
        Ok(levels[at].records.add(&signals, candidate, aim))
    }

    /// `plain` is the time of the ordinary build.
    fn sites(&self, at: usize, input: &Input, plain: Duration) -> Result<Vec<Site>> {
        let slowdown = self.levels()[at].probe_slowdown;
        let Some(probe) = self.probe.as_ref().filter(|_| plain.mul_f64(slowdown) <= LONGEST_PROBE)
        else {
            return Ok(Vec::new());
        };
        let (sites, time) = probe.run(input.text())?;
        let latest = time.div_duration_f64(plain.max(Duration::from_millis(1)));
        self.levels()[at].probe_slowdown = slowdown.midpoint(latest);
        Ok(sites)
    }
}
