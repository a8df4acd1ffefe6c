use std::{
    fs::{self, Permissions},
    hash::Hash,
    os::unix::fs::PermissionsExt,
    path::Path,
    process::Command,
};

use anyhow::Result;
use xmlassay_files::sha256;
use xmlassay_shim_kit::Source;
use xxhash_rust::xxh3::Xxh3;

use super::{Program, on_path, output, program_at};
use crate::{Cache, Unavailable};

/// Go may fetch nothing, take nothing from a module around it, and build for no other machine.
const ENVIRONMENT: [(&str, &str); 7] = [
    ("GOTOOLCHAIN", "local"),
    ("GO111MODULE", "off"),
    ("GOENV", "off"),
    ("GOFLAGS", ""),
    ("GOOS", ""),
    ("GOARCH", ""),
    ("CGO_ENABLED", "0"),
];

/// `place` is a Go installation.
pub fn build(sources: &[Source], folder: &Path, place: Option<&str>) -> Result<Program> {
    let program = match place {
        Some(place) => program_at(place, "go")?,
        None => on_path("go").next().ok_or_else(|| Unavailable::package("Go", "golang-go"))?,
    };
    let go = || {
        let mut go = Command::new(&program);
        go.envs(ENVIRONMENT).env_remove("GOROOT").env("GOCACHE", folder.join("cache"));
        go
    };
    let about = output(go().args(["env", "GOROOT", "GOVERSION"]), folder)?;
    let root = Path::new(about.lines().next().unwrap_or_default());
    let mut key = Xxh3::new();
    (sources, &about, sha256(&root.join("src/encoding/xml/xml.go"))?).hash(&mut key);

    let worker = Cache::of_user().file(&format!("shims/go-{:032x}", key.digest128()), || {
        let names = sources.iter().map(|source| source.name);
        output(go().args(["build", "-o", "worker"]).args(names), folder)?;
        Ok(fs::read(folder.join("worker"))?)
    })?;
    if which::which(&worker.path).is_err() {
        fs::set_permissions(&worker.path, Permissions::from_mode(0o755))?;
    }
    Ok(Program { command: vec![worker.path.clone().into()], compiled: Some(worker) })
}
