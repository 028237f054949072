//! Walks a spec and builds its input, sharing out sizes and limited sums among a loop's turns.

use rustc_hash::FxHashSet;

use super::builder::{Allowance, Builder, Built, Stop};
use super::focus::{Cases, Focus};
use super::repair::is_plain_bound;
use super::rows::Wishes;
use super::sizes::greatest;
use crate::generators::Size;
use crate::spec::{
    Column, Expr, Interval, Item, Limit, Line, Loop, MOST_BYTES, Op, Repeat, Rule, Total, VarId,
    check_limits, plain_row,
};

const MOST_TRIES: usize = 4;
/// Cases or ragged rows that no sum limits share about this many values.
const USUAL_ROOM: i128 = 2_000_000;

/// What is wished for an item of a loop's body.
struct Plan {
    kinds: Vec<usize>,
    /// For each kind of line, its wishes and how many rows have used them.
    lines: Vec<(Wishes, usize)>,
}

/// The tuples or strings that rows have used, for each limit that they be distinct.
type Used<'a> = Vec<(&'a [VarId], FxHashSet<Vec<i128>>)>;

impl<'a> Builder<'a> {
    pub fn block(&mut self, items: &'a [Item]) -> Built<'a> {
        for item in items {
            match item {
                Item::Line(line) => self.line(line, &[], &mut |_| true)?,
                Item::Loop(rows) => self.repeat(rows)?,
                Item::Choice(kind, lines) => {
                    let wished = self.dice.below(lines.len());
                    self.choice(*kind, lines, wished, &[], &mut |_| true)?;
                }
                Item::If(condition, body) if self.values.number(condition) != 0 => {
                    self.block(body)?
                }
                Item::If(..) => {}
            }
        }
        Ok(())
    }

    /// The wished kind of line, or if the limits allow none, another.
    fn choice(
        &mut self,
        kind: VarId,
        lines: &'a [Line],
        wished: usize,
        wishes: &[Option<i128>],
        is_new: &mut dyn FnMut(&Self) -> bool,
    ) -> Built<'a> {
        let mut built = Ok(());
        for index in (wished..lines.len()).chain(0..wished) {
            built = self.line(&lines[index], if index == wished { wishes } else { &[] }, is_new);
            if built.is_ok() {
                self.values.push_scalar(kind, index as i128);
                break;
            }
        }
        built
    }

    fn repeat(&mut self, rows: &'a Loop) -> Built<'a> {
        if let Repeat::Until { cases, .. } = rows.repeat {
            self.scalar(cases, None, 0)?;
        }
        if self.values.number(&rows.count) < 0 {
            return Err(Stop::Unmet(&rows.place));
        }
        let count = self.values.length(&rows.count);
        let mark = self.values.mark(rows.vars.clone());
        let (turn, cap, room, bytes) = (self.values.turn, self.cap, self.room, self.bytes);
        let allowances = self.allowances.clone();
        let mut tries = 0;
        loop {
            let drawn = self.drawn;
            let built = self.turns(rows, count, tries, &mark);
            (self.values.turn, self.cap, self.room) = (turn, cap, room);
            self.allowances.clone_from(&allowances);
            tries += 1;
            if !matches!(built, Err(Stop::Unmet(_)))
                || tries == MOST_TRIES
                || !self.may_retry(drawn)
            {
                return built;
            }
            self.values.roll_back(rows.vars.clone(), &mark);
            self.bytes = bytes;
        }
    }

    fn turns(&mut self, rows: &'a Loop, count: usize, tries: usize, mark: &[usize]) -> Built<'a> {
        self.unsettle(rows.vars.clone());
        self.require_room(rows, count)?;
        let mut plans = Vec::new();
        for item in &rows.body {
            plans.push(self.plan(rows, item, count, tries)?);
        }
        let sums = self.limited_sums(rows);
        let is_as_wished =
            sums.is_empty() && self.take_whole_columns(rows, &mut plans[0], count)?;
        if !is_as_wished {
            self.each_turn(rows, count, &mut plans, sums)?;
        }
        self.values.view_since(rows.vars.clone(), mark);
        self.settled[rows.vars.clone()].fill(true);
        self.sort_rows(rows);
        for limit in &rows.limits {
            let is_built =
                is_as_wished && rows.limits.len() == 1 && matches!(limit.rule, Rule::Graph(_));
            if !is_built {
                check_limits(self.spec, std::slice::from_ref(limit), &self.values)
                    .map_err(|broken| Stop::Unmet(broken.limit))?;
            }
        }
        Ok(())
    }

    /// Refuses at once rows that cannot fit, before any memory is taken for them.
    fn require_room(&mut self, rows: &Loop, count: usize) -> Built<'a> {
        let (bytes, drawn) = (self.bytes, self.drawn);
        if let Some(line) = plain_row(self.spec, rows) {
            line.vars.clone().try_for_each(|var| self.reserve(var, count, self.range_of(var)))?;
        }
        (self.bytes, self.drawn) = (bytes, drawn);
        // Literals and line ends are counted here; each value counts itself.
        self.bytes +=
            count as i128 * rows.lines().map(Line::fixed_bytes).min().unwrap_or(0).max(1) as i128;
        let least = if count > 100 {
            Op::Multiply.apply(count as i128, self.most_values(&rows.body, 0))
        } else {
            0
        };
        if self.bytes.max(least) > MOST_BYTES as i128 { Err(Stop::TooLarge) } else { Ok(()) }
    }

    fn plan(
        &mut self,
        rows: &'a Loop,
        item: &'a Item,
        count: usize,
        tries: usize,
    ) -> Built<'a, Plan> {
        let lines = item.lines();
        let drafted =
            if let Item::Choice(kind, _) = item { self.drafted(*kind, count) } else { None };
        let kinds = match drafted {
            _ if lines.len() < 2 => Vec::new(),
            Some(kinds) => kinds.iter().map(|kind| kind as usize).collect(),
            None => self.wish_kinds(lines.len(), count),
        };
        // The scalars of a case depend on its sizes, so they are not drawn ahead.
        let is_case =
            rows.body.len() > 1 && rows.vars.clone().any(|var| self.spec.vars[var].is_size());
        let mut plan = Plan { kinds, lines: Vec::new() };
        for (index, line) in lines.iter().enumerate() {
            let uses = if lines.len() > 1 {
                plan.kinds.iter().filter(|&&kind| kind == index).count()
            } else {
                count
            };
            plan.lines.push((
                if is_case { Vec::new() } else { self.wish_rows(rows, line, uses, tries)? },
                0,
            ));
        }
        Ok(plan)
    }

