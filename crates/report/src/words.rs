//! Phrases that every format shares.

use xmlassay_conformance::{Expected, Mismatch, Outcome, ProcessorRun, TestResult};
use xmlassay_events::Plain;
pub use xmlassay_events::words::{counted, number, shorten};

/// Rounded down, so that only a perfect score reads 100.0%.
pub fn percent(part: usize, whole: usize) -> String {
    (part * 1000).checked_div(whole).map_or("-".into(), |it| format!("{}.{}%", it / 10, it % 10))
}

/// A processor with its version.
pub fn title(processor: &ProcessorRun) -> String {
    format!("{} {}", processor.spec, processor.identity.library.version).trim_end().into()
}

/// What a test asks of a processor.
pub fn expectation(expected: Expected<'_>) -> String {
    let outcome = match expected.outcome() {
        _ if expected.exemption().is_some() => return "any answer, but no breakdown".into(),
        Some(Outcome::Rejected) => "rejected as not well-formed",
        Some(Outcome::Invalid) => "a validity error, and no fatal one",
        _ if expected.options().validate => "accepted as valid",
        _ => "accepted",
    };
    let output = expected.output().map(|(_, path)| format!(", with the output in {path}"));
    format!("{outcome}{}", output.unwrap_or_default())
}

/// What the processor did with a test.
pub fn happening(result: &TestResult) -> String {
    let outcome = result.observation.outcome;
    match (result.decisive_chunks(), result.decisive_twin()) {
        (Some(fault), _) => {
            format!("{} (--chunks {})", fault.effect(&result.observation), fault.chunks)
        }
        (_, Some(twin)) => format!("{outcome}, and then a {} on its repaired twin", twin.outcome),
        _ if result.mismatch.is_some() => format!("{outcome}, with other output"),
        _ if outcome == Outcome::Invalid => "a validity error".into(),
        _ => outcome.to_string(),
    }
}

/// A command line that a shell reads back as these words.
pub fn command<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    let is_safe = |word: &str| {
        !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "@:/._-+,".contains(c))
    };
    let quote = |word: &'a str| match shlex::try_quote(word) {
        // Showing such a word safely would alter it, so let the shell put its bytes together.
        _ if Plain(word).to_string() != word => {
            format!("$'{}'", word.as_bytes().escape_ascii()).into()
        }
        Ok(quoted) if !is_safe(word) => quoted,
        _ => word.into(),
    };
    words.into_iter().map(quote).collect::<Vec<_>>().join(" ")
}

/// One line of a diff: its sign, which is a space, `-` or `+`, and its text.
pub type DiffLine = (char, String);

/// The differences between two lists of lines, with two lines around each, and "…" between them.
pub fn diff_lines(old: &[&str], new: &[&str]) -> Vec<DiffLine> {
    let diff = similar::TextDiff::from_slices(old, new);
    let hunks = diff.grouped_ops(2).into_iter().map(|hunk| {
        let changes = hunk.iter().flat_map(|operation| diff.iter_changes(operation));
        let line = |change: similar::Change<&str>| {
            let sign = match change.tag() {
                similar::ChangeTag::Equal => ' ',
                similar::ChangeTag::Delete => '-',
                similar::ChangeTag::Insert => '+',
            };
            (sign, change.value().to_owned())
        };
        changes.map(line).collect::<Vec<_>>()
    });
    let mut lines = hunks.collect::<Vec<_>>().join(&(' ', "…".to_owned()));
    narrow(&mut lines);
    lines
}

/// Cuts long lines down, keeping the place where a removed line and the added one after it part.
fn narrow(lines: &mut [DiffLine]) {
    const LEAD: usize = 40;
    const WIDTH: usize = 120;
    for index in 1..lines.len() {
        if let [('-', old), ('+', new)] = &mut lines[index - 1..=index] {
            let shared = old.chars().zip(new.chars()).take_while(|(a, b)| a == b).count();
            for line in [old, new].into_iter().filter(|_| shared > 2 * LEAD) {
                *line = ['…'].into_iter().chain(line.chars().skip(shared - LEAD)).collect();
            }
        }
    }
    lines.iter_mut().for_each(|(_, text)| *text = shorten(text, WIDTH));
}

/// The expected output against the actual. Canonical XML is one long line, so each tag ends one.
pub fn output_diff(mismatch: &Mismatch) -> Vec<DiffLine> {
    fn lines(xml: &str) -> Vec<&str> {
        let pieces = xml.split('\n').flat_map(|line| line.split_inclusive('>'));
        pieces.collect()
    }
    diff_lines(&lines(&mismatch.expected), &lines(&mismatch.actual))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_are_easy_to_read_and_never_flatter() {
        assert_eq!(number(1_002_003), "1,002,003");
        assert_eq!(counted(2, "fix"), "2 fixes");
        assert_eq!(percent(9999, 10000), "99.9%");
        assert_eq!(percent(0, 0), "-");
    }

    #[test]
    fn commands_survive_the_shell() {
        let words = ["try", "a b; $(c).xml", "libxml2:plain@/opt/x", "it's"];
        assert_eq!(shlex::split(&command(words)).unwrap(), words);
        assert!(command(words).contains(" libxml2:plain@/opt/x "));
        assert_eq!(command(["it's\n\x1b.xml"]), r"$'it\'s\n\x1b.xml'");
    }
}
