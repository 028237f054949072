//! `list`: the problems, or one problem's families, solvers and mistakes.

use anyhow::Result;
use serde::Serialize;

use super::output::{BOLD, say, say_json};
use super::{App, Exit};
use crate::harness::Kit;
use crate::problems::Problem;
use crate::report::Table;

/// List the problems, or one problem's families, solvers and known mistakes
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  gridstress list\n  gridstress list laser\n  gridstress list 3860 --json"
)]
pub(super) struct Arguments {
    /// A problem's name or number
    problem: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
pub(super) struct Named {
    pub name: &'static str,
    about: &'static str,
}

#[derive(Serialize)]
struct ListedMistake {
    name: &'static str,
    about: &'static str,
    remedy: &'static str,
    caught_by: &'static str,
    slow: bool,
}

#[derive(Serialize)]
pub(super) struct Listing {
    name: &'static str,
    number: Option<u32>,
    title: &'static str,
    least_side: usize,
    max_side: usize,
    time_limit_ms: u128,
    memory_limit_mib: u64,
    pub families: Vec<Named>,
    pub solvers: Vec<Named>,
    mistakes: Vec<ListedMistake>,
}

impl Listing {
    pub fn of<P: Problem>(kit: &Kit<P>) -> Self {
        let facts = P::FACTS;
        let mistakes = kit.mistakes.iter().map(|mistake| ListedMistake {
            name: mistake.name,
            about: mistake.about,
            remedy: mistake.remedy,
            caught_by: mistake.caught_by,
            slow: mistake.slow,
        });
        Self {
            name: facts.name,
            number: facts.number,
            title: facts.title,
            least_side: facts.least_side,
            max_side: facts.max_side,
            time_limit_ms: facts.time_limit.as_millis(),
            memory_limit_mib: facts.memory_limit_mib,
            families: kit
                .families
                .iter()
                .map(|family| Named { name: family.name, about: family.about })
                .collect(),
            solvers: kit
                .solvers
                .iter()
                .map(|solver| Named { name: solver.name, about: solver.about })
                .collect(),
            mistakes: mistakes.collect(),
        }
    }

    fn to_text(&self) -> String {
        let named = |kind: &str, items: &[Named]| {
            let mut table = Table::new(2, [kind, "what it is"]);
            items.iter().for_each(|item| table.row([item.name, item.about]));
            table.to_text()
        };
        let mut text = format!(
            "{BOLD}Families{BOLD:#}\n{}\n{BOLD}Solvers{BOLD:#}\n{}",
            named("--family", &self.families),
            named("--solver", &self.solvers)
        );
        if !self.mistakes.is_empty() {
            let mut table = Table::new(3, ["mistake", "caught by", "a solution that"]);
            for mistake in &self.mistakes {
                table.row([
                    mistake.name,
                    mistake.caught_by,
                    &format!("{}{}", mistake.about, if mistake.slow { " (too slow)" } else { "" }),
                ]);
            }
            text += &format!("\n{BOLD}Known mistakes{BOLD:#}\n{}", table.to_text());
        }
        text
    }
}

pub(super) fn run(arguments: &Arguments, app: &App) -> Result<Exit> {
    let listings: Vec<Listing> =
        app.chosen_kits(arguments.problem.as_deref())?.iter().map(|kit| kit.listing()).collect();
    match (&arguments.problem, arguments.json) {
        (Some(_), true) => say_json(&listings[0])?,
        (None, true) => say_json(&std::collections::BTreeMap::from([("problems", listings)]))?,
        (Some(_), false) => say(&format!("{}\n{}", overview(&listings), listings[0].to_text()))?,
        (None, false) => say(&format!(
            "{}\n`{} list PROBLEM` names them. For any other problem, see `stress --help`.\n",
            overview(&listings),
            app.name
        ))?,
    }
    Ok(Exit::Fine)
}

fn overview(listings: &[Listing]) -> String {
    let mut table = Table::new(
        3,
        [
            "problem", "number", "title", "sides", "time", "memory", "families", "solvers",
            "mistakes",
        ],
    );
    for listing in listings {
        table.row([
            listing.name.into(),
            listing.number.map_or(String::new(), |number| number.to_string()),
            listing.title.into(),
            format!("{} to {}", listing.least_side, listing.max_side),
            format!("{} s", listing.time_limit_ms as f64 / 1000.0),
            format!("{} MiB", listing.memory_limit_mib),
            listing.families.len().to_string(),
            listing.solvers.len().to_string(),
            listing.mistakes.len().to_string(),
        ]);
    }
    table.to_text()
}
