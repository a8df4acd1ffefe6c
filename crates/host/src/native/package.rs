//! Which installed package a file came in.

use std::{
    ffi::OsStr,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde::Deserialize;

use super::search::entries;

/// The package's name and version, unless the file has been replaced since it was installed.
pub fn owner(file: &Path) -> Option<String> {
    let conda = file.ancestors().find(|prefix| prefix.join("conda-meta").is_dir());
    if let Some(prefix) = conda {
        return by_conda(prefix, file);
    }
    // Asking costs a tenth of a second, which a build tree need not pay.
    let is_managed = ["/usr", "/lib", "/lib64", "/opt"].iter().any(|top| file.starts_with(top));
    is_managed.then(|| by_dpkg(file).or_else(|| by_rpm(file)))?
}

fn by_conda(prefix: &Path, file: &Path) -> Option<String> {
    let sha256 = xmlassay_files::sha256(file).ok()?;
    entries(prefix.join("conda-meta"))
        .find_map(|record| conda_package(&fs::read(record).ok()?, prefix, file, &sha256))
}

/// The package that a record in `conda-meta` is about, if it installed this very file.
pub fn conda_package(record: &[u8], prefix: &Path, file: &Path, sha256: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Record {
        name: String,
        version: String,
        build: String,
        paths_data: Paths,
    }
    #[derive(Deserialize)]
    struct Paths {
        paths: Vec<Installed>,
    }
    #[derive(Deserialize)]
    struct Installed {
        _path: PathBuf,
        sha256_in_prefix: Option<String>,
    }

    let is_the_file = |it: &Installed| {
        prefix.join(&it._path) == file
            && it.sha256_in_prefix.as_ref().is_none_or(|it| *it == sha256)
    };
    let Record { name, version, build, paths_data } = serde_json::from_slice(record).ok()?;
    paths_data.paths.iter().any(is_the_file).then(|| format!("{name} {version}-{build}"))
}

fn by_dpkg(file: &Path) -> Option<String> {
    // Where /lib is a link to /usr/lib, dpkg knows a file by the path that its package gave it.
    let unmerged = Path::new("/").join(file.strip_prefix("/usr").unwrap_or(file));
    let owners = output("dpkg-query", ["--search".as_ref(), file.as_os_str(), unmerged.as_ref()])?;
    let package = dpkg_package(&owners)?;
    is_intact(file, &output("dpkg", ["--verify", package])?)
        .then(|| output("dpkg-query", ["--show", "--showformat=${Package} ${Version}", package]))?
}

/// Reads what `dpkg-query --search` prints.
pub fn dpkg_package(owners: &str) -> Option<&str> {
    Some(owners.lines().rfind(|it| !it.contains("diversion "))?.split_once(": ")?.0)
}

fn by_rpm(file: &Path) -> Option<String> {
    let file_name = file.to_str()?;
    let format = "--queryformat=package %{NAME} %{VERSION}-%{RELEASE}\n";
    let owners = output("rpm", ["--query", format, "--file", file_name])?;
    let package = owners.lines().find_map(|line| line.strip_prefix("package "))?;
    let report = output("rpm", ["--verify", "--nodeps", "--noscripts", "--file", file_name])?;
    is_intact(file, &report).then(|| package.into())
}

fn is_intact(file: &Path, report: &str) -> bool {
    changed_files(report).filter_map(|it| it.canonicalize().ok()).all(|changed| changed != file)
}

/// Reads a report in rpm's format, which dpkg shares: a `5` in third place is a wrong checksum.
pub fn changed_files(report: &str) -> impl Iterator<Item = &Path> {
    let changed = report.lines().filter(|line| line.get(2..3) == Some("5"));
    changed.filter_map(|line| Some(Path::new(&line[line.find('/')?..])))
}

/// What a program prints, whatever its exit status, if it is installed.
fn output(program: &str, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Option<String> {
    let output = Command::new(program).args(arguments).env("LC_ALL", "C").output().ok()?;
    String::from_utf8(output.stdout).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_wrong_checksum_of_the_file_itself_counts() {
        let file = std::env::current_exe().unwrap().canonicalize().unwrap();
        let shown = file.display();
        assert!(is_intact(&file, &format!("missing     /usr/share/doc/x\n.......T.    {shown}")));
        assert!(is_intact(&file, "??5?????? c /etc/passwd"));
        assert!(!is_intact(&file, &format!("??5??????   {shown}")));
    }
}
