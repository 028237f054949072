//! The parts of a Kattis problem package other than its tests.

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use super::{File, Format};
use crate::harness::Kit;
use crate::problems::{Facts, Package, Problem};

pub(super) const LEGACY_FILE: &str = "domjudge-problem.ini";

pub(super) fn fixed_files<P: Problem>(kit: &Kit<P>, format: Format) -> Result<Vec<File>> {
    let Facts { name, title, time_limit, memory_limit_mib, .. } = P::FACTS;
    let package = kit.package.with_context(|| {
        format!("{name} has no statement or C++ validator; use --format plain or polygon")
    })?;
    let heading =
        format!("name: {title}\nuuid: {}\nsource: \"After {}\"\n", uuid(name), package.source);
    let seconds = time_limit.as_secs_f64();
    let mut files: Vec<(String, String)> = if format == Format::Kattis {
        // The legacy form derives the time limit from the accepted solution; DOMjudge reads its own file.
        vec![
            (
                "problem.yaml".into(),
                format!("{heading}limits:\n  time_multiplier: 3\n  memory: {memory_limit_mib}\n"),
            ),
            (LEGACY_FILE.into(), format!("timelimit = {seconds}\n")),
            ("problem_statement/problem.en.tex".into(), package.statement.into()),
        ]
    } else {
        let limits = format!("limits:\n  time_limit: {seconds:.1}\n  memory: {memory_limit_mib}\n");
        vec![
            ("problem.yaml".into(), format!("problem_format_version: 2025-09\n{heading}{limits}")),
            ("statement/problem.en.tex".into(), package.statement.into()),
            (
                "answer_validators/answer_validator.cpp".into(),
                Package::standalone(package.answer_validator),
            ),
        ]
    };
    files.push(("input_validators/validator.cpp".into(), Package::standalone(package.validator)));
    let submissions = [
        ("accepted", &[("accepted.cpp", package.accepted)][..]),
        ("wrong_answer", package.wrong),
        ("time_limit_exceeded", package.too_slow),
    ];
    for (verdict, sources) in submissions {
        files.extend(
            sources.iter().map(|(file, source)| {
                (format!("submissions/{verdict}/{file}"), source.to_string())
            }),
        );
    }
    Ok(files.into_iter().map(|(path, text)| (path, text.into())).collect())
}

/// A version 8 UUID from the problem's name, so that every export of it is the same problem.
fn uuid(name: &str) -> String {
    let hash = hex::encode(Sha256::digest(format!("gridstress/{name}")));
    format!(
        "{}-{}-8{}-a{}-{}",
        &hash[..8],
        &hash[8..12],
        &hash[12..15],
        &hash[15..18],
        &hash[18..30]
    )
}
