//! Runs the probes, one at a time.

use std::{
    io,
    path::Path,
    time::{Duration, Instant},
};

use anyhow::Result;
use xmlassay_events::{Cost, Document, Ending, Meter, Namespaces, Options, Parsed, Sink};

use super::{
    Growth, Measurement, Probe, ProbeName, ProbeResult,
    shapes::{CHUNK, Generated, ORDINARY, SCALED, Shape},
};
use crate::{observe::OutcomeSink, suite::uri};

/// A probe spends this about twice at most, so that all of them end within a minute.
pub const CPU_LIMIT: Duration = Duration::from_secs(2);

/// How many times the limit the ordinary document gets.
const ORDINARY_PATIENCE: u32 = 5;

/// Noise only adds time, so the least of a few runs is kept, while they cost next to nothing.
const RUNS: usize = 5;
const RUNS_WITHIN: Duration = Duration::from_millis(150);

/// One parser, with its library's default settings.
pub struct Prober<'a, P> {
    pub parser: &'a P,
    /// An empty folder with an absolute path, in which the probes may write.
    pub folder: &'a Path,
    /// The CPU time that one document may take.
    pub cpu: Duration,
    /// Told when one of `ProbeName::ALL` is done with.
    pub progress: &'a dyn Fn(),
}

/// A measurement, and what the parser said.
type Measured = (Measurement, Option<String>);

impl<P: Meter> Prober<'_, P> {
    /// Runs the probes that apply, one at a time, so that none disturbs another's timing.
    pub fn run(&self) -> Result<Vec<Probe>> {
        let mut probes = Vec::new();
        for shape in &SCALED {
            if !shape.is_chunked || self.parser.identity().profile.chunks {
                probes.push(self.scale(shape)?);
            }
            (self.progress)();
        }
        probes.push(self.external_entity()?);
        (self.progress)();
        probes.push(self.throughput()?);
        (self.progress)();
        Ok(probes)
    }

    fn scale(&self, shape: &Shape) -> io::Result<Probe> {
        let is_stopped = |all: &[Measured]| all.iter().any(|(it, _)| it.result.is_stopped());
        let mut all = vec![self.measure(shape, shape.n, self.cpu)?];
        if !is_stopped(&all) {
            all.push(self.measure(shape, shape.n * 10, self.cpu)?);
        }
        // Growth needs two sizes that end in time.
        if is_stopped(&all) && shape.n >= 10 {
            all.insert(0, self.measure(shape, shape.n / 10, self.cpu)?);
        }
        let probe = Probe::of(shape.name, all);
        Ok(Probe { growth: Growth::of(&probe.measurements), ..probe })
    }

    fn throughput(&self) -> io::Result<Probe> {
        let cpu = self.cpu.saturating_mul(ORDINARY_PATIENCE);
        let (it, detail) = self.measure(&ORDINARY, ORDINARY.n, cpu)?;
        let megabytes_per_second = (it.result == ProbeResult::Survived && it.cpu_seconds > 0.0)
            .then(|| (it.bytes as f64 / 1e5 / it.cpu_seconds).round() / 10.0);
        Ok(Probe { megabytes_per_second, ..Probe::of(ORDINARY.name, vec![(it, detail)]) })
    }

    fn measure(&self, shape: &Shape, n: usize, cpu: Duration) -> io::Result<Measured> {
        let Generated { xml, content } = (shape.generate)(n);
        let end = if shape.is_chunked { xml.len() } else { 0 };
        let cuts: Vec<_> = (CHUNK..end).step_by(CHUNK).map(|cut| cut as u32).collect();
        let options = self.options(true);
        let run = || self.parse(&xml, &cuts, options, cpu, OutcomeSink::new(options));

        let started = Instant::now();
        let (Parsed { sink, ending, delivered }, mut cost) = run()?;
        for _ in (1..RUNS).take_while(|_| started.elapsed() < RUNS_WITHIN) {
            let (again, other) = run()?;
            if again.ending == ending {
                cost.cpu = cost.cpu.min(other.cpu);
            }
        }
        let is_counted =
            matches!(ending, Ending::Returned(_)) && self.parser.identity().profile.events;
        let measurement = Measurement {
            n,
            bytes: xml.len(),
            result: sink.outcome(&ending).into(),
            cpu_seconds: cost.cpu.as_micros() as f64 / 1e6,
            peak_memory: cost.memory,
            delivered: is_counted.then_some(delivered),
            content,
        };
        Ok((measurement, sink.explanation(&ending)))
    }

    pub(super) fn options(&self, mute: bool) -> Options {
        let namespaces = self.parser.identity().profile.namespaces != Namespaces::Never;
        Options { namespaces, defaults: true, mute, ..Options::default() }
    }

    pub(super) fn parse<S: Sink>(
        &self,
        xml: &str,
        cuts: &[u32],
        options: Options,
        cpu: Duration,
        sink: S,
    ) -> io::Result<(Parsed<S>, Cost)> {
        let base = &format!("file://{}/probe.xml", uri::escape(self.folder));
        let document = Document { bytes: xml.as_bytes(), base, cuts, options };
        self.parser.measure(document, self.folder, cpu, sink)
    }
}

impl Probe {
    pub(crate) fn new(name: ProbeName, result: ProbeResult) -> Self {
        let measurements = Vec::new();
        Self { name, result, measurements, growth: None, megabytes_per_second: None, detail: None }
    }

    fn of(name: ProbeName, all: Vec<Measured>) -> Self {
        let (measurements, mut details): (Vec<_>, Vec<_>) = all.into_iter().unzip();
        let result = measurements.last().expect("a probe measures something").result;
        Self { measurements, detail: details.pop().flatten(), ..Self::new(name, result) }
    }
}

impl Growth {
    /// From the two largest sizes that were survived, unless a stopped one shows that it is worse.
    fn of(measurements: &[Measurement]) -> Option<Self> {
        let steps = measurements.windows(2).filter_map(|pair| {
            let (small, large) = (&pair[0], &pair[1]);
            let at_least = large.result.is_stopped();
            let counts = small.result == ProbeResult::Survived
                && (at_least || large.result == ProbeResult::Survived);
            let exponent = (large.cpu_seconds / small.cpu_seconds).log10();
            (counts && exponent.is_finite())
                .then(|| Self { exponent: (exponent.max(0.0) * 100.0).round() / 100.0, at_least })
        });
        steps.reduce(
            |known, next| {
                if next.at_least && next.exponent <= known.exponent { known } else { next }
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use super::{ProbeResult::*, *};

    fn growth(sizes: &[(ProbeResult, f64)]) -> Option<String> {
        let measurement = |&(result, cpu_seconds)| Measurement {
            n: 0,
            bytes: 0,
            result,
            cpu_seconds,
            peak_memory: None,
            delivered: None,
            content: 0,
        };
        Growth::of(&sizes.iter().map(measurement).collect::<Vec<_>>()).map(|it| it.to_string())
    }

    #[test]
    fn growth_claims_no_more_than_was_measured() {
        assert_eq!(growth(&[(Survived, 0.001), (Survived, 0.1)]).unwrap(), "2.0");
        assert_eq!(growth(&[(Survived, 0.01), (Survived, 1.0), (Timeout, 2.0)]).unwrap(), "2.0");
        assert_eq!(growth(&[(Survived, 0.001), (Survived, 0.002), (Limit, 2.0)]).unwrap(), "≥ 3.0");
        assert_eq!(growth(&[(Survived, 0.001), (Refused, 0.1)]), None);
        assert_eq!(growth(&[(Survived, 0.0), (Survived, 0.1)]), None);
    }
}
