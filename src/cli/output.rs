//! Results to standard output, the rest to standard error, and colour only on a terminal.

use std::io::{ErrorKind, Write};

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};

use crate::text::printable;

pub(super) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(super) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(super) const NOTABLE: Style = AnsiColor::Yellow.on_default().bold();
pub(super) const BOLD: Style = Style::new().bold();

pub(super) fn say(text: &str) -> Result<()> {
    // Looking for styles to strip is slow, and a generated input has none.
    if text.contains('\x1b') {
        send(anstream::stdout().lock(), text.as_bytes())
    } else {
        say_bytes(text.as_bytes())
    }
}

pub(super) fn say_bytes(bytes: &[u8]) -> Result<()> {
    send(std::io::stdout().lock(), bytes)
}

/// A reader that has left, as `head` does, is no error.
fn send(mut out: impl Write, bytes: &[u8]) -> Result<()> {
    match out.write_all(bytes).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write to standard output"),
    }
}

pub(super) fn say_json(value: &impl serde::Serialize) -> Result<()> {
    say(&(serde_json::to_string(value)? + "\n"))
}

fn aside(style: Style, label: &str, text: &str) {
    // There is nowhere left to report a failure of standard error.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {}", printable(text.trim_end()));
}

pub(super) fn note(text: &str) {
    aside(BOLD, "note", text);
}

pub(super) fn warning(text: &str) {
    aside(NOTABLE, "warning", text);
}

pub(super) fn error(text: &str) {
    aside(BAD, "error", text);
}

pub(super) fn shown(path: &std::path::Path) -> String {
    crate::text::excerpt(&path.display().to_string(), usize::MAX)
}
