//! The jobs: stress, shrink, judge, bench and export. Each is written once, over a task.

mod answers;
pub(crate) mod bench;
pub(crate) mod case;
mod checks;
mod confirm;
mod cross_check;
mod diagnosis;
pub(crate) mod evaluation;
mod evaluator;
pub(crate) mod export;
pub(crate) mod failure;
mod folder_walk;
mod guided;
pub(crate) mod judge;
mod ordered_parallel;
pub(crate) mod out_dir;
mod panics;
pub(crate) mod progress;
pub(crate) mod stress;
pub(crate) mod suite;
pub(crate) mod test_files;
