//! Finds all the files that a document leads to.

use std::{
    borrow::Cow,
    cell::RefCell,
    collections::{BTreeSet, HashSet},
    io,
    path::Path,
};

use encoding_rs::{Encoding, UTF_8};
use xmlassay_events::{
    Attribute, Document, Entity, Event, ExternalId, Job, Options, Resolver, Scout,
};
use xmlassay_text::declared_encoding;

use super::{
    FileResolver,
    references::{References, attribute, linked},
    uri,
};

#[derive(Debug, Default)]
pub struct Survey<'a> {
    /// The path and the bytes of each file but the document, in the order of finding.
    pub files: Vec<(String, Cow<'a, [u8]>)>,
    /// The entities that the scout asked for, and that the tree lacks.
    pub missing: BTreeSet<String>,
    /// The entities and XIncludes that lie outside the tree, or on the network.
    pub outside: Vec<Outside>,
    /// A search of the text had to stand in for the scout, and may have missed something.
    pub is_unclear: bool,
    seen: HashSet<String>,
}

#[derive(Debug)]
pub struct Outside {
    pub uri: String,
    /// Otherwise it is an XInclude, which is nothing to a parser.
    pub is_entity: bool,
}

/// A reference, with the URI against which it resolves.
struct Link {
    base: String,
    reference: String,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Entity,
    IncludedText,
    IncludedDocument,
    /// A schema or a style sheet, which does not become part of the document.
    Other,
}

impl<'a> Survey<'a> {
    /// What a search of the text finds, which takes no parser.
    pub fn by_text(tree: &FileResolver<'a>, path: &str, document: &[u8]) -> Self {
        let mut survey = Self { seen: [path.into()].into(), ..Self::default() };
        survey.search(tree, path, document);
        survey
    }

    /// What `scout` finds in the document and in those that it includes.
    pub fn by_scout(
        tree: &FileResolver<'a>,
        path: &str,
        document: &[u8],
        scout: &dyn Scout,
    ) -> io::Result<Self> {
        let mut survey = Self { seen: [path.into()].into(), ..Self::default() };
        let (mut waiting, mut scouted) = (Vec::new(), HashSet::from([path.to_owned()]));
        let mut next = Some((path.to_owned(), Cow::Borrowed(document)));
        while let Some((path, bytes)) = next {
            let (links, is_finished) = Trail::of(tree, &path, &bytes, scout)?;
            for link in links {
                for path in survey.follow(tree, &link) {
                    let Ok(bytes) = tree.read(&path) else { continue };
                    match link.kind {
                        Kind::IncludedDocument if scouted.insert(path.clone()) => {
                            waiting.push((path, bytes))
                        }
                        Kind::Other => survey.add(Survey::by_text(tree, &path, &bytes).files),
                        _ => {}
                    }
                }
            }
            if !is_finished {
                let guess = Self::by_text(tree, &path, &bytes);
                survey.is_unclear |= guess.is_unclear;
                survey.outside.extend(guess.outside);
                survey.add(guess.files);
            }
            next = waiting.pop();
        }
        Ok(survey)
    }

    fn search(&mut self, tree: &FileResolver<'a>, path: &str, document: &[u8]) {
        let mut next = Some((uri::of(path), References::of(document)));
        let mut searched = 0;
        while let Some((base, found)) = next {
            self.is_unclear |= found.is_unclear;
            // A declaration that the document takes in through an entity has the document's base.
            for reference in found.entities.clone() {
                self.follow(tree, &Link { base: uri::of(path), reference, kind: Kind::Other });
            }
            let entities = found.entities.into_iter().map(|it| (it, Kind::Entity));
            for (reference, kind) in
                entities.chain(found.others.into_iter().map(|it| (it, Kind::Other)))
            {
                self.follow(tree, &Link { base: base.clone(), reference, kind });
            }
            next = self.files.get(searched).map(|(path, it)| (uri::of(path), References::of(it)));
            searched += 1;
        }
    }

    /// Takes in the files that a link may stand for, and returns their paths.
    fn follow(&mut self, tree: &FileResolver<'a>, link: &Link) -> Vec<String> {
        // Some programs take a reference for a plain path, with no escapes or fragment.
        let as_path = uri::escape(Path::new(&link.reference));
        let readings = [&link.reference, &as_path].map(|it| tree.path_of(&link.base, it));
        if link.kind != Kind::Other && readings.contains(&None) {
            let (uri, is_entity) = (link.reference.clone(), link.kind == Kind::Entity);
            self.outside.push(Outside { uri, is_entity });
        }
        if let (Kind::Entity, Some(path)) = (link.kind, &readings[0])
            && !self.seen.contains(path)
            && tree.read(path).is_err()
        {
            self.missing.insert(path.clone());
        }
        let paths = BTreeSet::from_iter(readings.into_iter().flatten());
        let unseen = paths.iter().filter(|path| !self.seen.contains(*path));
        let files: Vec<_> =
            unseen.filter_map(|it| Some((it.clone(), tree.read(it).ok()?))).collect();
        self.add(files);
        paths.into_iter().collect()
    }

