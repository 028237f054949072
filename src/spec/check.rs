//! Checks values against the limits of their line or loop.

use std::cmp::Ordering;

use rustc_hash::FxHashSet;

use super::expr::{Expr, VarId};
use super::model::{Kind, Limit, Line, Loop, Order, Place, Rule, Spec};
use super::routes::{Fault, check_graph, check_reach, unreached_cell};
use super::values::{Element, SpecInput, Values, View};
use super::walk::{Visitor, walk};
use super::write::{push_line, show_value};

/// A broken limit.
#[derive(Debug)]
pub(crate) struct Violation<'a> {
    pub limit: &'a Place,
    /// The value to point at: a variable, and an index into its whole column.
    pub value: Option<(VarId, usize)>,
    found: Found<'a>,
}

/// Generating and shrinking meet many violations and show none, so the words come later.
#[derive(Debug)]
enum Found<'a> {
    Condition(&'a Expr, Element),
    Text(String),
}

impl Violation<'_> {
    /// `values` must be as they were when it was found.
    pub(super) fn message(&self, spec: &Spec, values: &Values<'_>) -> String {
        let found = match &self.found {
            Found::Text(text) => text.clone(),
            Found::Condition(condition, at) => describe(spec, values, condition, *at),
        };
        let Place { line, text, .. } = self.limit;
        format!("{found}, which breaks `{text}` ({}, line {line})", spec.file_name)
    }
}

impl Spec {
    pub fn is_legal(&self, input: &SpecInput) -> bool {
        walk(self, input, &mut Checker(self)).is_some()
    }
}

struct Checker<'a>(&'a Spec);

impl Visitor for Checker<'_> {
    fn line(&mut self, line: &Line, values: &Values<'_>) -> Option<()> {
        check_line(self.0, line, values).ok()
    }

    fn leave(&mut self, rows: &Loop, values: &Values<'_>) -> Option<()> {
        check_limits(self.0, &rows.limits, values).ok()
    }
}

pub(crate) fn check_line<'a>(
    spec: &Spec,
    line: &'a Line,
    values: &Values<'_>,
) -> Result<(), Violation<'a>> {
    let refuse = |text: &str| {
        Err(Violation { limit: &line.place, value: None, found: Found::Text(text.into()) })
    };
    for var in line.vars.clone() {
        if let Some(alphabet) = spec.vars[var].alphabet()
            && !values.elements(var).all(|code| alphabet.iter().any(|&c| i128::from(c) == code))
        {
            return refuse("found a character that is not allowed");
        }
    }
    check_limits(spec, &line.limits, values)?;
    if let Some(sentinel) = &line.sentinel {
        let mut text = Vec::new();
        push_line(&mut text, spec, line, values);
        if text.split(|&byte| byte == b'\n').next().map(<[u8]>::trim_ascii)
            == Some(sentinel.as_bytes())
        {
            return refuse("found the closing line in a case");
        }
    }
    Ok(())
}

pub(crate) fn check_limits<'a>(
    spec: &Spec,
    limits: &'a [Limit],
    values: &Values<'_>,
) -> Result<(), Violation<'a>> {
    for limit in limits {
        let Rule::Holds(condition, over) = &limit.rule else {
            check_structure(spec, &limit.rule, values).map_err(|(var, (index, text))| {
                let value = index.map(|index| (var, values.view(var).start + index));
                Violation { limit: &limit.place, value, found: Found::Text(text) }
            })?;
            continue;
        };
        let View { len, width, .. } = over.map_or(View::scalar(0), |var| values.view(var));
        let mut elements = (0..len).map(|index| Element { index, width });
        if let Some(at) = elements.find(|&at| !values.holds(condition, at)) {
            let value = blamed_value(values, condition, at);
            return Err(Violation {
                limit: &limit.place,
                value,
                found: Found::Condition(condition, at),
            });
        }
    }
    Ok(())
}

fn check_structure(spec: &Spec, rule: &Rule, values: &Values<'_>) -> Result<(), (VarId, Fault)> {
    let blame = |var: VarId, index: Option<usize>, what: &str| match index {
        Some(_) => Err((var, (index, format!("found {what}")))),
        None => Ok(()),
    };
    match rule {
        Rule::Holds(..) => Ok(()),
        Rule::Ordered(vars, order) => {
            blame(vars[0], out_of_order(vars, *order, values), "a value out of order")
        }
        Rule::Distinct(vars) => blame(vars[0], repeated_tuple(vars, values), "a repeat"),
        Rule::DistinctStrings(var) => {
            blame(*var, repeated_string(spec, *var, values), "a repeated string")
        }
        Rule::Symmetric(var) => {
            let View { len, width, .. } = values.view(*var);
            let differs = |&cell: &usize| {
                len != width * width
                    || values.get(*var, cell)
                        != values.get(*var, cell % width * width + cell / width)
            };
            blame(*var, (0..len).find(differs), "a cell unlike its mirror image")
        }
        Rule::Graph(graph) => check_graph(graph, values).map_err(|fault| (graph.from, fault)),
        Rule::Reach(graph, from, to) => {
            let to = to.as_ref().map(|to| values.number(to));
            check_reach(graph, values.number(from), to, values).map_err(|fault| (graph.from, fault))
        }
        Rule::Route(route) => {
            blame(route.grid, unreached_cell(route, values), "a cell with no route")
        }
    }
}

