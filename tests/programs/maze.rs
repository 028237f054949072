//! Right: Dijkstra, where entering a wall costs 1.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut tokens = input.split_whitespace();
    let w: usize = tokens.next().unwrap().parse().unwrap();
    let h: usize = tokens.next().unwrap().parse().unwrap();
    let grid: Vec<&[u8]> = tokens.map(str::as_bytes).collect();

    let mut dist = vec![vec![u32::MAX; w]; h];
    let mut heap = BinaryHeap::new();
    dist[0][0] = 0;
    heap.push(Reverse((0, 0_usize, 0_usize)));
    while let Some(Reverse((cost, x, y))) = heap.pop() {
        if cost > dist[y][x] {
            continue;
        }
        // A step off the top or left edge wraps, and so fails the same bounds check.
        let (left, up) = (x.wrapping_sub(1), y.wrapping_sub(1));
        for (nx, ny) in [(x + 1, y), (left, y), (x, y + 1), (x, up)] {
            if nx >= w || ny >= h {
                continue;
            }
            let total = cost + u32::from(grid[ny][nx] == b'1');
            if total < dist[ny][nx] {
                dist[ny][nx] = total;
                heap.push(Reverse((total, nx, ny)));
            }
        }
    }
    println!("{}", dist[h - 1][w - 1]);
}
