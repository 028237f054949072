//! `solve`: the answer to one input.

use std::path::PathBuf;

use anyhow::{Result, anyhow};

use super::Exit;
use super::options::read_input;
use super::output::say;
use crate::harness::Kit;
use crate::problems::Problem;

/// Print the answer to an input, however it was saved
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridstress solve maze input.txt --show
  gridstress gen toll --size max | gridstress solve toll --solver dial")]
pub(super) struct Arguments {
    /// A problem's name or number
    pub problem: String,
    /// The input; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Who solves it; `list PROBLEM` names them [default: fast]
    #[arg(long, value_name = "NAME")]
    solver: Option<String>,
    /// After the answer, draw the grid with the route
    #[arg(long)]
    show: bool,
}

pub(super) fn run<P: Problem>(kit: &Kit<P>, arguments: &Arguments) -> Result<Exit> {
    let solver =
        arguments.solver.as_deref().map_or(Ok(&kit.solvers[0]), |name| kit.require_solver(name))?;
    let input: P = read_input(&arguments.file)?;
    let advice = if solver.name == kit.solvers[0].name {
        String::new()
    } else {
        format!("; try --solver {}", kit.solvers[0].name)
    };
    let answer = solver
        .solve(&input)
        .map_err(|refusal| anyhow!("`{}` refuses this input: {refusal}{advice}", solver.name))?;
    say(&format!("{answer}\n"))?;
    if arguments.show {
        say(&format!("\n{}", input.draw()))?;
    }
    Ok(Exit::Fine)
}
