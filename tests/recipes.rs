//! What recipes promise: each form of WHERE for the foreign workers, and the packages to install.

use std::{
    collections::BTreeSet,
    fs::{self, Permissions},
    os::unix::fs::{PermissionsExt, symlink},
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::Value;
use xmlassay_shim_kit::Recipe;
use xmlassay_shims::SHIMS;

use crate::support::{Ran, Sandbox, repo};

fn library(sandbox: &Sandbox, spec: &str) -> Value {
    let mut list = sandbox.command(&["list", spec, "--format", "json"]);
    Ran::of(&mut list).exits(0).json()["processors"][0]["library"].take()
}

/// The real path of a program on `PATH`.
fn program(name: &str) -> PathBuf {
    let found = Ran::of(Command::new("sh").args(["-c", r#"command -v "$0""#, name])).exits(0);
    Path::new(found.stdout.trim_end()).canonicalize().unwrap()
}

#[test]
fn a_runtime_may_be_named_by_its_program_or_its_folder() {
    let sandbox = Sandbox::new();
    for (parser, name) in [("jdk", "java"), ("go", "go")] {
        let folder = format!("my {name}");
        symlink(program(name).ancestors().nth(2).unwrap(), sandbox.path(&folder)).unwrap();
        let usual = library(&sandbox, parser);
        for place in [format!("{folder}/"), format!("./{folder}/bin/{name}")] {
            assert_eq!(library(&sandbox, &format!("{parser}@{place}"))["sha256"], usual["sha256"]);
        }
    }
}

#[test]
fn a_jar_is_found_below_the_home_folder_and_with_a_hash_in_its_name() {
    let sandbox = Sandbox::new();
    fs::copy("/usr/share/java/xercesImpl.jar", sandbox.path("a#b.jar")).unwrap();
    let class = "org.apache.xerces.jaxp.SAXParserFactoryImpl";
    for spec in ["xerces-j@~/a#b.jar", "java-sax@a#b.jar", &format!("java-sax@a#b.jar#{class}")] {
        let mut list = sandbox.command(&["list", spec, "--format", "json"]);
        Ran::of(list.env("HOME", sandbox.path(""))).exits(0).says(&["/a#b.jar\","]);
    }
}

#[test]
fn an_npm_package_may_be_named_by_its_folder_or_its_project() {
    let sandbox = Sandbox::new();
    let usual = library(&sandbox, "sax");
    let mut folders = Path::new(usual["path"].as_str().unwrap()).ancestors();
    let package = folders.find(|folder| folder.join("package.json").is_file()).unwrap();
    fs::create_dir(sandbox.path("node_modules")).unwrap();
    symlink(package, sandbox.path("node_modules/sax")).unwrap();
    for spec in ["sax@.", "sax@node_modules/sax"] {
        assert_eq!(library(&sandbox, spec)["sha256"], usual["sha256"]);
    }
}

#[test]
fn a_wrong_place_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("empty/file", "");
    for (spec, why) in [
        ("java-sax", "`java-sax` needs a jar: java-sax@FILE.jar"),
        ("woodstox@empty/file:absent.jar", "cannot read absent.jar: No such file or directory"),
        ("go@empty/file/below", "cannot read empty/file/below: Not a directory"),
        ("jdk@empty", "empty has no bin/java"),
        ("lxml@/bin/true", "/bin/true is not Python 3.10 or later with lxml"),
        ("lxml@/bin/false", "/bin/false ended with exit status: 1"),
        ("sax@empty", "empty has no package.json or node_modules/sax"),
        ("sax@$(touch x)", "cannot read $(touch x)"),
    ] {
        sandbox.run(&["list", spec]).exits(2).says(&[why]);
    }
}

/// Runs `scripts/setup` where little is installed, and returns all that it asked the installers for.
fn setup(level: &str, installers: &[&str]) -> (Ran, BTreeSet<String>) {
    let sandbox = Sandbox::new();
    let record = r#"#!/bin/sh
        printf '%s\n' "$@" >>"$ASKED""#;
    for (name, script) in
        installers.iter().map(|&it| (it, record)).chain([("id", "#!/bin/sh\necho 0")])
    {
        let file = sandbox.write(&format!("bin/{name}"), script);
        fs::set_permissions(file, Permissions::from_mode(0o755)).unwrap();
    }
    for name in ["dirname", "env", "grep", "mkdir", "sh"] {
        symlink(program(name), sandbox.path(&format!("bin/{name}"))).unwrap();
    }
    let mut setup = Command::new(repo("scripts/setup"));
    setup.env("PATH", sandbox.path("bin")).env("XDG_DATA_HOME", sandbox.path("data"));
    let ran = Ran::of(setup.arg(level).env("ASKED", sandbox.path("asked")));
    (ran, sandbox.read("asked").lines().map(String::from).collect())
}

/// `scripts/setup` reads recipes with the shell, and so could miss what a TOML parser sees.
#[test]
fn setup_all_asks_for_every_package() {
    let (ran, mut asked) = setup("all", &["apt-get", "npm", "micromamba"]);
    ran.exits(0);
    // The mock of npm stands for an installed one.
    asked.insert("npm".into());
    for shim in SHIMS {
        let packages = match &shim.recipe {
            Recipe::Native(recipe) => [Some(recipe.package), None],
            Recipe::Foreign(recipe) => [recipe.package, recipe.worker.runtime_package],
            Recipe::Linked(_) => continue,
        };
        for package in packages.into_iter().flatten().flat_map(str::split_whitespace) {
            assert!(asked.contains(package), "{package} is not among {asked:?}");
        }
    }
}

#[test]
fn the_quick_setup_does_without_the_large_runtimes_and_the_whole_one_fails_without_them() {
    let (ran, asked) = setup("run", &["apt-get", "npm"]);
    assert!(!ran.exits(0).stdout.contains("Could not"));
    assert!(
        asked.contains("libexpat1-dev") && !asked.contains("chromium") && !asked.contains("ruby")
    );
    setup("all", &["apt-get", "npm"]).0.exits(2).says(&["Could not install dotnet-sdk"]);
}
