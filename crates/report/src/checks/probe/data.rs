use serde::Serialize;
use xmlassay_conformance::checks::probe::{Measurement, Probe, ProbeName, ProbeResult};

use super::STEEP;
use crate::units::{share, size, speed, time};

/// A plot's CPU times run from this many seconds, over this many powers of ten.
const FLOOR: f64 = 1e-4;
const DECADES: f64 = 5.0;

#[derive(Debug, Serialize)]
pub struct Column {
    pub name: ProbeName,
    pub description: &'static str,
}

#[derive(Debug, Serialize)]
pub struct View<'a> {
    #[serde(flatten)]
    pub probe: &'a Probe,
    pub description: &'static str,
    /// It crashed or had to be stopped, or it read the file.
    pub alarming: bool,
    /// Its growth or its throughput, in words.
    pub figure: Option<String>,
    /// Its growth is nearer quadratic than linear.
    pub steep: bool,
    /// The share of the content that it delivered, if it survived by leaving some out.
    pub delivered: Option<String>,
    /// One for each measurement.
    pub rows: Vec<Row>,
    /// The measurements on logarithmic axes, if there are several.
    pub plot: Option<Plot>,
}

/// A measurement, in words.
#[derive(Debug, Serialize)]
pub struct Row {
    pub cpu: String,
    pub memory: Option<String>,
    pub delivered: Option<String>,
}

/// Both coordinates run from 0 to 100, from the lower left.
#[derive(Debug, Serialize)]
pub struct Plot {
    pub points: Vec<(f64, f64)>,
    /// Where linear growth from the first point would end.
    pub linear: f64,
}

impl Column {
    pub fn new(name: ProbeName) -> Self {
        Self { name, description: name.description() }
    }
}

impl<'a> View<'a> {
    pub fn new(probe: &'a Probe) -> Self {
        use ProbeResult::{Crash, Limit, Read, Timeout};
        let growth = probe.growth.map(|growth| format!("growth {growth}"));
        let last = probe.measurements.last().filter(|it| it.result == ProbeResult::Survived);
        let partial = |it: &Measurement| {
            let part = it.delivered.filter(|&part| part < it.content)?;
            Some(share(part, it.content))
        };
        let row = |it: &Measurement| Row {
            cpu: time(it.cpu_seconds),
            memory: it.peak_memory.map(size),
            delivered: it.delivered.map(|part| share(part, it.content)),
        };
        Self {
            probe,
            description: probe.name.description(),
            alarming: matches!(probe.result, Crash | Timeout | Limit | Read),
            figure: probe.megabytes_per_second.map(speed).or(growth),
            steep: probe.growth.is_some_and(|growth| growth.exponent >= STEEP),
            delivered: last.and_then(partial),
            rows: probe.measurements.iter().map(row).collect(),
            plot: Plot::of(&probe.measurements),
        }
    }
}

impl Plot {
    fn of(measurements: &[Measurement]) -> Option<Self> {
        let [first, .., last] = measurements else { return None };
        let decades = |it: &Measurement| (it.n as f64 / first.n as f64).log10();
        let height = |seconds: f64| (seconds.max(FLOOR) / FLOOR).log10() / DECADES * 100.0;
        let point = |it| {
            (
                (decades(it) / decades(last) * 100.0).round(),
                height(it.cpu_seconds).min(100.0).round(),
            )
        };
        (decades(last).is_normal()).then(|| Self {
            points: measurements.iter().map(point).collect(),
            linear: (height(first.cpu_seconds) + decades(last) / DECADES * 100.0).round(),
        })
    }
}
