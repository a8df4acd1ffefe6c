//! The conversation with one worker.

mod feedings;
mod frames;

use std::{ops::Range, os::unix::net::UnixStream, path::Path, time::Duration};

use anyhow::{Error, Result, anyhow};
use xmlassay_events::{
    Cost, Ending, Entity, Hazard, Identity, Job, Parsed, Sink, Status,
    wire::{self, Decoder, Encoder, FromWorker, Hello},
};
use xmlassay_shim_kit::Charset;

use super::{
    Launch, Limits,
    copier::{Copied, Copier},
    process::Process,
    text_input::TextInput,
    usage::{self, Stopwatch, Usage},
    watchdog::{TICK, Watchdog},
};
use crate::{BadTable, Host, NoHello};

/// How long a worker may work, or stand still, before its hello, however little a document gets.
const START_UP: Duration = Duration::from_secs(10);

const NO_HELLO: &str = "and sent no hello. A worker writes its frames to file descriptor 0 and \
    flushes them";

#[derive(Debug)]
pub struct Connection {
    host: Host,
    process: Process,
    socket: UnixStream,
    limits: Limits,
    encoder: Encoder,
    decoder: Decoder,
    /// What has been read is `inbox[unread]`.
    inbox: Vec<u8>,
    unread: Range<usize>,
    /// Present if the worker takes only text.
    text_input: Option<TextInput>,
    /// Whether it takes a document once for all its feedings.
    takes_feedings: bool,
    /// Whether it has answered one of the feedings that it was last sent, and so may refer to that.
    may_repeat: bool,
    /// Made when the worker first asks for a file.
    copier: Option<Copier>,
    /// Made when a job is first timed.
    stopwatch: Option<Stopwatch>,
    sound: bool,
    finished_any: bool,
}

impl Connection {
    pub fn open(
        launch: &Launch,
        readable: Option<&Path>,
        limits: Limits,
    ) -> Result<(Self, Identity)> {
        let (socket, theirs) = UnixStream::pair()?;
        socket.set_read_timeout(Some(TICK))?;
        socket.set_write_timeout(Some(limits.wall()))?;
        let mut connection = Self {
            host: launch.host.clone(),
            process: Process::spawn(launch.command(readable), theirs)?,
            socket,
            limits,
            encoder: Encoder::default(),
            decoder: Decoder::default(),
            inbox: Vec::new(),
            unread: 0..0,
            text_input: None,
            takes_feedings: false,
            may_repeat: false,
            copier: None,
            stopwatch: None,
            sound: true,
            finished_any: false,
        };
        let hello = connection.hello()?;
        if let Some(mut agreed) = hello.agreed(wire::EXTENSIONS) {
            connection.text_input = agreed.contains(&wire::TEXT).then(TextInput::default);
            // Text is decoded anew for each feeding, to move its cuts.
            agreed.retain(|&it| it != wire::FEEDINGS || connection.text_input.is_none());
            connection.takes_feedings = agreed.contains(&wire::FEEDINGS);
            connection.encoder.extensions(&agreed);
            connection.flush();
        }
        Ok((connection, hello.identity))
    }

    /// Whether the worker can take another document.
    pub fn is_sound(&self) -> bool {
        self.sound
    }

    pub fn has_finished_any(&self) -> bool {
        self.finished_any
    }

