//! Splitting one line into fields, and reading a field as a number.

fn is_delimiter(c: char) -> bool {
    matches!(c, ',' | ';')
}

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || is_delimiter(c) || matches!(c, '\u{200b}' | '\u{feff}')
}

/// Each field with its byte offset.
pub(super) fn fields(line: &str) -> impl Iterator<Item = (usize, &str)> {
    line.split(is_separator)
        .filter(|field| !field.is_empty())
        .map(move |field| (field.as_ptr() as usize - line.as_ptr() as usize, field))
}

/// Each field with its offset and the separators before it.
fn fields_after_gaps(line: &str) -> impl Iterator<Item = (&str, usize, &str)> {
    let mut end = 0;
    fields(line).map(move |(at, field)| {
        let gap = &line[end..at];
        end = at + field.len();
        (gap, at, field)
    })
}

/// The offset of a field left empty between delimiters. Spreadsheets pad the end of a row
/// with empty fields, so those do not count.
pub(super) fn empty_field(line: &str) -> Option<usize> {
    fields_after_gaps(line).enumerate().find_map(|(index, (gap, at, _))| {
        let extra = gap.match_indices(is_delimiter).nth(usize::from(index > 0))?;
        Some(at - gap.len() + extra.0)
    })
}

/// The first thing like `1,000`, with its offset.
pub(super) fn thousands_group(line: &str) -> Option<(usize, &str)> {
    let mut start = 0;
    fields_after_gaps(line).find_map(|(gap, at, field)| {
        let previous = std::mem::replace(&mut start, at);
        let group = gap == "," && field.len() == 3 && field.bytes().all(|b| b.is_ascii_digit());
        group.then(|| (previous, &line[previous..at + 3]))
    })
}

pub(super) fn only_commas_separate(line: &str) -> bool {
    fields_after_gaps(line).skip(1).all(|(gap, _, _)| gap.contains(','))
}

/// A whole number; one too large for 64 bits saturates, so that a range check refuses it.
pub(super) fn integer(field: &str) -> Option<i64> {
    let (sign, digits) = match field.strip_prefix(['-', '−']) {
        Some(digits) => (-1, digits),
        None => (1, field.strip_prefix('+').unwrap_or(field)),
    };
    let all_digits = !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit());
    all_digits.then(|| sign * digits.parse().unwrap_or(i64::MAX))
}

/// Reads a row of exactly `values.len()` numbers of one to four digits between single spaces.
/// Nearly every byte of a large input goes through here, so it takes a number at a time:
/// one load finds its length, and two multiplications give its value.
pub(super) fn plain_row(line: &[u8], values: &mut [i64]) -> Option<()> {
    let mut at = 0;
    for value in values {
        let word = match line.get(at..at + 8) {
            Some(bytes) => u64::from_le_bytes(bytes.try_into().ok()?),
            None => {
                let (mut padded, tail) = ([b' '; 8], line.get(at..)?);
                padded[..tail.len()].copy_from_slice(tail);
                u64::from_le_bytes(padded)
            }
        };
        // A digit has bit 4 set and a space does not; the test below rejects impostors.
        let length = (!word & 0x10_1010_1010).trailing_zeros() as usize / 8;
        if length == 0 || length > 4 || (word >> (8 * length)) as u8 != b' ' {
            return None;
        }
        let digits = (word as u32 ^ 0x3030_3030) << (32 - 8 * length);
        if (digits.wrapping_add(0x0606_0606) | digits) & 0xf0f0_f0f0 != 0 {
            return None;
        }
        let pairs = (digits.wrapping_mul(10) + (digits >> 8)) & 0x00ff_00ff;
        *value = i64::from(pairs.wrapping_mul(100 << 16 | 1) >> 16);
        at += length + 1;
    }
    (at > line.len()).then_some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_reader_takes_every_short_number() {
        let line = (0..10_000).map(|n| n.to_string()).collect::<Vec<_>>().join(" ");
        let mut values = vec![0; 10_000];
        plain_row(line.as_bytes(), &mut values).unwrap();
        assert!(values.into_iter().eq(0..10_000));
    }

    #[test]
    fn the_quick_reader_declines_everything_else() {
        for byte in (0..=255u8).filter(|b| !b.is_ascii_digit()) {
            assert_eq!(plain_row(&[b'1', byte, b'2', b' ', b'3'], &mut [0; 2]), None, "{byte}");
        }
        for line in ["1", "1 2 3", "1  2", "12345 6", ""] {
            assert_eq!(plain_row(line.as_bytes(), &mut [0; 2]), None, "{line}");
        }
    }
}
