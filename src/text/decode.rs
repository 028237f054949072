//! Bytes to text: UTF-8, UTF-16 or CP949, with or without a byte-order mark.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::InputError;

pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, InputError> {
    let (encoding, body) = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => (encoding, &bytes[mark..]),
        None => (unmarked_encoding(bytes), bytes),
    };
    let strictly = |encoding: &'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(body)
    };
    // The WHATWG's EUC-KR is CP949.
    let unmarked_utf8 = encoding == UTF_8 && body.len() == bytes.len();
    strictly(encoding).or_else(|| unmarked_utf8.then(|| strictly(EUC_KR))?).ok_or_else(|| {
        let (lossy, _) = encoding.decode_without_bom_handling(body);
        let before = lossy.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        let message = "found bytes that are not text, expected UTF-8, UTF-16 or CP949";
        InputError::after(before, message.into())
    })
}

/// UTF-16 shows itself by the zero half of each ASCII character.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    let pairs = bytes[..bytes.len().min(256)].chunks_exact(2);
    let mostly_zero = |half: usize| {
        2 * pairs.clone().filter(|pair| pair[half] == 0 && pair[1 - half] != 0).count()
            > pairs.len()
    };
    match (mostly_zero(0), mostly_zero(1)) {
        (true, _) => UTF_16BE,
        (_, true) => UTF_16LE,
        _ => UTF_8,
    }
}
