//! `NAME@WHERE`, on copies of the system's libraries and on small builds that stand in front of them.

use std::{
    fs,
    os::unix::fs::symlink,
    path::{Path, PathBuf},
    process::Command,
    thread,
    time::Duration,
};

use serde_json::Value;
use xmlassay_files::sha256;

use crate::support::{Ran, Sandbox, items, repo, skip};

/// The facade's header is the system's, with a name from a second header that its build generates.
const HEADER: &str = "#include <generated.h>\n#include_next <expat.h>\n";
const GENERATED: &str = "#define XML_ExpatVersionInfo facade_version\n";

/// These stand in for Mini-XML 4 under its names. The parser behind them is the system's.
const MXML4_HEADER: &str = "#define mxmlLoadFile load_in_4\n#include_next <mxml.h>\n";
const MXML4_SOURCE: &str = "#include <mxml.h>
mxml_node_t *load_in_4(mxml_node_t *top, FILE *file, mxml_load_cb_t type) {
    return mxmlLoadFile(top, file, type);
}";

/// A sandbox with a suite of one test and a cache of its own.
struct Builds(Sandbox);

impl std::ops::Deref for Builds {
    type Target = Sandbox;

    fn deref(&self) -> &Sandbox {
        &self.0
    }
}

impl Builds {
    fn new() -> Self {
        let sandbox = Sandbox::new();
        sandbox.suite(&[("good", "TYPE='valid'", "<a/>")]);
        Self(sandbox)
    }

    /// Builds version 9.9.`micro`, whose soname is libexpat.so.9.
    fn facade(&self, file: &str, micro: u32) -> PathBuf {
        let path = self.write(file, "");
        let mut cc = Command::new("cc");
        cc.args(["-shared", "-fPIC", "-Wl,-soname,libexpat.so.9", &format!("-DMICRO={micro}")]);
        cc.arg(repo("tests/shims/facade.c")).args(["-Wl,--no-as-needed", "-lexpat", "-o"]);
        Ran::of(cc.arg(&path)).exits(0);
        path.canonicalize().unwrap()
    }

    fn headers(&self, sources: &str, generated: &str) {
        self.write(&format!("{sources}/expat.h"), HEADER);
        self.write(&format!("{generated}/generated.h"), GENERATED);
    }

    fn prefix(&self, name: &str, micro: u32) -> PathBuf {
        self.headers(&format!("{name}/include"), &format!("{name}/include"));
        let library = self.facade(&format!("{name}/lib/libexpat.so.9.0"), micro);
        symlink("libexpat.so.9.0", self.path(&format!("{name}/lib/libexpat.so"))).unwrap();
        library
    }

    /// The system's library under another name, with another checksum.
    fn copy(&self, file: &str) -> PathBuf {
        let system = self.library("expat");
        let bytes = [fs::read(system["path"].as_str().unwrap()).unwrap(), b"copy".into()].concat();
        self.write(file, bytes).canonicalize().unwrap()
    }

    /// Installs the stand-in in the prefix `name`, unless the system's Mini-XML is not 3.
    fn mxml4(&self, name: &str) -> Option<PathBuf> {
        if self.library("mxml")["version"] != "3" {
            skip("Mini-XML 4 beside 3: the system's is not 3");
            return None;
        }
        self.write(&format!("{name}/include/libmxml4/mxml.h"), MXML4_HEADER);
        let library = self.write(&format!("{name}/lib/libmxml4.so.2"), "");
        let mut cc = Command::new("cc");
        cc.args(["-shared", "-fPIC", "-Wl,-soname,libmxml4.so.2"]);
        cc.arg(self.write("mxml4.c", MXML4_SOURCE)).args(["-lmxml", "-o"]);
        Ran::of(cc.arg(&library)).exits(0);
        symlink("libmxml4.so.2", self.path(&format!("{name}/lib/libmxml4.so"))).unwrap();
        Some(library.canonicalize().unwrap())
    }

