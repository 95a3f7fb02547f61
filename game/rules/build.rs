//! Lists the maps, raids and stages of assets, so that a new one is one text file and no code, and digests the rules into their revision.

mod digest;

use digest::digest;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let mut revision = DefaultHasher::new();
    for folder in ["maps", "raids", "stages"] {
        let maps = list(&Path::new("../../assets").join(folder))?;
        maps.hash(&mut revision);
        let out = Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join(format!("{folder}.rs"));
        fs::write(out, format!("&{maps:?}"))?;
    }
    println!("cargo::rerun-if-changed=../../assets/adventure.txt");
    fs::read("../../assets/adventure.txt")?.hash(&mut revision);
    digest(Path::new("src"), &mut revision)?;
    println!("cargo::rerun-if-changed=src");
    println!("cargo::rustc-env=RULES_REVISION={:016x}", revision.finish());
    Ok(())
}

/// The id and text of each map in `folder`, by id.
fn list(folder: &Path) -> io::Result<Vec<(String, String)>> {
    println!("cargo::rerun-if-changed={}", folder.display());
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
    Ok(maps)
}
