//! What a shared library exports.

use std::{fs::File, path::Path};

use anyhow::{Context, Result};
use elf::{ElfStream, abi, symbol::Symbol};
use xmlassay_events::Interface;

use super::library::{Elf, soname};

/// What the linker defines in a library, or leaves out, as its version has it.
const LINKERS_OWN: &[&str] = &["_init", "_fini", "_edata", "_end", "__bss_start"];

/// `None` for a file that is not ELF, such as a jar, and for a shim that holds its parser.
pub fn interface(path: &Path) -> Result<Option<Interface>> {
    let unreadable = || format!("cannot read the symbols of {}", path.display());
    let file = File::open(path).with_context(unreadable)?;
    let Ok(mut elf) = ElfStream::open_stream(file) else { return Ok(None) };
    let interface = read(&mut elf).with_context(unreadable)?;
    Ok(Some(interface).filter(|it| !it.symbols.contains("xmlassay_shim")))
}

fn read(elf: &mut Elf) -> Result<Interface> {
    let soname = soname(elf)?;
    let mut names = Vec::new();
    if let Some((symbols, strings)) = elf.dynamic_symbol_table()? {
        for (index, symbol) in symbols.iter().enumerate().filter(|(_, it)| is_offered(it)) {
            names.push((index, strings.get(symbol.st_name as usize)?.to_owned()));
        }
    }
    names.retain(|(_, name)| !LINKERS_OWN.contains(&name.as_str()));
    let versions = elf.symbol_version_table()?;
    let with_version = |(index, name): (usize, String)| {
        let definition = versions.as_ref().map(|it| it.get_definition(index)).transpose()?;
        // The base version is the library's own name, and stands for none.
        let definition = definition.flatten().filter(|it| it.flags & abi::VER_FLG_BASE == 0);
        let version = definition.and_then(|mut it| it.names.next()).transpose()?;
        Ok(version.map(|version| format!("{name}@{version}")).unwrap_or(name))
    };
    Ok(Interface { soname, symbols: names.into_iter().map(with_version).collect::<Result<_>>()? })
}

/// Weak functions are C++'s inline ones and templates, which come and go with the optimiser and of
/// which each program has its own. An absolute symbol is the name of a version.
fn is_offered(symbol: &Symbol) -> bool {
    let is_weak_function =
        symbol.st_bind() == abi::STB_WEAK && symbol.st_symtype() == abi::STT_FUNC;
    let is_exported = !symbol.is_undefined() && symbol.st_bind() != abi::STB_LOCAL;
    is_exported && symbol.st_shndx != abi::SHN_ABS && !is_weak_function
}
