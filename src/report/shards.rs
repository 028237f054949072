//! Checks that the shards of a run add up to the whole of it, each once.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::records::StressRow;
use super::units::number;

const SHARDS_NAMED: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RunKey {
    seed: u64,
    cases: u64,
    shards: u64,
}

/// One problem's rows in one shard.
#[derive(Default)]
struct Part {
    cases: HashSet<u64>,
    rows_by_solver: HashMap<String, usize>,
    files: BTreeSet<String>,
}

#[derive(Default)]
pub(super) struct Shards(BTreeMap<RunKey, BTreeMap<u64, BTreeMap<String, Part>>>);

impl Shards {
    pub fn add(&mut self, file: &str, row: &StressRow) {
        let (Some(seed), Some(cases), Some(shard), Some(shards @ 1..), Some(case)) =
            (row.run_seed, row.run_cases, row.shard, row.shards, row.case)
        else {
            return;
        };
        let problems =
            self.0.entry(RunKey { seed, cases, shards }).or_default().entry(shard).or_default();
        let part = problems.entry(row.problem.clone()).or_default();
        part.cases.insert(case);
        *part.rows_by_solver.entry(row.solver.clone()).or_default() += 1;
        if !part.files.contains(file) {
            part.files.insert(file.into());
        }
    }

    pub fn whole_runs(&self) -> Vec<String> {
        let line = |run: &RunKey| {
            format!(
                "All {} shards of seed {} are here, once each: {} cases a problem.",
                run.shards,
                run.seed,
                number(run.cases)
            )
        };
        self.0.keys().map(line).collect()
    }

    pub fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for (&RunKey { seed, cases, shards }, present) in &self.0 {
            let label = |shard: u64| format!("Shard {shard}/{shards} of seed {seed}");
            // With fewer cases than shards, the last ones have nothing to show.
            let mut missing = (1..=shards.min(cases)).filter(|shard| !present.contains_key(shard));
            faults.extend(
                missing
                    .by_ref()
                    .take(SHARDS_NAMED)
                    .map(|shard| format!("{} is missing.", label(shard))),
            );
            faults.extend(
                missing.next().map(|shard| format!("More are missing, from shard {shard} on.")),
            );
            let problems: BTreeSet<&String> = present.values().flat_map(BTreeMap::keys).collect();
            for (&shard, parts) in present {
                let due = cases / shards + u64::from(shard <= cases % shards);
                let repeated = parts
                    .values()
                    .find(|part| part.rows_by_solver.values().any(|&rows| rows > part.cases.len()));
                let files = repeated
                    .map(|part| part.files.iter().cloned().collect::<Vec<_>>().join(" and "));
                faults.extend(files.map(|files| {
                    format!(
                        "{} is repeated, in {files}; its cases are counted each time.",
                        label(shard)
                    )
                }));
                let run =
                    |problem: &String| parts.get(problem).map_or(0, |part| part.cases.len() as u64);
                if let Some(problem) = problems.iter().find(|problem| run(problem) < due) {
                    faults.push(format!(
                        "{} stopped early: {} of {} {problem} cases.",
                        label(shard),
                        number(run(problem)),
                        number(due)
                    ));
                }
            }
        }
        faults
    }
}
