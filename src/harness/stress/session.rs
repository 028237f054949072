//! One command's run, which may span several problems: its folder, its CSV file and its totals.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::budget::RunBudget;
use super::coverage::Coverage;
use super::log::Log;
use super::search::{Tried, search};
use super::source::InputSource;
use super::undefined::Share;
use crate::generators::Size;
use crate::harness::case::Case;
use crate::harness::evaluator::Evaluator;
use crate::harness::failure::Failure;
use crate::harness::guided;
use crate::harness::out_dir::OutDir;
use crate::harness::progress::{Outlook, Progress};
use crate::task::Input;

/// The input on which guided search stopped, as it was found.
const FOUND: &str = "found.in";

pub(crate) struct Session {
    pub budget: RunBudget,
    pub out: OutDir,
    /// How many problems are still to be run.
    problems_left: usize,
    pub log: Log,
    pub progress: Progress,
    pub cases: u64,
    /// How many of them had an answer to be checked by.
    pub checked: u64,
    /// For each problem, in the order run.
    pub coverage: Vec<Coverage>,
    /// The counterexamples of earlier runs that pass now, and the one that does not.
    pub now_passing: Vec<String>,
    pub still_failing: Option<String>,
    /// The inputs of guided search that took longest, if it looked for those.
    pub(super) guided_slowest: Vec<(Duration, Input)>,
    /// What the user should know, beside the verdict.
    pub warnings: Vec<String>,
}

impl Session {
    pub fn new(budget: RunBudget, problems: usize, out: OutDir) -> Result<Self> {
        Ok(Self {
            budget,
            problems_left: problems,
            log: Log::create(&out)?,
            out,
            progress: Progress::new("cases"),
            cases: 0,
            checked: 0,
            coverage: Vec::new(),
            now_passing: Vec::new(),
            still_failing: None,
            guided_slowest: Vec::new(),
            warnings: Vec::new(),
        })
    }

    /// Whether its cases came from a seed, and not from saved inputs.
    pub fn is_seeded(&self) -> bool {
        self.coverage.iter().any(Coverage::is_seeded)
    }

