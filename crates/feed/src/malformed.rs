//! Files that are not well-formed XML, and the common ways in which they come about.

use xmlassay_events::Position;

use crate::{
    base::{Message, locator::Locator, messages},
    engine::faults::{SAXError, ValidatorLimit},
    formats::{
        doctype::UndefinedNamedEntity,
        web_page::{HtmlPage, is_html},
    },
    xml::{self, Fault, is_space},
};

/// A reason to go no further.
pub struct Stop {
    pub message: &'static Message,
    pub detail: String,
    pub offset: Option<usize>,
}

impl Stop {
    pub fn position(&self, text: &str) -> Option<Position> {
        self.offset.map(|offset| Locator::new(text).position(offset))
    }
}

/// Recognises a text for which a parser's complaint would only mislead.
pub fn obvious_cause(text: &str) -> Option<Stop> {
    let content = text.trim_start_matches(is_space);
    let start = text.len() - content.len();
    let message = if content.is_empty() {
        &EmptyFile
    } else if start > 0 && content.starts_with("<?xml ") {
        &WPBlankLine
    } else if content.starts_with('\u{FEFF}') {
        &StrayByteOrderMark
    } else if content.starts_with('{') {
        &JsonFeed
    } else if is_html(content) {
        &HtmlPage
    } else {
        return None;
    };
    Some(Stop { message, detail: String::new(), offset: (!content.is_empty()).then_some(start) })
}

impl From<xml::Error> for Stop {
    fn from(error: xml::Error) -> Self {
        let (message, detail) = match error.fault {
            Fault::Syntax(complaint) => (&SAXError, complaint),
            Fault::BareAmpersand => (&BareAmpersand, String::new()),
            Fault::UndefinedEntity(name) => (&UndefinedNamedEntity, name),
            Fault::ForbiddenCharacter(c) => {
                (&ForbiddenCharacter, format!("U+{:04X}", u32::from(c)))
            }
            Fault::Truncated(place) => (&Truncated, place),
            Fault::Limit(complaint) => (&ValidatorLimit, complaint),
        };
        Self { message, detail, offset: Some(error.offset) }
    }
}

messages! {
    /// In XML an ampersand always begins a reference. That holds in URLs and attributes too.
    Error BareAmpersand as SAXError {
        text: "a bare `&` is not well-formed XML",
        fix: "write it as `&amp;`",
        clause: "XML 1.0, section 2.4",
        example: Item("<link>https://example.org/?port=1&day=2</link>"),
    }

    /// XML forbids the control characters other than tab, line feed and carriage return, even as
    /// references and even in CDATA sections. They mostly come with pasted text.
    Error ForbiddenCharacter as SAXError {
        text: "XML does not allow the character {detail}",
        fix: "remove it",
        clause: "XML 1.0, section 2.2",
        example: Item("<title>Tides&#x1B;</title>"),
    }

    /// The file ends before its markup does. Either an upload or a download was cut short, or the
    /// program that writes the feed failed halfway.
    Error Truncated as SAXError {
        text: "the feed is truncated: it ends in {detail}",
        fix: "check that the whole file was written and transferred",
        clause: "XML 1.0, section 2.1",
        example: Document("<rss version=\"2.0\"><channel><title>Tid"),
    }

    /// An XML document has at least one element.
    Error EmptyFile as SAXError {
        text: "the file is empty",
        fix: "check the program or the download that should have written it",
        clause: "XML 1.0, section 2.1",
        example: Document(""),
    }

    /// JSON Feed is a format of its own, which this validator does not check.
    Error JsonFeed as SAXError {
        text: "this is JSON, perhaps a JSON Feed, and not XML",
        fix: "validate the site's RSS or Atom feed instead",
        clause: "XML 1.0, section 2.1",
        example: Document(r#"{"version": "https://jsonfeed.org/version/1.1", "items": []}"#),
    }

    /// Nothing may come before the XML declaration, not even a line break. In WordPress and other
    /// PHP sites, the usual source is a blank line outside the PHP tags of a theme or plugin.
    Error WPBlankLine {
        text: "a blank line or space comes before the XML declaration",
        fix: "make `<?xml` the very first characters of the file",
        clause: "XML 1.0, section 2.8",
        example: Document("\n<?xml version=\"1.0\"?>\n<rss version=\"2.0\"/>"),
    }

    /// One byte order mark may open the file, and any other is invisible text. In PHP sites it
    /// comes from an included file that was saved with one.
    Error StrayByteOrderMark as SAXError {
        text: "a byte order mark comes after the start of the file",
        fix: "save the files that make up the feed as UTF-8 without a byte order mark",
        clause: "XML 1.0, section 4.3.3",
        example: Document("\n\u{FEFF}<rss/>"),
    }
}
