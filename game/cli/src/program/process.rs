//! A child process that takes whatever it has started with it when it ends, as it does on Ctrl-C.

use super::CommandLine;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::collections::BTreeMap;
use std::io;
use std::process::{ChildStderr, ChildStdin, ChildStdout, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

const INTERRUPTED: i32 = 130;

type Running = BTreeMap<u32, Box<dyn ChildWrapper>>;

/// By process id. Each is in a group of its own, which the terminal's Ctrl-C does not reach.
fn running() -> MutexGuard<'static, Running> {
    static RUNNING: Mutex<Running> = Mutex::new(BTreeMap::new());
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// When this process is told to stop, it does `first`, kills every child and exits.
pub fn on_interrupt(first: impl Fn() + Send + 'static) {
    let handled = ctrlc::set_handler(move || {
        first();
        // The lock is never given back, so no other child starts.
        let mut running = running();
        running.values_mut().for_each(|child| _ = child.start_kill());
        std::process::exit(INTERRUPTED);
    });
    if let Err(error) = handled {
        eprintln!("Ctrl-C may leave a program running: {error}");
    }
}

pub struct Process(u32);

impl Process {
    pub fn spawn(line: &CommandLine) -> io::Result<(Self, ChildStdin, ChildStdout, ChildStderr)> {
        let mut command = CommandWrap::with_new(&line.program, |command| {
            command.args(&line.arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut running = running();
        let mut child = command.spawn()?;
        let pipes = child.stdin().take().zip(child.stdout().take()).zip(child.stderr().take());
        let ((input, output), errors) = pipes.expect("all three are piped");
        let id = child.id();
        running.insert(id, child);
        Ok((Self(id), input, output, errors))
    }

    /// None while it runs.
    pub fn status(&self) -> Option<ExitStatus> {
        running().get_mut(&self.0)?.inner_mut().try_wait().ok()?
    }

    /// Gives its own status if it had ended already.
    pub fn kill(&self) -> Option<ExitStatus> {
        let mut child = running().remove(&self.0)?;
        _ = child.start_kill();
        child.inner_mut().wait().ok()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}
