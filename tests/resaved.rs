//! Files that somebody edited, or saved in another encoding, are refused with the cause.

use crate::support::Sandbox;

fn prepare() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.suite(&[("good", "TYPE='valid'", "<a/>")]);
    sandbox.compare(&["expat", "--suite", "suite"]);
    sandbox
}

const BASELINE: &[&str] = &["test", "expat", "--suite", "suite", "--baseline", "file"];
const TEMPLATE: &[&str] = &["report", "run.json", "--template", "file"];
const CATALOG: &[&str] = &["test", "expat", "--suite", "file"];

#[test]
fn another_encoding_is_named_as_the_cause() {
    let sandbox = prepare();
    let (run, hunt) = (&["report", "file"][..], &["report", "run.json", "--hunt", "file"][..]);
    for line in [run, hunt, BASELINE, TEMPLATE] {
        sandbox.write("file", b"\xFF\xFE{\0}\0");
        sandbox.run(line).exits(2).says(&["it is in UTF-16, so save the file as UTF-8"]);
    }
    sandbox.write("file", b"<TESTCASES\n PROFILE='caf\xE9'/>");
    for line in [run, hunt, BASELINE, TEMPLATE, CATALOG] {
        sandbox.run(line).exits(2).says(&["line 2 is not in UTF-8"]);
    }
}

#[test]
fn a_fault_that_is_hard_to_see_is_named() {
    let sandbox = prepare();
    for (line, content, cause) in [
        (BASELINE, "format =\u{A0}1", "The line holds U+00A0"),
        (TEMPLATE, "{{\u{A0}version }}", "The line holds U+00A0"),
        (BASELINE, "format = '1'", "`format` must be a number without quotes"),
        (CATALOG, "\n", "it is empty"),
    ] {
        sandbox.write("file", content);
        sandbox.run(line).exits(2).says(&[cause]);
    }
}