    fn add(&mut self, files: Vec<(String, Cow<'a, [u8]>)>) {
        self.files.extend(files.into_iter().filter(|(path, _)| self.seen.insert(path.clone())));
    }
}

/// Serves the scout on one document, and notes where that leads.
struct Trail<'t, 'a> {
    tree: &'t FileResolver<'a>,
    links: RefCell<Vec<Link>>,
    /// One for the document, and for each open element and entity.
    scopes: RefCell<Vec<Scope>>,
}

#[derive(Clone)]
struct Scope {
    /// By XML Base. It is empty where that leads out of the tree.
    base: String,
    has_xinclude: bool,
}

impl Trail<'_, '_> {
    /// The document's links, and whether the scout read it to its end.
    fn of(
        tree: &FileResolver<'_>,
        path: &str,
        bytes: &[u8],
        scout: &dyn Scout,
    ) -> io::Result<(Vec<Link>, bool)> {
        let (base, bytes) = (uri::of(path), in_utf8(bytes.into()));
        let scopes = vec![Scope { base: base.clone(), has_xinclude: false }].into();
        let trail = Trail { tree, links: RefCell::default(), scopes };
        // Only a validating parser must read every entity.
        let options = Options { validate: true, ..Options::default() };
        let document = Document { bytes: &bytes, base: &base, cuts: &[], options };
        let is_finished = scout.read(Job { document, resolver: &trail }, &|it| trail.hear(it))?;
        Ok((trail.links.into_inner(), is_finished))
    }

    fn hear(&self, event: Event<'_>) {
        let mut scopes = self.scopes.borrow_mut();
        let outer = scopes.last().expect("the document's scope is never closed");
        match event {
            Event::StartElement { name, attributes } => {
                let scope = self.enter(outer.clone(), name.qname, attributes);
                scopes.push(scope);
            }
            Event::StartEntity { uri } => {
                let scope = Scope { base: uri.into(), ..*outer };
                scopes.push(scope);
            }
            Event::Pi { target, data } => {
                let references = linked(target, |name| attribute(data, name));
                references.for_each(|it| self.note(&outer.base, it, Kind::Other));
            }
            Event::EndElement { .. } | Event::EndEntity if scopes.len() > 1 => _ = scopes.pop(),
            _ => {}
        }
    }

    fn enter(&self, mut scope: Scope, name: &str, attributes: &[Attribute<&str>]) -> Scope {
        let value_of = |end: &str| attributes.iter().find(|it| it.name.qname.ends_with(end));
        let exactly = |name: &str| attributes.iter().find(|it| it.name.qname == name);
        if let Some(base) = exactly("xml:base").map(|it| it.value) {
            scope.base = uri::resolve(&scope.base, base).map(|it| uri::of(&it)).unwrap_or_default();
        }
        scope.has_xinclude |=
            attributes.iter().any(|it| it.name.is_xmlns() && it.value.ends_with("/XInclude"));
        if scope.has_xinclude && name.rsplit(':').next() == Some("include") {
            let is_text = exactly("parse").is_some_and(|it| it.value == "text");
            let kind = if is_text { Kind::IncludedText } else { Kind::IncludedDocument };
            let hrefs = attributes.iter().filter(|it| it.name.local() == "href");
            hrefs.for_each(|it| self.note(&scope.base, it.value, kind));
        } else {
            let references = linked(name, |end| Some(value_of(end)?.value));
            references.for_each(|it| self.note(&scope.base, it, Kind::Other));
        }
        scope
    }

    fn note(&self, base: &str, reference: &str, kind: Kind) {
        let link = Link { base: base.into(), reference: reference.into(), kind };
        self.links.borrow_mut().push(link);
    }
}

impl Resolver for Trail<'_, '_> {
    fn resolve(&self, base: &str, id: ExternalId<&str>) -> Option<Entity<'_>> {
        self.note(base, id.system?, Kind::Entity);
        let Entity { uri, bytes } = self.tree.resolve(base, id)?;
        Some(Entity { uri, bytes: in_utf8(bytes) })
    }
}

/// The scout knows few encodings, and the program that follows it may know many.
fn in_utf8(bytes: Cow<'_, [u8]>) -> Cow<'_, [u8]> {
    let Some(label) = declared_encoding(&bytes) else { return bytes };
    match Encoding::for_label_no_replacement(label.as_bytes()).map(Encoding::output_encoding) {
        Some(encoding) if encoding != UTF_8 => {
            let (text, _) = encoding.decode_without_bom_handling(&bytes);
            text.replacen(label, "UTF-8", 1).into_bytes().into()
        }
        _ => bytes,
    }
}
