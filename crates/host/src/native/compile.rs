//! Compiles a shim, or finds it in the cache.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, anyhow};
use xmlassay_abi::HEADER;
use xmlassay_shim_kit::{Form, Native};

use super::{Build, Code, header_only, memo, shared::Shared};
use crate::{
    Cache, Scratch, Unavailable,
    cache::{self, Kept},
    tool,
};

const TARGET: &str = env!("XMLASSAY_TARGET");

/// An old-style rpath outranks `LD_LIBRARY_PATH`, and holds for the library's dependencies too.
const FLAGS: &[&str] = &["-shared", "-fvisibility=hidden", "-Wl,--disable-new-dtags", "-Wl,-z,now"];

/// How a shim names its library to the dynamic linker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Binding {
    /// By its whole path, so that no search can find another.
    Path,
    /// By its soname, so that it takes the library of the machine that it runs on.
    Soname,
}

struct Language {
    cpp: bool,
    extension: &'static str,
    standard: &'static str,
    compiler: &'static str,
    /// The variables through which the user picks a compiler and adds flags.
    variables: [&'static str; 2],
    package: &'static str,
}

const C: Language = Language {
    cpp: false,
    extension: ".c",
    standard: "c11",
    compiler: "cc",
    variables: ["CC", "CFLAGS"],
    package: "gcc",
};

const CPP: Language = Language {
    cpp: true,
    extension: ".cpp",
    standard: "c++17",
    compiler: "c++",
    variables: ["CXX", "CXXFLAGS"],
    package: "g++",
};

/// The shim of `recipe`, linked to `build` or holding it.
pub fn shim(name: &str, recipe: &Native, build: &Build, binding: Binding) -> Result<Kept> {
    let language = if CPP.sources(recipe).next().is_some() { CPP } else { C };
    let compiler = fs::metadata(language.find_compiler()?)?;
    let key = cache::key((
        (HEADER, recipe.sources, FLAGS, TARGET, language.standard),
        (&recipe.form, &build.code, memo::sha256(build.file())?, binding),
        (language.variables.map(env::var_os), compiler.len(), compiler.modified()?),
    ));
    let entry = format!("shims/{name}-{key}.so");
    Cache::of_user().file(&entry, || compile(&language, recipe, build, binding))
}

impl Language {
    fn sources(&self, recipe: &Native) -> impl Iterator<Item = &'static str> {
        recipe.sources.iter().map(|it| it.name).filter(|name| name.ends_with(self.extension))
    }

    /// Asking `cc` would run the compiler, which costs more than all else on a warm start.
    fn find_compiler(&self) -> Result<PathBuf, Unavailable> {
        let chosen = env::var(self.variables[0]).unwrap_or_default();
        let program = chosen.split_whitespace().next().unwrap_or(self.compiler);
        tool::find(program, &format!("the compiler `{program}`"), self.package)
    }
}

fn compile(
    language: &Language,
    recipe: &Native,
    build: &Build,
    binding: Binding,
) -> Result<Vec<u8>> {
    let scratch = Scratch::holding(recipe.sources)?;
    let folder = scratch.path();
    fs::write(folder.join("xmlassay.h"), HEADER)?;

    let compiler = cc::Build::new()
        .cargo_metadata(false)
        .cargo_warnings(false)
        .emit_rerun_if_env_changed(false)
        .target(TARGET)
        .host(TARGET)
        .opt_level(2)
        .debug(false)
        .pic(true)
        .warnings(false)
        .out_dir(folder)
        .cpp(language.cpp)
        .std(language.standard)
        .includes(build.includes())
        .try_get_compiler()?;
    let mut command = compiler.to_command();
    command.args(FLAGS).args(language.sources(recipe).map(|name| folder.join(name)));
    match &build.code {
        Code::Shared(shared) => link(&mut command, &compiler, shared, binding, folder)?,
        Code::Header(header) => embed(&mut command, recipe, header, folder)?,
    }
    let output = folder.join("shim.so");
    run(command.arg("-o").arg(&output))
        .with_context(|| format!("its shim does not compile against {}", build.file().display()))?;
    Ok(fs::read(output)?)
}

fn link(
    command: &mut Command,
    compiler: &cc::Tool,
    Shared { library, has_own_headers, .. }: &Shared,
    binding: Binding,
    folder: &Path,
) -> Result<()> {
    if binding == Binding::Soname || !has_own_headers {
        // For a shim whose library cannot be asked for its version.
        command.arg("-DXA_HEADERS_MAY_DIFFER");
    }
    if binding == Binding::Path {
        // The linker records a library's soname, not its path. So link first to an empty library
        // whose soname is that path. Once the file is loaded, it answers to its own soname too.
        let pin = folder.join("pin.so");
        let mut empty = compiler.to_command();
        empty.args(["-shared", "-nostdlib", "-x", "assembler", "/dev/null", "-o"]).arg(&pin);
        run(tell_linker(&mut empty, "-soname", &library.path)).context("cannot link a library")?;
        command.arg("-Wl,--no-as-needed").arg(pin);
        tell_linker(command, "-rpath", library.folder());
    }
    command.arg(&library.path);
    Ok(())
}

/// Copies the header, and nothing near it, to beside the sources. No search can then find another,
/// and its checksum stands for all of the parser's code.
fn embed(command: &mut Command, recipe: &Native, header: &Path, folder: &Path) -> Result<()> {
    let text = header_only::read(header)?;
    if let Form::HeaderOnly { version_after: Some(lead) } = recipe.form
        && let Some(version) = header_only::version(&text, lead)
    {
        command.arg(format!("-DXA_HEADER_VERSION=\"{version}\""));
    }
    Ok(fs::write(folder.join(recipe.header), text)?)
}

/// -Wl would split the path at a comma.
fn tell_linker<'a>(command: &'a mut Command, option: &str, path: &Path) -> &'a mut Command {
    command.args(["-Xlinker", option, "-Xlinker"]).arg(path)
}

/// A compiler's messages are laid out in columns, so they start on a line of their own.
fn run(compiler: &mut Command) -> Result<()> {
    tool::output(compiler).map(drop).map_err(|error| anyhow!("\n{error:#}"))
}
