//! Arguments and printing, one file a command.

mod any_kit;
mod app;
mod bench;
mod custom;
mod export;
mod generate;
mod judge;
mod list;
mod options;
mod outcome;
mod output;
mod report;
mod shrink;
mod solve;
mod stress;
mod validate;

pub use app::App;

/// How a command that could do its job ended.
#[derive(Clone, Copy, PartialEq)]
enum Exit {
    Fine = 0,
    Finding = 1,
}

impl Exit {
    fn finding_if(found: bool) -> Self {
        if found { Self::Finding } else { Self::Fine }
    }
}
