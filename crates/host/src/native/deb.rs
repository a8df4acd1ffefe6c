//! A build in a Debian package, which is unpacked into the cache and never installed.

use std::{
    fs::{self, File},
    hash::Hash,
    io::Read,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, anyhow};
use walkdir::WalkDir;
use xmlassay_shim_kit::Native;
use xxhash_rust::xxh3::Xxh3;

use super::{Build, Code, header_only, headers, memo, search, shared::Shared};
use crate::{Cache, Scratch, tool};

const MAGIC: &[u8] = b"!<arch>\ndebian-binary";

pub fn is_deb(file: &Path) -> Result<bool> {
    let mut start = Vec::new();
    File::open(file)
        .and_then(|file| file.take(MAGIC.len() as u64).read_to_end(&mut start))
        .with_context(|| format!("cannot read {}", file.display()))?;
    Ok(start == MAGIC)
}

pub fn build(recipe: &Native, file: &Path) -> Result<Build> {
    let (named, mut scratch) = (Deb::open(file)?, Vec::new());
    let (code, label) = if recipe.is_header_only() {
        let header = header_only::at(recipe, &named.unpack(&mut scratch)?)
            .with_context(|| format!("the package {} has no {}", named.package, recipe.header))?;
        (Code::Header(header), named.label())
    } else {
        let (shared, label) = shared(recipe, &named, &mut scratch)?;
        (Code::Shared(shared), label)
    };
    Ok(Build { code, deb: Some(label), _scratch: scratch })
}

/// Debian puts a library in one package and its headers in another. Either may be named. Also
/// returns the label of the one that holds the library.
fn shared(recipe: &Native, named: &Deb, scratch: &mut Vec<Scratch>) -> Result<(Shared, String)> {
    let partners = named.partners();
    let unpacked = (std::iter::once(named).chain(&partners))
        .map(|deb| Ok((deb, deb.unpack(scratch)?)))
        .collect::<Result<Vec<_>>>()?;

    let mut searches = unpacked.iter().map(|(deb, root)| (deb, search::library_in(recipe, root)));
    let (deb, library) = match searches.clone().find(|(_, library)| library.is_ok()) {
        Some(found) => found,
        None => searches.next().expect("the named package comes first"),
    };
    let library = library.map_err(|cause| {
        let lack = format!("the package {} has no lib{}.so", named.package, recipe.library);
        match named.is_dev() {
            true => anyhow!("{lack}: put the library's package of the same version beside it"),
            false => cause.context(lack),
        }
    })?;
    let own = unpacked.iter().find_map(|(_, root)| headers::of_prefix(recipe, &library, root));
    Ok((Shared::new(recipe, library, own)?, deb.label()))
}

struct Deb {
    file: PathBuf,
    package: String,
    version: String,
    architecture: String,
    depends: String,
}

impl Deb {
    fn open(file: &Path) -> Result<Self> {
        let format = "--showformat=${Package}\n${Version}\n${Architecture}\n${Depends}";
        let fields = tool::output(dpkg_deb()?.args(["--show", format]).arg(file))?;
        let mut fields = fields.splitn(4, '\n').map(String::from);
        let [package, version, architecture, depends] =
            std::array::from_fn(|_| fields.next().unwrap_or_default());
        Ok(Self { file: file.into(), package, version, architecture, depends })
    }

    fn label(&self) -> String {
        format!("{} {}", self.package, self.version)
    }

    fn is_dev(&self) -> bool {
        self.package.ends_with("-dev")
    }

    fn is_dev_of(&self, runtime: &Self) -> bool {
        self.is_dev()
            && (&self.version, &self.architecture) == (&runtime.version, &runtime.architecture)
            && self.depends.split([',', '|', ' ', ':', '(']).any(|name| name == runtime.package)
    }

    /// The other half, or halves, from the same folder.
    fn partners(&self) -> Vec<Self> {
        // Each look costs a process, so go by NAME_VERSION_ARCH.deb where both names have that form.
        let release = |file: &Path| {
            let name = file.file_name()?.to_str()?;
            (name.matches('_').count() == 2).then(|| Some(name.split_once('_')?.1.to_owned()))?
        };
        let ours = release(&self.file);
        let mut files: Vec<_> = search::entries(self.file.with_file_name(""))
            .filter(|file| file.extension() == Some("deb".as_ref()) && *file != self.file)
            .filter(|file| ours.is_none() || release(file).is_none() || release(file) == ours)
            .collect();
        files.sort();
        let debs = files.iter().filter_map(|file| Self::open(file).ok());
        debs.filter(|other| other.is_dev_of(self) || self.is_dev_of(other)).collect()
    }

    /// The folder that holds its files: in the cache or, if that is read-only, in `scratch`.
    fn unpack(&self, scratch: &mut Vec<Scratch>) -> Result<PathBuf> {
        let (cache, entry) = (Cache::of_user(), format!("debs/{}", memo::sha256(&self.file)?));
        let Ok((root, _lock)) = claim(&cache, &entry) else {
            let folder = Scratch::new()?;
            let root = folder.path().canonicalize()?;
            scratch.push(folder);
            return self.extract(&root).map(|()| root);
        };
        let seal = format!("{entry}.seal");
        if cache.read(&seal).is_none_or(|sealed| checksum(&root).ok() != Some(sealed)) {
            fs::remove_dir_all(&root)?;
            self.extract(&root)?;
            cache.write(&seal, &checksum(&root)?)?;
        }
        Ok(root)
    }

    fn extract(&self, root: &Path) -> Result<()> {
        tool::output(dpkg_deb()?.arg("--extract").arg(&self.file).arg(root)).map(drop)
    }
}

/// A folder in the cache, and a lock that keeps other threads and processes from filling it too.
fn claim(cache: &Cache, entry: &str) -> Result<(PathBuf, File)> {
    let root = cache.path(entry)?;
    fs::create_dir_all(root.with_file_name(""))?;
    let lock = File::create(root.with_extension("lock"))?;
    lock.lock()?;
    fs::create_dir_all(&root)?;
    Ok((root.canonicalize()?, lock))
}

fn checksum(root: &Path) -> Result<Vec<u8>> {
    let mut hasher = Xxh3::new();
    for entry in WalkDir::new(root).sort_by_file_name() {
        let entry = entry?;
        entry.path().hash(&mut hasher);
        if entry.file_type().is_file() {
            hasher.update(&fs::read(entry.path())?);
        }
    }
    Ok(hasher.digest128().to_le_bytes().into())
}

fn dpkg_deb() -> Result<Command> {
    Ok(Command::new(tool::find("dpkg-deb", "dpkg-deb", "dpkg")?))
}
