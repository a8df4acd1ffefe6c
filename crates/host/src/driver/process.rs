use std::{
    collections::VecDeque,
    io::{self, PipeReader, Read},
    os::{
        fd::OwnedFd,
        unix::{
            net::UnixStream,
            process::{CommandExt, ExitStatusExt},
        },
    },
    process::{Child, Command, ExitStatus},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use rustix::process::{Pid, Signal, kill_process_group};

use crate::{guard::Guard, printed::without_fleeting_numbers};

/// How much of what a worker prints is kept, to explain its death.
const TAIL: usize = 2048;

/// How long a worker that has hung up may take to exit.
const GRACE: Duration = Duration::from_secs(1);

/// A worker and whatever it starts. They end with this value, or with this process.
#[derive(Debug)]
pub struct Process {
    child: Child,
    guard: Guard,
    printed: Receiver<Vec<u8>>,
}

impl Process {
    /// Starts a worker with `socket` as its standard input.
    pub fn spawn(mut command: Command, socket: UnixStream) -> io::Result<Self> {
        let guard = Guard::of_group()?;
        let (reader, writer) = io::pipe()?;
        let child = command
            .stdin(OwnedFd::from(socket))
            .stdout(writer.try_clone()?)
            .stderr(writer)
            .process_group(guard.group())
            .spawn()?;
        let (sender, printed) = mpsc::channel();
        thread::spawn(move || sender.send(read_tail(reader)));
        Ok(Self { child, guard, printed })
    }

    pub fn group(&self) -> i32 {
        self.guard.group()
    }

    /// Says how a worker that has hung up ended, and what it printed last.
    pub fn post_mortem(&mut self) -> String {
        let deadline = Instant::now() + GRACE;
        let status = loop {
            match self.child.try_wait() {
                Ok(None) if Instant::now() < deadline => thread::sleep(Duration::from_millis(1)),
                result => break result.ok().flatten(),
            }
        };
        self.end(status.map_or("closed its connection".into(), describe))
    }

    /// Ends the worker, and adds what it printed last to `cause`.
    pub fn end(&mut self, cause: String) -> String {
        self.kill();
        let printed = self.printed.recv_timeout(GRACE).unwrap_or_default();
        match &*without_fleeting_numbers(&String::from_utf8_lossy(&printed)) {
            "" => cause,
            printed => format!("{cause}\n{printed}"),
        }
    }

    fn kill(&mut self) {
        // These fail only when there is nothing left to kill. The guard is not yet reaped, so the
        // group's number cannot have passed to another.
        let _ = Pid::from_raw(self.group()).map(|group| kill_process_group(group, Signal::KILL));
        let _ = self.child.kill();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        let _ = self.child.wait();
    }
}

fn describe(status: ExitStatus) -> String {
    match status.signal() {
        // Whether core was dumped depends on the machine, so leave that out.
        Some(signal) => format!("died of {}", ExitStatus::from_raw(signal)),
        None => format!("ended with {status}"),
    }
}

fn read_tail(mut pipe: PipeReader) -> Vec<u8> {
    let mut kept = VecDeque::new();
    let mut buffer = [0; 16 * 1024];
    while let Ok(count @ 1..) = pipe.read(&mut buffer) {
        kept.extend(&buffer[..count]);
        kept.drain(..kept.len().saturating_sub(TAIL));
    }
    kept.into()
}
