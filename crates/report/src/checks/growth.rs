//! Growth in words.

use std::io::{self, Write};

use anstyle::Style;
use serde::Serialize;
use xmlassay_conformance::{
    Outcome, ProcessorRun,
    checks::growth::{Curve, Shape},
};
use xmlassay_text::{Plain, number};

use crate::{
    diff::Description,
    results::title,
    text::{Align::*, BAD, BOLD, Table},
    units::time,
};

#[derive(Debug, Serialize)]
pub struct View<'a> {
    shape: &'a str,
    route: &'a str,
    /// It is worse than linear, or the parser broke down.
    alarming: bool,
    account: String,
}

pub fn views(processor: &ProcessorRun) -> Vec<View<'_>> {
    let views = processor.records.growth.iter().map(|curve| View {
        shape: &curve.shape,
        route: &curve.route,
        alarming: curve.is_steep() || curve.breakdown().is_some(),
        account: account(curve),
    });
    views.collect()
}

pub fn screen(out: &mut impl Write, processor: &ProcessorRun) -> io::Result<()> {
    writeln!(out, "{BOLD}{}{BOLD:#}: Growth", Plain(title(processor)))?;
    let mut table = Table::new([("Shape", Left), ("Route", Left), ("CPU time", Left)]);
    for View { shape, route, alarming, account } in views(processor) {
        let plain = Style::new();
        let style = if alarming { BAD } else { plain };
        table.row([(plain, shape.into()), (plain, route.into()), (style, account)]);
    }
    table.write(out)
}

pub fn change(shape: &Shape, sides: &[Curve; 2]) -> Description {
    (format!("worse than linear with many {}", shape.items), sides.each_ref().map(account))
}

pub fn change_at_size(shape: &Shape, n: usize, [old, new]: [Outcome; 2]) -> Description {
    let summary = format!("{old} → {new} with {} {}", number(n), shape.items);
    (summary, [old.to_string(), new.to_string()])
}

fn account(curve: &Curve) -> String {
    let growth = curve.span().zip(curve.exponent()).map(|(points, exponent)| {
        let [small, large] =
            points.map(|it| format!("{} for {}", time(it.cpu_seconds), number(it.n)));
        format!("{small} and {large}, a power of {exponent:.1}")
    });
    let end = curve.end.map(|(n, outcome)| format!("{outcome} at {}", number(n)));
    growth.into_iter().chain(end).collect::<Vec<_>>().join("; ")
}
