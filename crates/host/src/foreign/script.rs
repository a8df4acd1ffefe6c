//! Runs a recipe's shell scripts, and reads what they reply through `prelude.sh`.

use std::{
    env,
    ffi::{OsStr, OsString},
    fs,
    os::unix::ffi::OsStrExt,
    path::Path,
    process::Command,
};

use anyhow::{Context, Result};
use xmlassay_shim_kit::Foreign;

use crate::{Spec, Unavailable, cache::user_folder, place::expand_home, tool};

const PRELUDE: &str = include_str!("prelude.sh");

/// Runs the scripts for one processor, in the folder that holds its worker's sources.
pub struct Shell<'a> {
    pub folder: &'a Path,
    pub recipe: &'a Foreign,
    pub spec: &'a Spec,
}

impl Shell<'_> {
    pub fn run(&self, script: &str, arguments: &[impl AsRef<OsStr>]) -> Result<Replies> {
        // A file, because a script's standard output is often some function's result.
        let file = self.folder.join(".replies");
        fs::write(&file, "")?;
        let ran = tool::output(
            Command::new("/bin/sh")
                .args(["-euc", &format!("{PRELUDE}\n{script}"), &self.spec.name])
                .args(arguments)
                .current_dir(self.folder)
                .env("NAME", &self.spec.name)
                .env("WHERE", self.spec.place.as_deref().unwrap_or_default())
                .env("PACKAGE", self.recipe.package.unwrap_or_default())
                .env("RUNTIME_PACKAGE", self.recipe.worker.runtime_package.unwrap_or_default())
                .env("DATA", user_folder("XDG_DATA_HOME", ".local/share").unwrap_or_default())
                .env("USERS_FOLDER", env::current_dir().unwrap_or_default())
                .env("USERS_HOME", env::home_dir().unwrap_or_default())
                .env("REPLIES", &file),
        );
        let replies = Replies(fs::read(&file)?);
        if ran.is_err() {
            replies.obstacle()?;
        }
        ran.map(|_| replies)
    }
}

/// Keys and values in turn, each ended by a NUL.
pub struct Replies(pub Vec<u8>);

impl Replies {
    /// The values of one key, in order.
    pub fn all(&self, key: &str) -> Vec<OsString> {
        let fields: Vec<_> = self.0.split(|&byte| byte == 0).map(OsStr::from_bytes).collect();
        fields.chunks_exact(2).filter(|pair| pair[0] == key).map(|pair| pair[1].into()).collect()
    }

    pub fn last(&self, key: &str) -> Option<String> {
        Some(self.all(key).pop()?.display().to_string())
    }

    /// Fails with the reason that a script gave for stopping, if it gave one.
    fn obstacle(&self) -> Result<()> {
        if let Some((missing, remedy)) = self.last("missing").zip(self.last("remedy")) {
            return Err(Unavailable { missing, remedy }.into());
        }
        // The shell can tell that a path leads nowhere, but not why.
        if let Some(place) = self.last("unreadable") {
            fs::metadata(expand_home(&place)?).with_context(|| format!("cannot read {place}"))?;
        }
        Ok(())
    }
}
