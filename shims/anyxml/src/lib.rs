//! The shim for anyxml, the built-in parser. Its README gives its settings and quirks.

use std::{
    io::{self, Cursor},
    sync::Arc,
};

use anyxml::{
    error::{XMLError, XMLErrorDomain},
    sax::{
        Attributes, DefaultSAXHandler, EntityResolver, ErrorHandler, InputSource, Locator,
        ParserConfig, ParserOption, SAXHandler, XMLReader, error::SAXParseError,
    },
    uri::{ParseRIError, URIStr, URIString},
};
use xmlassay_shim_kit::{
    Host, Linked, Request, Shim,
    events::{
        Attribute, Category, Diagnostic, Event, ExternalId, Name, Namespaces, Profile, Severity,
        Status,
    },
    position,
};

pub const SHIM: Shim = Shim { is_conforming: true, ..Shim::linked::<Anyxml>() };

struct Anyxml;

impl Linked for Anyxml {
    const NAME: &str = "anyxml";
    const VERSION: &str = "0.16.2";
    const PROFILE: Profile = Profile {
        namespaces: Namespaces::Optional,
        validation: true,
        general_entities: true,
        parameter_entities: true,
        chunks: true,
        ..Profile::MINIMAL
    };
    const SETTINGS: &[&str] = &["ExternalGeneralEntities", "ExternalParameterEntities"];

    fn parse(request: Request<'_>, host: &mut Host<'_>) -> Status {
        let base = match escaped_uri(request.base) {
            Ok(base) => base,
            Err(error) => return host.give_up(Status::ShimError, error),
        };
        let mut handler = Handler {
            host,
            defaults: request.defaults,
            locator: None,
            resolved: None,
            entities: Vec::new(),
            explained: false,
        };
        match read(request, base, &mut handler) {
            Ok(()) => Status::Finished,
            Err(_) if handler.explained => Status::Rejected,
            Err(error) => host.reject(error, None),
        }
    }
}

/// `URIString::parse` would escape the `%` of each escape again.
fn escaped_uri(uri: &str) -> Result<URIString, ParseRIError> {
    URIString::parse_system_id(uri)
}

fn read(request: Request<'_>, base: URIString, handler: &mut Handler) -> Result<(), XMLError> {
    let mut config = ParserConfig::default();
    if !request.defaults {
        config |= ParserOption::ExternalGeneralEntities | ParserOption::ExternalParameterEntities;
        config.set_option(ParserOption::Namespaces, request.namespaces);
    }
    config.set_option(ParserOption::Validation, request.validate);
    let builder = (XMLReader::builder().set_parser_config(config))
        .set_default_base_uri(base.clone())?
        .set_handler(handler);
    if request.cuts.is_empty() {
        return builder.build().parse_reader(request.bytes, None, Some(&base));
    }
    let mut reader = builder.progressive_parser().build();
    request.chunks().try_for_each(|chunk| reader.parse_chunk(chunk, false))?;
    reader.parse_chunk([], true)
}

struct Handler<'a, 'parse> {
    host: &'a mut Host<'parse>,
    defaults: bool,
    locator: Option<Arc<Locator>>,
    /// The name and URI of the general entity that is about to start.
    resolved: Option<(String, String)>,
    /// For each open entity, whether its start was reported.
    entities: Vec<bool>,
    /// A fatal error has been reported.
    explained: bool,
}

impl Handler<'_, '_> {
    fn emit(&mut self, event: Event<'_>) {
        let at = self.locator.as_ref().and_then(|it| position(it.line(), it.column()));
        self.host.event(event, at);
    }

    fn report(&mut self, severity: Severity, error: SAXParseError) {
        self.host.diagnostic(&Diagnostic {
            severity,
            category: match error.domain {
                XMLErrorDomain::Namespace => Category::Namespace,
                XMLErrorDomain::DTDValid => Category::Validity,
                _ if severity == Severity::Fatal => Category::WellFormedness,
                _ => Category::Other,
            },
            message: error.message.into_owned(),
            code: Some(format!("{:?}", error.error)),
            position: position(error.line, error.column),
        });
    }
}

