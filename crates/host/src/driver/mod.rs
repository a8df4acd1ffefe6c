//! The driver's end of the workers.

mod connection;
mod copier;
mod launch;
mod meter;
mod process;
pub mod text_input;
mod usage;
mod watchdog;

use std::{io, sync::Mutex};

use anyhow::Result;
use connection::Connection;
pub use launch::Launch;
pub use watchdog::Limits;
use xmlassay_events::{Document, Fed, Identity, Job, Parsed, Parser, Sink};

/// A parser in worker processes: one for each thread that is using it.
#[derive(Debug)]
pub struct Processor {
    pub identity: Identity,
    limits: Limits,
    idle: Mutex<Vec<Connection>>,
    launch: Launch,
}

impl Processor {
    /// Starts a first worker, which says who it is.
    pub(crate) fn start(launch: Launch, limits: Limits) -> Result<Self> {
        let (connection, identity) = Connection::open(&launch, None, limits)?;
        Ok(Self { identity, limits, idle: Mutex::new(vec![connection]), launch })
    }

    /// Ends the idle workers. New ones start when they are needed.
    pub fn rest(&self) {
        self.idle().clear();
    }

    fn idle(&self) -> std::sync::MutexGuard<'_, Vec<Connection>> {
        self.idle.lock().expect("nothing panics while it holds the lock")
    }

    fn fresh(&self) -> io::Result<Connection> {
        let (connection, _) =
            Connection::open(&self.launch, None, self.limits).map_err(io::Error::other)?;
        Ok(connection)
    }

    /// A result for each job, up to the first that costs a worker. `send` says how many of the
    /// waiting jobs it sent, and `receive` is given a job's index.
    fn converse<R>(
        &self,
        jobs: &[Job<'_>],
        send: impl Fn(&mut Connection, &[Job<'_>]) -> usize,
        mut receive: impl FnMut(&mut Connection, usize) -> R,
    ) -> io::Result<Vec<R>> {
        let mut results = Vec::with_capacity(jobs.len());
        let mut confirming = false;
        while results.len() < jobs.len() {
            let idle = if confirming { None } else { self.idle().pop() };
            let mut worker = idle.map_or_else(|| self.fresh(), Ok)?;
            for _ in 0..send(&mut worker, &jobs[results.len()..]) {
                let result = receive(&mut worker, results.len());
                // An earlier document may have done the harm, or a later one if the worker was holding
                // frames back, so only a fault on a fresh worker's first document counts.
                confirming = !worker.is_sound() && worker.has_finished_any();
                if !confirming {
                    results.push(result);
                }
                if !worker.is_sound() {
                    break;
                }
            }
            if worker.is_sound() {
                self.idle().push(worker);
            } else if !confirming {
                break;
            }
        }
        Ok(results)
    }
}

impl Parser for Processor {
    fn identity(&self) -> &Identity {
        &self.identity
    }

    fn parse<S: Sink>(
        &self,
        jobs: &[Job<'_>],
        mut new_sink: impl FnMut(usize) -> S,
    ) -> io::Result<Vec<Parsed<S>>> {
        let mut results = self.parse_some(jobs, &mut new_sink)?;
        while let done = results.len()
            && done < jobs.len()
        {
            results.extend(self.parse_some(&jobs[done..], |index| new_sink(done + index))?);
        }
        Ok(results)
    }

    fn parse_some<S: Sink>(
        &self,
        jobs: &[Job<'_>],
        mut new_sink: impl FnMut(usize) -> S,
    ) -> io::Result<Vec<Parsed<S>>> {
        let send = |worker: &mut Connection, waiting: &[Job<'_>]| {
            worker.send(waiting);
            waiting.len()
        };
        self.converse(jobs, send, |worker, index| worker.receive(&jobs[index], new_sink(index)))
    }

    fn feed<S: Sink>(
        &self,
        job: Job<'_>,
        feedings: &[Vec<u32>],
        mut new_sink: impl FnMut() -> S,
    ) -> io::Result<Vec<Fed<S>>> {
        let cut = |cuts| Job { document: Document { cuts, ..job.document }, ..job };
        let jobs = Vec::from_iter(feedings.iter().map(Vec::as_slice).map(cut));
        self.converse(&jobs, Connection::send_feedings, |worker, index| {
            worker.receive_feeding(&jobs[index], new_sink())
        })
    }
}
