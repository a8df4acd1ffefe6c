//! The shim for the xml crate, also known as xml-rs. Its README gives its settings and quirks.

use std::{borrow::Cow, io::Read};

use xml::{
    EventReader, ParserConfig,
    common::Position as Positioned,
    name::OwnedName,
    namespace::NamespaceStack,
    reader::{Error, XmlEvent},
};
use xmlassay_shim_kit::{
    Host, Linked, Request, Scope, Shim,
    events::{Attribute, Event, ExternalId, Name, Namespaces, Position, Profile, Status},
    position, qualified,
};

pub const SHIM: Shim = Shim::linked::<XmlRs>();

struct XmlRs;

impl Linked for XmlRs {
    const NAME: &str = "xml-rs";
    const VERSION: &str = "1.4.0";
    const PROFILE: Profile =
        Profile { xml11: true, namespaces: Namespaces::Always, chunks: true, ..Profile::MINIMAL };
    const SETTINGS: &[&str] = &["allow_multiple_root_elements(false)", "ignore_comments(false)"];

    fn parse(request: Request<'_>, host: &mut Host<'_>) -> Status {
        let mut config = ParserConfig::new();
        if !request.defaults {
            config = config.allow_multiple_root_elements(false).ignore_comments(false);
        }
        match read(config.create_reader(request.reader()), host) {
            Ok(()) => Status::Finished,
            Err(error) => {
                // Its message is only to be had with the position in front.
                let (message, place) = (error.to_string(), format!("{} ", error.position()));
                host.reject(message.strip_prefix(&place).unwrap_or(&message), place_of(&error))
            }
        }
    }
}

fn read(mut reader: EventReader<impl Read>, host: &mut Host) -> Result<(), Error> {
    let mut scope = Scope::default();
    // The bindings that are there before any declaration.
    scope.enter(&NamespaceStack::default().squash());
    loop {
        let event = reader.next()?;
        let at = place_of(&reader);
        match &event {
            XmlEvent::StartElement { name: element, attributes: given, namespace } => {
                let mut attributes = scope.enter(namespace);
                attributes.extend(
                    given.iter().map(|it| Attribute {
                        name: name(&it.name),
                        value: it.value.as_str().into(),
                    }),
                );
                let attributes = &attributes;
                host.event(Event::StartElement { name: name(element), attributes }, at);
            }
            XmlEvent::EndElement { name: element } => {
                scope.leave();
                host.event(Event::EndElement { name: name(element) }, at);
            }
            XmlEvent::Characters(text) | XmlEvent::CData(text) | XmlEvent::Whitespace(text) => {
                host.event(Event::Text { text, ignorable: false }, at);
            }
            XmlEvent::ProcessingInstruction { name, data } => {
                let data = data.as_deref().unwrap_or_default();
                host.event(Event::Pi { target: name.as_str(), data }, at);
            }
            XmlEvent::Comment(text) => host.event(Event::Comment { text }, at),
            XmlEvent::Doctype { .. } => {
                if let Some(it) = reader.doctype_ids() {
                    let id = ExternalId { public: it.public_id(), system: it.system_id() };
                    host.event(Event::StartDoctype { name: it.name(), id }, at);
                    host.event(<Event>::EndDoctype, at);
                }
            }
            XmlEvent::StartDocument { .. } => {}
            XmlEvent::EndDocument => return Ok(()),
        }
    }
}

fn name(name: &OwnedName) -> Name<Cow<'_, str>> {
    qualified(name.prefix_ref(), &name.local_name, name.namespace_ref())
}

/// xml-rs counts from 0.
fn place_of(item: &impl Positioned) -> Option<Position> {
    let place = item.position();
    position(place.row + 1, place.column + 1)
}
