//! `gen`: one input.

use anyhow::{Context, Result};

use super::Exit;
use super::output::{say, warning};
use crate::generators::Size;
use crate::harness::Kit;
use crate::problems::Problem;
use crate::text::count;

/// Print one input; the same arguments always give the same bytes
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridstress gen maze --size 12x5 --seed 3
  gridstress gen toll --family snake --size max > snake.in
  gridstress gen laser --family pillar-chain --size 20x7 | gridstress solve laser --show")]
pub(super) struct Arguments {
    /// A problem's name or number
    pub problem: String,
    /// The kind of input; `list PROBLEM` names them [default: uniform]
    #[arg(long, value_name = "F")]
    family: Option<String>,
    /// small, medium, max, a side N, or WxH
    #[arg(long, value_name = "S", default_value = "small")]
    size: Size,
    /// Consecutive seeds go through a family's variants
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print the statement's sample with this number instead
    #[arg(long, value_name = "N", conflicts_with_all = ["family", "size", "seed"])]
    sample: Option<usize>,
}

pub(super) fn run<P: Problem>(kit: &Kit<P>, arguments: &Arguments) -> Result<Exit> {
    let facts = P::FACTS;
    if let Some(number) = arguments.sample {
        let sample = facts.samples.get(number.wrapping_sub(1));
        say(sample.with_context(|| {
            format!(
                "--sample {number}: {} has {}",
                facts.name,
                count(facts.samples.len(), "sample")
            )
        })?)?;
        return Ok(Exit::Fine);
    }
    let family = arguments
        .family
        .as_deref()
        .map_or(Ok(&kit.families[0]), |name| kit.require_family(name))?;
    arguments.size.check(&facts)?;
    if !arguments.size.is_legal(&facts) {
        warning(&format!(
            "--size {} is past the judge's limit of {} a side",
            arguments.size, facts.max_side
        ));
    }
    say(&family.build(arguments.size, arguments.seed).to_text())?;
    Ok(Exit::Fine)
}
