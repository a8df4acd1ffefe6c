//! What must hold of the report on any feed.

use xmlassay_events::Position;
use xmlassay_feed::{Occurrence, Report};

pub fn check(report: &Report) {
    assert!(report.is_well_formed || !report.is_valid(), "a malformed feed is called valid");
    assert!(report.is_whole || !report.is_valid(), "a feed that was not read is called valid");
    assert!(report.findings.is_sorted_by_key(|it| it.first().position));
    for finding in &report.findings {
        assert!(finding.count >= finding.occurrences.len(), "{finding:?}");
        finding.occurrences.iter().for_each(|it| check_place(it, &report.text));
    }
}

fn check_place(occurrence: &Occurrence, text: &str) {
    assert!(!occurrence.text.is_empty() && !occurrence.fix.is_empty(), "{occurrence:?}");
    let start = occurrence.span.clone().map(|span| {
        assert!(text.get(span.clone()).is_some(), "the span is not in the text: {occurrence:?}");
        position_after(&text[..span.start])
    });
    assert_eq!(occurrence.position, start, "the span is not at the position: {occurrence:?}");
}

fn position_after(text: &str) -> Position {
    let ends = text.matches(['\r', '\n']).count() - text.matches("\r\n").count();
    let line = text.rsplit(['\r', '\n']).next().unwrap_or_default();
    Position { line: ends as u32 + 1, column: line.chars().count() as u32 + 1 }
}
