//! What a family wishes for the fields of a run of rows: a graph, ranges, or patterns.

use super::arrays::spread;
use super::builder::{Builder, Built, Stop};
use super::focus::{Focus, Kinds, Labels, Shape, Spans};
use super::graphs::{self, Demands, Routes};
use super::killers::Supplies;
use super::links::{linked, linked_fields};
use super::lists::{order_of, sorted};
use super::ranges::{ends, pairs};
use super::shapes::{Edge, Weight};
use crate::spec::{Column, Expr, Graph, Interval, Limit, Line, Loop, Op, Rule, VarId};

/// A column for each variable of a line; None where each row draws its own.
pub(super) type Wishes = Vec<Option<Column>>;

impl<'a> Builder<'a> {
    /// Which of `kinds` lines each of `count` rows is.
    pub fn wish_kinds(&mut self, kinds: usize, count: usize) -> Vec<usize> {
        let focus = self.focus;
        let kind = |row: usize| match focus {
            Focus::Kinds(Kinds::Only(kind)) => kind % kinds,
            Focus::Kinds(Kinds::Piled(kind)) if row < count - count.div_ceil(16) => kind % kinds,
            Focus::Kinds(Kinds::InOrder) => row * kinds / count,
            Focus::Kinds(Kinds::Backwards) => (count - 1 - row) * kinds / count,
            _ => self.dice.below(kinds),
        };
        (0..count).map(kind).collect()
    }

