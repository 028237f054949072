//! What `bench` measures: the families, and sweeps of the side, the largest toll and the threads.

mod timing;

use anyhow::{Result, ensure};

use super::Kit;
use super::progress::Progress;
use crate::generators::{Family, Size};
use crate::problems::{Problem, Solver};
use crate::report::{BenchRow, Experiment};
pub(crate) use timing::Disagreement;

/// Above this side, a default run cannot afford every family, and uses this one.
const AFFORDABLE_SIDE: usize = 300;

#[derive(Default)]
pub(crate) struct Request {
    pub families: Vec<String>,
    pub solvers: Vec<String>,
    pub size: Option<Size>,
    pub sides: Vec<usize>,
    pub tolls: Vec<u16>,
    pub threads: Vec<usize>,
    /// Adds the usual sweeps to whatever else is asked.
    pub sweeps: bool,
    pub samples: Option<usize>,
    pub seed: u64,
}

/// Inputs that a list of solvers is timed on together.
struct Setting<'a, P: Problem> {
    experiment: Experiment,
    family: Family<P>,
    size: Size,
    largest_toll: Option<u16>,
    /// Each solver with the threads that it gets.
    entrants: Vec<(&'a Solver<P>, usize)>,
}

pub(crate) struct Bench<'a, P: Problem> {
    kit: &'a Kit<P>,
    request: &'a Request,
    settings: Vec<Setting<'a, P>>,
}

impl<'a, P: Problem> Bench<'a, P> {
    pub fn plan(kit: &'a Kit<P>, request: &'a Request) -> Result<Self> {
        let (facts, cores) = (P::FACTS, rayon::current_num_threads());
        let mut families = kit.chosen_families(&request.families);
        families.retain(|family| family.is_workload || !request.families.is_empty());
        let wanted = |solver: &&Solver<P>| match request.solvers.is_empty() {
            true => solver.name != "naive" || kit.solver("textbook").is_none(),
            false => {
                solver.name == "textbook" || request.solvers.iter().any(|name| name == solver.name)
            }
        };
        let solvers: Vec<&Solver<P>> = kit.solvers.iter().filter(wanted).collect();
        let alone = || solvers.iter().map(|&solver| (solver, 1));
        let parallel = |threads: usize| {
            solvers.iter().filter(|solver| solver.parallel).map(move |&solver| (solver, threads))
        };

        let swept =
            !(request.sides.is_empty() && request.tolls.is_empty() && request.threads.is_empty());
        let usual_sweeps =
            request.sweeps || !(swept || request.size.is_some() || !request.families.is_empty());
        let or_usual = |given: &[usize], usual: Vec<usize>| {
            if given.is_empty() && usual_sweeps { usual } else { given.to_vec() }
        };
        let affordable = if facts.max_side > AFFORDABLE_SIDE {
            Size::Exact(AFFORDABLE_SIDE, AFFORDABLE_SIDE)
        } else {
            Size::Max
        };
        let size = request.size.unwrap_or(affordable);
        let setting = |experiment, family, size, entrants| Setting {
            experiment,
            family,
            size,
            largest_toll: None,
            entrants,
        };

        let mut settings = Vec::new();
        if usual_sweeps || !swept {
            let entrants: Vec<_> = alone().chain(parallel(cores).filter(|_| cores > 1)).collect();
            settings.extend(
                families
                    .iter()
                    .map(|&family| setting(Experiment::Families, family, size, entrants.clone())),
            );
        }
        let swept_families =
            if request.families.is_empty() { &families[..1] } else { &families[..] };
        for &family in swept_families {
            let usual_sides = if facts.max_side < 100 {
                vec![4, 8, 15, 30, 45]
            } else {
                vec![10, 30, 100, 300, 1000]
            };
            for side in or_usual(
                &request.sides,
                usual_sides.into_iter().filter(|&side| side >= facts.least_side).collect(),
            ) {
                settings.push(setting(
                    Experiment::Side,
                    family,
                    Size::Exact(side, side),
                    alone().collect(),
                ));
            }
            let tolls: Vec<usize> = request.tolls.iter().map(|&toll| toll.into()).collect();
            for toll in or_usual(&tolls, vec![1, 3, 10, 100, 1000])
                .into_iter()
                .filter(|_| kit.reweigh.is_some())
            {
                settings.push(Setting {
                    largest_toll: Some(toll as u16),
                    ..setting(Experiment::Toll, family, size, alone().collect())
                });
            }
            let counts = or_usual(
                &request.threads,
                [1, 2, 3, 4, 6, 8]
                    .into_iter()
                    .filter(|&count| count <= cores && cores > 1)
                    .collect(),
            );
            let mut entrants: Vec<_> = counts.into_iter().flat_map(parallel).collect();
            if !entrants.is_empty() {
                entrants.extend(alone().filter(|(solver, _)| solver.name == "textbook"));
                settings.push(setting(
                    Experiment::Threads,
                    family,
                    request.size.unwrap_or(Size::Max),
                    entrants,
                ));
            }
        }
        for setting in &settings {
            setting.size.check(&facts)?;
        }
        Ok(Self { kit, request, settings })
    }

    pub fn is_empty(&self) -> bool {
        self.settings.is_empty()
    }

    /// Hands each setting's rows to `record`. Returns a note for each solver that was left out.
    pub fn run(
        &self,
        progress: &Progress,
        record: &mut dyn FnMut(Vec<BenchRow>) -> Result<()>,
    ) -> Result<Vec<String>> {
        let (mut notes, mut last) = (Vec::new(), None);
        for setting in &self.settings {
            if last.replace(setting.experiment) != Some(setting.experiment) {
                progress.phase(&format!("{}: {}", P::FACTS.name, setting.experiment.title()));
            }
            let (rows, refusers) = timing::measure(self.kit, setting, self.request)?;
            for solver in refusers {
                let note = format!(
                    "`{solver}` would take too long on {} {} at size {}",
                    P::FACTS.name,
                    setting.family.name,
                    setting.size
                );
                ensure!(
                    setting.experiment == Experiment::Side
                        || !self.request.solvers.iter().any(|name| name == solver),
                    note
                );
                notes.push(note);
            }
            record(rows)?;
            progress.advance();
        }
        Ok(notes)
    }
}
