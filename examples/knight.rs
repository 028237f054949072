//! A fifth problem from outside the crate: the fewest knight's moves from the top left to the
//! bottom right of a board with blocked squares, or -1.
//!
//! ```text
//! cargo run --release --example knight                         # cross-check its solvers
//! cargo run --release --example knight -- stress knight my.cpp # or any other command
//! ```

use std::collections::VecDeque;
use std::process::ExitCode;

use gridstress::{
    App, Candidate, Dice, Facts, Family, Grid, InputError, Kit, Point, Problem, Scanner, Shape,
    Solver,
};

const MOVES: [(isize, isize); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
const START: Point = Point::new(0, 0);

#[derive(Clone)]
struct Board {
    blocked: Grid<bool>,
}

impl Board {
    /// Clears the starting square.
    fn new(width: usize, height: usize, mut blocked: impl FnMut(Point) -> bool) -> Self {
        Self { blocked: Grid::from_fn(width, height, |at| at != START && blocked(at)) }
    }

    fn goal(&self) -> Point {
        Point::new(self.blocked.width() - 1, self.blocked.height() - 1)
    }

    fn moves(&self, from: Point) -> impl Iterator<Item = Point> {
        MOVES
            .into_iter()
            .filter_map(move |step| self.blocked.step(from, step))
            .filter(|&to| !self.blocked[to])
    }
}

impl Problem for Board {
    type Answer = i32;

    const FACTS: Facts = Facts::new("knight", "Knight's Errand")
        .sides(1, 60)
        .limits(1000, 256)
        .samples(&["3 2\n.#.\n...\n"]);

    fn read(scanner: &mut Scanner<'_>) -> Result<Self, InputError> {
        let [width, height] = scanner.numbers([("the width", 1..=60), ("the height", 1..=60)])?;
        let blocked =
            scanner.symbols(width as usize, height as usize, |symbol, at| match symbol {
                '.' => Ok(false),
                '#' if at != START => Ok(true),
                _ => Err("`.`, or `#` on any square but the first"),
            })?;
        Ok(Self { blocked })
    }

    fn to_text(&self) -> String {
        let line = |row: &[bool]| {
            row.iter()
                .map(|&blocked| if blocked { '#' } else { '.' })
                .chain(['\n'])
                .collect::<String>()
        };
        format!(
            "{} {}\n{}",
            self.blocked.width(),
            self.blocked.height(),
            self.blocked.rows().map(line).collect::<String>()
        )
    }

    fn cells(&self) -> usize {
        self.blocked.cells().len()
    }

    fn simpler(&self) -> Vec<Candidate<'_, Self>> {
        let (width, height) = (self.blocked.width(), self.blocked.height());
        let mut candidates: Vec<Candidate<'_, Self>> = Vec::new();
        for (width, height) in
            [(width / 2, height), (width, height / 2), (width - 1, height), (width, height - 1)]
        {
            candidates.push(Box::new(move || Self::new(width, height, |at| self.blocked[at])));
        }
        for freed in self.blocked.points().filter(|&at| self.blocked[at]) {
            candidates.push(Box::new(move || {
                Self::new(width, height, |at| at != freed && self.blocked[at])
            }));
        }
        candidates
    }
}

fn uniform(dice: &mut Dice, shape: Shape) -> Board {
    let percent = dice.variant(&[30, 0, 60]);
    Board::new(shape.width, shape.height, |_| dice.chance(percent))
}

fn breadth_first(board: &Board) -> i32 {
    let mut moves = Grid::filled(board.blocked.width(), board.blocked.height(), -1);
    moves[START] = 0;
    let mut queue = VecDeque::from([START]);
    while let Some(from) = queue.pop_front() {
        for to in board.moves(from) {
            if moves[to] < 0 {
                moves[to] = moves[from] + 1;
                queue.push_back(to);
            }
        }
    }
    moves[board.goal()]
}

/// Tracks every square that the knight can be on after exactly so many moves.
fn move_by_move(board: &Board) -> i32 {
    let mut here = Grid::from_fn(board.blocked.width(), board.blocked.height(), |at| at == START);
    for moves in 0..board.cells() as i32 {
        if here[board.goal()] {
            return moves;
        }
        here = Grid::from_fn(here.width(), here.height(), |at| {
            !board.blocked[at] && board.moves(at).any(|from| here[from])
        });
    }
    -1
}

fn main() -> ExitCode {
    let kit = Kit::new(
        Family::new("uniform", "squares blocked at random", uniform),
        Solver::new("fast", "breadth-first search", breadth_first),
    )
    .with_solver(Solver::new("textbook", "the squares reached after each move", move_by_move));
    let app = App::new("knight").with(kit);
    if std::env::args_os().len() > 1 { app.main() } else { app.run(["stress"]) }
}
