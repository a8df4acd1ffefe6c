use std::{
    borrow::Cow,
    collections::HashMap,
    fs::{self, File},
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

/// The size of the largest document or entity.
pub const MAX_FILE: u64 = 64 << 20;

/// A tree of files, named by paths that are relative to its root and hold no `..`.
#[derive(Debug, Serialize, Deserialize)]
pub enum Files {
    Folder(PathBuf),
    Memory(HashMap<String, ByteBuf>),
    /// The first tree, and the second for what that lacks.
    Joined(Box<[Files; 2]>),
}

impl Files {
    pub fn folder(root: &Path) -> io::Result<Self> {
        root.canonicalize().map(Self::Folder)
    }

    pub fn memory(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Self {
        Self::Memory(files.into_iter().map(|(path, bytes)| (path, bytes.into())).collect())
    }

    pub fn read(&self, path: &str) -> io::Result<Cow<'_, [u8]>> {
        match self {
            Self::Folder(root) => read_file(&root.join(path)).map(Cow::Owned),
            Self::Memory(files) => {
                files.get(path).map(|it| Cow::Borrowed(&it[..])).ok_or(ErrorKind::NotFound.into())
            }
            Self::Joined(trees) => trees[0].read(path).or_else(|_| trees[1].read(path)),
        }
    }

    /// It is 0 for a file that cannot be found.
    pub(crate) fn size(&self, path: &str) -> usize {
        match self {
            Self::Folder(root) => fs::metadata(root.join(path)).map_or(0, |it| it.len() as usize),
            Self::Memory(files) => files.get(path).map_or(0, |it| it.len()),
            Self::Joined(trees) => trees[0].size(path).max(trees[1].size(path)),
        }
    }

    /// Whether a symbolic link takes `path` out of the tree.
    pub(crate) fn leads_outside(&self, path: &str) -> bool {
        match self {
            Self::Folder(root) => {
                root.join(path).canonicalize().is_ok_and(|real| !real.starts_with(root))
            }
            Self::Memory(_) => false,
            Self::Joined(trees) => trees.iter().any(|tree| tree.leads_outside(path)),
        }
    }

    /// Its root, if it is on disk.
    pub fn root(&self) -> Option<&Path> {
        match self {
            Self::Folder(root) => Some(root),
            Self::Memory(_) => None,
            Self::Joined(trees) => trees.iter().find_map(Self::root),
        }
    }

    /// How to name a file to the user.
    pub fn locate(&self, path: &str) -> String {
        match self {
            Self::Folder(root) => root.join(path).display().to_string(),
            Self::Memory(_) | Self::Joined(_) => path.into(),
        }
    }
}

/// Reads a document, unless it is too large, or something that reading would wait on.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    if metadata.len() > MAX_FILE {
        return Err(io::Error::other(format!("it is over the limit of {} MiB", MAX_FILE >> 20)));
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?.take(MAX_FILE).read_to_end(&mut bytes)?;
    Ok(bytes)
}
