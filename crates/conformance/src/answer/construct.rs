//! What a document makes use of, which tells one cause of a fault from another.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

super::clauses! {
    /// From the plainest to the most particular.
    Construct {
        Element = "element", "3 [39]", "A parser must pass on each element as it is written.";
        Text = "text", "2.10", "A parser must pass on all characters that are not markup.";
        Attribute = "attribute", "3.1 [41]", "A tag may have attributes, whose values may hold any character but `<`, `&` and their own quote.";
        SpaceInTag = "space-in-tag", "3.1 [40] [42]", "White space may stand before the end of a tag, and around `=`.";
        Comment = "comment", "2.5 [15]", "A comment may hold any characters but `--`, and is no part of the text.";
        Instruction = "instruction", "2.6 [16]",
            "An instruction must be passed on. Its data is all that stands between the white space after its target and the first `?>`.";
        XmlDeclaration = "xml-declaration", "2.8 [23]",
            "An XML declaration may have either kind of quote, and white space around `=` and before `?>`.";
        Cdata = "cdata", "2.7 [18]", "A CDATA section is text, in which nothing but `]]>` is markup.";
        Reference = "reference", "4.1 4.6", "A reference to a character or a predefined entity stands for that one character.";
        Namespace = "namespace", "NS 6", "A namespace declaration holds for its element and all inside it, until another replaces it.";
        Doctype = "doctype", "2.8 [28]", "A document may have a DOCTYPE, which is no part of its content.";
        ExternalId = "external-id", "4.2.2 [75]", "An external identifier may have a public part, and either kind of quote.";
        InternalSubset = "internal-subset", "2.8 [28b]", "A DOCTYPE may have an internal subset, which is no part of the content.";
        ElementType = "element-type", "3.2 [45]", "A DTD may declare element types, which bear only on validity.";
        AttributeList = "attribute-list", "3.3 [52]", "A DTD may declare attributes, and give each a type and a default.";
        Notation = "notation", "4.7 [82]", "A DTD may declare notations.";
        EntityDeclaration = "entity-declaration", "4.2 [70]", "A DTD may declare entities, and a document need not use them.";
        MiscInDtd = "misc-in-dtd", "2.8 [29]", "A DTD may hold comments and instructions, in which quotes and brackets mean nothing.";
        SpaceInText = "space-in-text", "2.10", "White space in text must be passed on, at its ends too.";
        NonAscii = "non-ascii", "2.2 [2]", "A document may hold any character from U+0020 up, but for surrogates, U+FFFE and U+FFFF.";
        NonAsciiName = "non-ascii-name", "2.3 [5]", "Every edition allows these letters and marks in a name.";
        ByteOrderMark = "byte-order-mark", "4.3.3", "UTF-8 may begin with a byte order mark, which is no part of the document.";
        Utf16 = "utf-16", "4.3.3", "Every parser must read UTF-16 that begins with a byte order mark.";
        ExternalSubset = "external-subset", "2.8 [30]", "The external subset is read after the internal one.";
        ParameterEntity = "parameter-entity", "4.4.8", "A parameter entity that is read takes the place of the reference to it.";
        Section = "section", "3.4 [61]", "What an INCLUDE section holds is part of the DTD, and what an IGNORE section holds is not.";
        ExternalEntity = "external-entity", "4.4.3", "An external entity that is read takes the place of the reference, without its text declaration.";
        EntityInContent = "entity-in-content", "4.4.2", "The replacement text of an internal entity is parsed in the place of the reference.";
        MarkupInEntity = "markup-in-entity", "4.3.2 4.5", "Replacement text is parsed as content, so it may hold markup and references.";
        EntityInValue = "entity-in-value", "3.3.3 4.4.5",
            "The replacement text of an entity in an attribute's value is normalized like the rest, and its quotes are data.";
        // Those from here to `Astral` are narrow.
        Default = "default", "3.3.2 5.1", "An attribute that a tag lacks gets the default that the DTD gives it.";
        SpaceInValue = "space-in-value", "3.3.3",
            "In an attribute's value, each tab and line end becomes one space, and one that a character reference gives stays.";
        Tokens = "tokens", "3.3.3", "A value whose declared type is not CDATA loses its outer spaces, and keeps one of each run. No other character goes.";
        CarriageReturn = "carriage-return", "2.11", "Each CR LF and each other CR in a file becomes one LF, and nothing else does.";
        ReferencedReturn = "referenced-return", "2.11 4.1", "A CR that a character reference gives is no line end, so it does not become LF.";
        LineEndInEntity = "line-end-in-entity", "4.4.2 4.5",
            "Markup in replacement text may hold line ends, as markup in the document may.";
        ReferenceInEntity = "reference-in-entity", "3.3.3 4.5",
            "A character reference in replacement text stands for its character, in an attribute's value too, and is not normalized.";
        CdataEndInValue = "cdata-end-in-value", "2.3 [10]", "`]]>` is forbidden only in text, and may stand in an attribute's value.";
        Astral = "astral", "2.2 [2]", "A document may hold any character from U+10000 to U+10FFFF.";
        // A document is never about one of these.
        Long = "long", "2.1", "Neither its length nor its offset in the file makes a difference.";
        Distraction = "distraction", "1.2", "A second fault, or something that a parser may refuse, excuses no other.";
    }
}

impl Construct {
    /// Whether it is one thing for a parser to get wrong, however many ways that shows.
    pub fn is_narrow(self) -> bool {
        (Self::Default..Self::Long).contains(&self)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "BTreeSet<Construct>", from = "BTreeSet<Construct>")]
#[derive(JsonSchema)]
pub struct Constructs(u64);

const _: () = assert!(Construct::ALL.len() <= u64::BITS as usize);

impl Constructs {
    pub fn has(self, construct: Construct) -> bool {
        self.0 >> construct as u32 & 1 == 1
    }

    pub fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub fn without(self, constructs: &[Construct]) -> Self {
        Self(constructs.iter().fold(self.0, |all, &it| all & !(1 << it as u32)))
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = Construct> {
        Construct::ALL.iter().copied().filter(move |&it| self.has(it))
    }

    /// The one that a small document is most likely to be about.
    pub fn chief(self) -> Construct {
        self.iter().rfind(|&it| it < Construct::Long).unwrap_or(Construct::Element)
    }

    pub(super) fn add(&mut self, construct: Construct) {
        self.0 |= 1 << construct as u32;
    }
}

impl From<Constructs> for BTreeSet<Construct> {
    fn from(constructs: Constructs) -> Self {
        constructs.iter().collect()
    }
}

impl From<BTreeSet<Construct>> for Constructs {
    fn from(all: BTreeSet<Construct>) -> Self {
        Self(all.into_iter().map(|it| 1 << it as u32).sum())
    }
}
