//! Guided search, which finds what no family shows.

use crate::sandbox::{Sandbox, accepted};

const SPEC: &str = "N : 1 <= N <= 40\nA[N] : 1 <= A <= 1000\n";
const RIGHT: &str = r#"#include <cstdio>
int main() {
    int n, before = 0, hits = 0;
    scanf("%d", &n);
    for (int value; n-- && scanf("%d", &value); before = value)
        if (value > 400 && value - before == 3) hits++;
    printf("%d\n", hits);
}"#;

/// Wrong once nine values are each 3 above the last, which no family comes near.
fn with_a_rare_mistake() -> Sandbox {
    let sandbox = Sandbox::new();
    let wrong = RIGHT.replace("hits++;", "if (++hits > 8) hits = 0;");
    sandbox.write("input.spec", SPEC).write("right.cpp", RIGHT).write("wrong.cpp", wrong);
    sandbox
}

const STRESS: &str = "stress custom wrong.cpp --spec input.spec --ref right.cpp --seed 1";

#[test]
#[ignore = "long trial; .ci/run runs it"]
fn a_counter_is_pushed_past_its_limit_and_the_input_is_saved_and_shrunk() {
    needs!("g++");
    let sandbox = with_a_rare_mistake();
    let result = sandbox.json(&format!("{STRESS} --time 60 --out run"), 1);
    assert_eq!(result["verdict"], "WA");
    let found = sandbox.sh(result["counterexample"]["replay"].as_str().unwrap(), 0).stdout;
    assert_eq!(found, sandbox.read("run/found.in"));
    assert!(sandbox.saved(&result, "input").split_whitespace().count() <= 19);
    sandbox.sh(result["counterexample"]["rerun"].as_str().unwrap(), 1);

    let rows = sandbox.rows("run/stress.csv");
    let (last, earlier) = rows.split_last().unwrap();
    assert_eq!(result["cases"], rows.len());
    assert_eq!([&last["family"], &last["verdict"], &last["start"]], ["guided", "WA", "fresh"]);
    assert!(earlier.iter().all(|row| !row["seed"].is_empty()));
    sandbox.run("report run/stress.csv", 1);
}

#[test]
#[ignore = "long trial; .ci/run runs it"]
fn export_rejects_a_solution_that_only_guided_search_catches() {
    needs!("g++");
    let sandbox = with_a_rare_mistake();
    sandbox
        .run("export custom --spec input.spec --ref right.cpp --against wrong.cpp --out data", 0);
    let rows = sandbox.rows("data/about/manifest.csv");
    let test = rows.iter().find(|row| row["family"] == "guided").unwrap();
    let replayed = sandbox.sh(&format!("cd data && {}", test["replay"]), 0).stdout;
    assert_eq!(replayed, sandbox.read(&format!("data/{}", test["input"])));
    sandbox.run("judge custom wrong.cpp --tests data", 1);
}

#[test]
#[ignore = "long trial; .ci/run runs it"]
fn keys_collide_under_the_programs_own_modulus() {
    needs!("g++");
    let counter = |modulus: &str| {
        format!(
            "#include <cstdio>\n#include <map>\n#include <set>\nint main() {{ int n, key, all = 0; std::map<int, std::set<int>> slots;
for (scanf(\"%d\", &n); n-- && scanf(\"%d\", &key);) {{ auto &slot = slots[{modulus}];
if (slot.size() < 20) all += slot.insert(key).second; }} printf(\"%d\\n\", all); }}"
        )
    };
    let sandbox = Sandbox::new();
    sandbox.write("input.spec", "N : 1 <= N <= 40\nA[N] : 1 <= A <= 1e9\n");
    sandbox.write("right.cpp", counter("key")).write("wrong.cpp", counter("key % 700001"));
    let result = sandbox.json(&format!("{STRESS} --time 60 --shrink-time 1"), 1);
    assert!(result["guided"].as_u64().unwrap() > 0);
}

#[test]
fn a_found_input_that_is_run_again_stays_in_its_folder() {
    needs!("g++");
    let sandbox = with_a_rare_mistake();
    let rising: String = (0..12).map(|step| format!(" {}", 500 + 3 * step)).collect();
    sandbox.write("run/found.in", format!("12\n{}\n", rising.trim_start()));
    sandbox.json(&format!("{STRESS} --input run/found.in --out run --force --shrink-time 1"), 1);
    assert!(sandbox.read("run/found.in").starts_with("12\n500 503"));
}

#[test]
fn a_run_of_chosen_cases_is_not_guided() {
    needs!("g++");
    let sandbox = with_a_rare_mistake();
    for choice in [
        "--cases 300",
        "--cases 300 --shard 1/2",
        "--size small --time 3",
        "--family ties --time 3",
    ] {
        assert_eq!(sandbox.json(&format!("{STRESS} {choice}"), 0)["guided"], 0, "{choice}");
    }
}

#[test]
fn a_right_solution_passes_it_with_any_compiler_and_in_any_language() {
    needs!("g++", "clang++", "python3");
    let sandbox = Sandbox::new();
    sandbox
        .write("a.cpp", accepted("graveyard"))
        .write("input.spec", SPEC)
        .write("a.py", "print(input())");
    for command in [
        "gridstress stress graveyard a.cpp",
        "CXX=clang++ gridstress stress graveyard a.cpp",
        "gridstress stress custom a.py --spec input.spec",
    ] {
        let ran = sandbox.sh(&format!("{command} --time 6 --json"), 0);
        let result: serde_json::Value = serde_json::from_str(&ran.stdout).unwrap();
        assert!(result["guided"].as_u64().unwrap() > 0, "{command}");
        assert!(!ran.stdout.contains("-fsanitize-coverage"), "{}", ran.stdout);
        sandbox.assert_nothing_left();
    }
}

#[test]
#[ignore = "long trial; .ci/run runs it"]
fn slowest_finds_what_no_family_does_with_no_reference() {
    needs!("g++");
    let sandbox = with_a_rare_mistake();
    let slow = RIGHT
        .replace("hits++;", "for (volatile int step = 0; step < 200000; step++) hits += !step;");
    let result = sandbox
        .write("slow.cpp", slow)
        .json("stress custom slow.cpp --spec input.spec --slowest", 0);
    let input = sandbox.sh(result["slowest"]["replay"].as_str().unwrap(), 0).stdout;
    let values: Vec<i32> =
        input.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    assert!(values.windows(2).filter(|pair| pair[1] - pair[0] == 3).count() > 8, "{input}");
}