    pub fn wish_rows(
        &mut self,
        rows: &'a Loop,
        line: &'a Line,
        count: usize,
        tries: usize,
    ) -> Built<'a, Wishes> {
        let mut wishes: Wishes = vec![None; line.vars.len()];
        let first = line.vars.start;
        if count == 0 {
            return Ok(wishes);
        }
        if self.draft.is_some() {
            for (var, wish) in line.vars.clone().zip(&mut wishes) {
                *wish = self.drafted(var, count).filter(|_| self.spec.vars[var].dims.is_empty());
            }
        } else if let Some(graph) = rows.graph() {
            self.wish_graph(rows, line, graph, count, &mut wishes)
                .ok_or(Stop::Unmet(&rows.place))?;
        }
        if let (Focus::Pairs(links), None) = (self.focus, rows.graph())
            && let Some([a, b]) = linked_fields(self.spec, line)
        {
            [wishes[a - first], wishes[b - first]] =
                linked(links, count, self.range_of(a)).map(Some);
        }
        for (left, right, gap) in pairs(self.spec, line) {
            if wishes[left - first].is_none()
                && wishes[right - first].is_none()
                && !matches!(self.focus, Focus::Values(_))
            {
                let whole = Interval::new(self.range_of(left).low, self.range_of(right).high);
                let window =
                    Some(self.scale_of(right).window(whole)).filter(|window| window.count() > gap);
                let is_kind = |kind| rows.lines().nth(kind).is_some_and(|of| of.vars == line.vars);
                let spans = match self.focus {
                    Focus::Ranges(spans) => Some(spans),
                    Focus::Kinds(Kinds::Piled(kind)) if is_kind(kind) => Some(Spans::Whole),
                    _ => None,
                };
                let (lefts, rights) = ends(self.dice, spans, count, window.unwrap_or(whole), gap);
                wishes[left - first] =
                    Some(lefts.iter().map(|end| self.spec.ranges[left].nearest(end)).collect());
                wishes[right - first] =
                    Some(rights.iter().map(|end| self.spec.ranges[right].nearest(end)).collect());
            }
        }
        for (var, wish) in line.vars.clone().zip(&mut wishes) {
            let (declared, range) = (&self.spec.vars[var], self.range_of(var));
            if declared.is_size() || !declared.dims.is_empty() || range.is_empty() {
                continue;
            }
            let mut list =
                wish.take().unwrap_or_else(|| self.wish_list(var, count, range, 2 * tries));
            let (order, is_distinct) = order_of(var, rows.limits.iter().map(|limit| &limit.rule));
            if is_distinct && declared.alphabet().is_none() {
                spread(self.dice, &mut list, range);
            }
            let is_edge = rows.graph().is_some_and(|graph| var <= graph.to);
            *wish = Some(match order.filter(|_| !is_edge) {
                Some(order) => sorted(list, order),
                None => list,
            });
        }
        for limit in rows.limits.iter().filter(|_| rows.graph().is_none()) {
            if let Rule::Distinct(vars) = &limit.rule
                && let [a, b] = vars[..]
                && line.vars.contains(&a)
            {
                self.spread_pairs([a, b], [a - first, b - first], &mut wishes);
            }
        }
        Ok(wishes)
    }

    /// Makes pairs of wishes differ, by spreading the numbers that have them as two digits.
    fn spread_pairs(
        &mut self,
        vars: [VarId; 2],
        places: [usize; 2],
        wishes: &mut Wishes,
    ) -> Option<()> {
        let [high, low] = vars.map(|var| self.range_of(var));
        let are_numbers = vars.iter().all(|&var| self.spec.vars[var].alphabet().is_none());
        let pairs = high.count().checked_mul(low.count()).filter(|_| are_numbers)?;
        let digits =
            wishes.get(places[0])?.as_ref()?.iter().zip(wishes.get(places[1])?.as_ref()?.iter());
        let join = |(a, b)| (high.nearest(a) - high.low) * low.count() + low.nearest(b) - low.low;
        let mut numbers: Column = digits.map(join).collect();
        spread(self.dice, &mut numbers, Interval::new(0, pairs - 1));
        wishes[places[0]] =
            Some(numbers.iter().map(|number| high.low + number / low.count()).collect());
        wishes[places[1]] =
            Some(numbers.iter().map(|number| low.low + number % low.count()).collect());
        Some(())
    }

    /// The route that the graph must have, and the places of its ends. An end that comes later
    /// in the input can always take the first vertex, or the last.
    fn route(&self, graph: &Graph, names: Interval) -> (Routes, [Option<usize>; 2]) {
        let lines = self.spec.all_lines().flat_map(|line| &line.limits);
        let limits = self.spec.all_loops().flat_map(|rows| &rows.limits).chain(lines);
        let place = |end: &Expr, usual: i128| {
            let end = self.estimate(None).of(end);
            usize::try_from(end.nearest(usual) - names.low).ok()
        };
        let mut route = (Routes::None, [None; 2]);
        for limit in limits {
            match &limit.rule {
                Rule::Reach(of, from, to) if of.from == graph.from && route.0 == Routes::None => {
                    let ends =
                        [place(from, names.low), to.as_ref().and_then(|to| place(to, names.high))];
                    let routes = if to.is_none() {
                        Routes::ToAll
                    } else if ends[0] == ends[1] {
                        Routes::None
                    } else {
                        Routes::ToLast
                    };
                    route = (routes, ends);
                }
                Rule::Reach(of, ..) if of.from == graph.from => route.0 = Routes::ToAll,
                _ => {}
            }
        }
        route
    }

    fn wish_graph(
        &mut self,
        rows: &Loop,
        line: &Line,
        graph: &Graph,
        count: usize,
        wishes: &mut Wishes,
    ) -> Option<()> {
        let names =
            Interval::new(self.values.number(&graph.first), self.values.number(&graph.last));
        if graph.tree && names.count() != count as i128 + 1 {
            return None;
        }
        let weight = Some(graph.to + 1).filter(|&var| {
            line.vars.contains(&var)
                && self.spec.vars[var].dims.is_empty()
                && self.spec.vars[var].alphabet().is_none()
                && !self.spec.vars[var].is_size()
        });
        let weights = weight.map_or(Interval::point(0), |var| self.range_of(var));
        let weights = if self.is_drawn() { self.scale.window(weights) } else { weights };
        let (promised, mut ends) = self.route(graph, names);
        let (demands, is_ordered) =
            demands(rows, line, graph, promised, supplies(names, count, weights));
        let (shape, mut labels) = match self.focus {
            Focus::Graph(shape, labels) if self.attempt < 2 => (shape, labels),
            _ => (Shape::Random, Labels::Shuffled),
        };
        let vertices = demands.supplies.vertices;
        if shape != Shape::Random
            && labels == Labels::Shuffled
            && !(self.is_drawn() && self.dice.chance(50))
        {
            ends = [ends[0].or(Some(0)), ends[1].or(vertices.checked_sub(1))];
        }
        if is_ordered && graph.directed {
            (labels, ends) = (Labels::InOrder, [None; 2]);
        }
        let mut edges = graphs::build(self.dice, shape, demands)?;
        let in_order = labels != Labels::Shuffled && !self.is_drawn();
        if !in_order && (shape != Shape::Random || demands.routes != Routes::None) {
            self.dice.shuffle(&mut edges);
        }
        let labels = graphs::labels(self.dice, labels, vertices, ends);
        // Only `connected` was promised, so its edges may point either way.
        let may_turn = !graph.directed
            || (promised == Routes::None
                && !graph.strong
                && !graph.acyclic
                && !demands.no_repeats
                && shape == Shape::Random);
        for edge in &mut edges {
            (edge.from, edge.to) = (labels[edge.from as usize], labels[edge.to as usize]);
            let turns = match shape {
                _ if is_ordered => edge.from > edge.to,
                Shape::Growing { new_first } if in_order => may_turn && new_first,
                _ => may_turn && !in_order && self.dice.chance(50),
            };
            if turns {
                std::mem::swap(&mut edge.from, &mut edge.to);
            }
        }
        // Of more names than edges could touch, the last vertex still takes the last.
        let name = |vertex: u32| {
            if vertex as usize + 1 == vertices {
                names.high
            } else {
                names.low + i128::from(vertex)
            }
        };
        wishes[0] = Some(edges.iter().map(|edge| name(edge.from)).collect());
        wishes[1] = Some(edges.iter().map(|edge| name(edge.to)).collect());
        if let Some(var) = weight.filter(|_| shape != Shape::Random && !weights.is_empty()) {
            let scale = self.scale_of(var);
            let weigh = |edge: &Edge| match edge.weight {
                Weight::Drawn => scale.draw(self.dice, weights),
                Weight::Heaviest => weights.high,
                Weight::Above(more) => weights.nearest(weights.nearest(0) + i128::from(more)),
            };
            wishes[2] = Some(edges.iter().map(weigh).collect());
        }
        Some(())
    }
}

