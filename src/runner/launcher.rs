//! The small process that starts each run: this executable again, with a hidden argument.
//!
//! A child inherits its parent's peak memory, so only a small parent can measure it. The
//! launcher also outlives a harness that is killed, and cleans up after it.
//!
//! Its standard input and output are the program's own files. Its standard error is a socket
//! that carries one line of JSON a message.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::platform::{self, Pid};
use super::watch::{TICK, Watch};
use super::{Limits, Usage, interrupt};

pub(super) const ARGUMENT: &str = "--internal-launcher";

/// No file that a program writes may pass this by much.
const MOST_FILE_MIB: u64 = 256;
const STDERR_HEAD: usize = 2048;
const STDERR_TAIL: usize = 4096;

/// The first message. Each later one is a run's extra arguments, answered by a [`Reply`].
#[derive(Serialize, Deserialize)]
pub(super) struct Setup {
    pub command: Vec<OsString>,
    pub limits: Limits,
    /// Removed when the launcher ends.
    pub private_folder: OsString,
    pub working_folder: OsString,
}

pub(super) type Reply = Result<Usage, String>;

pub(super) fn send(mut socket: &UnixStream, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    socket.write_all(&line)
}

/// Waits for a message. `None` means that the other side has gone, or that we were interrupted.
pub(super) fn receive<T: DeserializeOwned>(
    socket: &mut BufReader<UnixStream>,
) -> io::Result<Option<T>> {
    while socket.buffer().is_empty()
        && platform::readable([socket.get_ref().as_fd()], Duration::from_millis(50)) == [false]
    {
        if interrupt::check().is_err() {
            return Ok(None);
        }
    }
    let mut line = String::new();
    socket.read_line(&mut line)?;
    Ok(if line.is_empty() { None } else { Some(serde_json::from_str(&line)?) })
}

/// Becomes the launcher, if this process was started as one.
pub(crate) fn serve_if_asked() -> Option<ExitCode> {
    let asked = std::env::args_os().nth(1).is_some_and(|argument| argument == ARGUMENT);
    asked.then(|| if serve().is_ok() { ExitCode::SUCCESS } else { ExitCode::from(2) })
}

fn serve() -> io::Result<()> {
    interrupt::watch()?;
    let mut control = BufReader::new(UnixStream::from(io::stderr().as_fd().try_clone_to_owned()?));
    let Some(setup) = receive::<Setup>(&mut control)? else { return Ok(()) };
    let served = serve_runs(&setup, &mut control);
    super::link::remove_folder(&PathBuf::from(setup.private_folder)).and(served)
}

fn serve_runs(setup: &Setup, control: &mut BufReader<UnixStream>) -> io::Result<()> {
    let (stderr, stderr_inlet) = io::pipe()?;
    platform::redirect_stderr(stderr_inlet.as_fd())?;
    let (endings, endings_inlet) = UnixStream::pair()?;
    signal_hook::low_level::pipe::register(libc::SIGCHLD, endings_inlet)?;
    platform::adopt_orphans();
    let Limits { memory_mib, output_mib, .. } = setup.limits;
    platform::set_inherited_limits(
        memory_mib.clamp(256, 1024) << 20,
        MOST_FILE_MIB.max(2 * output_mib) << 20,
    );
    let output = std::fs::File::from(io::stdout().as_fd().try_clone_to_owned()?);
    let mut launcher = Launcher { setup, stderr, endings, output };
    while let Some(arguments) = receive::<Vec<OsString>>(control)? {
        let reply: Reply =
            launcher.run(&arguments, control.get_ref()).map_err(|error| error.to_string());
        send(control.get_ref(), &reply)?;
    }
    Ok(())
}

struct Launcher<'a> {
    setup: &'a Setup,
    stderr: io::PipeReader,
    /// Gets a byte whenever a child ends.
    endings: UnixStream,
    output: std::fs::File,
}

impl Launcher<'_> {
    fn run(&mut self, arguments: &[OsString], control: &UnixStream) -> io::Result<Usage> {
        let Setup { command, working_folder, limits, .. } = self.setup;
        let mut start = Command::new(&command[0]);
        start
            .args(&command[1..])
            .args(arguments)
            .current_dir(Path::new(working_folder))
            .process_group(0);
        let child = start.spawn()?.id() as Pid;
        let (mut watch, mut said) = (Watch::new(child, *limits), Excerpt::default());
        let followed = self.follow(child, &mut watch, &mut said, control);
        let reaped = end_everything(child)?;
        followed?;
        while platform::readable([self.stderr.as_fd()], Duration::ZERO) == [true]
            && said.read_from(&mut self.stderr)? > 0
        {}
        let (ending, used) = watch.conclude(&reaped, self.output.metadata()?.len());
        Ok(Usage { ending, cpu: used.cpu, peak_kib: used.resident_kib, stderr: said.into_text() })
    }

    /// Returns when the child has ended, or must be stopped.
    fn follow(
        &mut self,
        child: Pid,
        watch: &mut Watch,
        said: &mut Excerpt,
        control: &UnixStream,
    ) -> io::Result<()> {
        loop {
            let [speaks, ended, abandoned] = platform::readable(
                [self.stderr.as_fd(), self.endings.as_fd(), control.as_fd()],
                TICK,
            );
            if abandoned || interrupt::check().is_err() {
                return Err(io::ErrorKind::Interrupted.into());
            }
            if speaks {
                said.read_from(&mut self.stderr)?;
            }
            if ended && self.endings.read(&mut [0; 64])? > 0 && platform::has_ended(child) {
                return Ok(());
            }
            if watch.is_due() && watch.must_stop(self.output.metadata()?.len()) {
                return Ok(());
            }
        }
    }
}

/// Kills and reaps the child and all that it left. Their use counts as its own.
fn end_everything(child: Pid) -> io::Result<platform::Reaped> {
    platform::kill_with_group(child);
    let mut reaped = platform::reap(child)?;
    let me = std::process::id() as Pid;
    while platform::has_children() {
        let orphans: Vec<Pid> = platform::descendants(me)
            .into_iter()
            .filter_map(|(pid, parent)| (parent == me).then_some(pid))
            .collect();
        if orphans.is_empty() {
            break;
        }
        orphans.iter().copied().for_each(platform::kill_with_group);
        for orphan in orphans {
            let used = platform::reap(orphan)?.used;
            reaped.used.cpu += used.cpu;
            reaped.used.resident_kib = reaped.used.resident_kib.max(used.resident_kib);
        }
    }
    Ok(reaped)
}

/// The start and the end of a stream. A stack trace names its cause at one or the other.
#[derive(Default)]
struct Excerpt {
    kept: Vec<u8>,
    has_gap: bool,
}

impl Excerpt {
    fn read_from(&mut self, stream: &mut impl Read) -> io::Result<usize> {
        let mut buffer = [0; 16_384];
        let length = stream.read(&mut buffer)?;
        self.kept.extend(&buffer[..length]);
        if self.kept.len() > STDERR_HEAD + STDERR_TAIL {
            self.kept.drain(STDERR_HEAD..self.kept.len() - STDERR_TAIL);
            self.has_gap = true;
        }
        Ok(length)
    }

    fn into_text(mut self) -> String {
        if self.has_gap {
            self.kept.splice(STDERR_HEAD..STDERR_HEAD, "\n…\n".bytes());
        }
        String::from_utf8_lossy(&self.kept).into()
    }
}