    /// The system's RapidXML, with each text replaced by the one that it is paired with.
    fn rapidxml(&self, file: &str, changes: &[(&str, &str)]) -> PathBuf {
        let system = self.library("rapidxml");
        let mut text = fs::read_to_string(system["path"].as_str().unwrap()).unwrap();
        for (old, new) in changes {
            assert!(text.contains(old), "the header has no {old}");
            text = text.replace(old, new);
        }
        self.write(file, text).canonicalize().unwrap()
    }

    /// Packs the folder `root` as `file`.
    fn deb(&self, root: &str, file: &str, package: &str, version: &str, depends: &str) {
        let control = format!(
            "Package: {package}\nVersion: {version}\nArchitecture: all\nDepends: {depends}\n\
             Maintainer: none\nDescription: none\n"
        );
        self.write(&format!("{root}/DEBIAN/control"), control);
        let mut pack = Command::new("dpkg-deb");
        pack.args(["--nocheck", "--root-owner-group", "-Znone", "--build"]);
        assert_eq!(Ran::of(pack.arg(self.path(root)).arg(self.path(file))).code, Some(0));
    }

    fn attempt(&self, processors: &[&str], environment: &[(&str, &Path)]) -> Ran {
        let mut command = self.command(&["compare", "--suite=suite", "-o=run.json"]);
        command.args(processors).env("XDG_CACHE_HOME", self.path("cache"));
        Ran::of(command.envs(environment.iter().copied()))
    }

    fn library_under(&self, processor: &str, environment: &[(&str, &Path)]) -> Value {
        self.attempt(&[processor], environment).exits(0);
        let run = self.json("run.json");
        assert_eq!(run["processors"][0]["totals"]["pass"], 1);
        run["processors"][0]["library"].clone()
    }

    fn library(&self, processor: &str) -> Value {
        self.library_under(processor, &[])
    }

    #[track_caller]
    fn refuses(&self, processor: &str, causes: &[&str]) {
        self.attempt(&[processor], &[]).exits(2).says(causes);
    }
}

#[track_caller]
fn assert_is(library: &Value, file: &Path) {
    assert_eq!(library["path"], file.to_str().unwrap());
    assert_eq!(library["sha256"], sha256(file).unwrap());
}

fn has(program: &str) -> bool {
    Command::new(program).arg("--version").output().is_ok()
}

#[test]
fn a_prefix_is_tested_with_its_own_headers_however_it_is_named() {
    let builds = Builds::new();
    let file = builds.prefix("a, b:c", 1);
    for place in ["a, b:c", "a, b:c/lib/", "a, b:c/lib/libexpat.so", "~/a, b:c"] {
        let library =
            builds.library_under(&format!("expat@{place}"), &[("HOME", &builds.path(""))]);
        assert_is(&library, &file);
        assert_eq!(library["version"], "9.9.1");
        assert_eq!(library["package"], Value::Null);
        assert!(items(&library["loads"])[0].as_str().unwrap().contains("libexpat.so.1"));
    }
}

#[test]
fn two_builds_run_side_by_side() {
    let builds = Builds::new();
    let files = [builds.prefix("old", 1), builds.prefix("new", 2)];
    builds.attempt(&["expat@old", "expat@new"], &[]).exits(0).says(&["9.9.1", "9.9.2"]);
    for (processor, file) in items(&builds.json("run.json")["processors"]).iter().zip(files) {
        assert_is(&processor["library"], &file);
    }
}

#[test]
fn a_build_tree_takes_headers_from_its_sources_too() {
    let builds = Builds::new();
    let source = builds.path("source");
    let cmake = format!("CMAKE_HOME_DIRECTORY:INTERNAL={}\n", source.display());
    builds.write("cmake/CMakeCache.txt", cmake);
    builds.headers("source/lib", "cmake");
    builds.facade("cmake/libexpat.so.9.0", 1);

    builds.write("source/auto/config.status", "");
    builds.write("source/auto/Makefile", "abs_srcdir = /elsewhere\nsrcdir = ..\n");
    builds.headers("source/lib", "source/auto/lib");
    builds.facade("source/auto/lib/.libs/libexpat.so.9.0", 2);

    let meson = serde_json::json!({"directories": {"source": source}});
    builds.write("meson/meson-info/meson-info.json", meson.to_string());
    builds.headers("source/lib", "meson/lib");
    builds.facade("meson/libexpat.so.9.0", 3);

    for (place, version) in [
        ("cmake", "9.9.1"),
        ("cmake/libexpat.so.9.0", "9.9.1"),
        ("source/auto", "9.9.2"),
        ("source", "9.9.2"),
        ("meson", "9.9.3"),
    ] {
        assert_eq!(builds.library(&format!("expat@{place}"))["version"], version, "{place}");
    }
}

