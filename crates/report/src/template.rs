//! The template engine, set up so that what a template prints stays text.

use std::{
    borrow::Cow,
    error::Error as _,
    fs, io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow};
use include_dir::{Dir, include_dir};
use minijinja::{
    AutoEscape, Environment, Error, ErrorKind, Output, State, UndefinedBehavior, Value,
    default_auto_escape_callback, escape_formatter, syntax::SyntaxConfig, value::Serde,
};
use xmlassay_text::{Plain, counted, number, odd_space, percent, shorten, utf8};

use crate::{Data, markdown::code};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

const MARKDOWN: AutoEscape = AutoEscape::Custom(Cow::Borrowed("markdown"));

/// Our own templates.
pub(crate) fn built_in() -> Environment<'static> {
    let mut engine = engine();
    engine.set_loader(|name| {
        Ok(BUILT_IN.get_file(name).and_then(|file| file.contents_utf8()).map(String::from))
    });
    engine.set_auto_escape_callback(escaping);
    engine
}

/// What came of a user's template.
pub struct Rendered {
    pub text: String,
    /// The files that it included.
    pub included: Vec<PathBuf>,
}

/// Renders the user's template, which may include the files in its folder.
///
/// Values are escaped for the first of `kinds` that has a known extension, or else as the
/// template's own name says.
pub fn custom(path: &Path, kinds: &[&str], data: &Data<'_>) -> Result<Rendered> {
    let unreadable = || format!("cannot read the template {}", path.display());
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let source = read(path).with_context(unreadable)?;

    let mut engine = engine();
    let folder = std::path::absolute(path)?.with_file_name("").canonicalize()?;
    let root = folder.clone();
    engine.set_loader(move |name| match read_below(&root, name) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        read => read.map(Some).map_err(|error| {
            Error::new(ErrorKind::InvalidOperation, format!("cannot read {name}: {error}"))
        }),
    });
    let mut kinds = kinds.iter().copied().chain([&*name]).map(escaping);
    let chosen = kinds.find(|it| *it != AutoEscape::None).unwrap_or(AutoEscape::None);
    engine.set_auto_escape_callback(move |_| chosen.clone());
    let text = engine.render_named_str(&name, &source, Serde(data)).map_err(locate)?;
    Ok(Rendered { text, included: engine.templates().map(|(name, _)| folder.join(name)).collect() })
}

/// A template may be anyone's, and what it includes is about to be published.
fn read_below(folder: &Path, name: &str) -> io::Result<String> {
    let file = folder.join(name).canonicalize()?;
    if !file.starts_with(folder) {
        return Err(io::Error::other("it is outside the template's folder"));
    }
    read(&file)
}

fn read(path: &Path) -> io::Result<String> {
    utf8(&fs::read(path)?).map(String::from).map_err(io::Error::other)
}

/// Names the line of the innermost template, which is where the fault is.
pub(crate) fn locate(outer: Error) -> anyhow::Error {
    let mut error = &outer;
    while let Some(inner) = error.source().and_then(|it| it.downcast_ref()) {
        error = inner;
    }
    let (name, line) = (error.name().unwrap_or("a template"), error.line().unwrap_or(1));
    let detail = error.detail().map(|detail| format!(": {detail}")).unwrap_or_default();
    let source = error.template_source().and_then(|it| it.lines().nth(line.saturating_sub(1)));
    let quoted = source.map(|text| format!("\n  {}", shorten(text.trim(), 160)));
    let hint = source.filter(|_| error.kind() == ErrorKind::SyntaxError).and_then(odd_space);
    let below = String::from_iter(quoted.into_iter().chain(hint.map(|it| format!("\n{it}"))));
    anyhow!("{name}, line {line}: {}{detail}{below}", error.kind())
}

fn engine() -> Environment<'static> {
    let mut engine = Environment::new();
    let mut syntax = SyntaxConfig::builder();
    syntax.trim_blocks(true).lstrip_blocks(true).keep_trailing_newline(true);
    engine.set_syntax(syntax.build().expect("the delimiters are the default ones"));
    engine.set_debug(true);
    engine.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    engine.set_formatter(print);
    engine.add_global("version", env!("CARGO_PKG_VERSION"));
    engine.add_filter("number", number);
    engine.add_filter("counted", counted);
    engine.add_filter("percent", percent);
    engine.add_filter("shorten", |text: &str, width: usize| shorten(text, width.max(1)));
    engine.add_filter("code", |state: &State, text: &str| span(state, code(text)));
    engine.add_filter("cell", |state: &State, text: &str| {
        span(state, code(text).replace('|', "\\|"))
    });
    engine
}

/// A code span needs no more escaping, but only Markdown knows that.
fn span(state: &State, span: String) -> Value {
    if *state.auto_escape() == MARKDOWN { Value::from_safe_string(span) } else { span.into() }
}

fn escaping(name: &str) -> AutoEscape {
    let name = name.to_lowercase();
    let known = name.rsplit('.').find_map(|extension| match extension {
        "md" | "markdown" => Some(MARKDOWN),
        "html" | "htm" | "xhtml" | "svg" | "xml" => Some(AutoEscape::Html),
        _ => None,
    });
    known.unwrap_or_else(|| default_auto_escape_callback(&name))
}

/// Prints `none` as nothing, and makes control characters visible before it escapes.
fn print(out: &mut Output, state: &mut State, value: &Value) -> Result<(), Error> {
    let escaping = state.auto_escape();
    if value.is_safe() || *escaping == AutoEscape::Json {
        return escape_formatter(out, state, value);
    }
    if value.is_none() || value.is_undefined() {
        return Ok(());
    }
    let text = value.to_string();
    let text: Vec<_> = text.split('\t').map(|part| Plain(part).to_string()).collect();
    let text = text.join("\t");
    match escaping {
        AutoEscape::Html => out.write_str(&quick_xml::escape::escape(text))?,
        AutoEscape::None => out.write_str(&text)?,
        _ => text.chars().try_for_each(|c| {
            write!(out, "{}{c}", if "\\`*_~[]<>&|#$".contains(c) { "\\" } else { "" })
        })?,
    }
    Ok(())
}
