//! Flat row-major grids, and the eight ways to turn one.

use std::ops::{Index, IndexMut, Range};

/// A cell's place: `x` is the column and `y` the row, both from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// The column.
    pub x: usize,
    /// The row.
    pub y: usize,
}

impl Point {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }

    pub(crate) fn steps_to(self, other: Self) -> usize {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    pub(crate) fn reading_order(&self) -> (usize, usize) {
        (self.y, self.x)
    }
}

impl std::fmt::Display for Point {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "({},{})", self.x, self.y)
    }
}

/// Right, down, left, up: even entries are horizontal, and opposites are two apart.
pub(crate) const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// A rectangle of cells, indexed by [`Point`].
///
/// ```
/// use gridstress::{Grid, Point};
///
/// let grid = Grid::from_fn(3, 2, |at| at.x + 10 * at.y);
/// assert_eq!(grid[Point::new(2, 1)], 12);
/// assert_eq!(grid.step(Point::new(2, 1), (1, 0)), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    width: usize,
    height: usize,
    cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    /// Calls `cell` for every place, in reading order.
    pub fn from_fn(width: usize, height: usize, mut cell: impl FnMut(Point) -> T) -> Self {
        let mut cells = Vec::with_capacity(width * height);
        for y in 0..height {
            cells.extend((0..width).map(|x| cell(Point::new(x, y))));
        }
        Self { width, height, cells }
    }

    /// A grid that holds `value` everywhere.
    pub fn filled(width: usize, height: usize, value: T) -> Self {
        Self::from_cells(width, height, vec![value; width * height])
    }

    pub(crate) fn from_cells(width: usize, height: usize, cells: Vec<T>) -> Self {
        assert_eq!(cells.len(), width * height);
        Self { width, height, cells }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks_exact(self.width.max(1))
    }

    /// Every place, in reading order.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
    }

    /// The place `(dx, dy)` away from `from`, if that is on the grid.
    #[inline]
    pub fn step(&self, from: Point, (dx, dy): (isize, isize)) -> Option<Point> {
        let to = Point::new(from.x.wrapping_add_signed(dx), from.y.wrapping_add_signed(dy));
        (to.x < self.width && to.y < self.height).then_some(to)
    }

    pub(crate) fn neighbours(&self, of: Point) -> impl Iterator<Item = Point> + use<T> {
        DIRECTIONS.map(|direction| self.step(of, direction)).into_iter().flatten()
    }

    pub(crate) fn last(&self) -> Point {
        Point::new(self.width - 1, self.height - 1)
    }

    #[inline]
    pub(crate) fn index_of(&self, at: Point) -> usize {
        at.y * self.width + at.x
    }

    #[inline]
    pub(crate) fn point_of(&self, index: usize) -> Point {
        Point::new(index % self.width, index / self.width)
    }

    pub(crate) fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    pub(crate) fn map<U: Copy>(&self, convert: impl FnMut(T) -> U) -> Grid<U> {
        let cells = self.cells.iter().copied().map(convert).collect();
        Grid::from_cells(self.width, self.height, cells)
    }

    /// The cells inside a one-cell frame of `border`, so that a search needs no bounds test.
    pub(crate) fn framed<U: Copy>(&self, border: U, convert: impl Fn(T) -> U) -> Vec<U> {
        let frame = self.frame();
        let mut cells = vec![border; frame.len];
        for (line, row) in cells[frame.stride..].chunks_exact_mut(frame.stride).zip(self.rows()) {
            for (cell, &value) in line[1..].iter_mut().zip(row) {
                *cell = convert(value);
            }
        }
        cells
    }

    pub(crate) fn frame(&self) -> Frame {
        Frame::around(self.width, self.height)
    }

    pub(crate) fn without(&self, cut: &Cut) -> Self {
        let source =
            |at: usize, gap: &Range<usize>| if at < gap.start { at } else { at + gap.len() };
        let (width, height) = (self.width - cut.columns.len(), self.height - cut.rows.len());
        Self::from_fn(width, height, |at| {
            self[Point::new(source(at.x, &cut.columns), source(at.y, &cut.rows))]
        })
    }

    pub(crate) fn turned(&self, turn: Turn) -> Self {
        let (width, height) = turn.sides(self.width, self.height);
        let mut turned = Self::from_cells(width, height, self.cells.clone());
        for at in self.points() {
            turned[turn.point(at, self.last())] = self[at];
        }
        turned
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, at: Point) -> &T {
        debug_assert!(at.x < self.width);
        &self.cells[at.y * self.width + at.x]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, at: Point) -> &mut T {
        debug_assert!(at.x < self.width);
        &mut self.cells[at.y * self.width + at.x]
    }
}

/// Index arithmetic for a grid inside a one-cell border.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    pub stride: usize,
    pub len: usize,
}

impl Frame {
    pub fn around(width: usize, height: usize) -> Self {
        Self { stride: width + 2, len: (width + 2) * (height + 2) }
    }

    pub fn index(self, at: Point) -> usize {
        (at.y + 1) * self.stride + at.x + 1
    }

    pub fn point(self, index: usize) -> Point {
        Point::new(index % self.stride - 1, index / self.stride - 1)
    }

    /// In the order of [`DIRECTIONS`].
    #[inline]
    pub fn neighbours(self, index: usize) -> [usize; 4] {
        [index + 1, index + self.stride, index - 1, index - self.stride]
    }
}

/// Columns and rows to take out of a grid.
#[derive(Clone, Default)]
pub(crate) struct Cut {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Cut {
    pub fn removes(&self, at: Point) -> bool {
        self.columns.contains(&at.x) || self.rows.contains(&at.y)
    }

    /// Where `at` ends up. A removed place moves to the kept line before it, or else after it.
    pub fn follow(&self, at: Point) -> Point {
        let shift = |line: usize, gap: &Range<usize>| match line {
            _ if line < gap.start => line,
            _ if line < gap.end => gap.start.saturating_sub(1),
            _ => line - gap.len(),
        };
        Point::new(shift(at.x, &self.columns), shift(at.y, &self.rows))
    }
}

/// One of the eight symmetries of a square. The first four map the top-left and
/// bottom-right corners onto each other; the first two leave them in place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn(pub usize);

impl Turn {
    pub fn sides(self, width: usize, height: usize) -> (usize, usize) {
        if self.0 & 1 == 0 { (width, height) } else { (height, width) }
    }

    /// Where `at` goes in a grid whose bottom-right cell is `last`.
    pub fn point(self, at: Point, last: Point) -> Point {
        let (half_turn, mirror) = (self.0 & 2 != 0, self.0 & 4 != 0);
        let x = if half_turn != mirror { last.x - at.x } else { at.x };
        let y = if half_turn { last.y - at.y } else { at.y };
        let (x, y) = self.sides(x, y);
        Point::new(x, y)
    }
}
