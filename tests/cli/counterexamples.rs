use crate::sandbox::{Sandbox, accepted, project_file};

/// A 0-1 search for `laser`, with one line that each mistake replaces.
const LASER: &str = r#"
#include <bits/stdc++.h>
using namespace std;
int main() {
    int w, h, dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};
    cin >> w >> h;
    vector<string> g(h);
    vector<int> c;
    for (int y = 0; y < h; y++) { cin >> g[y]; for (int x = 0; x < w; x++) if (g[y][x] == 'C') c.push_back(y * w + x); }
    vector<array<int, 4>> best(w * h, {99999, 99999, 99999, 99999});
    set<array<int, 4>> q{{0, 0, c[0], -1}};
    best[c[0]] = {0, 0, 0, 0};
    for (int n = 1; !q.empty();) {
        auto [cost, _, at, was] = *q.begin();
        q.erase(q.begin());
        for (int d = 0; d < 4; d++) {
            int x = at % w + dx[d], y = at / w + dy[d], next = cost + (was >= 0 && d != was);
            if (x < 0 || y < 0 || x >= w || y >= h || g[y][x] == '*') continue;
            int& known = best[y * w + x][d];
            if (next < known) known = next, q.insert({next, n++, y * w + x, d});
        }
    }
    int answer = 99999;
    for (int mirrors : best[c[1]]) answer = min(answer, mirrors);
    cout << answer;
}"#;

#[test]
fn the_laser_mistakes_shrink_to_twelve_cells_and_are_named() {
    needs!("g++");
    let mistakes = [
        ("+ x][d]", "+ x][0]", "one cost a cell"),
        ("next < known", "known == 99999", "when it is first queued"),
        ("d != was", "d / 2 != was / 2", "axis"),
        ("answer = min", "if (mirrors) answer = min", "0 mirrors"),
    ];
    let sandbox = Sandbox::new();
    sandbox.write("a.cpp", LASER).run("stress laser a.cpp --cases 300", 0);
    for (right, wrong, named) in mistakes {
        let result = sandbox
            .write("a.cpp", LASER.replace(right, wrong))
            .json("stress laser a.cpp --seed 2", 1);
        let input = sandbox.saved(&result, "input");
        assert!(input.matches(['.', '*', 'C']).count() <= 12, "{input}");
        assert!(
            result["diagnosis"].as_str().is_some_and(|text| text.contains(named)),
            "{wrong}: {result}"
        );
    }
}

#[test]
fn a_counterexample_is_tiny_legal_and_replayable() {
    needs!("g++");
    for (problem, file, diagnosis) in [
        (
            "graveyard",
            "walks_past_exit",
            "Behaves like: walks on from the exit. Give the exit no outgoing edges.",
        ),
        ("toll", "no_way_back", "forgets the way back"),
        ("maze", "right_and_down", "only right and down"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(
            "my file.cpp",
            project_file(&format!("src/problems/{problem}/package/{file}.cpp")),
        );
        let result = sandbox.json(&format!("stress {problem} 'my file.cpp' --seed 3"), 1);
        let field = |name: &str| result["counterexample"][name].as_str().unwrap();
        assert!(
            result["diagnosis"].as_str().is_some_and(|text| text.contains(diagnosis)),
            "{result}"
        );
        assert!(sandbox.saved(&result, "input").len() <= 120);
        sandbox.run(&format!("validate {problem} {}", field("input")), 0);
        assert_eq!(
            sandbox.run(&format!("solve {problem} {}", field("input")), 0).stdout,
            sandbox.saved(&result, "expected")
        );
        sandbox.sh(field("rerun"), 1).says("The right route");
        sandbox.sh(
            &format!("{} | gridstress stress {problem} 'my file.cpp' --input -", field("replay")),
            1,
        );
        sandbox.write("my file.cpp", accepted(problem)).sh(field("rerun"), 0);
    }
}

#[test]
fn an_unlisted_mistake_gets_no_diagnosis() {
    needs!("g++");
    let sandbox = Sandbox::new();
    let result = sandbox
        .write("a.cpp", LASER.replace("cout << answer", "cout << answer + (w == 3)"))
        .json("stress laser a.cpp --seed 1", 1);
    assert!(result["verdict"] == "WA" && result["diagnosis"].is_null());
}

#[test]
fn shrink_keeps_two_cases_when_the_fault_needs_both() {
    let sandbox = Sandbox::new();
    // Once it has said Never, it says nothing else.
    sandbox.write(
        "stale.sh",
        "gridstress solve graveyard | awk '/Never/ { seen = 1 } { print seen ? \"Never\" : $0 }'",
    );
    sandbox.run("gen graveyard --size 6 > big.in", 0);
    let result = sandbox.json("shrink graveyard stale.sh big.in --cmd sh --shrink-time 100", 1);
    assert!(
        sandbox.saved(&result, "expected").lines().count() == 2
            && sandbox.saved(&result, "input").len() <= 40
    );
    sandbox.run("gen graveyard --family stones > fine.in", 0);
    assert_eq!(sandbox.json("shrink graveyard stale.sh fine.in --cmd sh", 0)["verdict"], "AC");
    sandbox
        .write("wide.in", "31 1\n0\n0\n0 0\n")
        .run("shrink graveyard stale.sh wide.in --cmd sh", 2)
        .complains("past the judge's limits");
}

#[test]
fn slowest_finds_the_input_that_costs_most() {
    needs!("g++");
    let sandbox = Sandbox::new();
    let slow = "if (answer > 6000) while (clock() < CLOCKS_PER_SEC / 8); cout << answer";
    let result = sandbox
        .write("a.cpp", LASER.replace("cout << answer", slow))
        .json("stress laser a.cpp --slowest --cases 20", 0);
    let replay = result["slowest"]["replay"].as_str().unwrap();
    assert!(replay.contains("staircase"));
    assert_eq!(
        sandbox.sh(replay, 0).stdout,
        sandbox.read(result["slowest"]["input"].as_str().unwrap())
    );
}
