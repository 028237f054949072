//! Tarjan's subtree disassembly (1981).
//!
//! When a cell's time improves, every time that was derived from it is stale, so its subtree
//! leaves the shortest-path tree unscanned. If the improving edge starts inside that subtree,
//! a negative cycle has just closed. The tree is a list in preorder, with depths.

use std::collections::VecDeque;

use super::ground::{Ground, UNREACHED, fate_at};
use super::{Fate, Yard};
use crate::grid::Point;
use crate::problems::TooSlow;
use crate::problems::solver::{Budget, Meter};

#[derive(Clone, Copy)]
struct Node {
    time: i64,
    parent: u32,
    before: u32,
    after: u32,
    /// 0 outside the tree. Node 0, a corner of the frame, closes the list.
    depth: u32,
    waiting: bool,
}

struct Tree(Vec<Node>);

/// The cell from which an edge closed a negative cycle, and that edge's end.
type Closing = (usize, usize);

pub(super) fn solve<const COUNT: bool>(
    yard: &Yard,
    meter: &mut Meter<COUNT>,
) -> Result<Fate, TooSlow> {
    let ground = Ground::new(yard);
    Ok(match search(&ground, meter)? {
        (_, Some(_)) => Fate::Never,
        (tree, None) => fate_at(tree.0[ground.exit].time),
    })
}

impl Yard {
    /// The fate, and the walk that shows it: to the exit, or into a negative cycle and once
    /// round it. It is empty when the exit cannot be reached.
    pub(crate) fn route(&self) -> (Fate, Vec<Point>) {
        let ground = Ground::new(self);
        let (tree, closing) =
            search(&ground, &mut Budget::unlimited()).expect("the budget has no limit");
        let (fate, last) = match closing {
            Some((from, _)) => (Fate::Never, from),
            None => (fate_at(tree.0[ground.exit].time), ground.exit),
        };
        let parent =
            |&cell: &usize| (cell != ground.entrance).then(|| tree.0[cell].parent as usize);
        let mut cells: Vec<usize> =
            std::iter::successors((fate != Fate::Impossible).then_some(last), parent).collect();
        cells.reverse();
        cells.extend(closing.map(|(_, to)| to));
        (fate, cells.into_iter().map(|cell| ground.frame.point(cell)).collect())
    }
}

fn search<const COUNT: bool>(
    ground: &Ground,
    meter: &mut Meter<COUNT>,
) -> Result<(Tree, Option<Closing>), TooSlow> {
    let outside =
        Node { time: UNREACHED, parent: 0, before: 0, after: 0, depth: 0, waiting: false };
    let mut tree = Tree(vec![outside; ground.frame.len]);
    tree.0[ground.entrance] = Node { time: 0, depth: 1, ..outside };
    let mut queue = VecDeque::from([ground.entrance as u32]);
    let mut closing = None;
    meter.new_queue();
    meter.push();
    while let Some(cell) = queue.pop_front().filter(|_| closing.is_none()) {
        meter.pop();
        meter.spend(16)?;
        let cell = cell as usize;
        tree.0[cell].waiting = false;
        if tree.0[cell].depth == 0 {
            continue;
        }
        let start = tree.0[cell].time;
        ground.for_each_edge(cell, |next, time| {
            meter.relax();
            if start + time >= tree.0[next].time || closing.is_some() {
                return;
            }
            if tree.0[next].depth != 0 && tree.remove_subtree(next, cell) {
                closing = Some((cell, next));
                return;
            }
            tree.attach(next, cell, start + time);
            if !std::mem::replace(&mut tree.0[next].waiting, true) {
                queue.push_back(next as u32);
                meter.push();
            }
        });
    }
    Ok((tree, closing))
}

impl Tree {
    /// Takes out `root` and all below it. Stops and says so if that includes `sought`.
    #[inline]
    fn remove_subtree(&mut self, root: usize, sought: usize) -> bool {
        let Node { before, depth, .. } = self.0[root];
        let mut cell = root;
        while cell == root || self.0[cell].depth > depth {
            if cell == sought {
                return true;
            }
            self.0[cell].depth = 0;
            cell = self.0[cell].after as usize;
        }
        self.0[before as usize].after = cell as u32;
        self.0[cell].before = before;
        false
    }

    #[inline]
    fn attach(&mut self, cell: usize, parent: usize, time: i64) {
        let Node { after, depth, .. } = self.0[parent];
        let (above, waiting) = (parent as u32, self.0[cell].waiting);
        self.0[cell] =
            Node { time, parent: above, before: above, after, depth: depth + 1, waiting };
        self.0[parent].after = cell as u32;
        self.0[after as usize].before = cell as u32;
    }
}
