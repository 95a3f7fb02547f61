//! Small boards written as pictures in TOML: *scenes*, which test a rule, and *lessons*, which teach one.
//! This crate reads their text. It holds no rule, and the page never loads it: the build turns lessons into JSON.

mod expectation;
mod fault;
mod lesson;
mod picture;
mod scene;
mod script;
mod setup;
mod solution;
mod start;
mod values;

pub use lesson::{check_lesson, read_lesson};
pub use scene::check_scene;

/// A few words on a good file, or a line for each fault of a bad one.
pub type Verdict = Result<String, Vec<String>>;
