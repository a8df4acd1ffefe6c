//! For the programs in `fuzz`: the parts that read or make bytes, and start no process.

pub use crate::{
    driver::text_input::TextInput,
    foreign::{idle_memory, script::Replies},
    native::{
        header_only::version as header_version,
        library::{after_stem, is_link_name},
        package::{changed_files, conda_package, dpkg_package},
    },
    printed::without_fleeting_numbers,
    worker::notes::{Notes, Value},
};
