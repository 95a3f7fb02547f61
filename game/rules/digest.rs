//! For build scripts: the digest of a file of Rust, or of a folder of them.

use std::hash::{DefaultHasher, Hash};
use std::path::Path;
use std::{fs, io};

pub fn digest(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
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
