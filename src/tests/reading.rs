use crate::problems::{parse_strict, parse_with_warnings};
use crate::{Graveyard, Kit, Laser, Maze, Problem, Toll, parse};

for_each_problem!(saved_forms_read_as_the_clean_file_and_are_not_strict);
fn saved_forms_read_as_the_clean_file_and_are_not_strict<P: Problem>(_: &Kit<P>) {
    let clean = P::FACTS.samples[0];
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{clean}").replace('\n', "\r\n").encode_utf16().flat_map(order).collect()
    };
    let captioned = format!("예제 입력 1\n{clean}");
    let forms: Vec<Vec<u8>> = vec![
        format!("\u{feff}{clean}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        encoding_rs::EUC_KR.encode(&captioned).0.into(),
        format!("Sample Input 1\n\n{clean}").into(),
        clean.replace('\n', "\r").into(),
        clean.trim_end().into(),
        clean.replace('\n', " \n\n\t ").into(),
        clean.replace(' ', "\u{a0}\u{3000}").replace('-', "−").replace('C', "c").into(),
        clean.replace(' ', ",").into(),
        clean.replace(' ', "; ").into(),
        format!("+0{clean}").into(),
    ];
    for form in forms {
        assert_eq!(parse::<P>(&form).unwrap().to_text(), clean);
        assert!(parse_strict::<P>(&form).is_err());
    }
    assert!(parse_strict::<P>(clean.as_bytes()).is_ok());
}

fn refuses<P: Problem>(cases: &[(&str, &str)]) {
    for (text, words) in cases {
        let error =
            parse::<P>(text).err().unwrap_or_else(|| panic!("{text:?} was accepted")).to_string();
        assert!(error.contains(words), "{text:?}: {error}");
    }
}

#[test]
fn errors_name_the_place_and_the_cause() {
    refuses::<Maze>(&[
        ("", "line 1, column 1: found an empty input"),
        ("3 2\n00\n00\n00\n", "width and height are swapped"),
        ("2 2\n00\n000\n", "line 3, column 3: found a row of 3 cells, expected 2"),
        ("2 2\n00\n", "found the end of the input, expected row 2 of 2"),
        ("1 1\n0\n0\n", "line 3, column 1: found `0`, expected the end"),
        ("2 1\n01\n", "bottom-right cell is a room"),
        ("5001 5000\n", "ceiling of 25 million cells"),
    ]);
    refuses::<Laser>(&[
        ("3 1\nCCC\n", "line 2, column 3: found `C`"),
        ("3 1\nC*C\n", "line 2, column 3: found a `C` that walls cut off"),
        ("2 1\nC.\n", "only one `C`"),
    ]);
    refuses::<Toll>(&[
        ("3\n0 0 0\n0 0 0\n-1 1 1\n", "line 3, column 5: found a sixth deserter"),
        ("2\n1 1\n1 1\n", "no base"),
        ("2\n-1 1001\n1 1\n", "line 2, column 4: found `1001`"),
        ("3\n-1 1,000\n1 1 1\n1 1 1\n", "found `1,000`"),
    ]);
    refuses::<Graveyard>(&[
        ("3 2\n1\n1 2\n0\n0 0\n", "swapped"),
        (
            "2 2\n1\n1 0\n1\n0 1 1 0 5\n0 0\n",
            "line 5, column 5: found a hole that leads to the gravestone",
        ),
        ("2 2\n1\n1 1\n0\n0 0\n", "a gravestone on the exit"),
        ("2 2\n0\n1\n0 1 1 0 10001\n0 0\n", "T from -10000 to 10000"),
        ("1001 1000\n", "ceiling of 1 million cells"),
        ("2 2\n999999999999\n", "the end of the input"),
    ]);
}

#[test]
fn what_is_past_the_limits_is_answered_with_a_warning() {
    let many = "1 1\n0\n0\n".repeat(26) + "0 0\n";
    for (text, words) in [
        ("1 1\n0\n0\n", "closing `0 0`"),
        ("31 1\n0\n0\n0 0\n", "judge's limit"),
        ("3 1\n2\n1 0\n1 0\n0\n0 0\n", "again"),
        (&many, "26th"),
    ] {
        let (_, warnings) = parse_with_warnings::<Graveyard>(text.as_bytes()).unwrap();
        assert!(warnings.len() == 1 && warnings[0].to_string().contains(words), "{warnings:?}");
    }
}
