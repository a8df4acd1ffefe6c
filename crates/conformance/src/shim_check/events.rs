//! The rules of the ABI that hold whatever the profile claims.

use super::{Checked, Sample, SampleRunner, fail, needs_events, skip_unless};
use crate::{Outcome, observe::Flaw};

pub const SIMPLE: &str = "<a b='c'>d<e>f</e></a>";

/// Characters of two, three and four bytes.
const WIDE: &str = "<a b='é€'>é€\u{1F600}</a>";

pub fn simple(runner: &SampleRunner<'_>) -> Checked {
    let sample = runner.sample(SIMPLE);
    let trial = runner.run(&sample)?;
    if !trial.is_accepted() {
        return fail(
            format!("a well-formed document is {}", trial.observation),
            &[&sample],
            "Give the parser the document by its length, as it has no terminator, and report \
             success when the parser does.",
        );
    }
    // Events that don't pair up have a check of their own.
    if runner.profile.events && trial.record.markup != SIMPLE && !trial.has(Flaw::Unbalanced) {
        return fail(
            format!("its events spell \"{}\"", trial.record.markup),
            &[&sample],
            "Pass on each element, attribute and piece of text, with its length in bytes.",
        );
    }
    Ok(())
}

/// Bad input gets an answer, and the parser's refusal gets through.
pub fn statuses(runner: &SampleRunner<'_>) -> Checked {
    let broken = ["<a></b>", "<a></a", "<a b=></a>", "<a><!--</a>"].map(|text| runner.sample(text));
    let utf16: Vec<_> = "\u{FEFF}<a>é</a>".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let awkward: [&[u8]; 8] = [
        b"",
        b"<a>\0</a>",
        b"<a>\xFF</a>",
        b"<a>&#xD800;</a>",
        b"<?xml version='1.0' encoding='ISO-8859-1'?><a>\xE9</a>",
        b"<?xml version='1.0' encoding='no-such'?><a/>",
        b"<!DOCTYPE a SYSTEM 'absent.dtd'><a/>",
        &utf16,
    ];
    for bytes in awkward {
        runner.run(&runner.sample(bytes))?;
    }
    let mut rejects_any = false;
    for sample in &broken {
        rejects_any |= runner.run(sample)?.is_rejected();
    }
    if !rejects_any {
        return fail(
            "it rejects nothing, not even these",
            &broken.each_ref(),
            "Report a rejection when the parser reports failure.",
        );
    }
    Ok(())
}

/// Only well-formed documents count: some parsers do accept a tag that is never closed.
pub fn balance(runner: &SampleRunner<'_>) -> Checked {
    needs_events(runner.profile)?;
    let documents = [
        SIMPLE,
        "<a><b/><b></b></a>",
        "<p:a xmlns:p='urn:p'><p:b/></p:a>",
        "<!DOCTYPE a><a/>",
        "<!DOCTYPE a [<!ELEMENT a ANY>]><a/>",
    ];
    for sample in documents.map(|text| runner.sample(text)) {
        let trial = runner.run(&sample)?;
        if trial.has(Flaw::Unbalanced) {
            return fail(
                format!(
                    "starts and ends don't pair up: its events spell \"{}\"",
                    trial.record.markup
                ),
                &[&sample],
                "Give each element a start and an end with the same qualified name, an empty one too.",
            );
        }
        if trial.is_accepted() && trial.record.open_doctypes != 0 {
            return fail(
                "the start and the end of the DOCTYPE don't pair up",
                &[&sample],
                "Report both, with or without an internal subset, or neither.",
            );
        }
    }
    Ok(())
}

/// Only documents in UTF-8 count: some parsers do pass other encodings through.
pub fn utf8(runner: &SampleRunner<'_>) -> Checked {
    needs_events(runner.profile)?;
    // Long enough to cross a buffer's end, and at each offset within a character.
    let long = format!("<doc>{}</doc>", "€".repeat(70_000));
    for text in [WIDE, &long] {
        let sample = runner.sample(text);
        let trial = runner.run(&sample)?;
        if trial.has(Flaw::InvalidUtf8) {
            return fail("its events hold invalid UTF-8", &[&sample], TRANSCODE);
        }
        if trial.is_accepted() && trial.record.markup != text && !trial.has(Flaw::Unbalanced) {
            let start: String = trial.record.markup.chars().take(40).collect();
            let problem = format!("characters are lost or changed: its events begin \"{start}\"");
            return fail(problem, &[&sample], TRANSCODE);
        }
    }
    Ok(())
}

const TRANSCODE: &str = "Transcode the parser's strings to UTF-8, give their lengths in bytes, and \
                         never split a character between two strings.";

pub fn declaration(runner: &SampleRunner<'_>) -> Checked {
    needs_events(runner.profile)?;
    let sample = runner.sample("<?xml version='1.0'?><a/>");
    if !runner.run(&sample)?.record.targets.is_empty() {
        return fail(
            "it reports the XML declaration as a processing instruction",
            &[&sample],
            "Leave the declaration out, or the output of every test that has one will differ.",
        );
    }
    Ok(())
}

/// The documents avoid what real parsers get wrong in chunks, such as line ends and DTDs.
pub fn chunks(runner: &SampleRunner<'_>) -> Checked {
    skip_unless(runner.profile.chunks, "it does not claim them")?;
    for whole in [SIMPLE, WIDE, "<a>b</a", "<a><b></a>"].map(|text| runner.sample(text)) {
        let expected = runner.run(&whole)?.observation;
        let offsets = 1..whole.bytes.len() as u32;
        for cuts in offsets.clone().map(|cut| vec![cut]).chain([offsets.collect()]) {
            let sample = Sample { cuts, ..whole.clone() };
            let trial = runner.run(&sample)?;
            let got = &trial.observation;
            let problem = if got.outcome != expected.outcome {
                format!("whole it is {}, and in chunks it is {got}", expected.outcome)
            } else if got.outcome == Outcome::Accepted && got.content != expected.content {
                format!("in chunks its events spell \"{}\"", trial.record.markup)
            } else {
                continue;
            };
            return fail(
                problem,
                &[&sample],
                "Feed every chunk, tell the parser which is the last, and keep a character whole \
                 that a cut divides. Or set `chunks` to false.",
            );
        }
    }
    Ok(())
}
