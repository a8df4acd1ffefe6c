use std::path::PathBuf;

use anyhow::{Context, Result};
use xmlassay_shim_kit::Source;

use super::{Program, existing, listed_in, on_path};
use crate::Unavailable;

/// `place` is the package's folder, or a project that has it installed.
pub fn find(sources: &[Source], package: &str, place: Option<&str>) -> Result<Program> {
    let node = on_path("node").next().ok_or_else(|| Unavailable::package("Node.js", "npm"))?;
    let is_package = |folder: &PathBuf| folder.join("package.json").is_file();
    let folder = match place {
        Some(place) => {
            let folder = existing(place)?;
            ([folder.join("node_modules").join(package), folder].into_iter().find(is_package))
                .with_context(|| format!("{place} has no package.json or node_modules/{package}"))?
        }
        None => {
            let own = own_prefix();
            let mut folders = listed_in("NODE_PATH");
            folders.extend(own.iter().map(|prefix| prefix.join("node_modules")));
            folders.extend(node.ancestors().nth(2).map(|prefix| prefix.join("lib/node_modules")));
            folders.extend(["/usr/local/lib/node_modules", "/usr/share/nodejs"].map(Into::into));
            folders.iter().map(|it| it.join(package)).find(is_package).ok_or_else(|| {
                let place = own.map_or("--global".into(), |it| format!("--prefix {it:?}"));
                Unavailable {
                    missing: format!("the npm package {package}"),
                    remedy: format!("npm install {place} {package}"),
                }
            })?
        }
    };
    Ok(Program {
        command: vec![node.into(), sources[0].name.into(), folder.into()],
        compiled: None,
    })
}

/// Where `scripts/setup` installs the packages.
fn own_prefix() -> Option<PathBuf> {
    crate::cache::user_folder("XDG_DATA_HOME", ".local/share")
}
