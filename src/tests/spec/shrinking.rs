//! Taking the first edit that keeps a property, again and again, ends near the smallest input.

use super::support::{ALL, numbers, spec, stored, text_of};
use crate::generators::Size;
use crate::generators::spec::families;
use crate::spec::{Spec, SpecInput};

fn shrink(spec: &Spec, mut input: SpecInput, fails: &dyn Fn(&str) -> bool) -> String {
    loop {
        let next = spec
            .simpler(&input)
            .iter()
            .filter_map(|edit| edit())
            .find(|next| fails(&text_of(spec, next)));
        match next {
            Some(next) => input = next,
            None => return text_of(spec, &input),
        }
    }
}

fn assert_shrinks(text: &str, smallest: &str, fails: &dyn Fn(&str) -> bool) {
    let spec = spec(text);
    assert!(fails(smallest) && spec.read_strict(smallest.as_bytes()).is_ok());
    let inputs =
        (0..400).map(|seed| families(&spec)[0].generate(&spec, Size::Medium, seed).unwrap());
    let failing: Vec<SpecInput> =
        inputs.filter(|input| fails(&text_of(&spec, input))).take(8).collect();
    assert_eq!(failing.len(), 8);
    for input in failing {
        let shrunk = shrink(&spec, input, fails);
        assert!(2 * shrunk.len() <= 3 * smallest.len(), "{text}\n{shrunk}");
    }
}

#[test]
fn a_sum_that_overflows_shrinks_to_few_large_values() {
    let spec = spec("N : 1 <= N <= 1e5\nA[N] : 0 <= A <= 1e9");
    let input =
        spec.read_strict(format!("8\n{}\n", ["268435456"; 8].join(" ")).as_bytes()).unwrap();
    let shrunk = shrink(&spec, input, &|text| numbers(text)[1].iter().sum::<i128>() >= 1 << 31);
    assert!(shrunk.starts_with("3\n"), "{shrunk}");
}

#[test]
fn a_graph_shrinks_to_the_detour_that_is_cheaper() {
    let text = "N M s : 1 <= N <= 1e5; 0 <= M <= 2e5; 1 <= s <= N\nM lines u v w : 1 <= u, v <= N; 0 <= w <= 1e9; directed simple";
    // A search that takes each vertex only once misses a cheaper route with more edges.
    assert_shrinks(text, "3 3 1\n1 2 1\n1 3 0\n3 2 0\n", &|text| {
        let lines = numbers(text);
        let (mut first, source) = (vec![None; lines[0][0] as usize + 1], lines[0][2]);
        let mut queue = std::collections::VecDeque::from([(source, 0)]);
        first[source as usize] = Some(0);
        while let Some((vertex, cost)) = queue.pop_front() {
            for edge in lines[1..].iter().filter(|edge| edge[0] == vertex) {
                match first[edge[1] as usize] {
                    Some(known) if cost + edge[2] < known => return true,
                    Some(_) => continue,
                    None => first[edge[1] as usize] = Some(cost + edge[2]),
                }
                queue.push_back((edge[1], cost + edge[2]));
            }
        }
        false
    });
}

#[test]
fn a_tree_shrinks_to_one_fork() {
    let text = "N : 2 <= N <= 1e5\nN-1 lines u v w : 1 <= u, v <= N; 1 <= w <= 1e4; tree";
    assert_shrinks(text, "4\n1 2 1\n1 3 1\n1 4 1\n", &|text| {
        let ends: Vec<i128> =
            numbers(text)[1..].iter().flat_map(|edge| [edge[0], edge[1]]).collect();
        ends.iter().any(|vertex| ends.iter().filter(|&end| end == vertex).count() > 2)
    });
}

#[test]
fn queries_follow_the_elements_that_they_name() {
    let text = "N Q : 1 <= N, Q <= 1e5\nA[N] : -1e9 <= A <= 1e9\nQ lines l r : 1 <= l <= r <= N";
    assert_shrinks(text, "3 1\n0 1 0\n1 3\n", &|text| {
        let lines = numbers(text);
        let has_peak = |range: &Vec<i128>| {
            lines[1][range[0] as usize - 1..range[1] as usize]
                .windows(3)
                .any(|a| a[0] < a[1] && a[1] > a[2])
        };
        lines[2..].iter().any(has_peak)
    });
}

#[test]
fn cases_permutations_and_grids_shrink() {
    let cases = "T : 1 <= T <= 99\nrepeat T\n  N : 1 <= N <= 1e5\n  P[N] : perm";
    assert_shrinks(cases, "1\n3\n3 2 1\n", &|text| {
        numbers(text).iter().any(|line| line.windows(3).any(|p| p[0] > p[1] && p[1] > p[2]))
    });
    let grid =
        "H W : 1 <= H, W <= 99\nG[H][W] : chars \".#SG\"; count(\"S\") = 1; count(\"G\") = 1";
    assert_shrinks(grid, "1 3\n#SG\n", &|text| text.contains("#S"));
}

#[test]
fn every_edit_is_legal_and_shrinking_ends() {
    for spec in stored(&ALL) {
        let input = families(&spec)[0].generate(&spec, Size::Small, 1).unwrap();
        for edited in spec.simpler(&input).iter().filter_map(|edit| edit()) {
            let read = spec.read_strict(&spec.write(&edited));
            assert!(
                read.is_ok() && edited.size() <= input.size() && edited != input,
                "{}: {read:?}",
                spec.file_name
            );
        }
        shrink(&spec, input, &|_| true);
    }
}

#[test]
fn a_large_input_has_a_bounded_number_of_edits() {
    let spec = spec("N M : 1 <= N, M <= 5e5\nM lines u v w : 1 <= u, v <= N; 0 <= w <= 1e9");
    let input = families(&spec)[0].generate(&spec, Size::Max, 0).unwrap();
    assert!(spec.simpler(&input).len() < 10_000);
}
