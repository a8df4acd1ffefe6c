//! Turns each folder's `recipe.toml` into constants, so that a faulty recipe fails the build and a
//! sound one costs nothing at run time.

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

/// `README.md` describes the keys.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Recipe {
    language: String,
    #[expect(dead_code, reason = "scripts/setup reads it")]
    quick: Option<bool>,
    #[serde(default)]
    native: BTreeMap<String, Native>,
    #[serde(default)]
    foreign: BTreeMap<String, Foreign>,
    #[serde(default)]
    worker: Worker,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Native {
    library: String,
    header: String,
    module: Option<String>,
    #[serde(default)]
    newer_modules: Vec<String>,
    #[serde(default)]
    header_only: bool,
    version_after: Option<String>,
    package: String,
    #[serde(default)]
    conforming: bool,
    leaves_out: Option<String>,
    #[expect(dead_code, reason = "scripts/setup reads it")]
    latest: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Foreign {
    arguments: Vec<String>,
    package: Option<String>,
    engine: Option<String>,
    conforming: bool,
    leaves_out: Option<String>,
    /// `scripts/setup` reads it.
    latest: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
struct Worker {
    runtime_command: Option<String>,
    runtime_package: Option<String>,
    builds: Option<String>,
    code_extensions: Vec<String>,
    users_parser: Option<UsersParser>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct UsersParser {
    name: String,
    needs: String,
}

fn main() -> Result<()> {
    // A new folder comes with a new line there.
    println!("cargo::rerun-if-changed=lib.rs");
    let mut code = String::from("use xmlassay_shim_kit::*;\n");
    for folder in entries(Path::new("."))? {
        let file = folder.join("recipe.toml");
        if file.is_file() {
            println!("cargo::rerun-if-changed={}", folder.display());
            code += &constants(&folder, &fs::read_to_string(&file)?)
                .with_context(|| format!("{} is faulty", file.display()))?;
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("recipes.rs"), code)?)
}

/// The `Debug` form of a string, or of an option or a list of them, is its literal.
pub fn constants(folder: &Path, recipe: &str) -> Result<String> {
    let recipe: Recipe = toml::from_str(recipe)?;
    check_names(&recipe)?;
    let shim = |name: &str,
                engine: &str,
                conforming: bool,
                leaves_out: &Option<String>,
                kind: &str,
                fields: String| {
        let (constant, language) = (name.to_uppercase().replace('-', "_"), &recipe.language);
        format!(
            "pub const {constant}: Shim = Shim {{
                name: {name:?}, language: {language:?}, engine: {engine:?}, is_conforming: {conforming},
                leaves_out: {leaves_out:?}, recipe: Recipe::{kind}({kind} {{ {fields} }}),
            }};\n"
        )
    };
    let (sources, mut code) = (sources(folder)?, String::new());
    for (name, native) in &recipe.native {
        let Native { library, header, package, conforming, leaves_out, .. } = native;
        let fields = format!(
            "sources: {sources}, library: {library:?}, header: {header:?},
            package: {package:?}, form: {}",
            form(native)?
        );
        code += &shim(name, name, *conforming, leaves_out, "Native", fields);
    }
    for (name, Foreign { arguments, package, engine, conforming, leaves_out, .. }) in
        &recipe.foreign
    {
        let worker = worker(folder, &sources, &recipe.worker)?;
        let fields = format!("worker: &{worker}, arguments: &{arguments:?}, package: {package:?}");
        code += &shim(
            name,
            engine.as_ref().unwrap_or(name),
            *conforming,
            leaves_out,
            "Foreign",
            fields,
        );
    }
    Ok(code)
}

/// A name becomes a constant, and the command line reads it in lower case, up to a `:` or an `@`.
fn check_names(Recipe { native, foreign, .. }: &Recipe) -> Result<()> {
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    for name in native.keys().chain(foreign.keys()) {
        ensure!(
            name.starts_with(|c: char| c.is_ascii_lowercase()) && name.chars().all(is_allowed),
            "the name {name:?} must be a lower-case letter, and then such letters, digits or hyphens"
        );
        ensure!(
            !(native.contains_key(name) && foreign.contains_key(name)),
            "{name} is there twice"
        );
    }
    Ok(())
}

fn form(
    Native { module, newer_modules, header_only, version_after, .. }: &Native,
) -> Result<String> {
    if *header_only {
        ensure!(module.is_none() && newer_modules.is_empty(), "a header alone has no module");
        return Ok(format!("Form::HeaderOnly {{ version_after: {version_after:?} }}"));
    }
    ensure!(version_after.is_none(), "version-after goes with header-only");
    let module = module.as_ref().context("a shared library needs a module")?;
    let modules = Vec::from_iter(newer_modules.iter().chain([module]));
    Ok(format!("Form::Shared {{ modules: &{modules:?} }}"))
}

fn worker(folder: &Path, sources: &str, worker: &Worker) -> Result<String> {
    let Worker { runtime_command, runtime_package, builds, code_extensions, users_parser } = worker;
    ensure!(
        runtime_command.is_some() == runtime_package.is_some(),
        "runtime-command and runtime-package go together"
    );
    let find = embed(&folder.join("find.sh"));
    let build = builds.as_ref().map_or("None".into(), |product| {
        let script = embed(&folder.join("build.sh"));
        format!("Some(BuildStep {{ script: {script}, product: {product:?} }})")
    });
    let users_parser =
        users_parser.as_ref().map_or("None".into(), |UsersParser { name, needs }| {
            format!("Some(UsersParser {{ name: {name:?}, needs: {needs:?} }})")
        });
    Ok(format!(
        "Worker {{
            sources: {sources}, find: {find}, build: {build}, runtime_package: {runtime_package:?},
            code_extensions: &{code_extensions:?}, users_parser: {users_parser},
        }}"
    ))
}

/// The files in `src`, but for hidden ones, which are an editor's.
fn sources(folder: &Path) -> Result<String> {
    let mut list = String::new();
    for file in entries(&folder.join("src"))? {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        if file.is_file() && !name.starts_with('.') {
            list += &format!("Source {{ name: {name:?}, text: {} }}, ", embed(&file));
        }
    }
    Ok(format!("&[{list}]"))
}

fn embed(file: &Path) -> String {
    format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {file:?}))"#)
}

/// Sorted, so that a build can be reproduced.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let all = fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut paths = all.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
