//! `shrink`.

use std::fs;

use crate::support::Sandbox;

fn large(middle: &str) -> String {
    let items = "<item id='1'>some <b>text</b> &amp; more<!-- a remark --></item>\r\n".repeat(300);
    format!("<?xml version='1.0'?>\n<list xmlns='urn:list'>{items}{middle}{items}</list>\n")
}

#[test]
fn it_keeps_the_difference_that_the_file_has() {
    let sandbox = Sandbox::new();
    // Go differs from expat on most documents that are smaller still, such as the empty one.
    for (middle, other, smallest) in [
        ("<rule test='rows[cols[2]]>0'/>", "go", r#"<a a="]]>"/>"#),
        ("<x lang='en' lang='de'/>", "go", r#"<x a="" a=""/>"#),
        ("<x y='one\ntwo'/>", "go", "<x y=\"\n\"/>"),
    ] {
        sandbox.write("large.xml", large(middle));
        let shrunk = sandbox.run(&["shrink", "large.xml", "expat", other]).exits(0).stdout;
        assert_eq!(shrunk.len(), smallest.len(), "{shrunk:?}");
        let marks = |text: &str| text.replace(|c: char| c.is_ascii_alphabetic(), "a");
        assert_eq!(marks(&shrunk), marks(smallest));
    }
}

#[test]
fn a_file_in_utf16_and_its_entities_are_understood() {
    let sandbox = Sandbox::new();
    let shim = sandbox.altered("DROPS_INSTRUCTIONS");
    let document =
        "\u{FEFF}<!DOCTYPE list [<!ENTITY part SYSTEM 'parts/one'>]><list>Tschüß &part;</list>";
    sandbox
        .write("docs/list.xml", Vec::from_iter(document.encode_utf16().flat_map(u16::to_le_bytes)));
    sandbox.write("docs/parts/one", "<?sort by='name'?>");
    sandbox.run(&["shrink", "docs/list.xml", "expat", &shim, "-o", "small.xml"]).exits(0);
    assert_eq!(
        sandbox.read("small.xml"),
        r#"<!DOCTYPE a[<!ENTITY a SYSTEM "parts/one">]><a>&a;</a>"#
    );
}

#[test]
fn a_pipe_gets_the_very_bytes() {
    let sandbox = Sandbox::new();
    sandbox.write("escape.xml", b"<list>a\x1Bb</list>");
    sandbox.shell("xmlassay shrink escape.xml expat pugixml >small.xml").exits(0);
    assert_eq!(fs::read(sandbox.path("small.xml")).unwrap(), b"<a>\x1B</a>");
}

#[test]
fn two_parsers_do_not_differ_by_their_words() {
    let sandbox = Sandbox::new();
    sandbox.write("a.xml", "<a></b>");
    sandbox.run(&["shrink", "a.xml", "expat", "libxml2"]).exits(2).says(&["don't differ"]);
}

#[test]
fn chunks_count_when_they_are_asked_for_and_the_input_is_kept() {
    let sandbox = Sandbox::new();
    let shim = sandbox.altered("REJECTS_LATE_CUTS");
    sandbox.write("a.xml", "<list><item/></list>");
    sandbox.run(&["shrink", "a.xml", "expat", &shim]).exits(2).says(&["don't differ", "--chunks"]);
    let shrunk =
        sandbox.run(&["shrink", "a.xml", "expat", &shim, "--chunks", "every-split"]).exits(0);
    assert_eq!(shrunk.stdout, "<a/>");
    sandbox.run(&["shrink", "a.xml", "expat", &shim, "-o", "a.xml"]).exits(2).says(&["an input"]);
}