#[test]
fn a_rebuilt_tree_gets_a_new_shim() {
    let builds = Builds::new();
    let file = builds.prefix("tree", 1);
    // What is known of a file is cached only once the file has stood still for a while.
    thread::sleep(Duration::from_millis(2100));
    assert_eq!(builds.library("expat@tree")["version"], "9.9.1");

    // The old shim would still ask the facade for its version.
    let modified = fs::metadata(&file).unwrap().modified().unwrap();
    builds.facade("tree/lib/libexpat.so.9.0", 2);
    fs::File::open(&file).unwrap().set_modified(modified).unwrap();
    builds.write("tree/include/generated.h", "");
    let library = builds.library("expat@tree");
    assert_is(&library, &file);
    assert_eq!(library["version"], builds.library("expat")["version"]);
}

#[test]
fn the_systems_headers_serve_only_the_same_soname() {
    let builds = Builds::new();
    let copy = builds.copy("patched.bin");
    assert_is(&builds.library("expat@patched.bin"), &copy);

    builds.facade("bare/lib/libexpat.so.9", 1);
    builds.refuses("expat@bare", &["without its header", "for libexpat.so.1, not libexpat.so.9"]);
}

#[test]
fn a_version_is_never_read_from_another_builds_headers() {
    let builds = Builds::new();
    let system = builds.library("xerces");
    fs::copy(system["path"].as_str().unwrap(), builds.path("copy.so")).unwrap();
    let (series, _) = system["version"].as_str().unwrap().rsplit_once('.').unwrap();
    assert_eq!(builds.library("xerces@copy.so")["version"], series);
}

#[test]
fn a_search_path_cannot_put_another_build_in_its_place() {
    let builds = Builds::new();
    let (wanted, system) = (builds.copy("wanted/renamed.so"), builds.library("expat"));
    builds.copy("decoy/libexpat.so.1");
    builds.copy("wanted/libexpat.so.1");
    let hostile = [("LD_LIBRARY_PATH", &*builds.path("decoy"))];
    assert_is(&builds.library_under("expat@wanted/renamed.so", &hostile), &wanted);
    assert_eq!(builds.library_under("expat", &hostile), system);
}

#[test]
fn a_preloaded_build_or_function_is_refused() {
    let builds = Builds::new();
    builds.copy("wanted.so");
    builds.copy("decoy.so");
    // LD_PRELOAD cannot hold the space in the sandbox's name.
    let preloading =
        |file| builds.attempt(&["expat@wanted.so"], &[("LD_PRELOAD", Path::new(file))]);
    preloading("./decoy.so").exits(2).says(&["decoy.so in place of", "wanted.so"]);
    preloading("./wanted.so").exits(0);

    let source = builds.write("one.c", "int XML_SetBase(void) { return 1; }");
    builds.shim("one", source.to_str().unwrap(), &[]);
    preloading("./one.so").exits(2).says(&["one.so replaces XML_SetBase"]);
}

