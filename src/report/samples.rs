//! Bench rows gathered by setting and solver, with their medians and spreads.

use super::records::{BenchRow, Experiment};

pub(super) const BASELINE: &str = "textbook";

/// Medians this close are a tie, however tight the samples.
pub(super) const LEAST_DIFFERENCE: f64 = 1.03;

/// These differ from the rest in more than the queue or the scanning order.
const NOT_CONTENDERS: [&str; 5] = ["fast", "six-sources", BASELINE, "naive", "bellman-ford-early"];

/// One solver's samples in one setting.
pub(super) struct Entry {
    /// Its first row, for what all its rows share.
    pub row: BenchRow,
    sorted_ns: Vec<f64>,
}

impl Entry {
    fn quantile(&self, share: f64) -> f64 {
        let place = share * (self.sorted_ns.len() - 1) as f64;
        let (below, above) =
            (self.sorted_ns[place.floor() as usize], self.sorted_ns[place.ceil() as usize]);
        below + (above - below) * place.fract()
    }

    pub fn median(&self) -> f64 {
        self.quantile(0.5)
    }

    /// The range of the middle half of the samples, as a share of the median.
    pub fn spread(&self) -> f64 {
        (self.quantile(0.75) - self.quantile(0.25)) / self.median()
    }

    /// Whether the middle halves overlap, or the medians all but meet.
    pub fn ties_with(&self, other: &Self) -> bool {
        let (quick, slow) =
            if self.median() < other.median() { (self, other) } else { (other, self) };
        quick.quantile(0.75) >= slow.quantile(0.25)
            || slow.median() < LEAST_DIFFERENCE * quick.median()
    }

    pub fn label(&self) -> String {
        if self.row.threads > 1 {
            format!("{}, {} threads", self.row.solver, self.row.threads)
        } else {
            self.row.solver.clone()
        }
    }

    pub fn is_contender(&self) -> bool {
        !NOT_CONTENDERS.contains(&self.row.solver.as_str())
    }
}

/// The solvers that were timed together on the same inputs.
pub(super) struct Setting {
    pub entries: Vec<Entry>,
}

impl Setting {
    pub fn row(&self) -> &BenchRow {
        &self.entries[0].row
    }

    pub fn holds(&self, row: &BenchRow) -> bool {
        fn key(row: &BenchRow) -> (&str, Experiment, &str, &str, Option<u64>) {
            (&row.problem, row.experiment, &row.family, &row.size, row.largest_toll)
        }
        key(self.row()) == key(row)
    }

    pub fn title(&self) -> String {
        let BenchRow { family, size, largest_toll, .. } = self.row();
        format!(
            "{family}, size {size}{}",
            largest_toll.map_or(String::new(), |toll| format!(", tolls to {toll}"))
        )
    }

    pub fn entry(&self, label: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.label() == label)
    }

    /// How many times as fast as the baseline it is.
    pub fn speedup(&self, entry: &Entry) -> Option<f64> {
        Some(self.entry(BASELINE)?.median() / entry.median())
    }

    /// The quickest contender, and then those that tie with it.
    pub fn winners(&self) -> Vec<&Entry> {
        let mut contenders: Vec<&Entry> =
            self.entries.iter().filter(|entry| entry.is_contender()).collect();
        contenders.sort_by(|a, b| a.median().total_cmp(&b.median()));
        contenders.iter().copied().filter(|entry| entry.ties_with(contenders[0])).collect()
    }
}

#[derive(Default)]
pub(super) struct Timings {
    pub settings: Vec<Setting>,
}

impl Timings {
    pub fn add(&mut self, row: BenchRow) {
        let time = row.time_ns.max(1) as f64;
        let Some(setting) = self.settings.iter_mut().rfind(|setting| setting.holds(&row)) else {
            return self
                .settings
                .push(Setting { entries: vec![Entry { row, sorted_ns: vec![time] }] });
        };
        match setting
            .entries
            .iter_mut()
            .find(|entry| entry.row.solver == row.solver && entry.row.threads == row.threads)
        {
            Some(Entry { sorted_ns, .. }) => {
                sorted_ns.insert(sorted_ns.partition_point(|&other| other < time), time)
            }
            None => setting.entries.push(Entry { row, sorted_ns: vec![time] }),
        }
    }

    /// Samples from two runs are never pooled: a setting that both have is taken from the newer.
    pub fn updated_by(mut self, newer: Self) -> Self {
        self.settings.retain(|old| !newer.settings.iter().any(|new| new.holds(old.row())));
        self.settings.extend(newer.settings);
        self
    }

    /// Where the timings were taken, a line for each machine and build.
    pub fn origins(&self) -> Vec<String> {
        distinct(
            self.settings
                .iter()
                .map(Setting::row)
                .map(|row| format!("{}; {}; {}", row.machine, row.compiler, row.version)),
        )
    }
}

/// In order of first appearance.
pub(super) fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut seen = Vec::new();
    for item in items {
        if !seen.contains(&item) {
            seen.push(item);
        }
    }
    seen
}

pub(super) fn labels(settings: &[&Setting]) -> Vec<String> {
    distinct(settings.iter().flat_map(|setting| setting.entries.iter().map(Entry::label)))
}

/// `None` if there are no values, or if one is missing.
pub(super) fn geometric_mean(values: impl IntoIterator<Item = Option<f64>>) -> Option<f64> {
    let logarithms: Vec<f64> =
        values.into_iter().map(|value| value.map(f64::ln)).collect::<Option<_>>()?;
    (!logarithms.is_empty())
        .then(|| (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(times: &[f64]) -> Entry {
        Entry { row: BenchRow::default(), sorted_ns: times.to_vec() }
    }

    #[test]
    fn a_difference_within_the_noise_is_a_tie() {
        let base = entry(&[90.0, 95.0, 100.0, 110.0, 300.0]);
        assert_eq!((base.median(), base.spread()), (100.0, 0.15));
        assert!(base.ties_with(&entry(&[100.0, 108.0, 120.0, 125.0, 130.0])));
        assert!(!base.ties_with(&entry(&[100.0, 112.0, 120.0, 125.0, 130.0])));
        assert!(
            entry(&[100.0]).ties_with(&entry(&[102.0]))
                && !entry(&[100.0]).ties_with(&entry(&[104.0]))
        );
    }
}
