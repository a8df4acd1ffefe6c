//! What a library file says about itself.

use std::{
    env,
    fs::File,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use elf::{ElfStream, abi, endian::AnyEndian};
use xmlassay_events::Library;
use xmlassay_shim_kit::Native;

use super::{memo, package};

pub(super) type Elf = ElfStream<AnyEndian, File>;

/// A shared library that this machine can load.
#[derive(Clone, Debug, Hash)]
pub struct SharedLibrary {
    /// The file itself, with no symbolic link in its path.
    pub path: PathBuf,
    pub soname: Option<String>,
}

impl SharedLibrary {
    pub fn open(path: &Path) -> Result<Self> {
        let shown = path.display();
        ensure!(
            path.extension() != Some("a".as_ref()),
            "{shown} is a static library, and only a shared one can be tested"
        );
        let mut elf = open_elf(path)?;
        ensure!(elf.ehdr.e_type == abi::ET_DYN, "{shown} is not a shared library");
        let kind = |elf: &Elf| (elf.ehdr.e_machine, elf.ehdr.class, elf.ehdr.endianness);
        ensure!(
            kind(&elf) == kind(&open_elf(&env::current_exe()?)?),
            "{shown} is built for another architecture than {}",
            env::consts::ARCH
        );
        let soname = soname(&mut elf).with_context(|| format!("{shown} is damaged"))?;
        Ok(Self { path: path.canonicalize()?, soname })
    }

    /// Refuses a file whose soname says that it is some other library.
    pub fn ensure_is(self, recipe: &Native) -> Result<Self> {
        let fits = |name| after_stem(recipe, name).is_some_and(|it| it.starts_with(['.', '-']));
        ensure!(
            self.soname.as_deref().is_none_or(fits),
            "{} is {}, not lib{}",
            self.path.display(),
            self.name(),
            recipe.library
        );
        Ok(self)
    }

    pub fn name(&self) -> &str {
        self.soname.as_deref().unwrap_or("a library with no soname")
    }

    /// Its name to the linker, such as `libmxml4`, which is `libNAME` unless the soname has more.
    pub fn link_name(&self, recipe: &Native) -> String {
        let own =
            self.soname.as_deref().and_then(|name| name.strip_suffix(after_stem(recipe, name)?));
        own.map_or_else(|| format!("lib{}", recipe.library), String::from)
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().expect("a file is in a folder")
    }
}

/// What follows `libNAME` in a file's name or a soname. A major version may be part of the name, as
/// in libmxml4.
pub fn after_stem<'a>(recipe: &Native, name: &'a str) -> Option<&'a str> {
    let rest = name.strip_prefix("lib")?.strip_prefix(recipe.library)?;
    Some(rest.trim_start_matches(|c: char| c.is_ascii_digit()))
}

/// Whether `name` is `libNAME`, of any major version.
pub fn is_link_name(recipe: &Native, name: &str) -> bool {
    after_stem(recipe, name) == Some("")
}

fn open_elf(path: &Path) -> Result<Elf> {
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    let elf = Elf::open_stream(file).ok();
    elf.with_context(|| format!("{} is not a shared library, or not a whole one", path.display()))
}

pub(super) fn soname(elf: &mut Elf) -> Result<Option<String>> {
    let entry = elf.dynamic()?.and_then(|all| all.iter().find(|it| it.d_tag == abi::DT_SONAME));
    let (Some(entry), Some((_, strings))) = (entry, elf.dynamic_symbol_table()?) else {
        return Ok(None);
    };
    Ok(Some(strings.get(entry.d_val().try_into()?)?.into()))
}

/// The functions that a library defines and that another one could replace. Weak ones, such as
/// C++ templates, are meant to be shared.
pub fn exported_functions(path: &Path) -> Result<Vec<String>> {
    let mut elf = open_elf(path)?;
    let Some((symbols, strings)) = elf.dynamic_symbol_table()? else { return Ok(Vec::new()) };
    (symbols.iter())
        .filter(|it| !it.is_undefined())
        .filter(|it| it.st_symtype() == abi::STT_FUNC && it.st_bind() == abi::STB_GLOBAL)
        .map(|it| Ok(strings.get(it.st_name as usize)?.into()))
        .collect()
}

/// Adds the SHA-256 and the package of the file that a worker says it has loaded.
pub fn describe(library: &mut Library) -> Result<()> {
    let Some(path) = library.path.as_deref().map(Path::new) else { return Ok(()) };
    library.sha256 = Some(memo::sha256(path)?);
    if library.package.is_none() {
        library.package = memo::about_file("package", path, || Ok(package::owner(path)))?;
    }
    Ok(())
}
