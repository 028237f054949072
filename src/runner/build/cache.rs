//! Builds, kept by a hash of all that they depend on. An entry appears whole or not at all.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

const NOTE: &str = "note";

pub(super) struct Entry {
    pub folder: PathBuf,
    pub note: String,
    pub temporary: Option<TempDir>,
}

/// `make` fills a folder and returns a note to keep with it.
pub(super) fn get_or_make(
    key: &[&[u8]],
    make: impl FnOnce(&Path) -> Result<String>,
) -> Result<Entry> {
    let mut hash = Sha256::new();
    for part in key {
        hash.update(part.len().to_le_bytes());
        hash.update(part);
    }
    let root = std::env::var_os("GRIDSTRESS_CACHE")
        .map(PathBuf::from)
        .or_else(|| Some(dirs::cache_dir()?.join("gridstress")));
    let root = root.and_then(|root| std::path::absolute(root).ok());
    let kept = root.as_ref().map(|root| root.join(hex::encode(&hash.finalize()[..16])));
    let found = |folder: &PathBuf| {
        Some(Entry {
            note: fs::read_to_string(folder.join(NOTE)).ok()?,
            folder: folder.clone(),
            temporary: None,
        })
    };
    if let Some(entry) = kept.as_ref().and_then(found) {
        return Ok(entry);
    }
    let in_cache = root
        .and_then(|root| fs::create_dir_all(&root).and_then(|()| tempfile::tempdir_in(root)).ok());
    let staging =
        in_cache.map_or_else(tempfile::tempdir, Ok).context("cannot make a folder to build in")?;
    let note = make(staging.path())?;
    fs::write(staging.path().join(NOTE), &note)?;
    // If the move fails, another process may have got there first; ours is as good.
    Ok(match kept.filter(|kept| fs::rename(staging.path(), kept).is_ok()) {
        Some(folder) => Entry { folder, note, temporary: None },
        None => Entry { folder: staging.path().into(), note, temporary: Some(staging) },
    })
}
