//! Lists assets/maps, so that a new map is one text file and no code, and digests the rules into their revision.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let folder = Path::new(&env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join("../../assets/maps");
    println!("cargo::rerun-if-changed=../../assets/maps");

    let mut maps = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if let (Some(id), Some(extension)) = (path.file_stem(), path.extension())
            && extension.eq_ignore_ascii_case("txt")
        {
            let text = fs::read_to_string(&path)
                .map_err(|error| io::Error::other(format!("{}: {error}", path.display())))?;
            maps.push((id.to_string_lossy().into_owned(), text));
        }
    }
    maps.sort();

    let mut revision = DefaultHasher::new();
    maps.hash(&mut revision);
    digest(Path::new("src"), &mut revision)?;
    println!("cargo::rerun-if-changed=src");
    println!("cargo::rustc-env=RULES_REVISION={:016x}", revision.finish());

    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("maps.rs"), format!("&{maps:?}"))
}

fn digest(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if path.is_dir() {
        let mut paths = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        return paths.iter().try_for_each(|path| digest(path, hasher));
    }
    if path.extension().is_some_and(|extension| extension == "rs") {
        fs::read(path)?.hash(hasher);
    }
    Ok(())
}
