use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::Path,
};

fn main() -> io::Result<()> {
    // `include_dir!` cannot tell Cargo about new files.
    println!("cargo::rerun-if-changed=extra");
    println!("cargo::rerun-if-changed=twins");

    println!("cargo::rerun-if-changed=src/suite");
    let mut hasher = DefaultHasher::new();
    hash_folder(Path::new("src/suite"), &mut hasher)?;
    hash_folder(Path::new("extra"), &mut hasher)?;
    println!("cargo::rustc-env=SUITE_CODE_DIGEST={:016x}", hasher.finish());
    Ok(())
}

fn hash_folder(folder: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        match path.is_dir() {
            true => hash_folder(&path, hasher)?,
            false => (fs::read(&path)?, path).hash(hasher),
        }
    }
    Ok(())
}
