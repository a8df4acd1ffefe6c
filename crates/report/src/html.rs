//! Static pages, which work from a file and ask nothing of the network.

use anyhow::Result;
use minijinja::{Environment, Value, context, value::Serde};
use rayon::prelude::*;
use serde::Serialize;
use xmlassay_conformance::TestType;
use xmlassay_text::Plain;

use crate::{
    Data,
    data::Status,
    diff::View,
    template::{built_in, locate},
};

const STYLE: &str = include_str!("../assets/style.css");
const PAGE: &str = include_str!("../assets/page.js");
const MATRIX: &str = include_str!("../assets/matrix.js");
const PICKER: &str = include_str!("../assets/picker.js");

/// Each file of a folder: its path below the folder, and its content.
pub type Files = Vec<(String, Vec<u8>)>;

/// A report or, where there is no processor, the documentation of a suite.
pub fn site(data: &Data<'_>) -> Result<Files> {
    let is_report = !data.processors.is_empty();
    let list = if is_report { "tests.html" } else { "index.html" };
    let mut pages = Vec::new();
    let mut assets = vec![("style.css", STYLE), ("page.js", PAGE)];
    if is_report {
        pages.push(("index.html", "comparison.html", 0));
        assets.extend([("matrix.js", MATRIX), ("picker.js", PICKER)]);
    }
    if !data.tests.is_empty() {
        pages.push((list, "tests.html", 0));
    }
    pages.extend(data.processors.iter().map(|it| (it.page.as_str(), "processor.html", it.index)));
    pages.extend(data.tests.iter().map(|it| (it.page.as_str(), "test.html", it.index)));

    let engine = engine(data);
    let (matrix, data) =
        rayon::join(|| Value::from(Serde(matrix(data))), || Value::from(Serde(data)));
    let pages = pages.into_par_iter().map(|(path, template, index)| {
        let root = if path.contains('/') { "../" } else { "" };
        let context =
            context! { path, root, list, index, matrix => matrix.clone(), ..data.clone() };
        Ok((path.into(), engine.get_template(template)?.render(context)?.into()))
    });
    let mut files: Files = pages.collect::<Result<_, _>>().map_err(locate)?;
    files.extend(assets.into_iter().map(|(name, text)| (format!("assets/{name}"), text.into())));
    Ok(files)
}

/// The built-in templates, with the filters that only pages need.
fn engine(data: &Data<'_>) -> Environment<'static> {
    let mut engine = built_in();
    // What stands for a page's test or processor in an address: the name of its file.
    engine.add_filter("key", |page: &str| {
        page.rsplit_once('/').map_or(page, |(_, name)| name).trim_end_matches(".html").to_owned()
    });
    // How many points of the ranking some tests cost a processor.
    let costs: Vec<_> = data.tests.iter().map(|test| test.costs.clone()).collect();
    engine.add_filter("points", move |tests: Vec<usize>, processor: usize| {
        tests.into_iter().filter(|&at| costs[at].contains(&processor)).count()
    });
    engine
}

/// A test, as `matrix.js` takes it.
#[derive(Serialize)]
struct Row<'a> {
    id: String,
    page: &'a str,
    #[serde(rename = "type")]
    kind: TestType,
    suite: &'static str,
    collection: usize,
    section: &'a str,
    description: String,
    statuses: String,
}

fn matrix<'a>(data: &'a Data<'_>) -> Vec<Row<'a>> {
    let letter = |status| match status {
        Status::Fail => 'f',
        Status::WrongReason => 'w',
        Status::Pass => 'p',
        Status::Informative => 'i',
        Status::NotApplicable => 'n',
    };
    let rows = data.tests.iter().map(|view| {
        let letters = data.processors.iter().filter_map(|it| {
            let letter = letter(it.results.get(view.index)?.status);
            Some(if view.costs.contains(&it.index) { letter.to_ascii_uppercase() } else { letter })
        });
        Row {
            id: Plain(&view.test.id).to_string(),
            page: &view.page,
            kind: view.test.kind,
            suite: if view.extra { "extra" } else { "w3c" },
            collection: data.collections.range(..view.test.collection.as_str()).count(),
            section: view.section,
            description: Plain(&view.test.description).to_string(),
            statuses: letters.collect(),
        }
    });
    rows.collect()
}

/// One page that needs no other file, so that it can be attached to a bug.
pub fn diff(diff: &View<'_>) -> Result<String> {
    let context = context! {
        style => Value::from_safe_string(STYLE.into()),
        headline => diff.headline.clone(),
        scope => diff.scope.clone(),
        listings => Value::from(Serde(Vec::from_iter(diff.groups.iter().map(|it| it.listings())))),
        substantial => diff.groups.iter().filter(|it| it.kind.is_substantial()).count(),
        ..Value::from(Serde(diff))
    };
    built_in().get_template("diff.html").and_then(|it| it.render(context)).map_err(locate)
}
