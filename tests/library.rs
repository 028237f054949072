//! The public API, as a program outside the crate uses it.

use std::fs;
use std::process::ExitCode;

use gridstress::{App, Kit, Maze, Problem, Solver, parse};

/// Runs a command with one more solver, and returns its exit code and its folder.
fn with_solver(solve: fn(&Maze) -> u32, command: &str) -> (ExitCode, tempfile::TempDir) {
    let out = tempfile::tempdir().unwrap();
    let app =
        App::new("test").with(Kit::maze().with_solver(Solver::new("added", "under test", solve)));
    (app.run(command.split(' ').chain(["--out", out.path().to_str().unwrap()])), out)
}

fn right(maze: &Maze) -> u32 {
    Kit::maze().solvers()[0].solve(maze).unwrap()
}

fn verdicts(out: &tempfile::TempDir) -> Vec<String> {
    let csv = fs::read_to_string(out.path().join("stress.csv")).unwrap();
    csv.lines().map(|row| row.split(',').take(6).collect::<Vec<_>>().join(",")).collect()
}

#[test]
fn a_wrong_solver_is_caught_at_the_same_case_on_any_thread_count() {
    let run =
        |threads| with_solver(|maze| right(maze).min(6), &format!("stress --seed 5 -j {threads}"));
    let ((code, alone), (_, together)) = (run(1), run(4));
    assert_eq!(code, ExitCode::from(1));
    assert_eq!(verdicts(&alone), verdicts(&together));
    assert!(verdicts(&alone).last().unwrap().ends_with("added,WA"));
    let saved: Maze = parse(fs::read(alone.path().join("counterexample.in")).unwrap()).unwrap();
    assert_eq!((right(&saved), saved.cells()), (7, 9));
}

#[test]
fn a_panic_is_a_runtime_error() {
    let (code, out) = with_solver(
        |maze| if maze.cells() > 20 { panic!("too big") } else { right(maze) },
        "stress --seed 5",
    );
    assert_eq!(code, ExitCode::from(1));
    assert!(verdicts(&out).last().unwrap().ends_with("added,RE"));
}

#[test]
fn a_right_solver_passes_and_bench_refuses_to_time_a_wrong_one() {
    assert_eq!(with_solver(right, "stress --cases 200").0, ExitCode::SUCCESS);
    let bench = "bench --family dense --size 9 --solver added --samples 1";
    assert_eq!(with_solver(right, bench).0, ExitCode::SUCCESS);
    assert_eq!(with_solver(|_| 0, bench).0, ExitCode::from(1));
}