#[test]
fn a_place_without_exactly_one_shared_library_is_refused() {
    let builds = Builds::new();
    builds.refuses("expat@absent", &["cannot read absent"]);
    builds.refuses("expat@suite", &["suite holds no libexpat.so"]);
    builds.refuses("expat@suite/good.xml", &["good.xml is not a shared library"]);
    builds.refuses("expat@/dev/null", &["neither a file nor a folder"]);

    builds.write("static/lib/libexpat.a", "!<arch>\n");
    builds.refuses("expat@static", &["holds no libexpat.so", "libexpat.a is a static library"]);

    let one = builds.copy("both/one/libexpat.so.1");
    builds.copy("both/two/libexpat.so.1");
    builds.refuses("expat@both", &["several builds", "one/libexpat.so.1", "two/libexpat.so.1"]);
    builds.refuses("libxml2@both/one/libexpat.so.1", &["is libexpat.so.1, not libxml2"]);

    fs::create_dir(builds.path("linked")).unwrap();
    symlink(&one, builds.path("linked/libexpat.so")).unwrap();
    builds.refuses("expat@linked", &["is only a link to"]);

    let mut bytes = fs::read(&one).unwrap();
    builds.write("cut.so", &bytes[..bytes.len() / 2]);
    builds.refuses("expat@cut.so", &["not a whole one"]);
    bytes[18] ^= 1; // e_machine
    builds.write("foreign/libexpat.so.1", bytes);
    builds.refuses("expat@foreign", &["another architecture"]);
}

#[test]
fn a_deb_takes_headers_from_the_matching_dev_package() {
    if !has("dpkg-deb") {
        return skip("packages: there is no dpkg-deb");
    }
    let builds = Builds::new();
    let file = builds.facade("runtime/lib/x86_64-linux-gnu/libexpat.so.9.0", 4);
    builds.headers("dev/usr/include", "dev/usr/include");
    builds.deb("runtime", "runtime.deb", "libexpat9", "1:9.9-4", "libc6");
    builds.deb("dev", "older-dev.deb", "libexpat9-dev", "1:9.9-3", "libexpat9 (= 1:9.9-3)");
    builds.refuses("expat@runtime.deb", &["without its header", "-dev package"]);
    builds.refuses("expat@older-dev.deb", &["libexpat9-dev has no libexpat.so", "same version"]);

    builds.deb("dev", "dev.deb", "libexpat9-dev", "1:9.9-4", "libc6-dev, libexpat9 (= 1:9.9-4)");
    let library = builds.library("expat@runtime.deb");
    assert_eq!(library["version"], "9.9.4");
    assert_eq!(library["package"], "libexpat9 1:9.9-4");
    assert_eq!(library["sha256"], sha256(&file).unwrap());
    assert_eq!(builds.library("expat@dev.deb"), library);

    // Damage to the unpacked files is repaired, and no cache is needed at all.
    fs::write(library["path"].as_str().unwrap(), "damaged").unwrap();
    assert_eq!(builds.library("expat@runtime.deb"), library);
    let no_cache = [("XDG_CACHE_HOME", &*builds.path("dev.deb"))];
    assert_eq!(builds.library_under("expat@runtime.deb", &no_cache)["version"], "9.9.4");

    builds.write("cut.deb", &fs::read(builds.path("runtime.deb")).unwrap()[..100]);
    builds.refuses("expat@cut.deb", &["dpkg-deb"]);
}

#[test]
fn the_package_is_recorded_while_the_file_is_the_packages() {
    let builds = Builds::new();
    let file = builds.prefix("env", 1);
    let record = serde_json::json!({
        "name": "libexpat", "version": "9.9.1", "build": "h0_2",
        "paths_data": {"paths": [
            {"_path": "lib/libexpat.so.9.0", "sha256_in_prefix": sha256(&file).unwrap()},
        ]},
    });
    builds.write("env/conda-meta/libexpat.json", record.to_string());
    assert_eq!(builds.library("expat@env")["package"], "libexpat 9.9.1-h0_2");
    builds.facade("env/lib/libexpat.so.9.0", 2);
    assert_eq!(builds.library("expat@env")["package"], Value::Null);

    if has("dpkg-query") {
        let mut query = Command::new("dpkg-query");
        let known = Ran::of(query.args(["--show", "-f=${Package} ${Version}\n", "libexpat1"]));
        assert_eq!(builds.library("expat")["package"].as_str(), known.stdout.lines().next());
    } else {
        skip("the system's package: there is no dpkg-query");
    }
}

