//! Probes in words.

pub mod data;
pub mod text;

use xmlassay_conformance::checks::probe::{Probe, Remark};

use crate::{diff::Description, units::time};

/// Growth from here up is nearer quadratic than linear.
const STEEP: f64 = 1.5;

pub fn change(sides: &[Probe; 2]) -> Description {
    let side = |it: &Probe| match &it.detail {
        Some(detail) => format!("{}: {detail}", it.result),
        None => it.result.to_string(),
    };
    let [old, new] = sides;
    (format!("{} → {} on the probe {}", old.result, new.result, new.name), [old, new].map(side))
}

pub fn note(remark: Remark) -> String {
    match remark {
        Remark::NotCompared(name, [was, now]) => {
            format!("The probe {name} was not compared: its results are {was} and {now}.")
        }
        Remark::CouldBeNoise(name, [was, now]) => {
            format!("The probe {name} went from {was} to {now}, which noise could explain.")
        }
        Remark::CpuSeconds(name, [was, now]) => {
            format!("The probe {name} went from {} to {} of CPU time.", time(was), time(now))
        }
        Remark::OneSided(count) => format!("Probes that only one side ran: {count}."),
    }
}
