//! The whole numbers that a source spells out, in any language.

use super::tokens::{Comments, code_tokens};

/// Also the values of `1 << 20`, `10**9` and `1e9 + 7`. They are in rising order.
pub fn numbers_in(source: &str) -> Vec<u64> {
    let tokens = code_tokens(source, Comments::Slashes);
    let (mut numbers, mut left) = (Vec::new(), &tokens[..]);
    while let [token, after @ ..] = left {
        left = after;
        let Some(first) = number(token) else { continue };
        let exponent = |token| u32::try_from(number(token)?).ok();
        let power;
        (power, left) = match left {
            ["<", "<", by, rest @ ..] => (exponent(by).and_then(|by| first.checked_shl(by)), rest),
            ["*", "*", by, rest @ ..] => (exponent(by).and_then(|by| first.checked_pow(by)), rest),
            _ => (Some(first), left),
        };
        numbers.extend(power);
        if let ["+", added, ..] = left {
            numbers.extend(power.zip(number(added)).and_then(|(a, b)| a.checked_add(b)));
        }
    }
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}

fn number(token: &str) -> Option<u64> {
    token.chars().next().filter(char::is_ascii_digit)?;
    let token = token.replace('_', "").to_ascii_lowercase();
    let digits = token.trim_end_matches(['l', 'u', 'n']);
    match (digits.strip_prefix("0x"), digits.split_once('e')) {
        (Some(hex), _) => u64::from_str_radix(hex, 16).ok(),
        (_, Some((lead, zeros))) => {
            10u64.checked_pow(zeros.parse().ok()?)?.checked_mul(lead.parse().ok()?)
        }
        _ => digits.parse().ok(),
    }
}

#[test]
fn numbers_are_read_as_programs_write_them() {
    let source = "a[200_003LL] = 0x3f % (1 << 20) // 77\nx9 = 10**9 + 7; 1e18 1e99 \"55\"";
    let expected = [7, 63, 200_003, 1 << 20, 1_000_000_000, 1_000_000_007, 10u64.pow(18)];
    assert_eq!(numbers_in(source), expected);
}
