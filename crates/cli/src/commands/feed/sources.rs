//! From the arguments to the feeds that they name, each with the address that it is served from.

use std::{
    ffi::{OsStr, OsString},
    path::Path,
};

use anyhow::{Context, Error, Result, anyhow, ensure};
use xmlassay_feed::Options;
use xmlassay_text::counted;
use xmlassay_web::Address;

use super::folder::{self, Survey};

#[derive(Default)]
pub struct Sources {
    pub feeds: Vec<Source>,
    /// Each folder that gave no feed or could not be read, by its name.
    pub failures: Vec<(String, Error)>,
    /// A line for each folder that has feeds, and one for the named files that were skipped.
    pub tallies: Vec<String>,
}

pub struct Source {
    /// A file, a URL or `-`.
    pub given: OsString,
    pub options: Options,
}

/// Which of the files that are named get checked.
#[derive(Clone, Copy, PartialEq)]
pub enum Files {
    All,
    OnlyFeeds,
}

impl Sources {
    pub fn new(
        arguments: &[OsString],
        files: Files,
        base: Option<&str>,
        mut options: Options,
    ) -> Result<Self> {
        let base = base.map(served_from).transpose()?;
        if let Some(base) = &base {
            options.base = Some(base.as_base().into());
            options.secrets.extend(base.secrets());
            options.has_password = !base.secrets().is_empty();
        }
        let mut sources = Self::default();
        let is_skipped = |path: &Path| {
            files == Files::OnlyFeeds && path.is_file() && !folder::is_to_be_checked(path)
        };
        let mut skipped = 0;
        for given in arguments {
            match (given != "-").then(|| Path::new(given)) {
                Some(path) if path.is_dir() => sources.add_folder(path, base.as_ref(), &options)?,
                Some(path) if is_skipped(path) => skipped += 1,
                _ => sources.feeds.push(Source { given: given.clone(), options: options.clone() }),
            }
        }
        if skipped > 0 {
            sources.tallies.push(format!("Skipped {} with no feed", counted(skipped, "file")));
        }
        Ok(sources)
    }

    fn add_folder(&mut self, root: &Path, base: Option<&Address>, options: &Options) -> Result<()> {
        let Survey { feeds, skipped, failures } = folder::survey(root);
        let name = root.display();
        if !feeds.is_empty() {
            let (feeds, skipped) = (counted(feeds.len(), "feed"), counted(skipped, "other file"));
            self.tallies.push(format!("{name}: checked {feeds}, and skipped {skipped}"));
        } else if failures.is_empty() {
            let error =
                anyhow!("there is no feed in {name}, which has {}", counted(skipped, "file"));
            self.failures.push((name.to_string(), error));
        }
        self.failures.extend(failures.into_iter().map(|(at, it)| (at.display().to_string(), it)));
        for path in feeds {
            let options = match base {
                Some(base) => served_below(base, root, &path, options)?,
                None => options.clone(),
            };
            self.feeds.push(Source { given: path.into(), options });
        }
        Ok(())
    }
}

/// clap would quote a faulty address, password and all.
fn served_from(base: &str) -> Result<Address> {
    let address = Address::new(base);
    ensure!(
        Options::is_base(base),
        "--base must be a full URL, such as https://example.org/feed.xml, not `{}`",
        address.name()
    );
    Ok(address)
}

/// The options for a file in the folder `root`, which is served from `base`.
fn served_below(base: &Address, root: &Path, file: &Path, options: &Options) -> Result<Options> {
    let address = base.below(file.strip_prefix(root)?);
    let address = address.context("with a folder, --base must begin with http:// or https://")?;
    // A server sends `feed/index.xml` for `feed/`, unless there is a page to send.
    let is_index = file.file_stem() == Some(OsStr::new("index"))
        && (file.ends_with("index.html") || !file.with_file_name("index.html").exists());
    let folder = address.rsplit_once('/').filter(|_| is_index).map(|(it, _)| it);
    let aliases = folder.into_iter().flat_map(|it| [it.into(), format!("{it}/")]).collect();
    Ok(Options { base: Some(address), aliases, ..options.clone() })
}
