//! Reads a catalog in the format of the W3C's `testcases.dtd`, from a parser's events.

use std::collections::HashSet;

use anyhow::{Context, Result, anyhow, bail, ensure};
use xmlassay_events::{
    Attribute, Diagnostic, Document, Ending, Event, Job, Options, Parser, Position, Severity, Sink,
    Status,
};
use xmlassay_text::{NotUtf8, declared_encoding, utf8};

use super::{Entities, FileResolver, Files, Test, uri};

pub struct Catalog {
    /// The root's PROFILE.
    pub title: Option<String>,
    pub tests: Vec<Test>,
}

pub fn read(files: &Files, path: &str, parser: &impl Parser) -> Result<Catalog> {
    let bytes = files.read(path).with_context(|| format!("cannot read {}", files.locate(path)))?;
    let (base, resolver) = (uri::of(path), FileResolver::strict(files));
    let document = Document { bytes: &bytes, base: &base, cuts: &[], options: Options::default() };
    let parsed = parser.parse_one(Job { document, resolver: &resolver }, || Reader::new(path))?;

    let unserved = resolver.unserved();
    if let Some(missing) = unserved.missing.first() {
        bail!(
            "the catalog {} includes {}, which cannot be read",
            files.locate(path),
            files.locate(missing)
        );
    }
    if let Some(refused) = unserved.refused.first() {
        bail!("the catalog {} includes {refused}, which is outside its folder", files.locate(path));
    }
    let reader = parsed.sink;
    if let Some(Fault { file, at, error }) = reader.fault {
        if let Some(cause) = files.read(&file).ok().and_then(|it| unreadable(&it)) {
            bail!("broken catalog {}: {cause}", files.locate(&file));
        }
        let at = at.map(|at| format!(":{at}")).unwrap_or_default();
        return Err(error.context(format!("broken catalog {}{at}", files.locate(&file))));
    }
    ensure!(
        parsed.ending == Ending::Returned(Status::Finished),
        "broken catalog {}: its parser {}",
        files.locate(path),
        parsed.ending.detail().unwrap_or("gave up")
    );
    ensure!(!reader.catalog.tests.is_empty(), "the catalog {} has no TEST", files.locate(path));
    Ok(reader.catalog)
}

/// A fault of a whole file, which the parser has no clear words for.
fn unreadable(bytes: &[u8]) -> Option<String> {
    let claims_utf8 = declared_encoding(bytes).is_none_or(|it| it.eq_ignore_ascii_case("UTF-8"));
    match utf8(bytes) {
        Ok(text) if text.trim().is_empty() => Some("it is empty".into()),
        Err(fault @ NotUtf8::Line(_)) if claims_utf8 => Some(fault.to_string()),
        _ => None,
    }
}

struct Reader {
    catalog: Catalog,
    ids: HashSet<String>,
    /// One for the document, and for each open entity and element.
    scopes: Vec<Scope>,
    fault: Option<Fault>,
}

#[derive(Clone)]
struct Scope {
    file: String,
    /// By XML Base, an external entity starts afresh from its own URI. That is also what finds
    /// the W3C's `hst-*` tests, whose enclosing `xml:base` is wrong.
    base: String,
    collection: String,
    in_test: bool,
}

struct Fault {
    file: String,
    at: Option<Position>,
    error: anyhow::Error,
}

impl Reader {
    fn new(path: &str) -> Self {
        let scope = Scope {
            file: path.into(),
            base: uri::of(path),
            collection: String::new(),
            in_test: false,
        };
        let catalog = Catalog { title: None, tests: Vec::new() };
        Self { catalog, ids: HashSet::new(), scopes: vec![scope], fault: None }
    }

    fn scope(&self) -> &Scope {
        self.scopes.last().expect("the document's scope is never closed")
    }

