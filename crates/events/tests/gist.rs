//! What a worker may, and may not, call the same as before.

use xmlassay_events::{
    Category, Diagnostic, Event, Name, Position, Severity, Status,
    wire::{Encoder, Gist},
};

type Raw = Event<'static, &'static [u8]>;

const NAME: Name<&[u8]> = Name { qname: b"a", uri: None };
const START: Raw = Event::StartElement { name: NAME, attributes: &[] };
const END: Raw = Event::EndElement { name: NAME };

fn text(text: &'static [u8]) -> Raw {
    Event::Text { text, ignorable: false }
}

fn gist(write: impl FnOnce(&mut Encoder)) -> Gist {
    let (mut out, mut gist) = (Encoder::default(), Gist::default());
    write(&mut out);
    gist.read(out.bytes());
    gist
}

/// Each event stands on a line of its own.
fn of_events(events: &[Raw]) -> Gist {
    gist(|out| (1..).zip(events).for_each(|(line, &it)| out.event(it, Position::known(line, 1))))
}

fn of_error(severity: Severity, category: Category, message: &str, status: Status) -> Gist {
    gist(|out| {
        let (message, code, position) = (message.into(), None, None);
        out.diagnostic(&Diagnostic { severity, category, message, code, position });
        out.done(status, 0);
    })
}

#[test]
fn positions_wording_and_the_splitting_of_text_are_left_out() {
    let split = of_events(&[START, text(b"x"), text(b""), text("é".as_bytes()), END]);
    assert_eq!(split, of_events(&[START, text("xé".as_bytes()), END]));
    let said = |message| of_error(Severity::Fatal, Category::Other, message, Status::Rejected);
    assert_eq!(said("one"), said("another"));
}

#[test]
fn all_else_is_kept() {
    let ignorable = Event::Text { text: &b" "[..], ignorable: true };
    let all = [
        of_events(&[START, text(b"\xC3\xA9"), END]),
        of_events(&[START, text(b"\xC3"), text(b"\xA9"), END]),
        of_events(&[START, text(b"  "), END]),
        of_events(&[START, text(b" "), ignorable, END]),
        of_events(&[START, ignorable, ignorable, END]),
        of_events(&[START, text(b" "), END, text(b" ")]),
        of_events(&[START, END, text(b" x")]),
        of_events(&[START, END, text(b" "), text(b"x")]),
        of_events(&[Event::Pi { target: b"ab", data: b"" }]),
        of_events(&[Event::Pi { target: b"a", data: b"b" }]),
        of_error(Severity::Error, Category::Validity, "", Status::Finished),
        of_error(Severity::Error, Category::Validity, "", Status::Rejected),
        of_error(Severity::Error, Category::Namespace, "", Status::Finished),
        of_error(Severity::Fatal, Category::Validity, "", Status::Finished),
    ];
    for (index, one) in all.iter().enumerate() {
        assert!(!all[..index].contains(one), "{index}");
    }
}
