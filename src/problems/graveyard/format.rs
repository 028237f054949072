//! Reading and writing a graveyard input.

use std::collections::HashSet;

use super::{ENTRANCE, Graveyard, Hole, MAX_TIME, MAX_YARDS, Yard};
use crate::grid::Point;
use crate::problems::{MAX_CELLS, Problem};
use crate::text::{InputError, Scanner, push_line};

const ANY: std::ops::RangeInclusive<i64> = i64::MIN..=i64::MAX;

pub(super) fn read(scanner: &mut Scanner<'_>) -> Result<Graveyard, InputError> {
    let (mut yards, mut cells) = (Vec::new(), 0);
    loop {
        if !yards.is_empty() && scanner.at_end() {
            scanner.warn(usize::MAX, "found the end of the input, expected the closing `0 0`");
            break;
        }
        let sides = scanner.numbers([("the width", 0..=i64::MAX), ("the height", 0..=i64::MAX)])?;
        match sides {
            [0, 0] if yards.is_empty() => {
                return Err(scanner
                    .error(0, "found the closing `0 0`, expected at least one case before it"));
            }
            [0, 0] => break,
            [0, _] => {
                return Err(scanner.unexpected(0, "a width of at least 1, or the closing `0 0`"));
            }
            [_, 0] => {
                return Err(scanner.unexpected(1, "a height of at least 1, or the closing `0 0`"));
            }
            _ => {}
        }
        let (width, height) = Graveyard::FACTS.admit(scanner, sides)?;
        cells += width * height;
        if cells > MAX_CELLS {
            let message =
                format!("found {cells} cells so far, expected at most the ceiling of 25 million");
            return Err(scanner.error(0, message));
        }
        if yards.len() == MAX_YARDS {
            scanner.warn(0, "found a 26th case; the judge's limit is 25");
        }
        yards.push(read_contents(scanner, width, height)?);
    }
    Ok(Graveyard { yards })
}

fn read_contents(
    scanner: &mut Scanner<'_>,
    width: usize,
    height: usize,
) -> Result<Yard, InputError> {
    let mut yard = Yard { width, height, stones: Vec::new(), holes: Vec::new() };
    let (mut stones, mut holes) = (HashSet::new(), HashSet::new());
    let [listed] = scanner.numbers([("the number of gravestones", 0..=i64::MAX)])?;
    for _ in 0..listed {
        let [x, y] = scanner.numbers([("a gravestone's X", ANY), ("Y", ANY)])?;
        let at = site(scanner, &yard, [x, y], "a gravestone")?;
        if stones.insert(at) {
            yard.stones.push(at);
        } else {
            scanner.warn(0, format!("found the gravestone at {at} again, expected each once"));
        }
    }
    let [listed] = scanner.numbers([("the number of holes", 0..=i64::MAX)])?;
    for _ in 0..listed {
        let times = i64::from(-MAX_TIME)..=MAX_TIME.into();
        let [x1, y1, x2, y2, time] = scanner.numbers([
            ("a hole's X1", ANY),
            ("Y1", ANY),
            ("X2", ANY),
            ("Y2", ANY),
            ("T", times),
        ])?;
        let from = site(scanner, &yard, [x1, y1], "a hole")?;
        let to = place(scanner, &yard, [x2, y2], 2)?;
        if stones.contains(&from) || !holes.insert(from) {
            let other = if stones.contains(&from) { "a gravestone" } else { "another hole" };
            return Err(scanner.error(
                0,
                format!("found a hole at {from} on {other}, expected one thing a cell"),
            ));
        }
        if stones.contains(&to) {
            return Err(scanner.error(
                2,
                format!("found a hole that leads to the gravestone at {to}, expected a free cell"),
            ));
        }
        yard.holes.push(Hole { from, to, time: time as i32 });
    }
    Ok(yard)
}

/// The cell named by the fields from `field` on.
fn place(
    scanner: &Scanner<'_>,
    yard: &Yard,
    [x, y]: [i64; 2],
    field: usize,
) -> Result<Point, InputError> {
    let fits = |value: i64, side: usize| (0..side as i64).contains(&value);
    let swapped = fits(y, yard.width) && fits(x, yard.height);
    let hint =
        if swapped { ". Are X and Y, or width and height, swapped? X is the column" } else { "" };
    for (offset, name, value, side) in [(0, "X", x, yard.width), (1, "Y", y, yard.height)] {
        if !fits(value, side) {
            return Err(
                scanner.unexpected(field + offset, format!("{name} from 0 to {}{hint}", side - 1))
            );
        }
    }
    Ok(Point::new(x as usize, y as usize))
}

/// A cell that may hold `thing`.
fn site(
    scanner: &Scanner<'_>,
    yard: &Yard,
    fields: [i64; 2],
    thing: &str,
) -> Result<Point, InputError> {
    let door = match place(scanner, yard, fields, 0)? {
        ENTRANCE => "entrance",
        at if at == yard.exit() => "exit",
        at => return Ok(at),
    };
    Err(scanner
        .error(0, format!("found {thing} on the {door}, expected that cell to hold nothing")))
}

pub(super) fn write(input: &Graveyard) -> String {
    let mut text = String::new();
    for yard in &input.yards {
        push_line(&mut text, [yard.width, yard.height]);
        push_line(&mut text, [yard.stones.len()]);
        for stone in &yard.stones {
            push_line(&mut text, [stone.x, stone.y]);
        }
        push_line(&mut text, [yard.holes.len()]);
        for Hole { from, to, time } in &yard.holes {
            let places = [from.x, from.y, to.x, to.y].map(|line| line as i32);
            push_line(&mut text, places.iter().chain([time]));
        }
    }
    text + "0 0\n"
}
