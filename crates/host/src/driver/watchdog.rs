//! Holds one parse to its limits, from outside the worker.
//!
//! Resource limits would not do: an address-space limit kills the JVM and sanitizer builds, and
//! turns runaway memory into an ordinary parse error.

use std::time::{Duration, Instant};

use xmlassay_events::Ending;

use super::usage::Usage;

/// How often a slow parse is looked at. A parse that is over sooner costs no system call.
pub const TICK: Duration = Duration::from_millis(50);

/// However loaded the machine is, a busy worker gets `STIR` of CPU time within `STILL`.
const STIR: Duration = Duration::from_millis(20);
const STILL: Duration = Duration::from_secs(2);

const MIB: u64 = 1 << 20;

/// What a parser may spend on one document.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub cpu: Duration,
    /// Resident memory, in bytes.
    pub memory: u64,
    /// What it may send, in bytes.
    pub events: u64,
    /// Stop a worker that stands still for as long as a busy one may work, and wait for no longer.
    pub stops_idle: bool,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            cpu: Duration::from_secs(5),
            memory: 1024 * MIB,
            events: 64 * MIB,
            stops_idle: false,
        }
    }
}

impl Limits {
    /// A loaded machine makes wall time lie, so this only catches a worker that is waiting.
    pub(super) fn wall(&self) -> Duration {
        self.cpu.saturating_mul(10)
    }

    /// These limits, with room for each whole MiB of a document of `size` bytes.
    fn grown(self, size: usize) -> Self {
        let mibs = size as u64 / MIB;
        Self {
            cpu: self.cpu.saturating_add(Duration::from_secs(mibs)),
            memory: self.memory.saturating_add(mibs * 64 * MIB),
            events: self.events.saturating_add(mibs * 32 * MIB),
            ..self
        }
    }
}

#[derive(Debug)]
pub struct Watchdog {
    limits: Limits,
    group: i32,
    started: Instant,
    looked: Instant,
    /// The group's CPU time at the first look.
    cpu_before: Option<Duration>,
    /// When the group last did any work to speak of, and its CPU time then, if that is watched.
    stirred: Option<(Instant, Duration)>,
    /// The most that any look has found.
    most: Usage,
    received: u64,
}

impl Watchdog {
    pub fn new(limits: Limits, size: usize, group: i32) -> Self {
        let now = Instant::now();
        Self {
            limits: limits.grown(size),
            group,
            started: now,
            looked: now,
            cpu_before: None,
            stirred: limits.stops_idle.then_some((now, Duration::ZERO)),
            most: Usage::default(),
            received: 0,
        }
    }

    /// For a measurement that starts from `before`. The limits hold as they are, and a worker that
    /// stands still is stopped as soon as one that is busy, so the wall clock has no say.
    pub fn strict(limits: Limits, before: Usage, group: i32) -> Self {
        let stirred = Some((Instant::now(), before.cpu));
        Self { cpu_before: Some(before.cpu), stirred, ..Self::new(limits, 0, group) }
    }

    /// For a worker that has been waiting for us.
    pub fn restart_clock(&mut self) {
        self.started = Instant::now();
        self.stirred = self.stirred.map(|(_, cpu)| (self.started, cpu));
    }

    /// Counts a frame, before it is read.
    pub fn admit(&mut self, size: usize) -> Result<(), Ending> {
        self.received += size as u64;
        // A frame is held whole, so it must also fit in the memory that the worker itself may use.
        let limit = match size as u64 > self.limits.memory {
            true => self.limits.memory.min(self.limits.events),
            false => self.limits.events,
        };
        if self.received > limit {
            return Err(Ending::Limit(format!("sent over {} MiB of events", limit / MIB)));
        }
        Ok(())
    }

    pub fn check(&mut self) -> Result<(), Ending> {
        if self.looked.elapsed() < TICK {
            return Ok(());
        }
        let Usage { cpu, memory, .. } = self.look();
        let limits = self.limits;
        if memory > limits.memory {
            Err(Ending::Limit(format!("used over {} MiB of memory", limits.memory / MIB)))
        } else if cpu.saturating_sub(*self.cpu_before.get_or_insert(cpu)) > limits.cpu {
            Err(Ending::Timeout(format!("used over {:?} of CPU time", limits.cpu)))
        } else if self.stirred.is_some_and(|(when, _)| when.elapsed() > limits.cpu.max(STILL)) {
            Err(Ending::Timeout(format!("stood still for {:?}", limits.cpu.max(STILL))))
        } else if self.stirred.is_none() && self.started.elapsed() > limits.wall() {
            Err(Ending::Timeout(format!("gave no answer in {:?}", limits.wall())))
        } else {
            Ok(())
        }
    }

    /// The group's usage now. Its CPU time and its peak don't fall when a process goes.
    pub fn look(&mut self) -> Usage {
        let now = Usage::of_group(self.group);
        let usage =
            Usage { cpu: now.cpu.max(self.most.cpu), peak: now.peak.max(self.most.peak), ..now };
        (self.looked, self.most) = (Instant::now(), usage);
        if self.stirred.is_some_and(|(_, cpu)| usage.cpu > cpu + STIR) {
            self.stirred = Some((self.looked, usage.cpu));
        }
        usage
    }
}
