//! The private folder in which a program runs.

use std::fs;
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use tempfile::TempDir;

/// The working folder lies this deep in the private one, to leave room for `../input.txt`.
const NESTING: &str = "run/in/here";

pub struct WorkingFolder {
    private: TempDir,
    pub path: PathBuf,
}

impl WorkingFolder {
    pub(super) fn new() -> io::Result<Self> {
        let private = tempfile::Builder::new()
            .prefix("gridstress-")
            .permissions(fs::Permissions::from_mode(0o700))
            .tempdir()?;
        let path = private.path().canonicalize()?.join(NESTING);
        let folder = Self { private, path };
        folder.create().map(|()| folder)
    }

    /// Any change to its entries moves its time on from 0.
    fn create(&self) -> io::Result<()> {
        fs::create_dir_all(&self.path)?;
        // A file system that refuses only costs a listing after each run.
        let _ = fs::File::open(&self.path)?.set_modified(UNIX_EPOCH);
        Ok(())
    }

    pub(super) fn private(&self) -> &Path {
        self.private.path()
    }

    /// Whether a path that a program opens stays inside the private folder.
    pub fn can_hold(name: &str) -> bool {
        let climbs = name.split('/').filter(|part| *part == "..").count();
        !name.starts_with(['/', '~']) && climbs < NESTING.split('/').count()
    }

    pub fn is_empty(&self) -> bool {
        let changed = self.path.metadata().and_then(|folder| folder.modified());
        changed.is_ok_and(|time| time == UNIX_EPOCH) || is_empty(&self.path)
    }

    /// The name and length of the largest file in it.
    pub fn largest_file(&self) -> Option<(String, u64)> {
        let entries = fs::read_dir(&self.path).ok()?.flatten();
        let files = entries.filter_map(|entry| {
            Some((entry.file_name().to_string_lossy().into_owned(), entry.metadata().ok()?.len()))
        });
        files.max_by_key(|&(_, length)| length)
    }

    pub fn clear(&self) -> io::Result<()> {
        remove_folder(&self.private().join("run"))?;
        self.create()
    }
}

pub fn is_empty(folder: &Path) -> bool {
    fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none())
}

/// Also removes what a program has made unreadable.
pub fn remove_folder(folder: &Path) -> io::Result<()> {
    fn unlock(folder: &Path) {
        let _ = fs::set_permissions(folder, fs::Permissions::from_mode(0o700));
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        entries
            .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()))
            .for_each(|entry| unlock(&entry.path()));
    }
    match fs::remove_dir_all(folder) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            unlock(folder);
            fs::remove_dir_all(folder)
        }
        _ => Ok(()),
    }
}