#[test]
fn a_new_pkg_config_file_is_noticed_with_a_warm_cache() {
    let builds = Builds::new();
    let file = builds.prefix("local", 1);
    let path = [("PKG_CONFIG_PATH", Path::new("local/lib/pkgconfig"))];
    assert_ne!(builds.library_under("expat", &path)["version"], "9.9.1");
    let pc = "Name: e\nDescription: e\nVersion: 9\nLibs: -Llocal/lib\nCflags: -Ilocal/include\n";
    builds.write("local/lib/pkgconfig/expat.pc", pc);
    assert_is(&builds.library_under("expat", &path), &file);
}

#[test]
fn a_built_shim_keeps_to_its_library_unless_it_is_portable() {
    let builds = Builds::new();
    let copy = builds.copy("copy.so");
    for options in [&["-o=pinned.so"][..], &["-o=portable.so", "--portable"]] {
        let mut build = builds.command(&["shim", "build", "expat@copy.so"]);
        Ran::of(build.args(options).env("XDG_CACHE_HOME", builds.path("cache"))).exits(0);
    }
    assert_is(&builds.library("shim@pinned.so"), &copy);
    assert_eq!(builds.library("shim@portable.so"), builds.library("expat"));
    fs::remove_file(copy).unwrap();
    builds.refuses("shim@pinned.so", &["copy.so"]);
}

#[test]
fn two_major_versions_in_one_prefix_each_get_their_own_header() {
    let builds = Builds::new();
    let Some(new) = builds.mxml4("both") else { return };
    assert_is(&builds.library("mxml@both"), &new);

    let old = builds.path("both/lib/libmxml.so");
    fs::copy(builds.library("mxml")["path"].as_str().unwrap(), &old).unwrap();
    builds.refuses("mxml@both", &["several builds", "libmxml.so", "libmxml4.so.2"]);
    // With no header of its own it borrows the system's, and not its neighbour's.
    assert_is(&builds.library("mxml@both/lib/libmxml.so"), &old.canonicalize().unwrap());
    builds.write("both/include/mxml.h", "#include_next <mxml.h>\n");
    assert_is(&builds.library("mxml@both/lib/libmxml4.so"), &new);
}

#[test]
fn the_systems_newest_major_version_is_taken_and_each_lends_its_headers() {
    let builds = Builds::new();
    let Some(new) = builds.mxml4("local") else { return };
    // As in Debian's, the linker is told of no folder.
    let pc = "libdir=local/lib\nName: m\nDescription: m\nVersion: 4\n\
              Libs: -lmxml4\nCflags: -Ilocal/include/libmxml4\n";
    builds.write("local/lib/pkgconfig/mxml4.pc", pc);
    let path = [("PKG_CONFIG_PATH", Path::new("local/lib/pkgconfig"))];
    assert_is(&builds.library_under("mxml", &path), &new);

    let old = PathBuf::from(builds.library("mxml")["path"].as_str().unwrap());
    for (file, copy) in [(new, "new.so"), (old, "old.so")] {
        let expected = builds.write(copy, fs::read(file).unwrap()).canonicalize().unwrap();
        assert_is(&builds.library_under(&format!("mxml@{copy}"), &path), &expected);
    }
    builds.refuses("mxml@new.so", &["for libmxml.so.1, not libmxml4.so.2"]);
}

#[test]
fn a_header_is_recorded_as_the_library_however_it_is_named() {
    let builds = Builds::new();
    let system = builds.library("rapidxml");
    let path = Path::new(system["path"].as_str().unwrap());
    assert!(path.ends_with("rapidxml.hpp"), "{system}");
    assert_is(&system, path);

    let version = [("// Version ", "// Version 9.9-a\"; was ")];
    for (file, place) in [
        ("flat/rapidxml.hpp", "flat"),
        ("prefix/include/rapidxml/rapidxml.hpp", "prefix"),
        ("project/third party/xml/rapidxml.hpp", "project"),
        ("patched.h", "patched.h"),
    ] {
        let header = builds.rapidxml(file, &version);
        // Neither a bundled copy further down nor a neighbour is compiled.
        builds.write("prefix/include/boost/detail/rapidxml.hpp", "#error\n");
        builds.write("flat/vector", "#error\n");
        let library = builds.library(&format!("rapidxml@{place}"));
        assert_is(&library, &header);
        assert_eq!(library["version"], "9.9-a");
        assert_eq!(library["package"], Value::Null);
    }
}