    fn read(&mut self, event: Event<'_>) -> Result<()> {
        match event {
            Event::StartElement { name, attributes } => self.start(name.qname, attributes)?,
            Event::StartEntity { uri } => {
                let file = uri::resolve(uri, "").unwrap_or_default();
                self.scopes.push(Scope { file, base: uri.into(), ..self.scope().clone() });
            }
            Event::EndElement { .. } | Event::EndEntity if self.scopes.len() > 1 => {
                let closed = self.scopes.pop().expect("there is more than one");
                if let Some(test) = self.catalog.tests.last_mut().filter(|_| closed.in_test)
                    && self.scopes.last().is_some_and(|outer| !outer.in_test)
                {
                    test.description = collapse(&test.description);
                }
            }
            Event::Text { text, .. } if self.scope().in_test => {
                self.catalog.tests.last_mut().expect("a TEST is open").description.push_str(text);
            }
            Event::SkippedEntity { name } => bail!("the entity {name} is not declared"),
            _ => {}
        }
        Ok(())
    }

    fn start(&mut self, name: &str, attributes: &[Attribute<&str>]) -> Result<()> {
        let get =
            |name: &str| attributes.iter().find(|it| it.name.qname == name).map(|it| it.value);
        let mut scope = self.scope().clone();
        if let Some(base) = get("xml:base") {
            scope.base = uri::of(&locate(&scope.base, base)?);
        }
        if self.scopes.len() == 1 {
            self.catalog.title = get("PROFILE").map(collapse);
        }
        match name {
            _ if scope.in_test && name != "TEST" => {}
            "TESTSUITE" => {}
            "TESTCASES" if scope.collection.is_empty() => {
                scope.collection = get("PROFILE").map(collapse).unwrap_or_default();
            }
            "TESTCASES" => {}
            "TEST" if !scope.in_test => {
                let id = get("ID").context("a TEST has no ID")?.trim();
                ensure!(self.ids.insert(id.into()), "two tests have the ID {id}");
                self.catalog
                    .tests
                    .push(test(id, &scope, get).with_context(|| format!("test {id}"))?);
                scope.in_test = true;
            }
            _ => bail!("<{name}> stands where TESTSUITE, TESTCASES or TEST should"),
        }
        self.scopes.push(scope);
        Ok(())
    }

    fn fail(&mut self, error: anyhow::Error, at: Option<Position>) {
        let file = self.scope().file.clone();
        self.fault.get_or_insert(Fault { file, at, error });
    }
}

/// The defaults are those of `testcases.dtd`, so that a catalog can do without it.
fn test<'a>(id: &str, scope: &Scope, get: impl Fn(&str) -> Option<&'a str>) -> Result<Test> {
    let token = |name| get(name).map(str::trim);
    let tokens = |name| get(name).unwrap_or_default().split_whitespace();
    let path = |name| get(name).map(|reference| locate(&scope.base, reference)).transpose();
    Ok(Test {
        id: id.into(),
        kind: token("TYPE").context("it has no TYPE")?.parse().context("TYPE")?,
        path: path("URI")?.context("it has no URI")?,
        output: path("OUTPUT")?,
        output3: path("OUTPUT3")?,
        entities: token("ENTITIES").map_or(Ok(Entities::None), str::parse).context("ENTITIES")?,
        versions: tokens("VERSION").map(String::from).collect(),
        editions: tokens("EDITION").map(str::parse).collect::<Result<_, _>>().context("EDITION")?,
        recommendation: token("RECOMMENDATION").unwrap_or("XML1.0").to_owned(),
        namespaces: match token("NAMESPACE").map(str::to_lowercase).as_deref() {
            None | Some("yes") => true,
            Some("no") => false,
            Some(other) => bail!("NAMESPACE: `{other}` is not one of yes, no"),
        },
        sections: get("SECTIONS").map(collapse).unwrap_or_default(),
        collection: scope.collection.clone(),
        description: String::new(),
        doctype: None,
    })
}

fn locate(base: &str, reference: &str) -> Result<String> {
    uri::resolve(base, reference)
        .with_context(|| format!("{reference} is outside the catalog's folder"))
}

fn collapse(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Sink for Reader {
    fn event(&mut self, event: Event<'_>, at: Option<Position>) {
        if self.fault.is_none()
            && let Err(error) = self.read(event)
        {
            self.fail(error, at);
        }
    }

    fn diagnostic(&mut self, diagnostic: Diagnostic) {
        if diagnostic.severity > Severity::Warning {
            self.fail(anyhow!(diagnostic.message), diagnostic.position);
        }
    }
}
