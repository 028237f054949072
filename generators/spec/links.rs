//! Rows that name two things, as the queries of a union-find do, and are not the edges of a graph.

use super::focus::Links;
use super::ranges::pairs;
use crate::spec::{Column, Interval, Line, Role, Spec, VarId};

/// The first two scalars of `line` that name things of one kind, unless they bound a range.
pub(super) fn linked_fields(spec: &Spec, line: &Line) -> Option<[VarId; 2]> {
    let is_name = |&var: &VarId| {
        spec.vars[var].dims.is_empty() && matches!(spec.vars[var].role, Role::Index { .. })
    };
    let mut names = line.vars.clone().filter(is_name);
    let (a, b) = (names.next()?, names.next()?);
    (spec.vars[a].role == spec.vars[b].role && pairs(spec, line).is_empty()).then_some([a, b])
}

/// `len` pairs of `names`, which start again once every name has had its turn.
pub(super) fn linked(links: Links, len: usize, names: Interval) -> [Column; 2] {
    let pair = |row: usize| {
        let step = row as i128 % (names.count() - 1).max(1);
        let Interval { low, high } = names;
        match links {
            Links::RisingChain => [low + step, low + step + 1],
            Links::FallingChain => [high - step, high - step - 1],
            Links::FromFirst => [low, low + step + 1],
            Links::ToLast => [high - step - 1, high],
        }
    };
    [0, 1].map(|end| (0..len).map(|row| names.nearest(pair(row)[end])).collect())
}
