//! `validate`: whether inputs are legal and in strict form.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::Exit;
use super::output::{self, say};
use crate::problems::{Problem, parse_strict};
use crate::text::{Source, count, excerpt};

/// Check that inputs are legal and in strict form
#[derive(clap::Args)]
#[command(after_help = "\
Strict form is ASCII with LF line ends, single spaces, one final newline, and no blank line,
trailing space, `+`, `-0` or leading zero.

Examples:
  gridstress validate maze tests/*.in
  gridstress gen laser | gridstress validate laser")]
pub(super) struct Arguments {
    /// A problem's name or number
    pub problem: String,
    /// The inputs; - is standard input
    #[arg(default_value = "-", value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(super) fn run<P: Problem>(arguments: &Arguments) -> Result<Exit> {
    let (mut invalid, mut unreadable) = (false, 0);
    for path in &arguments.files {
        match Source::read(path) {
            Ok(source) => {
                let fault = parse_strict::<P>(&source.bytes).err();
                invalid |= fault.is_some();
                let line =
                    fault.map_or(format!("{}: valid", source.name), |fault| source.place(&fault));
                say(&(excerpt(&line, usize::MAX) + "\n"))?;
            }
            Err(error) if arguments.files.len() == 1 => return Err(error),
            Err(error) => {
                output::error(&format!("{error:#}"));
                unreadable += 1;
            }
        }
    }
    ensure!(unreadable == 0, "{} could not be read", count(unreadable, "file"));
    Ok(Exit::finding_if(invalid))
}
