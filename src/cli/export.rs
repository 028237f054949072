//! `export`: judge data.

use std::path::Path;

use anyhow::{Result, ensure};

use super::options::OutOptions;
use super::output::{say, shown};
use super::{App, Exit};
use crate::harness::export::{self, Format};
use crate::harness::progress::Progress;
use crate::harness::{Kit, suite};
use crate::problems::Problem;
use crate::runner::interrupt;
use crate::text::count;

pub(super) const USUAL_SEED: u64 = 1;

/// Write judge data that rejects every known wrong solution
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridstress export maze --out tests
  gridstress export laser --format kattis --out laser
  gridstress export toll --format polygon --zip")]
pub(super) struct Arguments {
    /// A problem's name or number
    pub problem: String,
    /// The layout
    #[arg(long, default_value = "plain")]
    format: Format,
    /// Write one PROBLEM.zip in place of loose files
    #[arg(long)]
    zip: bool,
    /// The same seed gives the same bytes; another gives other tests
    #[arg(long, value_name = "N", default_value_t = USUAL_SEED)]
    seed: u64,
    #[command(flatten)]
    out: OutOptions,
}

pub(super) fn run<P: Problem>(kit: &Kit<P>, arguments: &Arguments, app: &App) -> Result<Exit> {
    let name = P::FACTS.name;
    let destination = arguments.out.destination("export", Some(name))?;
    let is_package_folder = arguments.format.is_package() && !arguments.zip;
    if let Some(folder) = destination.chosen.as_deref().filter(|_| is_package_folder) {
        ensure_package_name(folder, name)?;
    }
    interrupt::watch()?;
    let progress = Progress::new("tests");
    let tests = suite::build(kit, arguments.seed, &progress)?;
    let (total, bytes) =
        (tests.len(), tests.iter().map(|test| test.text.len() + test.answer.len()).sum::<usize>());
    let mut files = export::lay_out(kit, tests, arguments.format, app.name)?;
    if arguments.zip {
        files = vec![(format!("{name}.zip"), export::zipped(&files)?)];
    }
    let folder = match &destination.chosen {
        Some(folder) => folder.clone(),
        None if is_package_folder => destination.create()?.path(name),
        None => destination.create()?.0,
    };
    export::install(&files, &folder)?;
    progress.clear();
    let place = if arguments.zip { folder.join(&files[0].0) } else { folder };
    let rejected = if kit.mistakes.is_empty() {
        String::new()
    } else {
        format!(" They reject all {}.", count(kit.mistakes.len(), "catalogued mistake"))
    };
    say(&format!(
        "Wrote {} ({:.2} MB, seed {}) to {}\n{} gives each one's purpose, replay command and SHA-256.{rejected}\n",
        count(total, "test"),
        bytes as f64 / 1e6,
        arguments.seed,
        shown(&place),
        arguments.format.manifest()
    ))?;
    Ok(Exit::Fine)
}

/// The package tools take the folder's name as the problem's, and refuse any other characters.
fn ensure_package_name(folder: &Path, problem: &str) -> Result<()> {
    let whole = folder.canonicalize().or_else(|_| std::path::absolute(folder))?;
    let name = whole.file_name().unwrap_or_default().to_string_lossy();
    let legal = !name.is_empty()
        && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
    ensure!(
        legal,
        "a Kattis package's folder must match [a-z0-9]+, and `{name}` does not. Try --out {}",
        folder.join(problem).display()
    );
    Ok(())
}
