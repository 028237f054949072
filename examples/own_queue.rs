//! Plugs a queue of your own into the shared Dijkstra, to have it checked and timed beside ours.
//!
//! ```text
//! cargo run --release --example own_queue                      # check it, then time it
//! cargo run --release --example own_queue -- bench toll        # or any other command
//! ```

use std::collections::BTreeMap;
use std::process::ExitCode;

use gridstress::{App, Kit, Laser, Maze, MonotoneQueue, Toll};

/// A bucket for each key in use, in an ordered map.
struct BucketTree(BTreeMap<u32, Vec<u32>>);

impl MonotoneQueue for BucketTree {
    fn new(_max_step: u32) -> Self {
        Self(BTreeMap::new())
    }

    fn push(&mut self, key: u32, node: u32) {
        self.0.entry(key).or_default().push(node);
    }

    fn pop(&mut self) -> Option<(u32, u32)> {
        let mut bucket = self.0.first_entry()?;
        let entry = (*bucket.key(), bucket.get_mut().pop()?);
        if bucket.get().is_empty() {
            bucket.remove();
        }
        Some(entry)
    }
}

fn main() -> ExitCode {
    let (name, about) = ("bucket-tree", "Dijkstra on buckets in a B-tree");
    let app = App::new("own_queue")
        .with(Kit::toll().with_solver(Toll::dijkstra::<BucketTree>(name, about)))
        .with(Kit::maze().with_solver(Maze::dijkstra::<BucketTree>(name, about)))
        .with(Kit::laser().with_solver(Laser::dijkstra::<BucketTree>(name, about)));
    if std::env::args_os().len() > 1 {
        return app.main();
    }
    match app.run(["stress", "--size", "medium", "--cases", "200"]) {
        ExitCode::SUCCESS => app.run(["bench", "--family", "uniform"]),
        failure => failure,
    }
}
