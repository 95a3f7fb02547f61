//! Prints assets/lessons as a TypeScript module: a list for each folder, in the order of its files' names.

use bubble_protocol::encode;
use bubble_scenes::read_lesson;
use std::{error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("import type {{ Lesson, Theme }} from \"./types.js\";");
    println!("type Words = [zh: string, en: string];");
    println!(
        "export type Worded = {{ id: string; title: Words; prompt: Words; theme: Theme; lesson: Lesson }};"
    );
    for course in ["tutorial", "puzzles"] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/lessons").join(course);
        let mut files =
            fs::read_dir(folder)?.map(|file| Ok(file?.path())).collect::<std::io::Result<Vec<_>>>()?;
        files.retain(|file| file.extension().is_some_and(|extension| extension == "toml"));
        files.sort();
        let mut lessons = Vec::new();
        for file in files {
            let refusal = |faults: Vec<_>| format!("{}: {}", file.display(), faults.join("; "));
            let mut lesson =
                serde_json::to_value(read_lesson(&fs::read_to_string(&file)?).map_err(refusal)?)?;
            // Stars are kept under the name without its number, so that lessons can change places.
            let name = file.file_stem().unwrap_or_default().to_string_lossy();
            lesson["id"] = name.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-').into();
            lessons.push(lesson);
        }
        println!("export const {course}: Worded[] = JSON.parse({});", encode(&encode(&lessons)));
    }
    Ok(())
}