    /// Where only their ranges limit the fields, the wishes are the rows.
    fn take_whole_columns(
        &mut self,
        rows: &Loop,
        plan: &mut Plan,
        count: usize,
    ) -> Built<'a, bool> {
        let Some(line) = plain_row(self.spec, rows).filter(|line| line.sentinel.is_none()) else {
            return Ok(false);
        };
        let is_constant = |var: VarId| self.settled[var] && self.values.view(var).is_scalar;
        let is_range = |limit: &Limit| {
            let is_on = |condition, var: VarId| {
                self.spec.vars[var].alphabet().is_none()
                    && is_plain_bound(condition, var, is_constant)
            };
            limit
                .condition()
                .is_some_and(|condition| line.vars.clone().any(|var| is_on(condition, var)))
        };
        let wishes = &mut plan.lines[0].0;
        let fits = |(var, wish): (VarId, &Option<Column>)| {
            let range = self.range_of(var);
            wish.as_ref().is_some_and(|wish| wish.iter().all(|value| range.contains(value)))
        };
        if !line.limits.iter().all(is_range)
            || !distinct_tuples(rows).is_empty()
            || !line.vars.clone().zip(&*wishes).all(fits)
        {
            return Ok(false);
        }
        for (var, wish) in line.vars.clone().zip(wishes.drain(..).flatten()) {
            self.reserve(var, count, self.range_of(var))?;
            self.values.column_mut(var).append(wish);
        }
        Ok(true)
    }

    fn each_turn(
        &mut self,
        rows: &'a Loop,
        count: usize,
        plans: &mut [Plan],
        mut sums: Vec<Allowance<'a>>,
    ) -> Built<'a> {
        let mut used: Used<'_> = distinct_tuples(rows);
        let (full_cap, full_room) = (self.cap, self.room);
        let (shared_cap, shared_room) = self.shared_cap(rows, count);
        let large_turn = match self.focus {
            _ if rows.body.len() == 1 => None,
            Focus::Cases(Cases::LargeThenSmall) => Some(0),
            Focus::Cases(Cases::SmallThenLarge) => count.checked_sub(1),
            _ => None,
        };
        self.allowances.retain(|outer| !rows.vars.contains(&outer.var));
        let outer_allowances = self.allowances.len();
        for turn in 0..count {
            self.unsettle(rows.vars.clone());
            (self.cap, self.room) = match large_turn {
                Some(large) if large == turn => (full_cap, full_room),
                Some(_) => (shared_cap.min(2), shared_room),
                None => (shared_cap, shared_room),
            };
            self.allowances.truncate(outer_allowances);
            for sum in &sums {
                let is_greedy = self.is_drawn() || large_turn.is_some();
                self.allowances.push(self.share(sum, (count - turn) as i128, is_greedy));
            }
            for (item, plan) in rows.body.iter().zip(plans.iter_mut()) {
                self.values.turn = turn;
                self.planned(item, plan, &mut used)?;
            }
            for sum in &mut sums {
                let spent = self.values.number(sum.total);
                sum.range = Interval::new(
                    Op::Subtract.apply(sum.range.low, spent),
                    Op::Subtract.apply(sum.range.high, spent),
                );
            }
            self.drawn += 1;
        }
        Ok(())
    }

    fn planned(&mut self, item: &'a Item, plan: &mut Plan, used: &mut Used<'_>) -> Built<'a> {
        let kind = plan.kinds.get(self.values.turn).copied().unwrap_or(0);
        let Some((columns, row)) = plan.lines.get_mut(kind) else {
            return self.block(std::slice::from_ref(item));
        };
        let wishes: Vec<Option<i128>> =
            columns.iter().map(|column| Some(column.as_ref()?.get(*row))).collect();
        *row += 1;
        let mut is_new = |this: &Self| {
            let is_own = |var: &VarId| {
                this.settled[*var] && item.lines().iter().any(|line| line.vars.contains(var))
            };
            let mut own = used.iter_mut().filter(|(vars, _)| vars.iter().max().is_some_and(is_own));
            own.all(|(vars, seen)| {
                seen.insert(vars.iter().flat_map(|&var| this.values.elements(var)).collect())
            })
        };
        match item {
            Item::Choice(var, lines) => self.choice(*var, lines, kind, &wishes, &mut is_new),
            _ => self.line(&item.lines()[0], &wishes, &mut is_new),
        }
    }

    /// The cap on the sizes inside each turn, and each turn's share of the room.
    fn shared_cap(&self, rows: &Loop, count: usize) -> (i128, Option<i128>) {
        if count < 2 || !rows.vars.clone().any(|var| self.spec.vars[var].is_size()) {
            return (self.cap, self.room.map(|room| room / count.max(1) as i128));
        }
        let one_full = self.most_values(&rows.body, self.cap);
        let room = self.room.unwrap_or(match self.size {
            Size::Small | Size::Medium => 20_000,
            Size::Exact(..) => {
                Op::Multiply.apply(one_full, 10).min(USUAL_ROOM).max(16 * count as i128)
            }
            Size::Max => USUAL_ROOM,
        });
        let share = room / count as i128;
        (
            greatest(1, self.cap.min(share.max(1)), |cap| {
                self.most_values(&rows.body, cap) <= share
            }),
            Some(share),
        )
    }

    /// The sums over this loop that its limits bound, or those of a loop around it.
    fn limited_sums(&self, rows: &'a Loop) -> Vec<Allowance<'a>> {
        let mut sums: Vec<Allowance<'a>> = self
            .allowances
            .iter()
            .filter(|outer| rows.vars.contains(&outer.var))
            .cloned()
            .collect();
        for var in rows.vars.clone().filter(|_| !rows.limits.is_empty()) {
            for (total, range) in self.limited_totals(var, &rows.limits) {
                if let Expr::Total(Total::Sum, _, term) = total {
                    sums.push(Allowance { total, term, var, range });
                }
            }
        }
        sums
    }

    /// What one of the `left` turns may add to a sum, so that the rest can still meet it.
    fn share(&self, sum: &Allowance<'a>, left: i128, is_greedy: bool) -> Allowance<'a> {
        let term = self.estimate(None).of(sum.term);
        let rest = |each: i128| Op::Multiply.apply(each, left - 1);
        let mut range =
            Interval::new(sum.range.low - rest(term.high), sum.range.high - rest(term.low));
        if !is_greedy && term.low >= 0 && term.high > 1 {
            range.high = range.nearest((sum.range.high / left).max(term.low));
        }
        Allowance { range: range.meet(Interval::ALL), ..sum.clone() }
    }

    /// Puts plain rows in the order that a limit asks for.
    fn sort_rows(&mut self, rows: &Loop) {
        let Some(line) = plain_row(self.spec, rows) else { return };
        let uses_turn = line.limits.iter().filter_map(Limit::condition).any(Expr::uses_position);
        for limit in rows.limits.iter().filter(|_| !uses_turn) {
            let Rule::Ordered(keys, order) = &limit.rule else { continue };
            let values = &self.values;
            let key = |row: usize| keys.iter().map(move |&var| values.get(var, row));
            let mut places: Vec<usize> = (0..values.view(keys[0]).len).collect();
            places.sort_by(
                |&a, &b| if order.descending { key(b).cmp(key(a)) } else { key(a).cmp(key(b)) },
            );
            for var in line.vars.clone() {
                let column: Column = places.iter().map(|&row| self.values.get(var, row)).collect();
                column.iter().enumerate().for_each(|(row, value)| self.values.set(var, row, value));
            }
        }
    }
}

/// An empty set for each limit that rows be distinct, where the wishes may not see to it.
fn distinct_tuples(rows: &Loop) -> Used<'_> {
    let tuples = rows.limits.iter().filter_map(|limit| match &limit.rule {
        Rule::Distinct(vars) => Some(&vars[..]),
        Rule::Ordered(vars, order) if order.strict => Some(&vars[..]),
        Rule::DistinctStrings(var) => Some(std::slice::from_ref(var)),
        _ => None,
    });
    tuples.map(|vars| (vars, FxHashSet::default())).collect()
}
