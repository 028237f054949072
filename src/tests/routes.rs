//! Each drawn route is replayed against the rules, and must cost what `textbook` says.

use super::assorted;
use crate::{Fate, Kit, Point, Problem};

fn expected<P: Problem>(kit: &Kit<P>, input: &P) -> P::Answer {
    kit.solver("textbook").unwrap().solve(input).unwrap()
}

fn assert_walk(route: &[Point], from: Point, to: Point) {
    assert_eq!((route[0], route[route.len() - 1]), (from, to));
    assert!(route.windows(2).all(|pair| pair[0].steps_to(pair[1]) == 1));
}

#[test]
fn a_toll_tour_visits_every_stop() {
    let kit = Kit::toll();
    for map in assorted(&kit) {
        let route = map.route();
        assert_walk(&route, map.stops()[0], map.stops()[0]);
        assert!(map.stops().iter().all(|stop| route.contains(stop)));
        assert_eq!(
            route.iter().map(|&at| u32::from(map.tolls()[at])).sum::<u32>(),
            expected(&kit, &map)
        );
        assert!(map.draw().contains('B'));
    }
}

#[test]
fn a_maze_walk_breaks_the_fewest_walls() {
    let kit = Kit::maze();
    for maze in assorted(&kit) {
        let (route, answer) = (maze.route(), expected(&kit, &maze) as usize);
        assert_walk(&route, Point::new(0, 0), maze.walls().last());
        assert_eq!(route.iter().filter(|&&at| maze.walls()[at]).count(), answer);
        assert_eq!(maze.draw().matches('X').count(), answer + 1, "one more is in the legend");
    }
}

#[test]
fn a_beam_turns_only_at_its_mirrors() {
    let kit = Kit::laser();
    for room in assorted(&kit) {
        let (route, answer) = (room.route(), expected(&kit, &room) as usize);
        assert_walk(&route, room.ends()[0], room.ends()[1]);
        assert!(
            route.iter().all(|&at| !room.walls()[at])
                && route.windows(3).all(|three| three[0] != three[2])
        );
        assert_eq!(
            route
                .windows(3)
                .filter(|three| three[0].x != three[2].x && three[0].y != three[2].y)
                .count(),
            answer
        );
        assert_eq!(
            room.draw().matches(['/', '\\']).count(),
            answer + 2,
            "two more are in the legend"
        );
    }
}

#[test]
fn a_graveyard_walk_ends_at_the_exit_or_in_a_negative_cycle() {
    let kit = Kit::graveyard();
    for input in assorted(&kit) {
        for (yard, expected) in input.yards.iter().zip(expected(&kit, &input).0) {
            let (fate, route) = yard.route();
            assert_eq!(fate, expected);
            let seconds = |pair: &[Point]| {
                assert!(pair[0] != yard.exit() && !yard.stones.contains(&pair[1]));
                let hole = yard.holes.iter().find(|hole| hole.from == pair[0]);
                assert!(hole.map_or(pair[0].steps_to(pair[1]) == 1, |hole| hole.to == pair[1]));
                hole.map_or(1, |hole| i64::from(hole.time))
            };
            let moves: Vec<i64> = route.windows(2).map(seconds).collect();
            assert_eq!(route.first(), (fate != Fate::Impossible).then_some(&Point::new(0, 0)));
            match fate {
                Fate::Time(time) => {
                    assert_eq!((moves.iter().sum(), route.last()), (time, Some(&yard.exit())))
                }
                Fate::Never => assert!(
                    moves[route.iter().position(|at| Some(at) == route.last()).unwrap()..]
                        .iter()
                        .sum::<i64>()
                        < 0
                ),
                Fate::Impossible => {}
            }
        }
        assert!(input.draw().contains("S entrance"));
    }
}