#[test]
fn an_edited_header_gets_a_new_shim_and_a_diff_shows_the_edit() {
    let builds = Builds::new();
    builds.rapidxml("fork/rapidxml.hpp", &[]);
    let diff = || {
        let mut diff = builds.command(&["diff", "rapidxml", "rapidxml@fork", "--suite=suite"]);
        Ran::of(diff.arg("--generate=0").env("XDG_CACHE_HOME", builds.path("cache")))
    };
    diff().exits(0).says(&["No change"]);
    let refusal = r#"RAPIDXML_PARSE_ERROR("the fork refuses", text);"#;
    builds.rapidxml("fork/rapidxml.hpp", &[("parse_bom<Flags>(text);", refusal)]);
    diff().exits(1).says(&["accepted → rejected", "the fork refuses", "fork/rapidxml.hpp"]);
}

#[test]
fn a_place_without_exactly_one_header_is_refused() {
    let builds = Builds::new();
    builds.refuses("rapidxml@suite", &["suite holds no rapidxml.hpp"]);
    builds.refuses("rapidxml@suite/good.xml", &["does not compile against", "good.xml"]);
    builds.copy("library.so");
    builds.refuses("rapidxml@library.so", &["library.so is not a header"]);

    builds.rapidxml("both/one/rapidxml.hpp", &[]);
    builds.rapidxml("both/two/rapidxml.hpp", &[]);
    builds.refuses("rapidxml@both", &["several copies", "one/rapidxml.hpp", "two/rapidxml.hpp"]);

    // Its checksum would not stand for what it includes.
    builds.rapidxml("split/rest.hpp", &[]);
    builds.write("split/rapidxml.hpp", "#include \"rest.hpp\"\n");
    builds.refuses("rapidxml@split", &["does not compile against", "rest.hpp"]);
}

#[test]
fn a_header_is_recorded_with_its_package() {
    if !has("dpkg-deb") {
        return skip("packages: there is no dpkg-deb");
    }
    let builds = Builds::new();
    let package = &builds.library("rapidxml")["package"];
    assert!(package.as_str().unwrap().starts_with("librapidxml-dev "), "{package}");

    let header = builds.rapidxml("dev/usr/include/rapidxml/rapidxml.hpp", &[("Marcin", "M.")]);
    builds.deb("dev", "dev.deb", "librapidxml-dev", "9.9-1", "libc6-dev");
    let library = builds.library("rapidxml@dev.deb");
    assert_eq!(library["package"], "librapidxml-dev 9.9-1");
    assert_eq!(library["sha256"], sha256(&header).unwrap());
    builds.deb("empty", "empty.deb", "libother-dev", "1", "libc6-dev");
    builds.refuses("rapidxml@empty.deb", &["libother-dev has no rapidxml.hpp"]);
}

#[test]
fn a_built_shim_holds_its_header_and_never_replaces_it() {
    let builds = Builds::new();
    let header = builds.rapidxml("fork/rapidxml.hpp", &[("// Version ", "// Version 9.9 was ")]);
    let build = |output| {
        let mut build = builds.command(&["shim", "build", "rapidxml@fork", "-o", output]);
        Ran::of(build.env("XDG_CACHE_HOME", builds.path("cache")))
    };
    let checksum = sha256(&header).unwrap();
    build("fork/rapidxml.hpp").exits(2);
    assert_eq!(sha256(&header).unwrap(), checksum);

    build("held.so").exits(0).says(&["loads no library"]);
    fs::remove_file(header).unwrap();
    let library = builds.library("shim@held.so");
    assert_is(&library, &builds.path("held.so").canonicalize().unwrap());
    assert_eq!(library["version"], "9.9");
}
