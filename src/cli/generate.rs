//! `gen`: one input.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::Exit;
use super::custom::GeneratorOptions;
use super::output::{say, say_bytes, warning};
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
    /// small, medium, max, a side N, or WxH [default: small]
    #[arg(long, value_name = "S")]
    size: Option<Size>,
    /// Consecutive seeds go through a family's variants
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print the statement's sample with this number instead
    #[arg(long, value_name = "N", conflicts_with_all = ["family", "size", "seed"])]
    sample: Option<usize>,
    /// For `custom`: your generator, built and run as `stress` does
    #[arg(long = "gen", value_name = "FILE", conflicts_with_all = ["family", "sample"])]
    generator: Option<PathBuf>,
    /// Its arguments, such as "{seed} {size}"
    #[arg(long, value_name = "TEMPLATE", requires = "generator", allow_hyphen_values = true)]
    gen_args: Option<String>,
}

pub(super) fn run_custom(arguments: &Arguments) -> Result<Exit> {
    let options = GeneratorOptions::of(arguments.generator.clone(), arguments.gen_args.clone());
    let generator =
        options.prepare(arguments.size, 1..=usize::MAX)?.context("`custom` needs --gen")?;
    say_bytes(&generator.one_input(arguments.seed)?)?;
    Ok(Exit::Fine)
}

pub(super) fn run<P: Problem>(kit: &Kit<P>, arguments: &Arguments) -> Result<Exit> {
    let (facts, size) = (P::FACTS, arguments.size.unwrap_or(Size::Small));
    ensure!(arguments.generator.is_none(), "--gen goes with the problem `custom`");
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
    size.check(&facts)?;
    if !size.is_legal(&facts) {
        warning(&format!("--size {} is past the judge's limit of {} a side", size, facts.max_side));
    }
    say(&family.build(size, arguments.seed).to_text())?;
    Ok(Exit::Fine)
}
