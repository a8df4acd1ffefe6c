//! The shim for uppsala. Its README gives its settings and quirks.

use std::borrow::Cow;

use uppsala::{Document, NodeKind, Parser, QName, XmlError, XmlResult};
use xmlassay_shim_kit::{
    Host, Linked, Request, Shim, Step, declaration, decode,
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
    ];

    fn parse(request: Request<'_>, host: &mut Host<'_>) -> Status {
        if request.namespaces {
            return finish(uppsala::parse_bytes(request.bytes), host);
        }
        // A parser with options takes only text.
        match decode(request.bytes) {
            Ok(text) => finish(Parser::with_namespace_aware(false).parse(&text), host),
            Err(error) => host.give_up(Status::Unsupported, error),
        }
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