fn id<'a>(public: Option<&'a str>, system: Option<&'a URIStr>) -> ExternalId<&'a str> {
    ExternalId { public, system: system.map(URIStr::as_escaped_str) }
}

impl SAXHandler for Handler<'_, '_> {
    fn set_document_locator(&mut self, locator: Arc<Locator>) {
        self.locator = Some(locator);
    }

    fn start_element(&mut self, uri: Option<&str>, _: Option<&str>, qname: &str, all: &Attributes) {
        let attributes: Vec<_> = (all.iter())
            .map(|it| Attribute {
                name: Name { qname: it.qname.as_str(), uri: it.namespace_name.as_deref() },
                value: it.value.as_str(),
            })
            .collect();
        self.emit(Event::StartElement { name: Name { qname, uri }, attributes: &attributes });
    }

    fn end_element(&mut self, uri: Option<&str>, _: Option<&str>, qname: &str) {
        self.emit(Event::EndElement { name: Name { qname, uri } });
    }

    fn characters(&mut self, text: &str) {
        self.emit(Event::Text { text, ignorable: false });
    }

    fn ignorable_whitespace(&mut self, text: &str) {
        self.emit(Event::Text { text, ignorable: true });
    }

    fn processing_instruction(&mut self, target: &str, data: Option<&str>) {
        self.emit(Event::Pi { target, data: data.unwrap_or_default() });
    }

    fn comment(&mut self, text: &str) {
        self.emit(Event::Comment { text });
    }

    fn start_dtd(&mut self, name: &str, public: Option<&str>, system: Option<&URIStr>) {
        self.emit(Event::StartDoctype { name, id: id(public, system) });
    }

    fn end_dtd(&mut self) {
        self.emit(Event::EndDoctype);
    }

    fn notation_decl(&mut self, name: &str, public: Option<&str>, system: Option<&URIStr>) {
        self.emit(Event::Notation { name, id: id(public, system) });
    }

    fn unparsed_entity_decl(
        &mut self,
        name: &str,
        public: Option<&str>,
        system: &URIStr,
        notation: &str,
    ) {
        self.emit(Event::UnparsedEntity { name, id: id(public, Some(system)), notation });
    }

    fn skipped_entity(&mut self, name: &str) {
        self.emit(Event::SkippedEntity { name });
    }

    fn start_entity(&mut self, name: &str) {
        let external = self.resolved.take().filter(|(resolved, _)| resolved == name);
        self.entities.push(external.is_some());
        if let Some((_, uri)) = external {
            self.emit(Event::StartEntity { uri: &uri });
        }
    }

    fn end_entity(&mut self) {
        if self.entities.pop() == Some(true) {
            self.emit(Event::EndEntity);
        }
    }
}

impl EntityResolver for Handler<'_, '_> {
    fn resolve_entity(
        &mut self,
        name: &str,
        public: Option<&str>,
        base: &URIStr,
        system: &URIStr,
    ) -> Result<InputSource<'static>, XMLError> {
        if self.defaults {
            return DefaultSAXHandler.resolve_entity(name, public, base, system);
        }
        let entity = (self.host.resolve(Some(base.as_escaped_str()), id(public, Some(system))))
            .ok_or_else(|| io::Error::from(io::ErrorKind::NotFound))?;
        let mut source = InputSource::from_reader(Cursor::new(entity.bytes.into_owned()), None)?;
        source.set_system_id(escaped_uri(&entity.uri)?);
        // anyxml calls a parameter entity "%name", and the external subset "[dtd]".
        self.resolved = (!name.starts_with(['%', '['])).then(|| (name.into(), entity.uri));
        Ok(source)
    }
}

impl ErrorHandler for Handler<'_, '_> {
    fn warning(&mut self, error: SAXParseError) {
        self.report(Severity::Warning, error);
    }

    fn error(&mut self, error: SAXParseError) {
        self.report(Severity::Error, error);
    }

    fn fatal_error(&mut self, error: SAXParseError) {
        self.explained = true;
        self.report(Severity::Fatal, error);
    }
}
