//! Probes in words.

pub mod data;
pub mod text;

use xmlassay_conformance::checks::probe::{Probe, Remark};

use crate::diff::Description;

/// Growth from here up is nearer quadratic than linear.
const STEEP: f64 = 1.5;

pub fn change(sides: &[Probe; 2]) -> Description {
    let side = |it: &Probe| match &it.detail {
        Some(detail) => format!("{}: {detail}", it.result),
        None => it.result.to_string(),
    };
    (format!("{} → {}", sides[0].result, sides[1].result), sides.each_ref().map(side))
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
            format!("The probe {name} went from {was:.3} s to {now:.3} s of CPU time.")
        }
        Remark::OneSided(count) => format!("Probes that only one side ran: {count}."),
    }
}
