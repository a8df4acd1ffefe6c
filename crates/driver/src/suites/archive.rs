//! The two archives in which release 20130923 of the W3C's suite is published.

use std::{
    fs::{self, File},
    io::{Cursor, Read},
    path::Path,
};

use anyhow::{Context, Result, bail, ensure};
use xmlassay_conformance::suite::read_file;
use xmlassay_files::sha256_of;

const W3C_ZIP: &str = "f9510b3532926e1b4c2e54855b021e4b8a66ec98a5337dcf4ff07e8a41968deb";
const NPM_TARBALL: &str = "27ee6fa17e4371147756d8f4d3c1463b0bfcd4ace6cd3680ee4ced2c02889795";

const ZIP_MAGIC: &[u8] = b"PK";
const GZIP_MAGIC: &[u8] = b"\x1f\x8b";

/// An archive whose hash is one of those pinned, so that nothing in it need be distrusted.
#[derive(Clone, Debug)]
pub struct Archive(Vec<u8>);

impl Archive {
    pub(super) fn verify(bytes: Vec<u8>) -> Result<Self> {
        match sha256_of(&bytes).as_str() {
            W3C_ZIP | NPM_TARBALL => Ok(Self(bytes)),
            other => bail!(
                "its SHA-256 is {other}, and that of xmlts20130923.zip is {W3C_ZIP}\n\
                 It is damaged or another archive. To run another suite, unpack it and name its folder."
            ),
        }
    }

    /// The archive in a file, or `None` if the file is no archive at all.
    pub(super) fn read(path: &Path) -> Result<Option<Self>> {
        let mut magic = Vec::new();
        if path.is_file() {
            File::open(path)?.take(2).read_to_end(&mut magic)?;
        }
        let is_archive = [ZIP_MAGIC, GZIP_MAGIC].contains(&&magic[..]);
        is_archive.then(|| Self::verify(read_file(path)?)).transpose()
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// Writes the suite's files into a new or empty folder.
    pub fn unpack(&self, folder: &Path) -> crate::Result<()> {
        let unpack = || {
            fs::create_dir_all(folder)?;
            ensure!(fs::read_dir(folder)?.next().is_none(), "it is not empty");
            for (path, bytes) in self.files()? {
                let path = folder.join(path);
                fs::create_dir_all(path.parent().expect("a file is in a folder"))?;
                fs::write(path, bytes)?;
            }
            Ok(())
        };
        let context = || format!("cannot unpack into {}", folder.display());
        unpack().with_context(context).map_err(crate::Error::Write)
    }

    /// The suite's files, by their paths below its folder.
    pub(super) fn files(&self) -> Result<Vec<(String, Vec<u8>)>> {
        let mut files = Vec::new();
        let mut add = |path: Option<&str>, content: &mut dyn Read| -> Result<()> {
            if let Some(path) = path.filter(|path| !path.is_empty() && !path.ends_with('/')) {
                let mut bytes = Vec::new();
                content.read_to_end(&mut bytes)?;
                files.push((path.to_owned(), bytes));
            }
            Ok(())
        };
        if self.0.starts_with(ZIP_MAGIC) {
            let mut zip = zip::ZipArchive::new(Cursor::new(&self.0))?;
            for index in 0..zip.len() {
                let mut entry = zip.by_index(index)?;
                add(entry.name().to_owned().strip_prefix("xmlconf/"), &mut entry)?;
            }
        } else {
            for entry in tar::Archive::new(flate2::read::GzDecoder::new(&self.0[..])).entries()? {
                let mut entry = entry?;
                let path = entry.path()?.display().to_string();
                add(path.strip_prefix("package/build/dist/xmlconf/"), &mut entry)?;
            }
        }
        Ok(files)
    }
}
