//! The shim for uppsala. Its README gives its settings and quirks.

use std::{borrow::Cow, panic, thread};

use uppsala::{Document, NodeKind, Parser, QName, XmlError, XmlResult};
use xmlassay_shim_kit::{
    DEEP, Host, Linked, Request, Shim, Step, declaration, decode, deep_thread,
    events::{Attribute, Event, Name, Namespaces, Position, Profile, Status},
    position, qualified, walk,
};

pub const SHIM: Shim = Shim::linked::<Uppsala>();

struct Uppsala;

impl Linked for Uppsala {
    const NAME: &str = "uppsala";
    const VERSION: &str = "0.12.2";
    const PROFILE: Profile = Profile { namespaces: Namespaces::Optional, ..Profile::MINIMAL };
    const SETTINGS: &[&str] = &[
        "parse_bytes, when namespaces are on",
        "with_namespace_aware(false) and decoded text, when they are off",
        "with_max_depth(50000), and no max_entity_expansion",
    ];

    fn parse(request: Request<'_>, host: &mut Host<'_>) -> Status {
        // A parser with options takes only text.
        if !request.namespaces {
            return match decode(request.bytes) {
                Ok(text) => parse_text(&text, request, host),
                Err(error) => host.give_up(Status::Unsupported, error),
            };
        }
        let parsed = uppsala::parse_bytes(request.bytes);
        // The error may be a limit's. Any other comes again from the same text.
        if parsed.is_err()
            && !request.defaults
            && let Some(text) = as_parse_bytes_decodes(request.bytes)
        {
            return parse_text(&text, request, host);
        }
        finish(parsed, host)
    }
}

fn parse_text(text: &str, request: Request, host: &mut Host) -> Status {
    let parser = Parser::with_namespace_aware(request.namespaces);
    if request.defaults {
        return finish(parser.parse(text), host);
    }
    // The limit on depth also holds for a content model, which it reads by recursion.
    let parser = parser.with_max_depth(DEEP).with_max_entity_expansion(usize::MAX);
    thread::scope(|scope| match deep_thread().spawn_scoped(scope, move || parser.parse(text)) {
        Ok(parse) => finish(parse.join().unwrap_or_else(|panic| panic::resume_unwind(panic)), host),
        Err(error) => host.give_up(Status::ShimError, error),
    })
}

/// uppsala's own decoder is private. It goes by the first bytes, never by the declaration.
fn as_parse_bytes_decodes(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, []) = bytes.as_chunks() else { return None };
        char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok).collect()
    };
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [b'<', 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, b'<', ..] => utf16(bytes, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => str::from_utf8(rest).ok().map(Cow::from),
    }
}

fn finish(parsed: XmlResult<Document>, host: &mut Host) -> Status {
    match parsed {
        Ok(document) => {
            report(&document, host);
            Status::Finished
        }
        Err(error) => host.reject(&error, place_of(&error)),
    }
}

fn report(document: &Document, host: &mut Host) {
    let first_child = |node| document.first_child(node);
    for step in walk(document.root(), first_child, |node| document.next_sibling(node)) {
        match step {
            Step::Enter(node) => {
                document.node_kind(node).into_iter().for_each(|it| enter(it, host))
            }
            Step::Leave(node) => {
                if let Some(element) = document.element(node) {
                    host.event(Event::EndElement { name: name(&element.name) }, None);
                }
            }
        }
    }
}

fn enter(node: &NodeKind, host: &mut Host) {
    match node {
        NodeKind::Element(element) => {
            let declarations = element.namespace_declarations.iter();
            let others = (element.attributes.iter())
                .map(|it| Attribute { name: name(&it.name), value: it.value.as_ref().into() });
            let attributes: &Vec<_> =
                &declarations.map(|(prefix, uri)| declaration(prefix, uri)).chain(others).collect();
            host.event(Event::StartElement { name: name(&element.name), attributes }, None);
        }
        NodeKind::Text(text) | NodeKind::CData(text) => {
            host.event(Event::Text { text: &**text, ignorable: false }, None);
        }
        NodeKind::Comment(text) => host.event(Event::Comment { text: &**text }, None),
        NodeKind::ProcessingInstruction(pi) => {
            let data = pi.data.as_deref().unwrap_or_default();
            host.event(Event::Pi { target: &*pi.target, data }, None);
        }
        NodeKind::Document | NodeKind::Attribute(..) => {}
    }
}

fn name<'a>(name: &'a QName) -> Name<Cow<'a, str>> {
    qualified(name.prefix.as_deref(), &name.local_name, name.namespace_uri.as_deref())
}

fn place_of(error: &XmlError) -> Option<Position> {
    match error {
        XmlError::Parse(error) => position(error.line, error.column),
        XmlError::WellFormedness(error) => position(error.line, error.column),
        XmlError::Namespace(error) => position(error.line, error.column),
        _ => None,
    }
}
