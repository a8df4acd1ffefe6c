use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
};

fn main() -> io::Result<()> {
    // `include_dir!` cannot tell Cargo about new files.
    println!("cargo::rerun-if-changed=extra");
    println!("cargo::rerun-if-changed=twins");

    println!("cargo::rerun-if-changed=src/suite");
    let sources = fs::read_dir("src/suite")?.map(|entry| fs::read(entry?.path()));
    let mut sources = sources.collect::<io::Result<Vec<_>>>()?;
    sources.sort();
    let mut hasher = DefaultHasher::new();
    sources.hash(&mut hasher);
    println!("cargo::rustc-env=SUITE_CODE_DIGEST={:016x}", hasher.finish());
    Ok(())
}
