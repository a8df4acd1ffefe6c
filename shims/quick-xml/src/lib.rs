//! The shim for quick-xml. Its README gives its settings and quirks.

use std::{borrow::Cow, error::Error, io::BufRead};

use quick_xml::{
    NsReader, Reader, XmlVersion,
    encoding::DecodingReader,
    escape::resolve_xml_entity,
    events::{BytesDecl, BytesRef, BytesStart, Event as Token},
    name::{Namespace, NamespaceResolver, QName},
    reader::Config,
};
use xmlassay_shim_kit::{
    Host, Linked, Request, Shim,
    events::{Attribute, Event, Name, Namespaces, Profile, Status},
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

pub const SHIM: Shim = Shim { leaves_out: Some("the DTD"), ..Shim::linked::<QuickXml>() };

struct QuickXml;

impl Linked for QuickXml {
    const NAME: &str = "quick-xml";
    const VERSION: &str = "0.43.0";
    const PROFILE: Profile =
        Profile { xml11: true, namespaces: Namespaces::Optional, chunks: true, ..Profile::MINIMAL };
    const SETTINGS: &[&str] = &[
        "enable_all_checks",
        "DecodingReader, switched to the declared encoding",
        "NsReader, when namespaces are on",
        "xml_content and normalized_value, for the declared version",
    ];

    fn parse(request: Request<'_>, host: &mut Host<'_>) -> Status {
        let input = DecodingReader::new(request.reader());
        let mut source = match request.namespaces {
            true => Source::Namespaced(NsReader::from_reader(input)),
            false => Source::Plain(Reader::from_reader(input)),
        };
        if !request.defaults {
            source.config().enable_all_checks(true);
        }
        match read(&mut source, host) {
            Ok(()) => Status::Finished,
            Err(error) => host.reject(with_causes(&*error), None),
        }
    }
}

/// An error's own words give only its class, such as "ill-formed XML". Its source names the fault.
fn with_causes(error: &dyn Error) -> String {
    match error.source() {
        Some(source) => format!("{error}: {}", with_causes(source)),
        None => error.to_string(),
    }
}

/// quick-xml's two readers, which share no trait.
enum Source<R> {
    Plain(Reader<DecodingReader<R>>),
    Namespaced(NsReader<DecodingReader<R>>),
}

impl<R: BufRead> Source<R> {
    fn config(&mut self) -> &mut Config {
        match self {
            Self::Plain(reader) => reader.config_mut(),
            Self::Namespaced(reader) => reader.config_mut(),
        }
    }

    fn decoder(&mut self) -> &mut DecodingReader<R> {
        match self {
            Self::Plain(reader) => reader.get_mut(),
            Self::Namespaced(reader) => reader.get_mut(),
        }
    }

    fn next<'b>(&mut self, buffer: &'b mut Vec<u8>) -> quick_xml::Result<Token<'b>> {
        buffer.clear();
        match self {
            Self::Plain(reader) => reader.read_event_into(buffer),
            Self::Namespaced(reader) => reader.read_event_into(buffer),
        }
    }

    fn resolver(&self) -> Option<&NamespaceResolver> {
        match self {
            Self::Plain(_) => None,
            Self::Namespaced(reader) => Some(reader.resolver()),
        }
    }
}

fn read(source: &mut Source<impl BufRead>, host: &mut Host) -> Result<()> {
    let mut buffer = Vec::new();
    let mut version = XmlVersion::Implicit1_0;
    let mut at_start = true;
    loop {
        let token = source.next(&mut buffer)?;
        let resolver = source.resolver();
        match token {
            Token::Decl(declaration) => {
                // set_encoding panics once the reader has left the start of the document.
                let declared = obey(&declaration, at_start.then_some(source.decoder()))?;
                if at_start {
                    version = declared;
                }
            }
            Token::Start(tag) => start(&tag, resolver, version, host)?,
            Token::End(tag) => end(tag.name(), resolver, host)?,
            Token::Empty(tag) => {
                start(&tag, resolver, version, host)?;
                end(tag.name(), resolver, host)?;
            }
            Token::Text(content) => text(&content.xml_content(version), host),
            Token::CData(content) => text(&content.xml_content(version), host),
            Token::GeneralRef(name) => reference(&name, host)?,
            Token::Comment(content) => {
                host.event(Event::Comment { text: &*content.xml_content(version) }, None);
            }
            Token::PI(pi) => {
                // The content begins with the white space that ends the target.
                let data = pi.content().trim_start_matches([' ', '\t', '\r', '\n']);
                host.event(Event::Pi { target: pi.target(), data }, None);
            }
            Token::DocType(_) => {}
            Token::Eof => return Ok(()),
        }
        at_start = false;
    }
}

/// quick-xml parses a declaration only as far as it is asked to, so this asks for all of it.
fn obey(
    declaration: &BytesDecl,
    decoder: Option<&mut DecodingReader<impl BufRead>>,
) -> Result<XmlVersion> {
    let version = declaration.xml_version()?;
    declaration.standalone().transpose()?;
    if let Some(label) = declaration.encoding().transpose()? {
        let known = declaration.encoder();
        let known = known.ok_or_else(|| format!("encoder() does not know `{label}`"))?;
        if let Some(decoder) = decoder {
            decoder.set_encoding(known);
        }
    }
    Ok(version)
}

fn start(
    tag: &BytesStart,
    resolver: Option<&NamespaceResolver>,
    version: XmlVersion,
    host: &mut Host,
) -> Result<()> {
    let mut attributes = Vec::new();
    for attribute in tag.attributes() {
        let attribute = attribute?;
        let value = attribute.normalized_value(version)?;
        attributes.push(Attribute { name: name(attribute.key, resolver, false)?, value });
    }
    let name = name(tag.name(), resolver, true)?;
    host.event(Event::StartElement { name, attributes: &attributes }, None);
    Ok(())
}

fn end(qname: QName, resolver: Option<&NamespaceResolver>, host: &mut Host) -> Result<()> {
    host.event(Event::EndElement { name: name(qname, resolver, true)? }, None);
    Ok(())
}

fn name<'a>(
    qname: QName<'a>,
    resolver: Option<&'a NamespaceResolver>,
    use_default: bool,
) -> Result<Name<Cow<'a, str>>> {
    let uri: Option<Namespace> = match resolver {
        Some(resolver) => resolver.resolve(qname, use_default).0.try_into()?,
        None => None,
    };
    Ok(Name { qname: qname.0.into(), uri: uri.map(|uri| uri.0.into()) })
}

fn reference(name: &BytesRef, host: &mut Host) -> Result<()> {
    match (name.resolve_char_ref()?, resolve_xml_entity(name)) {
        (Some(character), _) => text(character.encode_utf8(&mut [0; 4]), host),
        (None, Some(predefined)) => text(predefined, host),
        (None, None) => host.event(Event::SkippedEntity { name: &**name }, None),
    }
    Ok(())
}

fn text(text: &str, host: &mut Host) {
    host.event(Event::Text { text, ignorable: false }, None);
}
