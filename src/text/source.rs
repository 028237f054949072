//! Reading a file or standard input, up to the size ceiling.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::InputError;

const MAX_INPUT_BYTES: u64 = 256 << 20;

/// The bytes of an input, and the name that messages call it by.
pub(crate) struct Source {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Source {
    /// `-` is standard input.
    pub fn read(path: &Path) -> Result<Self> {
        let from_stdin = path == Path::new("-");
        let name = if from_stdin { "standard input".into() } else { path.display().to_string() };
        let bytes = if from_stdin { read_capped(io::stdin().lock(), 0) } else { read_file(path) };
        Ok(Self { bytes: bytes.with_context(|| format!("cannot read {name}"))?, name })
    }

    pub fn place(&self, error: &InputError) -> String {
        format!("{}: {error}", self.name)
    }

    pub fn refuse(&self, error: InputError) -> anyhow::Error {
        anyhow::Error::msg(self.place(&error))
    }
}

fn read_file(path: &Path) -> Result<Vec<u8>> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    read_capped(file, length)
}

fn read_capped(reader: impl Read, known_length: u64) -> Result<Vec<u8>> {
    let too_long = "it is longer than the ceiling of 256 MiB";
    ensure!(known_length <= MAX_INPUT_BYTES, too_long);
    let mut bytes = Vec::with_capacity(known_length as usize);
    reader.take(MAX_INPUT_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_INPUT_BYTES, too_long);
    Ok(bytes)
}