    /// Sends a batch, to be followed by one [`Connection::receive`] for each job.
    pub fn send(&mut self, jobs: &[Job<'_>]) {
        match &mut self.text_input {
            Some(input) => input.send(jobs, &mut self.encoder),
            None => self.encoder.parse(jobs.iter().map(|job| job.document)),
        }
        self.flush();
    }

    pub fn receive<S: Sink>(&mut self, job: &Job<'_>, sink: S) -> Parsed<S> {
        self.receive_under(&mut self.watchdog(job), job, sink)
    }

    /// Sends and receives one job under the usual limits, and finds its CPU time.
    pub fn time<S: Sink>(&mut self, job: &Job<'_>, sink: S) -> (Parsed<S>, Duration) {
        let stopwatch =
            self.stopwatch.take().unwrap_or_else(|| Stopwatch::new(self.process.group()));
        let before = stopwatch.read();
        self.send(&[*job]);
        let timed = (self.receive(job, sink), stopwatch.read().saturating_sub(before));
        self.stopwatch = Some(stopwatch);
        timed
    }

    /// Sends and receives one job, and finds what the worker spent on it.
    pub fn measure<S: Sink>(&mut self, job: &Job<'_>, sink: S) -> (Parsed<S>, Cost) {
        let group = self.process.group();
        usage::forget_peaks(group);
        let before = Usage::of_group(group);
        self.send(&[*job]);
        let mut watchdog = Watchdog::strict(self.limits, before, group);
        let parsed = self.receive_under(&mut watchdog, job, sink);
        let after = watchdog.look();
        // A child's time is rounded down to ticks, and none at all would make any growth look steep.
        let least = usage::ticks((after.reaped > before.reaped).into());
        let cost = Cost {
            cpu: after.cpu.saturating_sub(before.cpu).max(least),
            memory: (after.peak > 0).then(|| after.peak.saturating_sub(before.memory)),
        };
        (parsed, cost)
    }

    fn watchdog(&self, job: &Job<'_>) -> Watchdog {
        Watchdog::new(self.limits, job.document.bytes.len(), self.process.group())
    }

    fn receive_under<S: Sink>(
        &mut self,
        watchdog: &mut Watchdog,
        job: &Job<'_>,
        mut sink: S,
    ) -> Parsed<S> {
        let mut delivered = 0;
        if let Some(status) = self.text_input.as_mut().and_then(|it| it.begin(&mut sink)) {
            return Parsed { sink, ending: Ending::Returned(status), delivered };
        }
        let result = self.relay(watchdog, job, &mut sink, &mut delivered);
        self.sound = result.is_ok();
        self.finished_any |= self.sound;
        Parsed { sink, ending: result.map_or_else(|fault| fault, Ending::Returned), delivered }
    }

    fn hello(&mut self) -> Result<Hello> {
        let limits = Limits { cpu: START_UP.max(self.limits.cpu), ..Limits::default() };
        let mut watchdog = Watchdog::strict(limits, Usage::default(), self.process.group());
        let frame = self.next_frame(&mut watchdog).map_err(|ending| match ending {
            Ending::Timeout(why) => NoHello(self.process.end(format!("{why} {NO_HELLO}"))).into(),
            other => not_started(other),
        })?;
        match self.decoder.worker_frame(&self.inbox[frame]) {
            Ok((FromWorker::Hello(hello), _)) => Ok(*hello),
            Ok((FromWorker::BadTable(fault), _)) => Err(BadTable(fault.into()).into()),
            Ok(_) => Err(not_started(garbled("its first frame is not a hello"))),
            Err(malformed) => Err(not_started(garbled(malformed))),
        }
    }

    fn relay(
        &mut self,
        watchdog: &mut Watchdog,
        job: &Job<'_>,
        sink: &mut impl Sink,
        delivered: &mut u64,
    ) -> Result<Status, Ending> {
        let document = job.document;
        loop {
            let frame = self.next_frame(watchdog)?;
            let (message, repaired) =
                self.decoder.worker_frame(&self.inbox[frame]).map_err(garbled)?;
            match message {
                FromWorker::Event(event, at) => {
                    if repaired {
                        sink.invalid_utf8();
                    }
                    *delivered += event.content_size() as u64;
                    sink.event(event, at);
                }
                FromWorker::Diagnostic(diagnostic) => sink.diagnostic(diagnostic),
                FromWorker::Note(note) => sink.note(note),
                FromWorker::Resolve { base, id } => {
                    let entity = job.resolver.resolve(base.unwrap_or(document.base), id);
                    let entity = match &mut self.text_input {
                        Some(input) => entity.and_then(|it| input.entity(it)),
                        None => entity,
                    };
                    self.encoder.entity(entity.as_ref());
                    self.flush();
                }
                FromWorker::Locate => {
                    let file = self.locate(job)?;
                    watchdog.restart_clock();
                    self.encoder.entity(Some(&file));
                    self.flush();
                }
                FromWorker::Decode { label, bytes } => {
                    let charset = Charset::declared_as(label);
                    let text = charset.and_then(|it| it.decode(bytes));
                    self.encoder.decoded(charset.map(|_| label), text.as_deref());
                    self.flush();
                }
                FromWorker::Done { status, muted } => {
                    *delivered = delivered.saturating_add(muted);
                    return Ok(self
                        .text_input
                        .as_mut()
                        .and_then(|it| it.end(sink))
                        .unwrap_or(status));
                }
                FromWorker::AsBefore => {
                    return Err(garbled("it sent `=` where that cannot be the whole answer"));
                }
                FromWorker::Hello(_) | FromWorker::BadTable(_) => {
                    return Err(garbled("it sent a second hello"));
                }
            }
        }
    }

    fn locate(&mut self, job: &Job<'_>) -> Result<Entity<'static>, Ending> {
        let copier = self.copier.take().map_or_else(|| Copier::new(self.host.clone()), Ok);
        match copier.and_then(|copier| self.copier.insert(copier).copy(job)) {
            Ok(Copied::At(file)) => Ok(file),
            Ok(Copied::Nothing(hazard)) => Err(Ending::Withheld(format!(
                "{}, so it was kept from a program that opens files by itself",
                match hazard {
                    Hazard::NamesOutside(uri) =>
                        format!("names {uri}, which is outside the folder"),
                    Hazard::Unclear => "may name a file outside the folder, for all that we \
                        could read of it"
                        .into(),
                }
            ))),
            Err(error) => Err(Ending::Garbled(format!("could not be given a file: {error:#}"))),
        }
    }
}

fn not_started(ending: Ending) -> Error {
    anyhow!("its worker did not start: it {}", ending.detail().unwrap_or_default())
}

fn garbled(why: impl std::fmt::Display) -> Ending {
    Ending::Garbled(format!("broke the protocol: {why}"))
}
