//! Saying on which line a file goes wrong.

use serde::de::DeserializeOwned;
use toml::Spanned;

/// What makes a file unplayable, and the byte at which it starts.
pub struct Fault(usize, String);

/// Reports an error at the place where `value` is written.
pub fn within<T, R>(value: &Spanned<T>, read: impl FnOnce(&T) -> Result<R, String>) -> Result<R, Fault> {
    read(value.get_ref()).map_err(|message| Fault(value.span().start, message))
}

/// Parses `text`, and hands it to `read`.
pub fn parse<T: DeserializeOwned, R>(
    text: &str,
    read: impl FnOnce(T) -> Result<R, Fault>,
) -> Result<R, Vec<String>> {
    let text = text.trim_start_matches('\u{feff}');
    let file = toml::from_str(text).map_err(|error| vec![error.to_string().trim_end().to_owned()])?;
    read(file).map_err(|Fault(offset, message)| {
        let line = 1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        vec![format!("line {line}: {message}")]
    })
}