fn supplies(names: Interval, edges: usize, weights: Interval) -> Supplies {
    let bounded = |amount: i128| amount.clamp(0, u32::MAX.into()) as usize;
    Supplies {
        vertices: bounded(names.count()).min((2 * edges + 2).max(4_000_000)),
        edges,
        lightest: bounded(weights.nearest(0)),
        spread: bounded(weights.high - weights.nearest(0)),
    }
}

/// Also says whether each row must name its lower vertex first.
fn demands(
    rows: &Loop,
    line: &Line,
    graph: &Graph,
    promised: Routes,
    supplies: Supplies,
) -> (Demands, bool) {
    let (from, to) = (Expr::Var(graph.from), Expr::Var(graph.to));
    let states = |op: Op, a: &Expr, b: &Expr| {
        line.limits
            .iter()
            .filter_map(Limit::condition)
            .any(|condition| *condition == a.clone().with(op, b.clone()))
    };
    let is_ordered = states(Op::Less, &from, &to) || states(Op::AtMost, &from, &to);
    let differ = states(Op::Less, &from, &to)
        || states(Op::Differ, &from, &to)
        || states(Op::Differ, &to, &from);
    let is_distinct = rows.limits.iter().any(
        |limit| matches!(&limit.rule, Rule::Distinct(vars) if vars[..] == [graph.from, graph.to]),
    );
    let routes = match promised {
        _ if graph.strong => Routes::Strong,
        _ if graph.connected => Routes::ToAll,
        routes => routes,
    };
    let demands = Demands {
        supplies,
        directed: graph.directed || (is_distinct && !graph.simple),
        no_loops: graph.simple || graph.acyclic || differ,
        no_repeats: graph.simple || is_distinct,
        rising: graph.acyclic || is_ordered,
        routes,
    };
    (demands, is_ordered)
}
