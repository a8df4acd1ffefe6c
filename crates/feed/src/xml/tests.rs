//! What the parser reports. `tests/feed.rs` judges it by the W3C's suite.

use std::fmt::Write;

use xmlassay_events::{Diagnostic, Event, Name, Position, Sink};

/// Writes the events as markup, with each name's namespace in braces.
#[derive(Default)]
struct Transcript {
    markup: String,
    starts: Vec<String>,
}

fn expanded(name: Name<&str>) -> String {
    name.uri.map_or(name.qname.into(), |uri| format!("{{{uri}}}{}", name.local()))
}

impl Sink for Transcript {
    fn event(&mut self, event: Event<'_>, at: Option<Position>) {
        match event {
            Event::StartElement { name, attributes } => {
                self.starts.push(at.unwrap().to_string());
                write!(self.markup, "<{}", expanded(name)).unwrap();
                for it in attributes.iter().filter(|it| !it.name.is_xmlns()) {
                    write!(self.markup, " {}='{}'", expanded(it.name), it.value).unwrap();
                }
                self.markup.push('>');
            }
            Event::EndElement { .. } => self.markup += "</>",
            Event::Text { text, .. } => self.markup += text,
            Event::SkippedEntity { name } => write!(self.markup, "[{name}]").unwrap(),
            _ => {}
        }
    }

    fn diagnostic(&mut self, diagnostic: Diagnostic) {
        panic!("{diagnostic}");
    }
}

fn read(text: &str) -> Transcript {
    let mut transcript = Transcript::default();
    super::parse(text, &mut transcript).unwrap();
    transcript
}

#[test]
fn entities_hold_markup() {
    let text = "<!DOCTYPE a [<!ENTITY b '<b>&c;</b>'><!ENTITY c '&#38;#60;é'>]><a>&b;&amp;</a>";
    assert_eq!(read(text).markup, "<a><b><é</>&</>");
}

#[test]
fn defaults_apply_and_can_declare_namespaces() {
    let text = "<!DOCTYPE a [<!ATTLIST a xmlns CDATA 'u' b NMTOKENS 'x' c CDATA ' 1 ' c CDATA '2'>]>\
        <a b=' p  q '/>";
    assert_eq!(read(text).markup, "<{u}a b='p q' c=' 1 '></>");
}

#[test]
fn line_ends_are_normalized_unless_they_are_references() {
    let text = "<a b='1\r\n2\t&#9;'>3\r\n4\r&#13;<![CDATA[\r\n]]]></a>";
    assert_eq!(read(text).markup, "<a b='1 2 \t'>3\n4\n\r\n]</>");
}

#[test]
fn bindings_end_with_their_element() {
    let text = "<a xmlns='u' xmlns:p='v'><p:b xmlns:p='w' p:c='' d=''/><p:b/><e xmlns=''/><e/></a>";
    assert_eq!(read(text).markup, "<{u}a><{w}b {w}c='' d=''></><{v}b></><e></><{u}e></></>");
}

#[test]
fn what_is_external_is_skipped() {
    let text = "<!DOCTYPE a [<!ENTITY b SYSTEM 'b'><!ENTITY % p SYSTEM 'p'>%p;<!ENTITY c 'late'>]>\
        <a>&b;&c;</a>";
    assert_eq!(read(text).markup, "<a>[b][c]</>");
}

#[test]
fn an_element_is_placed_at_its_start_or_at_the_reference_that_brings_it() {
    let text = "<!DOCTYPE a [<!ENTITY e '\n\n<c/>'>]>\r\n<a>é<b\n/> &e;</a>";
    assert_eq!(read(text).starts, ["4:1", "4:5", "5:4"]);
}

#[test]
fn namespace_constraints_are_fatal() {
    for text in [
        "<a xmlns:p='u' xmlns:q='u' p:b='' q:b=''/>",
        "<a xmlns:p=''/>",
        "<a xmlns:xml='u'/>",
        "<a xmlns='http://www.w3.org/XML/1998/namespace'/>",
        "<a:b:c/>",
        "<a xmlns:='u'/>",
    ] {
        assert!(super::parse(text, &mut Transcript::default()).is_err(), "{text}");
    }
}
