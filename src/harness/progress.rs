//! Progress on standard error: a live line on a terminal, and a line a phase elsewhere.

use std::io::Write;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::text::printable;

pub(crate) struct Progress(ProgressBar);

impl Progress {
    /// `unit` names what [`Self::advance`] counts.
    pub fn new(unit: &str) -> Self {
        let style = ProgressStyle::with_template(&format!(
            "{{spinner}} {{elapsed}}  {{human_pos}} {unit}  {{wide_msg}}"
        ));
        let bar = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        Self(bar.with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner())))
    }

    pub fn phase(&self, what: &str) {
        if self.0.is_hidden() {
            // Nobody may be listening, and the job goes on all the same.
            let _ = writeln!(std::io::stderr(), "{}", printable(what));
        } else {
            if self.0.is_finished() {
                let position = self.0.position();
                self.0.reset();
                self.0.set_position(position);
            }
            self.0.set_message(printable(what));
            self.0.enable_steady_tick(Duration::from_millis(120));
        }
    }

    /// Takes the live line away until the next phase, so that other text can be printed.
    pub fn clear(&self) {
        self.0.disable_steady_tick();
        self.0.finish_and_clear();
    }

    pub fn advance(&self) {
        self.0.inc(1);
    }
}
