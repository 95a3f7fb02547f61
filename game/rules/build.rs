//! Lists assets/maps, so that a new map is one text file and no code.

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
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("maps.rs"), format!("&{maps:?}"))
}
