//! Shapes of trees and graphs. Vertex 0 is the source, the last vertex is far from it, and
//! where it can, each other vertex has an edge from a lower one.

use super::focus::Shape;
use crate::generators::Dice;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub from: u32,
    pub to: u32,
    pub weight: Weight,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Weight {
    Drawn,
    Heaviest,
    /// This much more than the weight nearest to zero.
    Above(u32),
}

impl Edge {
    pub fn new(from: usize, to: usize, weight: Weight) -> Self {
        Self { from: from as u32, to: to as u32, weight }
    }
}

/// The parent of each vertex from 1 on, which is a lower one.
pub(super) fn parents(dice: &mut Dice, shape: Shape, vertices: usize) -> Vec<usize> {
    let half = vertices.div_ceil(2);
    let parent = |vertex: usize| match shape {
        Shape::Path | Shape::LonePath | Shape::Chain => vertex - 1,
        Shape::Star => 0,
        Shape::Broom => (vertex - 1).min(half - 1),
        Shape::Caterpillar if vertex < half => vertex - 1,
        Shape::Caterpillar => vertex - half,
        Shape::Fork => vertex.saturating_sub(2),
        Shape::Binary => (vertex - 1) / 2,
        Shape::Deep => vertex - 1 - dice.below(vertex.min(4)),
        _ => dice.below(vertex),
    };
    (1..vertices).map(parent).collect()
}

/// The edges that make the shape, the most telling first. There may be too few or too many.
pub(super) fn edges(dice: &mut Dice, shape: Shape, vertices: usize, wanted: usize) -> Vec<Edge> {
    let drawn = |from, to| Edge::new(from, to, Weight::Drawn);
    match shape {
        Shape::Random | Shape::Dense | Shape::Halves | Shape::Islands => Vec::new(),
        Shape::Lattice | Shape::Ties => {
            let width = vertices.min(wanted / 2 + 1).isqrt().max(2);
            let weight = if shape == Shape::Ties { Weight::Above(1) } else { Weight::Drawn };
            lattice(vertices, width).map(|(from, to)| Edge::new(from, to, weight)).collect()
        }
        Shape::Diamonds => {
            let sources = |vertex: usize| match vertex % 3 {
                0 => vertex - 2..vertex,
                side => vertex - side..vertex - side + 1,
            };
            (1..vertices)
                .flat_map(|to| sources(to).map(move |from| Edge::new(from, to, Weight::Above(1))))
                .collect()
        }
        Shape::Growing { .. } => {
            (1..vertices).map(|to| Edge::new(to - 1, to, Weight::Above(to as u32))).collect()
        }
        Shape::Ring => {
            let length = vertices.min(wanted);
            (0..length).map(|from| drawn(from, (from + 1) % length)).collect()
        }
        Shape::Parallel => {
            let few = vertices.min(2 + wanted.isqrt() / 2);
            let step = |_| {
                let from = dice.below(few);
                let to = from + dice.below(2);
                drawn(from, if to >= few - 1 { vertices - 1 } else { to })
            };
            (0..wanted).map(step).collect()
        }
        _ => {
            let weight = usual_weight(shape);
            parents(dice, shape, vertices)
                .into_iter()
                .zip(1..)
                .map(|(from, to)| Edge::new(from, to, weight))
                .collect()
        }
    }
}

/// The weight of the edges that make up a shape's number.
pub(super) fn usual_weight(shape: Shape) -> Weight {
    match shape {
        Shape::Chain
        | Shape::Growing { .. }
        | Shape::Diamonds
        | Shape::StaleEntries
        | Shape::Requeueing
        | Shape::Ladder => Weight::Heaviest,
        Shape::Weightless => Weight::Above(0),
        Shape::Ties => Weight::Above(1),
        _ => Weight::Drawn,
    }
}

/// One more edge that leaves the shape as it is.
#[inline]
pub(super) fn spare_ends(dice: &mut Dice, shape: Shape, vertices: usize) -> (usize, usize) {
    let from = dice.below(vertices);
    let within = |dice: &mut Dice, piece: usize| {
        let start = from / piece * piece;
        start + dice.below(piece.min(vertices - start))
    };
    match shape {
        Shape::Halves => (from, within(dice, vertices.div_ceil(2))),
        Shape::Islands => (from, within(dice, vertices.div_ceil(3).min(6))),
        Shape::Fork => {
            // Odd vertices form one path and even ones the other.
            let near_end = vertices - 1 - from / 8;
            (near_end, near_end.saturating_sub(1 + 2 * dice.below(8)))
        }
        Shape::Chain | Shape::Diamonds | Shape::Ladder | Shape::Ring => {
            (from, from.saturating_sub(1 + dice.below(3)))
        }
        _ => (from, dice.below(vertices)),
    }
}

/// Each vertex's edges from the one before it in its row, and the one above it.
pub(super) fn lattice(vertices: usize, width: usize) -> impl Iterator<Item = (usize, usize)> {
    (1..vertices).flat_map(move |to| {
        let sources = [(to % width > 0).then(|| to - 1), to.checked_sub(width)];
        sources.into_iter().flatten().map(move |from| (from, to))
    })
}
