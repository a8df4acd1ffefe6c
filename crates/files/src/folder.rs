//! Puts generated files in a folder, and never at the cost of someone else's.

use std::{
    collections::BTreeSet,
    fs::{self, File},
    io::{self, ErrorKind, Write},
    path::{Component, Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use crate::{sha256, sha256_of, write_atomically};

/// Lists the files that we wrote into a folder, as `sha256sum` would.
const MANIFEST: &str = ".xmlassay-files";

/// A file's path below the folder, and its digest.
type Entries = BTreeSet<(String, String)>;

/// Replaces the files that we wrote into `folder` before with `files`, each a path and its bytes.
/// Only a file that still has the very bytes that we gave it is ever replaced or removed.
pub fn replace_folder(folder: &Path, files: &[(String, Vec<u8>)]) -> Result<()> {
    let digest = |(path, bytes): &(String, Vec<u8>)| (path.clone(), sha256_of(bytes));
    let new: Entries = files.par_iter().map(digest).collect();
    let known = &read_manifest(folder)? | &new;
    let foreign = files.par_iter().map(|(path, _)| ensure_not_foreign(folder, path, &known));
    foreign.find_first(Result::is_err).transpose()?;

    let parents: BTreeSet<_> =
        files.iter().filter_map(|(path, _)| Path::new(path).parent()).collect();
    for parent in parents.into_iter().map(|parent| folder.join(parent)) {
        fs::create_dir_all(&parent).with_context(|| format!("cannot make {}", parent.display()))?;
    }
    // If we are stopped half-way, the next run must know both the old files and the new.
    write_manifest(folder, &known)?;
    // Most have no draft, and one that cannot be removed fails when it is written.
    known.iter().for_each(|(path, _)| _ = fs::remove_file(draft_of(&folder.join(path))));
    files.par_iter().try_for_each(|(path, bytes)| {
        let file = folder.join(path);
        write_whole(&file, bytes).with_context(|| format!("cannot write {}", file.display()))
    })?;
    let current: BTreeSet<_> = files.iter().map(|(path, _)| path).collect();
    for (path, _) in
        known.iter().filter(|(path, _)| !current.contains(path) && is_ours(folder, path, &known))
    {
        let file = folder.join(path);
        fs::remove_file(&file).with_context(|| format!("cannot remove {}", file.display()))?;
        // This fails, as it should, for one that holds anything else.
        file.ancestors()
            .skip(1)
            .take_while(|it| *it != folder)
            .for_each(|it| _ = fs::remove_dir(it));
    }
    write_manifest(folder, &new)
}

/// Fails where [`replace_folder`] would for a file at `path`, and changes nothing.
pub fn check_replaceable_in(folder: &Path, path: &str) -> Result<()> {
    ensure_not_foreign(folder, path, &read_manifest(folder)?)
}

fn ensure_not_foreign(folder: &Path, path: &str, known: &Entries) -> Result<()> {
    let file = folder.join(path);
    ensure!(
        file.symlink_metadata().is_err() || is_ours(folder, path, known),
        "{} is in the way, and is not as xmlassay wrote it: move it, or choose another folder",
        file.display()
    );
    Ok(())
}

fn is_ours(folder: &Path, path: &str, known: &Entries) -> bool {
    let file = folder.join(path);
    file.symlink_metadata().is_ok_and(|it| it.is_file())
        && sha256(&file).is_ok_and(|digest| known.contains(&(path.into(), digest)))
}

/// A half-written page would look like someone else's. This doesn't wait for the disk, as
/// [`write_atomically`] does, since there are thousands.
fn write_whole(file: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = draft_of(file);
    let written = File::create_new(&draft)?.write_all(bytes);
    written.and_then(|()| fs::rename(&draft, file)).inspect_err(|_| _ = fs::remove_file(&draft))
}

/// It keeps the file's extension, because `a.xml` and `a.out` are written at the same time.
fn draft_of(file: &Path) -> PathBuf {
    let mut draft = file.as_os_str().to_owned();
    draft.push(".xmlassay-draft");
    draft.into()
}

fn read_manifest(folder: &Path) -> Result<Entries> {
    ensure!(
        folder.is_dir() || !folder.exists(),
        "{} is a file, and a folder is needed",
        folder.display()
    );
    let manifest = folder.join(MANIFEST);
    let text = match fs::read_to_string(&manifest) {
        Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
        read => read.with_context(|| format!("cannot read {}", manifest.display()))?,
    };
    let is_below =
        |path: &str| Path::new(path).components().all(|it| matches!(it, Component::Normal(_)));
    let entries = text.lines().filter_map(|line| line.split_once("  ")).filter(|it| is_below(it.1));
    Ok(entries.map(|(digest, path)| (path.into(), digest.into())).collect())
}

fn write_manifest(folder: &Path, entries: &Entries) -> Result<()> {
    let lines = entries.iter().map(|(path, digest)| format!("{digest}  {path}\n"));
    write_atomically(&folder.join(MANIFEST), lines.collect::<String>().as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_that_differ_only_in_their_extension_are_all_written() {
        let folder = tempfile::tempdir().unwrap();
        let file = |number| (format!("case.{number}"), vec![b'0' + number % 10; 4096]);
        let files: Vec<_> = (0..=u8::MAX).map(file).collect();
        let drafts: BTreeSet<_> = files.iter().map(|it| draft_of(Path::new(&it.0))).collect();
        assert_eq!(drafts.len(), files.len());

        replace_folder(folder.path(), &files).unwrap();
        for (path, bytes) in &files {
            assert_eq!(&fs::read(folder.path().join(path)).unwrap(), bytes);
        }
    }
}
