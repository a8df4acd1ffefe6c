//! The shim for roxmltree. Its README gives its settings and quirks.

use std::{
    borrow::Cow,
    cell::{OnceCell, RefCell},
    iter,
};

use elsa::FrozenVec;
use roxmltree::{Document, Error, NodeType, ParsingOptions};
use xmlassay_shim_kit::{
    Host, Linked, Request, Scope, Shim, Step, decode,
    events::{Attribute, Event, ExternalId, Name, Namespaces, Profile, Status},
    position, qualified, walk,
};

pub const SHIM: Shim =
    Shim { leaves_out: Some("all of the DTD but its entities"), ..Shim::linked::<Roxmltree>() };

struct Roxmltree;

impl Linked for Roxmltree {
    const NAME: &str = "roxmltree";
    const VERSION: &str = "0.21.3";
    const PROFILE: Profile =
        Profile { namespaces: Namespaces::Always, general_entities: true, ..Profile::MINIMAL };
    const SETTINGS: &[&str] =
        &["allow_dtd", "an entity_resolver", "text decoded by BOM, then by declaration"];

    fn parse(request: Request<'_>, host: &mut Host<'_>) -> Status {
        let sources = match decode(request.bytes) {
            Ok(document) => Sources { document, entities: FrozenVec::new() },
            Err(error) => return host.give_up(Status::Unsupported, error),
        };
        let host = RefCell::new(host);
        let undecodable = OnceCell::new();
        let resolver = |public: Option<&str>, system: &str| {
            let id = ExternalId { public, system: Some(system) };
            let Some(entity) = host.borrow_mut().resolve(None, id) else { return Ok(None) };
            // roxmltree asks for unparsed entities too, so this matters only if one is missed.
            let text = decode(&entity.bytes).map_err(|error| undecodable.set(error));
            Ok(text.ok().map(|text| sources.entities.push_get(text.into_owned())))
        };
        let mut options = ParsingOptions::default();
        if !request.defaults {
            options.allow_dtd = true;
            options.entity_resolver = Some(&resolver);
        }
        let parsed = Document::parse_with_options(&sources.document, options);
        let mut host = host.borrow_mut();
        match (parsed, undecodable.get()) {
            (Ok(document), _) => {
                report(&document, &sources, &mut host);
                Status::Finished
            }
            (Err(Error::UnknownEntityReference(..)), Some(why)) => {
                host.give_up(Status::Unsupported, why)
            }
            (Err(error), _) => host.reject(&error, position(error.pos().row, error.pos().col)),
        }
    }
}

/// The text of the document and of its external entities, from which the tree borrows.
struct Sources<'a> {
    document: Cow<'a, str>,
    entities: FrozenVec<String>,
}

impl Sources<'_> {
    fn name<'a>(&self, local: &'a str, uri: Option<&'a str>) -> Name<Cow<'a, str>> {
        qualified(uri.and_then(|_| self.prefix(local)), local, uri)
    }

    /// The tree drops prefixes, and `lookup_prefix` must guess when two share a URI. But a local
    /// name is a slice of its source, and the prefix stands before it.
    fn prefix(&self, local: &str) -> Option<&str> {
        let before = iter::once(&*self.document).chain(&self.entities).find_map(|source| {
            source.get(..local.as_ptr().addr().checked_sub(source.as_ptr().addr())?)
        })?;
        let prefix = before.strip_suffix(':')?.rsplit(['<', ' ', '\t', '\r', '\n']).next()?;
        (!prefix.is_empty()).then_some(prefix)
    }
}

fn report(document: &Document, sources: &Sources, host: &mut Host) {
    let mut scope = Scope::default();
    for step in walk(document.root(), |node| node.first_child(), |node| node.next_sibling()) {
        let (Step::Enter(node) | Step::Leave(node)) = step;
        let name = || sources.name(node.tag_name().name(), node.tag_name().namespace());
        let text = || node.text().unwrap_or_default();
        match (step, node.node_type()) {
            (Step::Enter(_), NodeType::Element) => {
                let in_scope = node.namespaces().map(|it| (it.name().unwrap_or(""), it.uri()));
                let mut attributes = scope.enter(in_scope);
                attributes.extend(node.attributes().map(|it| Attribute {
                    name: sources.name(it.name(), it.namespace()),
                    value: it.value().into(),
                }));
                host.event(Event::StartElement { name: name(), attributes: &attributes }, None);
            }
            (Step::Leave(_), NodeType::Element) => {
                scope.leave();
                host.event(Event::EndElement { name: name() }, None);
            }
            (Step::Enter(_), NodeType::Text) => {
                host.event(Event::Text { text: text(), ignorable: false }, None);
            }
            (Step::Enter(_), NodeType::Comment) => {
                host.event(Event::Comment { text: text() }, None)
            }
            (Step::Enter(_), _) => {
                if let Some(pi) = node.pi() {
                    let data = pi.value.unwrap_or_default();
                    host.event(Event::Pi { target: pi.target, data }, None);
                }
            }
            (Step::Leave(_), _) => {}
        }
    }
}
