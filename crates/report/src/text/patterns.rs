use std::io::{self, Write};

use xmlassay_conformance::Test;
use xmlassay_text::{Plain, counted, number, shorten};

use super::{BOLD, DIM};
use crate::patterns::Pattern;

/// The likely causes of a processor's failures: about `limit` of the largest, a line each.
pub fn patterns(
    out: &mut impl Write,
    patterns: &[Pattern],
    tests: &[Test],
    limit: usize,
) -> io::Result<()> {
    // A line that sums up one pattern would save nothing.
    let (shown, rest) =
        patterns.split_at(if patterns.len() > limit + 1 { limit } else { patterns.len() });
    for pattern in shown {
        write!(out, "{BOLD}{:>7}{BOLD:#}  {}", number(pattern.tests.len()), Plain(&pattern.title))?;
        pattern.message.iter().try_for_each(|it| write!(out, ": {}", Plain(shorten(it, 70))))?;
        writeln!(out, " {DIM}({}){DIM:#}", Plain(&tests[pattern.example].id))?;
    }
    if !rest.is_empty() {
        let count = number(rest.iter().map(|pattern| pattern.tests.len()).sum());
        writeln!(out, "{DIM}{count:>7}  in {}{DIM:#}", counted(rest.len(), "smaller pattern"))?;
    }
    Ok(())
}
