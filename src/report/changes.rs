//! What got faster or slower between an old run and a new one.

use super::document::{Document, Table};
use super::samples::{Timings, distinct, geometric_mean};
use super::tally::Tally;
use super::units;

/// Two runs share no moment, so they need a wider margin than two solvers in one run.
const LEAST_CHANGE: f64 = 1.10;
const CHANGES_LISTED: usize = 25;

fn is_tie(gain: f64, within_noise: bool) -> bool {
    within_noise || gain.max(1.0 / gain) < LEAST_CHANGE
}

/// `gain` is the old time over the new.
fn change(gain: f64, within_noise: bool) -> String {
    match gain {
        _ if is_tie(gain, within_noise) => "tie".into(),
        1.0.. => format!("{} faster", units::ratio(gain)),
        _ => format!("{} slower", units::ratio(1.0 / gain)),
    }
}

pub(super) fn between_benches(
    document: &mut Document,
    (old_name, old): &(String, Timings),
    (new_name, new): &(String, Timings),
) {
    let mut pairs = Vec::new();
    for setting in &new.settings {
        let earlier = old.settings.iter().find(|earlier| earlier.holds(setting.row()));
        pairs.extend(
            setting
                .entries
                .iter()
                .filter_map(|entry| Some((setting, earlier?.entry(&entry.label())?, entry))),
        );
    }
    if pairs.is_empty() {
        return document.paragraph(format!("{old_name} and {new_name} timed nothing in common, so they are shown together and not compared."));
    }
    document.heading(format!("Changes from {old_name} (old) to {new_name} (new)"));
    if old.origins() != new.origins() {
        document.paragraph(format!(
            "The runs differ in machine or build.\nOld: {}\nNew: {}",
            old.origins().join(", "),
            new.origins().join(", ")
        ));
    }
    let mut overall = Table::new(2, ["problem", "solver", "settings", "overall"]);
    for (problem, label) in
        distinct(pairs.iter().map(|(_, _, after)| (&after.row.problem, after.label())))
    {
        let own: Vec<_> = pairs
            .iter()
            .filter(|(_, _, after)| after.row.problem == *problem && after.label() == label)
            .collect();
        let gain = geometric_mean(
            own.iter().map(|(_, before, after)| Some(before.median() / after.median())),
        );
        let tied = own.iter().all(|(_, before, after)| before.ties_with(after));
        overall.row([problem, &label, &own.len().to_string(), &change(gain.unwrap_or(1.0), tied)]);
    }
    document.table(overall);

    let total = pairs.len();
    pairs.retain(|(_, before, after)| {
        !is_tie(before.median() / after.median(), before.ties_with(after))
    });
    pairs.sort_by(|a, b| {
        (b.1.median() / b.2.median())
            .ln()
            .abs()
            .total_cmp(&(a.1.median() / a.2.median()).ln().abs())
    });
    document.paragraph(format!(
        "{} of {total} timings changed by more than their spread and by 10% or more.\nA busy machine drifts further between runs than within one: if textbook has moved too, suspect that.",
        pairs.len()
    ));
    let listed = |most: usize| {
        let mut table = Table::new(3, ["problem", "setting", "solver", "old", "new", "change"]);
        for (setting, before, after) in pairs.iter().take(most) {
            let (old, new) = (before.median(), after.median());
            table.row([
                after.row.problem.clone(),
                setting.title(),
                after.label(),
                units::time(old),
                units::time(new),
                change(old / new, false),
            ]);
        }
        table
    };
    if !pairs.is_empty() {
        document.table(listed(CHANGES_LISTED));
    }
    if pairs.len() > CHANGES_LISTED {
        document.details("Every change", listed(usize::MAX));
    }
}

/// Only totals over the same cases can be compared.
pub(super) fn between_stress_runs(
    document: &mut Document,
    (old_name, old): &(String, Tally),
    (new_name, new): &(String, Tally),
) {
    let mut table = Table::new(2, ["problem", "solver", "old", "new", "change"]);
    for after in &new.totals {
        let same_cases = |before: &&super::tally::Total| {
            (&before.problem, before.cases, before.fingerprint)
                == (&after.problem, after.cases, after.fingerprint)
        };
        // A lone solution may have been renamed between the runs.
        if let Some(before) = old.totals.iter().filter(same_cases).find(|before| {
            before.solver == after.solver || old.totals.len() + new.totals.len() == 2
        }) {
            let [old, new] = [before, after].map(|total| total.time_ns.max(1) as f64);
            table.row([
                after.problem.clone(),
                after.solver.clone(),
                units::time(old),
                units::time(new),
                change(old / new, false),
            ]);
        }
    }
    if !table.rows.is_empty() {
        document.heading(format!(
            "Total time on the same cases, from {old_name} (old) to {new_name} (new)"
        ));
        document.table(table);
    }
}