    /// Runs earlier counterexamples until one fails. Only that one counts as a case of this run.
    pub(super) fn replay<'a>(
        &mut self,
        evaluator: &Evaluator,
        cases: Vec<Case<'a>>,
    ) -> Result<Option<Failure<'a>>> {
        if cases.is_empty() {
            return Ok(None);
        }
        let outlook = Outlook { total: Some(cases.len() as u64), ..Outlook::default() };
        self.progress.stage("earlier counterexamples", outlook);
        let note_pass = |_, case: &Case, tried: Option<&Tried>| {
            self.now_passing.extend(
                tried
                    .filter(|tried| tried.evaluation.failure().is_none())
                    .map(|_| case.origin().into()),
            );
            Ok(())
        };
        let found = search(
            evaluator,
            &mut cases.into_iter(),
            RunBudget::default(),
            &self.progress,
            note_pass,
        )?;
        if let Some(Failure { case, evaluation, .. }) = &found {
            self.cases = 1;
            self.checked = evaluation.expected.is_some().into();
            self.still_failing = Some(case.origin().into());
            self.log.add((&evaluator.task.facts().name, self.budget), (0, case), evaluation)?;
            self.warnings.extend(self.log.flush(true).err().map(|error| format!("{error:#}")));
        }
        Ok(found)
    }

    /// Runs one problem's cases until one fails, and records them. If none does, `guided` follows.
    pub(super) fn search<'a>(
        &mut self,
        evaluator: &Evaluator,
        source: &mut dyn InputSource<'a>,
        (budget, guided): (RunBudget, Option<guided::Request>),
        share: &mut Share<'a>,
    ) -> Result<Option<Failure<'a>>> {
        let problem = &evaluator.task.facts().name;
        let mut coverage = Coverage { problem: problem.clone(), ..Coverage::default() };
        let start = Instant::now();
        let mut searched =
            search(evaluator, source, budget, &self.progress, |index, case, tried| {
                coverage.add(evaluator.task, case, tried);
                let Some(tried) = tried else { return Ok(()) };
                share.add(case, tried.length);
                self.cases += 1;
                self.checked += u64::from(tried.evaluation.expected.is_some());
                self.log.add((problem, budget), (index, case), &tried.evaluation)
            });
        for (remark, replay) in &coverage.remarks {
            self.warnings.push(format!("{replay}, the solution {}", remark.advice()));
        }
        coverage.shortfall = evaluator.answers.shortfall();
        let caveat = self.weigh(evaluator, &coverage);
        if let (Ok(None), Ok(()), Some(mut request)) = (&searched, &caveat, guided) {
            // The families' last case may have run over their time.
            if let Some(time) = self.budget.time {
                request.time = request.time.min(time.saturating_sub(start.elapsed()));
            }
            searched = self.search_guided(evaluator, request, &mut coverage);
        }
        if matches!(&searched, Ok(Some(failure)) if failure.case.seed().is_some()) {
            // One left by an earlier run in this folder would pass for this failure's.
            let removed = self.out.write_or_remove(FOUND, None);
            self.warnings.extend(removed.err().map(|error| format!("{error:#}")));
        }
        self.coverage.push(coverage);
        self.problems_left -= 1;
        let ends_run =
            searched.as_ref().is_ok_and(|failure| failure.is_some() || self.problems_left == 0);
        match (self.log.flush(ends_run), &searched) {
            (Err(error), Ok(Some(_))) => self.warnings.push(format!("{error:#}")),
            (Err(error), Ok(None)) => return Err(error),
            _ => {}
        }
        match searched? {
            None => caveat.map(|()| None),
            failure => Ok(failure),
        }
    }

    fn search_guided<'a>(
        &mut self,
        evaluator: &Evaluator,
        request: guided::Request,
        coverage: &mut Coverage,
    ) -> Result<Option<Failure<'a>>> {
        self.log.flush_earlier()?;
        let outcome = guided::search(evaluator, request, &self.progress)?;
        (coverage.guided, self.guided_slowest) = (outcome.tries, outcome.slowest);
        self.warnings.extend(outcome.warning);
        let Some((input, evaluation)) = outcome.stopped_by else { return Ok(None) };
        let saved = self
            .out
            .write(FOUND, input.text())
            .or_else(|_| OutDir::temporary()?.write(FOUND, input.text()));
        let path = saved.unwrap_or_else(|_| self.out.path(FOUND)).display().to_string();
        let case = Case::Guided { path, input: input.clone() };
        let evaluation = evaluation.with_context(|| case.replay(evaluator.task))?;
        let place = (self.cases + coverage.filtered, &case);
        self.log.add((&coverage.problem, self.budget), place, &evaluation)?;
        self.cases += 1;
        self.checked += u64::from(evaluation.expected.is_some());
        Ok(Some(Failure { case, input, evaluation }))
    }

    /// A run that had no input, or only blank answers or none, is no pass.
    fn weigh(&mut self, evaluator: &Evaluator, coverage: &Coverage) -> Result<()> {
        ensure!(
            coverage.filtered == 0 || coverage.is_seeded(),
            "the validator refused all {} inputs. Put more of its rules into the spec, or add --gen",
            coverage.filtered
        );
        for size in
            coverage.filtered_sizes.iter().filter(|size| !coverage.by_size.contains_key(size))
        {
            self.warnings.push(format!("the validator let no input of size {size} through"));
        }
        if let Some(reason) = coverage.shortfall.as_ref().filter(|_| coverage.variety.checked == 0)
        {
            ensure!(
                !coverage.by_size.contains_key(&Size::Small),
                "no answer could be checked: {reason}"
            );
        }
        if coverage.variety.every_answer_was_blank() {
            let reference = evaluator.task.reference().unwrap_or_default();
            let silent = format!(
                "the reference {reference} printed nothing on any input, so nothing was compared"
            );
            ensure!(!coverage.is_seeded(), silent);
            self.warnings.push(silent);
        }
        Ok(())
    }
}
