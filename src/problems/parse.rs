//! The two ways to read an input: as people save it, and in strict form.

use super::Problem;
use crate::text::{InputError, Scanner, decode, excerpt};

/// Reads an input as people save it: in any common encoding, line ending and spacing.
///
/// ```
/// use gridstress::{Maze, Problem, parse};
///
/// let maze: Maze = parse("2, 2\r\n0 1\r\n1 0")?;
/// assert_eq!(maze.to_text(), "2 2\n01\n10\n");
///
/// let error = parse::<Maze>("2 2\n01\n1\n").unwrap_err();
/// assert_eq!(error.to_string(), "line 3, column 2: found a row of 1 cell, expected 2");
/// # Ok::<(), gridstress::InputError>(())
/// ```
pub fn parse<P: Problem>(bytes: impl AsRef<[u8]>) -> Result<P, InputError> {
    parse_with_warnings(bytes.as_ref()).map(|(input, _)| input)
}

pub(crate) fn parse_with_warnings<P: Problem>(
    bytes: &[u8],
) -> Result<(P, Vec<InputError>), InputError> {
    let text = decode(bytes)?;
    let mut scanner = Scanner::new(&text);
    let input = P::read(&mut scanner)?;
    Ok((input, scanner.finish()?))
}

/// An input is in strict form when it draws no warning and prints back as the same bytes.
pub(crate) fn parse_strict<P: Problem>(bytes: &[u8]) -> Result<P, InputError> {
    let (input, warnings) = parse_with_warnings::<P>(bytes)?;
    if let Some(warning) = warnings.into_iter().next() {
        return Err(warning);
    }
    let strict = input.to_text();
    if strict.as_bytes() == bytes {
        return Ok(input);
    }
    let same = strict.bytes().zip(bytes).take_while(|(a, b)| a == *b).count();
    let (found, expected) = (name_first(&bytes[same..]), name_first(&strict.as_bytes()[same..]));
    let message = format!("found {found}, expected {expected} in strict form");
    Err(InputError::after(&String::from_utf8_lossy(&bytes[..same]), message))
}

fn name_first(bytes: &[u8]) -> String {
    let name = match bytes {
        [] => "the end of the file",
        [b'\n', ..] => "a newline",
        [b'\r', ..] => "a carriage return (a CRLF or CR line ending)",
        [b' ', ..] => "a space",
        [b'\t', ..] => "a tab",
        [0xef, 0xbb, 0xbf, ..] => "a byte-order mark",
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0, ..] => "UTF-16",
        [0x80..=0xff, ..] => "a character that is not ASCII",
        [byte, ..] => return format!("`{}`", excerpt(&char::from(*byte).to_string(), 1)),
    };
    name.into()
}