fn compare_tuples(vars: &[VarId], values: &Values<'_>, a: usize, b: usize) -> Ordering {
    let tuple = |index| vars.iter().map(move |&var| values.get(var, index));
    tuple(a).cmp(tuple(b))
}

fn shortest(vars: &[VarId], values: &Values<'_>) -> usize {
    vars.iter().map(|&var| values.view(var).len).min().unwrap_or(0)
}

fn out_of_order(vars: &[VarId], order: Order, values: &Values<'_>) -> Option<usize> {
    (1..shortest(vars, values)).find(|&index| {
        match compare_tuples(vars, values, index - 1, index) {
            Ordering::Equal => order.strict,
            Ordering::Less => order.descending,
            Ordering::Greater => !order.descending,
        }
    })
}

fn repeated_tuple(vars: &[VarId], values: &Values<'_>) -> Option<usize> {
    let mut indices: Vec<usize> = (0..shortest(vars, values)).collect();
    indices.sort_by(|&a, &b| compare_tuples(vars, values, a, b));
    let repeats =
        indices.windows(2).filter(|pair| compare_tuples(vars, values, pair[0], pair[1]).is_eq());
    repeats.map(|pair| pair[1]).min()
}

/// Where the first repeated string starts among the characters.
fn repeated_string(spec: &Spec, var: VarId, values: &Values<'_>) -> Option<usize> {
    let (mut seen, mut start) = (FxHashSet::default(), 0);
    for index in 0.. {
        let len = values.eval(&spec.vars[var].dims[0], Element { index, width: 1 })? as usize;
        if start + len > values.view(var).len {
            break;
        }
        let string: Vec<u8> = (start..start + len).map(|at| values.get(var, at) as u8).collect();
        if !seen.insert(string) {
            return Some(start);
        }
        start += len;
    }
    None
}

/// The names, elements and totals that a condition reads.
fn leaves(condition: &Expr) -> Vec<&Expr> {
    let mut leaves = Vec::new();
    condition.visit(&mut |node| {
        let is_leaf = matches!(node, Expr::Var(_) | Expr::At(..) | Expr::Total(..));
        if is_leaf && !leaves.contains(&node) {
            leaves.push(node);
        }
        !is_leaf
    });
    leaves
}

/// Of the values that a condition reads, the one declared last.
fn blamed_value(values: &Values<'_>, condition: &Expr, at: Element) -> Option<(VarId, usize)> {
    let place = |leaf: &Expr| {
        let (var, index) = match leaf {
            Expr::Var(var) => (*var, if values.view(*var).is_scalar { 0 } else { at.index }),
            Expr::At(var, indices) => (*var, values.index(*var, indices, at)?),
            Expr::Total(_, var, _) => (*var, 0),
            _ => return None,
        };
        Some((var, values.view(var).start + index))
    };
    leaves(condition).into_iter().filter_map(place).max()
}

fn describe(spec: &Spec, values: &Values<'_>, condition: &Expr, at: Element) -> String {
    let show = |leaf: &Expr| {
        let value = values.eval(leaf, at)?;
        let (var, index) = match leaf {
            Expr::Var(var) => (*var, at.index),
            Expr::At(var, indices) => (*var, values.index(*var, indices, at)?),
            _ if leaf.as_count().is_some() => return Some(format!("a count of {value}")),
            Expr::Total(_, var, term) if **term == Expr::Var(*var) => {
                return Some(format!("a total of {}", show_value(&spec.vars[*var].kind, value)));
            }
            _ => return Some(format!("a total of {value}")),
        };
        let (view, var) = (values.view(var), &spec.vars[var]);
        let position = match var.dims.len() {
            _ if view.is_scalar => String::new(),
            2 => format!("[{}][{}]", index / view.width + 1, index % view.width + 1),
            _ => format!("[{}]", index + 1),
        };
        let quote = if matches!(var.kind, Kind::Chars { .. }) { "\"" } else { "" };
        Some(format!("{}{position} = {quote}{}{quote}", var.name, show_value(&var.kind, value)))
    };
    let shown: Vec<String> = leaves(condition).into_iter().filter_map(show).collect();
    if shown.is_empty() {
        "found this line".into()
    } else {
        format!("found {}", shown.join(" and "))
    }
}
