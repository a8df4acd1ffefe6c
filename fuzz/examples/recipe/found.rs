//! What is read at run time: the names of processors and libraries, the replies of scripts, and
//! what headers and package managers say.

use std::{os::unix::ffi::OsStrExt, path::Path};

use serde_json::Value;
use xmlassay_host::{Spec, fuzzing::*};
use xmlassay_shim_kit::{Form, Native};

pub const SEEDS: [&str; 8] = [
    "run\0java\0run\0-jar\0idle-memory\x00128\0",
    "// a\n// Version 1.13\n",
    r#"{"name": "a", "version": "1", "build": "h0", "paths_data": {"paths": [
        {"_path": "lib/liba.so", "sha256_in_prefix": "00"}, {"_path": "b"}]}}"#,
    "LibXML2:validating@/opt/a:b@c",
    "libmxml4.so.2",
    "diversion by a from: /lib/b\nlibxml2:amd64: /usr/lib/libxml2.so.2\n",
    "??5?????? c /etc/a\nmissing     /usr/b\n",
    "thread 'main' (47) ==47== pid=47 0x602000000015",
];

/// Each value comes back under its key, as it was sent, and under no other.
pub fn check_replies(bytes: &[u8]) {
    let values = Vec::from_iter(bytes.split(|&byte| byte == 0));
    let sent = Replies(values.iter().flat_map(|it| [b"run\0", *it, b"\0"].concat()).collect());
    assert!(sent.all("run").iter().map(|it| it.as_bytes()).eq(values));
    assert_eq!(sent.last("sockets"), None);

    let replies = Replies(bytes.into());
    if let Ok(memory @ 1..) = idle_memory(&replies) {
        assert_eq!(replies.last("idle-memory").unwrap().parse(), Ok(memory >> 20));
    }
}

/// The version goes to the compiler between quotes.
pub fn check_header(header: &[u8]) {
    if let Some(version) = header_version(header, "// Version ") {
        assert!(version.bytes().all(|it| it.is_ascii_graphic() && !b"\"\\?".contains(&it)));
    }
}

/// No package is named for a file that it did not install, or that has changed since.
pub fn check_conda(record: &[u8]) {
    let file = Path::new("/env/lib/liba.so");
    let [same, other] = ["00", "11"].map(|it| conda_package(record, "/env".as_ref(), file, it));
    let Ok(record) = serde_json::from_slice::<Value>(record) else { return };
    let Some(paths) = record["paths_data"]["paths"].as_array() else { return };
    for (package, sha256) in [(same, "00"), (other, "11")] {
        let is_the_file = |it: &Value| {
            it["_path"].as_str().is_none_or(|it| it.contains("liba.so"))
                && it["sha256_in_prefix"].as_str().is_none_or(|it| it == sha256)
        };
        assert!(package.is_none() || paths.iter().any(is_the_file), "{package:?}");
    }
}

/// The commands that reports print name the same processor.
pub fn check_processor(text: &str) {
    if let Ok(spec) = text.parse::<Spec>() {
        assert_eq!(spec.place.as_deref(), text.split_once('@').map(|it| it.1));
        assert_eq!(spec.to_string().parse().ok(), Some(spec));
    }
}

/// A name from pkg-config or from a soname can't lead to another library's file.
pub fn check_library(name: &str) {
    let form = Form::Shared { modules: &[] };
    let recipe = Native { sources: &[], library: "mxml", header: "", package: "", form };
    if let Some(rest) = after_stem(&recipe, name) {
        let own = name.strip_suffix(rest).unwrap();
        assert!(is_link_name(&recipe, own) && own.starts_with("libmxml"));
        assert!(own.bytes().all(|it| it.is_ascii_alphanumeric()));
    }
}

pub fn check_dpkg(text: &str) {
    if let Some(package) = dpkg_package(text) {
        assert!(!package.contains('\n') && !package.contains("diversion "));
    }
    assert!(changed_files(text).all(Path::is_absolute));
    let report = format!("{text}\n??5??????   /a b");
    assert_eq!(changed_files(&report).last(), Some("/a b".as_ref()), "a changed file is missed");
}

/// Nothing but numbers is taken out of what a dying process printed.
pub fn check_last_words(printed: &str) {
    let words = |text: &str| text.replace(|c: char| c.is_ascii_hexdigit() || c == '…', "");
    let printed = printed.lines().next().unwrap_or_default();
    assert_eq!(words(&without_fleeting_numbers(printed)), words(printed.trim()));
}
