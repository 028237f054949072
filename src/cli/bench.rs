//! `bench`: solvers timed side by side.

use anyhow::{Result, ensure};
use clap::builder::RangedU64ValueParser;

use super::options::OutOptions;
use super::output::{self, note, shown, warning};
use super::{App, Exit, any_kit, report};
use crate::generators::Size;
use crate::harness::Kit;
use crate::harness::bench::{Bench, Disagreement, Request};
use crate::harness::progress::Progress;
use crate::problems::Problem;
use crate::report::{BenchRow, CsvFile};
use crate::runner::{cpu_model, interrupt};

/// Time the solvers side by side, and chart it: heap or buckets?
#[derive(clap::Args)]
#[command(after_help = "\
With no --family, --size or sweep, it compares the solvers on every family and runs each usual sweep.
Solvers are compared on one thread; parallel ones are timed on -j threads as well.

Examples:
  gridstress bench
  gridstress bench toll --family uniform --size max --solver dial,binary-heap
  gridstress bench toll --sides 100,1000,4000 --tolls 1,10,1000 --threads 1,2")]
pub(super) struct Arguments {
    /// A problem's name or number [default: all]
    problem: Option<String>,
    /// Only these families; sweeps use them too [default: all that are real work; uniform for sweeps]
    #[arg(long, value_name = "F", value_delimiter = ',')]
    family: Vec<String>,
    /// small, medium, max, a side N, or WxH [default: max, or 300 for toll]
    #[arg(long, value_name = "S")]
    size: Option<Size>,
    /// Only these solvers, beside textbook [default: all but naive]
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    solver: Vec<String>,
    /// Samples of each solver [default: 3 to 11, as time allows]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=10_000))]
    samples: Option<usize>,
    /// The first input's seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Sweep the side, also past the judge's limit
    #[arg(long, value_name = "N,...", value_delimiter = ',', help_heading = "Sweeps")]
    sides: Vec<usize>,
    /// Sweep the largest toll, from 1 to 1000
    #[arg(long, value_name = "N,...", value_delimiter = ',', value_parser = clap::value_parser!(u16).range(1..=1000), help_heading = "Sweeps")]
    tolls: Vec<u16>,
    /// Sweep the threads of the parallel solvers
    #[arg(long, value_name = "N,...", value_delimiter = ',', value_parser = RangedU64ValueParser::<usize>::new().range(1..=256), help_heading = "Sweeps")]
    threads: Vec<usize>,
    /// Compare the families and run every usual sweep, whatever else is given
    #[arg(long, help_heading = "Sweeps")]
    sweeps: bool,
    #[command(flatten)]
    out: OutOptions,
}

/// One problem's measurements. It hands on its rows, and returns notes for the user.
pub(super) type Job<'a> =
    Box<dyn Fn(&Progress, &mut dyn FnMut(Vec<BenchRow>) -> Result<()>) -> Result<Vec<String>> + 'a>;

pub(super) fn prepare<'a, P: Problem>(
    kit: &'a Kit<P>,
    request: &'a Request,
) -> Result<Option<Job<'a>>> {
    let bench = Bench::plan(kit, request)?;
    Ok((!bench.is_empty()).then(|| {
        Box::new(move |progress: &Progress, record: &mut dyn FnMut(_) -> _| {
            bench.run(progress, record)
        }) as Job<'a>
    }))
}

pub(super) fn run(arguments: &Arguments, app: &App) -> Result<Exit> {
    let kits = app.chosen_kits(arguments.problem.as_deref())?;
    let destination = arguments
        .out
        .destination("bench", arguments.problem.as_ref().map(|_| kits[0].facts().name))?;
    let kits = any_kit::having(kits, "family", &arguments.family, |listing| listing.families)?;
    let kits = any_kit::having(kits, "solver", &arguments.solver, |listing| listing.solvers)?;
    let request = Request {
        families: arguments.family.clone(),
        solvers: arguments.solver.clone(),
        size: arguments.size,
        sides: arguments.sides.clone(),
        tolls: arguments.tolls.clone(),
        threads: arguments.threads.clone(),
        sweeps: arguments.sweeps,
        samples: arguments.samples,
        seed: arguments.seed,
    };
    let jobs: Vec<Job> =
        kits.iter().filter_map(|kit| kit.bench(&request).transpose()).collect::<Result<_>>()?;
    ensure!(
        !jobs.is_empty(),
        "there is nothing to time: --tolls needs a problem with tolls, and --threads a parallel solver"
    );
    if cfg!(debug_assertions) {
        warning("this is a debug build, so its timings mean little; build with --release");
    }

    interrupt::watch()?;
    let out = destination.create()?;
    let (mut csv, progress) =
        (CsvFile::create::<BenchRow>(out.path("bench.csv"))?, Progress::new("settings"));
    let (cpu, cores) = (
        cpu_model().unwrap_or("unknown CPU".into()),
        std::thread::available_parallelism().map_or(1, usize::from),
    );
    let machine =
        format!("{cpu}, {cores} cores, {} {}", std::env::consts::OS, std::env::consts::ARCH);
    let version = format!(
        "gridstress {}{}",
        env!("CARGO_PKG_VERSION"),
        if cfg!(debug_assertions) { " (debug build)" } else { "" }
    );
    let mut record = |rows: Vec<BenchRow>| {
        for row in rows {
            csv.write(&BenchRow {
                machine: machine.clone(),
                compiler: env!("GRIDSTRESS_RUSTC").into(),
                version: version.clone(),
                ..row
            })?;
        }
        csv.flush()
    };
    let notes = jobs.iter().map(|job| job(&progress, &mut record)).collect::<Result<Vec<_>>>();
    progress.clear();
    match notes {
        Ok(notes) => notes.concat().iter().for_each(|text| note(text)),
        Err(error) if error.is::<Disagreement>() => {
            output::error(&error.to_string());
            return Ok(Exit::Finding);
        }
        Err(error) => return Err(error),
    }
    report::publish(&crate::report::from_files(std::slice::from_ref(&csv.path))?.document, &out)?;
    output::say(&format!("Every sample: {}\n", shown(&csv.path)))?;
    Ok(Exit::Fine)
}
