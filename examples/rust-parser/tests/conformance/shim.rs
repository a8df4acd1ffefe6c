use tiny_xml::Token;
use xmlassay_shim_kit::{
    Host, Linked, Request, decode,
    events::{Attribute, Event, Name, Profile, Status},
};

pub struct TinyXml;

impl Linked for TinyXml {
    const NAME: &str = "tiny-xml";
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    const PROFILE: Profile = Profile::MINIMAL;
    const SETTINGS: &[&str] = &[];

    fn parse(request: Request<'_>, host: &mut Host<'_>) -> Status {
        let text = match decode(request.bytes) {
            Ok(text) => text,
            Err(error) => return host.give_up(Status::Unsupported, error),
        };
        match tiny_xml::parse(&text, |token| report(token, host)) {
            Ok(()) => Status::Finished,
            Err(error) => host.reject(error, None),
        }
    }
}

fn report(token: Token<'_>, host: &mut Host<'_>) {
    let name = |qname| Name { qname, uri: None };
    match &token {
        Token::Start(qname, all) => {
            let all =
                all.iter().map(|(key, value)| Attribute { name: name(*key), value: &**value });
            let attributes = &Vec::from_iter(all);
            host.event(Event::StartElement { name: name(qname), attributes }, None);
        }
        Token::End(qname) => host.event(Event::EndElement { name: name(qname) }, None),
        Token::Text(text) => host.event(Event::Text { text, ignorable: false }, None),
        Token::Instruction(target, data) => host.event(Event::Pi { target, data }, None),
    }
}
