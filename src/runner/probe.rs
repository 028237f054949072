//! A build of a C or C++ program that tells what went on inside it. It gives no verdict.

use std::time::Duration;

use anyhow::Result;

use super::program::Program;
use super::recipe::Recipe;

/// The table of `lang/signals.c` is this, the number of sites, and seven numbers for each.
const MARK: &[u8] = b"\0gridstress-sig\0";
const NUMBERS_A_SITE: usize = 7;
/// Counting makes a program several times slower, and a run that takes longer is given up.
const TIME_LIMIT: Duration = Duration::from_secs(1);

pub(crate) struct Probe(Program);

/// A place in the program, which is the same in every run of one build, and what was seen there.
#[derive(Debug, PartialEq)]
pub(crate) enum Site {
    Block { place: i64, count: i64 },
    Comparison { place: i64, most: [i64; 2], least: i64, most_gap: i64, least_gap: i64 },
}

impl Program {
    /// `None` if its language has no such build.
    pub fn probe(&self) -> Result<Option<Probe>> {
        if self.recipe.command.is_some() || !self.language().second_look().has_probe {
            return Ok(None);
        }
        let recipe = Recipe {
            is_probe: true,
            time_limit: Some(TIME_LIMIT),
            memory_limit_mib: Some(self.limits.memory_mib),
            ..self.recipe.clone()
        };
        Ok(Some(Probe(Program::prepare(&recipe, self.limits, false)?)))
    }
}

impl Probe {
    /// The sites that a run meets, which are none if it does not get to its end, and its CPU time.
    pub fn run(&self, input: &[u8]) -> Result<(Vec<Site>, Duration)> {
        let outcome = self.0.run(&[], input)?;
        Ok((sites_in(&outcome.stdout).unwrap_or_default(), outcome.usage.cpu))
    }
}

fn sites_in(output: &[u8]) -> Option<Vec<Site>> {
    let table = &output[memchr::memmem::rfind(output, MARK)? + MARK.len()..];
    let mut numbers = table.as_chunks().0.iter().map(|&bytes| i64::from_ne_bytes(bytes));
    let sites = usize::try_from(numbers.next()?).ok()?;
    let numbers: Vec<i64> = numbers.take(sites.checked_mul(NUMBERS_A_SITE)?).collect();
    let site = |&[place, count, left, right, least, most_gap, least_gap]: &[i64;
                     NUMBERS_A_SITE]| match count {
        0 => Site::Comparison { place, most: [left, right], least, most_gap, least_gap },
        _ => Site::Block { place, count },
    };
    Some(numbers.as_chunks().0.iter().map(site).collect())
}
