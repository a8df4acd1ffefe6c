//! The bindings are generated on one machine and used on all, so ask this one's C compiler.

use std::{fmt::Write, fs, mem::offset_of, process::Command};

use xmlassay_abi::*;

macro_rules! assertions {
    ($($type:ident { $($field:ident)* })*) => {{
        let mut c = String::from(HEADER);
        let mut assert = |what: &str, value: usize| {
            writeln!(c, "_Static_assert({what} == {value}, \"{what}\");").unwrap();
        };
        $(
            assert(stringify!(sizeof($type)), size_of::<$type>());
            $(assert(stringify!(offsetof($type, $field)), offset_of!($type, $field));)*
        )*
        c
    }};
}

#[test]
fn c_and_rust_agree_on_every_size_and_offset() {
    let source = assertions! {
        xa_str { ptr len }
        xa_position { line column }
        xa_name { qname uri }
        xa_attribute { name value }
        xa_external_id { public_id system_id }
        xa_diagnostic { severity category message code position }
        xa_entity { uri bytes len }
        xa_host {
            start_element end_element text processing_instruction comment start_doctype
            end_doctype notation unparsed_entity skipped_entity start_entity end_entity
            diagnostic resolve
        }
        xa_request { bytes len base_uri cuts cut_count namespaces validate defaults }
        xa_notes { bytes number }
        xa_route { name summary flags parse }
        xa_routes { routes count }
        xa_profile { edition namespaces xml11 validation general_entities parameter_entities chunks }
        xa_shim {
            abi_version struct_size name language version library_function profile settings parse
            init get_extension
        }
    };
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("layout.c");
    fs::write(&file, source).unwrap();
    let compiled = Command::new("cc").arg("-fsyntax-only").arg(file).output().unwrap();
    assert!(compiled.status.success(), "{}", String::from_utf8_lossy(&compiled.stderr));
}
