//! The right answer for a document, in words.

use xmlassay_conformance::answer::{Answer, Clause, Construct, Freedom, Status};

/// The rule that a document breaks, or the clause that allows what is most particular in it.
pub fn clause(answer: Answer) -> Option<Clause> {
    match answer.status {
        Status::WellFormed => Some(answer.constructs.chief().clause()),
        Status::Malformed(rule) => Some(rule.clause()),
        Status::Free(_) => None,
    }
}

/// Such as "XML 1.0, 3.1 [41]".
pub fn citation(clause: Clause) -> String {
    let name = if clause.is_about_namespaces { "Namespaces" } else { "XML" };
    format!("{name} 1.0, {}", clause.sections)
}

pub fn explanation(answer: Answer) -> String {
    let mut said =
        clause(answer).map(|it| format!("{} ({})", it.says, citation(it))).unwrap_or_default();
    if answer.constructs.has(Construct::Long) {
        said = format!("{said} {}", Construct::Long.clause().says);
    }
    match answer.status {
        Status::WellFormed => format!("The document is well-formed. {said}"),
        Status::Malformed(rule) if rule.clause().is_about_namespaces => {
            format!("The document is not namespace-well-formed. {said}")
        }
        Status::Malformed(_) => format!("The document is not well-formed. {said}"),
        Status::Free(reason) => {
            format!("Parsers are free to differ on the document: {}.", freedom(reason))
        }
    }
}

pub fn freedom(freedom: Freedom) -> &'static str {
    match freedom {
        Freedom::Edition => "a name that only the fifth edition allows",
        Freedom::Version => "another version than XML 1.0",
        Freedom::Encoding => "an optional encoding",
        Freedom::EncodingCase => "an encoding's name in lower case",
        Freedom::PredefinedEntity => "a predefined entity that is declared otherwise",
        Freedom::UnclearEncoding => "an encoding that is unknown, or not the declared one",
        Freedom::Entities => "entities that a parser need not read",
        Freedom::ParameterEntities => "a parameter entity where the specification is unclear",
        Freedom::CdataEnd => "`]]>` in or beside an entity, where the specification is unclear",
        Freedom::UnusedEntity => "an entity with markup that is never used",
        Freedom::Namespaces => "namespaces, which a parser doesn't claim",
        Freedom::Uri => "the syntax of a namespace name or an identifier",
        Freedom::OptionalError => "an error that need not be reported",
        Freedom::AmbiguousModel => "a content model that may be nondeterministic",
        Freedom::Limit => "a size beyond some parsers' limits",
        Freedom::Validity => "a validity error, after which a parser may stop",
        Freedom::MiscInDtd => "instructions in the DTD, which not every API reports",
        Freedom::Route => "a route that has no right answer",
    }
}
