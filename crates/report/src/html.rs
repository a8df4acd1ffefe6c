//! Static pages, which work from a file and ask nothing of the network.

use anyhow::Result;
use minijinja::{Value, context, value::Serde};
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
const MATRIX: &str = include_str!("../assets/matrix.js");

/// Each file of a folder: its path below the folder, and its content.
pub type Files = Vec<(String, Vec<u8>)>;

/// A report or, where there is no processor, the documentation of a suite.
pub fn site(data: &Data<'_>) -> Result<Files> {
    let is_report = !data.processors.is_empty();
    let list = if is_report { "tests.html" } else { "index.html" };
    let mut pages = Vec::new();
    let mut files = vec![("assets/style.css".into(), STYLE.into())];
    if is_report {
        pages.push(("index.html", "comparison.html", 0));
        files.push(("assets/matrix.js".into(), MATRIX.into()));
    }
    if !data.tests.is_empty() {
        pages.push((list, "tests.html", 0));
    }
    pages.extend(data.processors.iter().map(|it| (it.page.as_str(), "processor.html", it.index)));
    pages.extend(data.tests.iter().map(|it| (it.page.as_str(), "test.html", it.index)));

    let (matrix, data) =
        rayon::join(|| Value::from(Serde(matrix(data))), || Value::from(Serde(data)));
    let engine = built_in();
    let pages = pages.into_par_iter().map(|(path, template, index)| {
        let root = if path.contains('/') { "../" } else { "" };
        let context =
            context! { path, root, list, index, matrix => matrix.clone(), ..data.clone() };
        Ok((path.into(), engine.get_template(template)?.render(context)?.into()))
    });
    files.extend(pages.collect::<Result<Vec<_>, _>>().map_err(locate)?);
    Ok(files)
}

/// A test, as `matrix.js` takes it.
#[derive(Serialize)]
struct Row<'a> {
    id: String,
    page: &'a str,
    #[serde(rename = "type")]
    kind: TestType,
    collection: String,
    section: &'a str,
    description: String,
    disagreement: bool,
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
        let results = data.processors.iter().filter_map(|it| it.results.get(view.index));
        Row {
            id: Plain(&view.test.id).to_string(),
            page: &view.page,
            kind: view.test.kind,
            collection: data.collections.range(..view.test.collection.as_str()).count().to_string(),
            section: view.section,
            description: Plain(&view.test.description).to_string(),
            disagreement: view.disagreement,
            statuses: results.map(|result| letter(result.status)).collect(),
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
