use crate::keywords;

keywords! {
    /// Why no parser can be blamed for its answer to a document.
    Freedom {
        /// A name is allowed by one edition of XML 1.0 alone.
        Edition = "edition",
        /// The document is not of version 1.0.
        Version = "version",
        /// Parsers need not have its encoding.
        Encoding = "encoding",
        /// It names UTF-8 or UTF-16 in lower case, which parsers are only advised to understand.
        EncodingCase = "encoding-case",
        /// The encoding cannot be told, or is not the one that is declared.
        UnclearEncoding = "unclear-encoding",
        /// It rests on entities that a parser need not read, or that are missing.
        Entities = "entities",
        /// It has a parameter entity where the specification can be read in two ways.
        ParameterEntities = "parameter-entities",
        /// It has `]]>` across the edge of an entity, or in one that only a value uses.
        CdataEnd = "cdata-end",
        /// It declares an entity with markup or references, and never uses it.
        UnusedEntity = "unused-entity",
        /// It breaks a rule of namespaces, which the parser doesn't claim.
        Namespaces = "namespaces",
        /// A namespace's name or a system identifier is no plain URI, or a public identifier is empty.
        Uri = "uri",
        /// It has an error that parsers may report or not, or an attribute that other specifications rule.
        OptionalError = "optional-error",
        /// It declares a predefined entity in another way than section 4.6 does.
        PredefinedEntity = "predefined-entity",
        /// A content model has a name twice, so it may be nondeterministic, which parsers may report.
        AmbiguousModel = "ambiguous-model",
        /// It is larger, deeper or expands more than some parsers allow.
        Limit = "limit",
        /// It may be invalid, and a validating parser need not go on after finding that.
        Validity = "validity",
        /// It has instructions or comments in its DTD, which not every API reports.
        MiscInDtd = "misc-in-dtd",
        /// The route has no right answer.
        Route = "route",
    }
}

impl Freedom {
    /// Whether two parsers that both accept the document may read it differently.
    pub fn bears_on_content(self) -> bool {
        use Freedom::*;
        matches!(
            self,
            Version
                | UnclearEncoding
                | Entities
                | ParameterEntities
                | Namespaces
                | PredefinedEntity
        )
    }

    /// Whether parsers really make use of it. One that they don't is enough to blame nobody, but
    /// explains no dispute.
    pub fn is_taken_up(self) -> bool {
        self != Self::EncodingCase
    }
}
