//! Turns `--cmd` into a command that works from a private folder.

use std::ffi::OsString;
use std::path::{Path, absolute};

use anyhow::{Context, Result};

use crate::text::shell_word;

/// `{}` stands for `file`, which is otherwise added at the end unless the command names it.
/// Words that name files here become absolute paths.
pub(super) fn resolve(line: &str, file: Option<&Path>) -> Result<Vec<OsString>> {
    let words = shlex::split(line).filter(|words| !words.is_empty());
    let mut words =
        words.with_context(|| format!("--cmd `{line}` is empty or has an open quote"))?;
    let file = file.map(absolute).transpose()?.map(|file| file.to_string_lossy().into_owned());
    if needs_shell(line) {
        let mut script: Vec<String> = line
            .split(' ')
            .map(|word| anchored(word).map_or(word.into(), |path| shell_word(&path)))
            .collect();
        if let Some(file) = &file {
            script.iter_mut().for_each(|word| *word = word.replace("{}", &shell_word(file)));
        }
        return Ok(["/bin/sh".into(), "-c".into(), script.join(" ").into()].into());
    }
    let is_bare_name = !words[0].contains('/') && which::which(&words[0]).is_ok();
    for word in words.iter_mut().skip(is_bare_name.into()) {
        *word = anchored(word).unwrap_or(word.clone());
    }
    if let Some(file) = file {
        words.iter_mut().for_each(|word| *word = word.replace("{}", &file));
        if !words.iter().any(|word| word.contains(&file)) {
            words.push(file);
        }
    }
    let program = which::which(&words[0]).ok();
    let program = program
        .with_context(|| format!("--cmd: `{}` is not installed, or cannot be run", words[0]))?;
    Ok(std::iter::once(absolute(program)?.into())
        .chain(words.into_iter().skip(1).map(Into::into))
        .collect())
}

fn anchored(word: &str) -> Option<String> {
    let path = Path::new(word);
    path.exists().then(|| absolute(path).ok())?.map(|path| path.to_string_lossy().into())
}

/// Whether it has an operator outside quotes, or starts by setting a variable.
fn needs_shell(line: &str) -> bool {
    let mut quote = None;
    let is_operator = |c: char| {
        match quote {
            None if matches!(c, '\'' | '"') => quote = Some(c),
            Some(open) if open == c => quote = None,
            _ => {}
        }
        quote.is_none() && "|&;<>$`(".contains(c)
    };
    line.contains(is_operator) || line.split(' ').next().is_some_and(|first| first.contains('='))
}
