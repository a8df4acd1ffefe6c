//! The parts of the specifications by which tests are grouped.

use std::fmt;

use crate::Test;

/// A section of XML 1.0 and 1.1, which number theirs alike, or a group that stands for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Section(usize);

/// Each section's number, title and anchor, in the order of the specification.
const SECTIONS: &[(&str, &str, &str)] = &[
    ("1", "Introduction", "sec-intro"),
    ("2", "Documents", "sec-documents"),
    ("2.1", "Well-formed documents", "sec-well-formed"),
    ("2.2", "Characters", "charsets"),
    ("2.3", "Names and literals", "sec-common-syn"),
    ("2.4", "Character data", "syntax"),
    ("2.5", "Comments", "sec-comments"),
    ("2.6", "Processing instructions", "sec-pi"),
    ("2.7", "CDATA sections", "sec-cdata-sect"),
    ("2.8", "Prolog and DOCTYPE", "sec-prolog-dtd"),
    ("2.9", "Standalone declaration", "sec-rmd"),
    ("2.10", "White space", "sec-white-space"),
    ("2.11", "Line ends", "sec-line-ends"),
    ("2.12", "Language identification", "sec-lang-tag"),
    ("3", "Logical structures", "sec-logical-struct"),
    ("3.1", "Tags", "sec-starttags"),
    ("3.2", "Element declarations", "elemdecls"),
    ("3.2.1", "Element content", "sec-element-content"),
    ("3.2.2", "Mixed content", "sec-mixed-content"),
    ("3.3", "Attribute lists", "attdecls"),
    ("3.3.1", "Attribute types", "sec-attribute-types"),
    ("3.3.2", "Attribute defaults", "sec-attr-defaults"),
    ("3.3.3", "Attribute normalization", "AVNormalize"),
    ("3.4", "Conditional sections", "sec-condition-sect"),
    ("4", "Physical structures", "sec-physical-struct"),
    ("4.1", "References", "sec-references"),
    ("4.2", "Entity declarations", "sec-entity-decl"),
    ("4.2.2", "External entities", "sec-external-ent"),
    ("4.3", "Parsed entities", "TextEntities"),
    ("4.3.1", "Text declaration", "sec-TextDecl"),
    ("4.3.2", "Well-formed entities", "wf-entities"),
    ("4.3.3", "Encodings", "charencoding"),
    ("4.3.4", "Versions in entities", "sec-version-info"),
    ("4.4", "Treatment of entities", "entproc"),
    ("4.5", "Replacement text", "intern-replacement"),
    ("4.6", "Predefined entities", "sec-predefined-ent"),
    ("4.7", "Notations", "Notations"),
    ("4.8", "Document entity", "sec-doc-entity"),
    ("5", "Conformance", "sec-conformance"),
    ("B", "Character classes", "CharClasses"),
    (ERRATA, "Errata", ""),
    (NAMESPACES, "Namespaces", ""),
    (OTHER, "Other", ""),
];

const ERRATA: &str = "errata";
/// One group, because catalogs cite its sections by the numbers of several editions.
const NAMESPACES: &str = "namespaces";
const OTHER: &str = "other";

impl Section {
    /// The first section that the test cites, or the nearest known one around that.
    pub fn of(test: &Test) -> Self {
        let mut number = match first_citation(test) {
            _ if test.is_about_namespaces() => NAMESPACES,
            _ if erratum(test).is_some() => ERRATA,
            cited => cited,
        };
        loop {
            if let Some(index) = SECTIONS.iter().position(|it| it.0.eq_ignore_ascii_case(number)) {
                return Self(index);
            }
            number = number.rsplit_once('.').map_or(OTHER, |(parent, _)| parent);
        }
    }

    /// Its number, or a word for a group that has none.
    pub fn key(self) -> &'static str {
        SECTIONS[self.0].0
    }

    pub fn title(self) -> &'static str {
        SECTIONS[self.0].1
    }

    /// Where the W3C publishes the rule that `test` is about.
    pub fn link(test: &Test) -> String {
        let specification = match (test.is_about_namespaces(), test.recommendation.contains("1.1"))
        {
            (true, true) => "xml-names11",
            (true, false) => "xml-names",
            (false, true) => "xml11",
            // The fifth edition dropped the rules for names that these tests need.
            (false, false) if !test.editions.is_empty() && !test.editions.contains(&5) => {
                "2006/REC-xml-20060816"
            }
            (false, false) => "xml",
        };
        match (erratum(test), SECTIONS[Self::of(test).0].2) {
            (Some((edition, erratum)), _) => {
                format!("https://www.w3.org/XML/xml-V10-{edition}-errata#{erratum}")
            }
            (None, "") => format!("https://www.w3.org/TR/{specification}/"),
            (None, anchor) => format!("https://www.w3.org/TR/{specification}/#{anchor}"),
        }
    }
}

impl fmt::Display for Section {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match SECTIONS[self.0] {
            (_, title, "") => f.write_str(title),
            (number, title, _) => write!(f, "{number} {title}"),
        }
    }
}

fn first_citation(test: &Test) -> &str {
    let mut words = test.sections.split([' ', ',', '[']).filter(|word| !word.is_empty());
    words.next().unwrap_or_default().trim_end_matches('.')
}

/// The edition and the erratum that a test cites, such as "2e" and "E15".
fn erratum(test: &Test) -> Option<(&str, &str)> {
    let (edition, cited) =
        (test.recommendation.strip_prefix("XML1.0-errata")?, first_citation(test));
    let is_known = matches!(edition, "2e" | "3e" | "4e");
    (is_known && cited.strip_prefix('E')?.parse::<u32>().is_ok()).then_some((edition, cited))
}
