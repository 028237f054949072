//! Mistakes in turning a yard into a graph.

use std::collections::HashSet;

use super::passes::Passes;
use super::{each_yard, right};
use crate::grid::{Grid, Point};
use crate::problems::graveyard::reference::{Edge, edges};
use crate::problems::graveyard::{Graveyard, Hole, Yard};
use crate::problems::mistake::{Output, Trial};

fn field(yard: &Yard) -> Grid<()> {
    Grid::filled(yard.width, yard.height, ())
}

/// Edges for a step from `place`, as if they started at `from` after `time` seconds.
fn steps(yard: &Yard, from: Point, place: Point, time: i32) -> impl Iterator<Item = Edge> {
    let field = field(yard);
    let free = field.neighbours(place).filter(|to| !yard.stones.contains(to));
    free.map(move |to| (field.index_of(from) as u32, field.index_of(to) as u32, time + 1))
}

pub(super) fn also_walking_from(yard: &Yard, cells: impl IntoIterator<Item = Point>) -> Vec<Edge> {
    let extra = cells.into_iter().flat_map(|from| steps(yard, from, from, 0));
    edges(yard).into_iter().chain(extra).collect()
}

pub(super) fn unchained(yard: &Yard) -> Vec<Edge> {
    let sites: HashSet<Point> = yard.holes.iter().map(|hole| hole.from).collect();
    let chained = || yard.holes.iter().filter(|hole| sites.contains(&hole.to));
    let starts: HashSet<usize> = chained().map(|hole| field(yard).index_of(hole.from)).collect();
    let kept = edges(yard).into_iter().filter(|edge| !starts.contains(&(edge.0 as usize)));
    kept.chain(chained().flat_map(|hole| steps(yard, hole.from, hole.to, hole.time))).collect()
}

pub(super) fn leading_to_exit(yard: &Yard) -> Vec<Edge> {
    let mut edges = edges(yard);
    let mut leads_out = HashSet::from([yard.cells() as u32 - 1]);
    while edges.iter().rev().fold(false, |grew, (from, to, _)| {
        (leads_out.contains(to) && leads_out.insert(*from)) | grew
    }) {}
    edges.retain(|(_, to, _)| leads_out.contains(to));
    edges
}

/// A fixed 30×30 array takes any cell, so what falls outside the yard is just never met.
fn within(yard: &Yard, stones: &[Point], holes: &[Hole]) -> Yard {
    let inside = |at: &Point| at.x < yard.width && at.y < yard.height;
    let trapped =
        |hole: Hole| if inside(&hole.to) { hole } else { Hole { to: hole.from, time: 0, ..hole } };
    Yard {
        stones: stones.iter().copied().filter(inside).collect(),
        holes: holes.iter().copied().filter(|hole| inside(&hole.from)).map(trapped).collect(),
        ..*yard
    }
}

pub(super) fn swaps_x_and_y(input: &Graveyard, _: &mut Trial) -> Output {
    each_yard(input, |yard| {
        let swapped = yard.transposed();
        let misread = within(yard, &swapped.stones, &swapped.holes);
        Some(Passes::all(yard, &edges(&misread)).fate())
    })
}

pub(super) fn stale_stones(input: &Graveyard, _: &mut Trial) -> Output {
    let mut stones = Vec::new();
    each_yard(input, |yard| {
        stones.extend(&yard.stones);
        Some(Passes::all(yard, &edges(&within(yard, &stones, &yard.holes))).fate())
    })
}

pub(super) fn stale_holes(input: &Graveyard, _: &mut Trial) -> Output {
    let mut holes: Vec<Hole> = Vec::new();
    each_yard(input, |yard| {
        holes.extend(&yard.holes);
        let mut misread = within(yard, &yard.stones, &holes);
        misread.holes.retain(|hole| !yard.stones.contains(&hole.from) && hole.from != yard.exit());
        Some(right(&misread))
    })
}
