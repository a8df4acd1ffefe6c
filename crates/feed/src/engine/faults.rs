//! What the engine itself reports.

use crate::base::messages;

messages! {
    /// A feed must be well-formed XML. A parser has to stop at the first place where it is not, so
    /// nothing after that place is checked.
    Error SAXError {
        text: "the feed is not well-formed XML: {detail}",
        fix: "correct the markup here, and validate again to check the rest",
        clause: "XML 1.0, section 2.1",
        example: Item("<title>Tides</tilte>"),
    }

    /// The validator limits the size of a feed, its nesting and the expansion of its entities, so
    /// that no input can exhaust a machine. Feed readers have such limits too.
    Error ValidatorLimit {
        text: "the feed is beyond a limit of the validator: {detail}",
        fix: "make the feed smaller or simpler",
        clause: "docs/limits.md",
        example: TestedBy("input_beyond_a_limit_is_refused"),
    }

    /// The element may appear only once in its parent. Readers differ in which one they take.
    Error DuplicateElement {
        text: "{parent} has more than one {element}",
        fix: "keep one",
        clause: "RSS Best Practices Profile, section 4; RFC 4287, section 4.1",
        example: Channel("<ttl>60</ttl><ttl>30</ttl>"),
    }

    /// The specification of the parent requires this child.
    Error MissingElement {
        text: "{element} has no `{detail}`",
        fix: "add `{detail}`",
        clause: "RSS 2.0, \"Required channel elements\"; RFC 4287, section 4.1",
        example: Document(r#"<rss version="2.0"/>"#),
    }

    /// The specification of the element requires this attribute.
    Error MissingAttribute {
        text: "{element} has no `{detail}` attribute",
        fix: "add `{detail}`",
        clause: "the definition of the element",
        example: Item("<source>Harbour news</source>"),
    }

    /// The element holds other elements, or nothing. Text in it belongs to none of them.
    Error UnexpectedText {
        text: "{element} cannot hold text",
        fix: "remove the text, or move it to the element or attribute that it is meant for",
        clause: "the definition of the element",
        example: Channel("High water"),
    }
}
