//! The format that the name of an output file asks for.

use std::path::Path;

use clap::ValueEnum;

/// The one of a command's formats that the extension of `path` stands for, if there is one.
pub fn of_path<Format: ValueEnum>(path: Option<&Path>) -> Option<Format> {
    let name = match path?.extension()?.to_str()?.to_ascii_lowercase().as_str() {
        "html" | "htm" => "html",
        "md" | "markdown" => "markdown",
        "json" => "json",
        "xml" => "junit",
        "txt" => "text",
        _ => return None,
    };
    Format::from_str(name, false).ok()
}
