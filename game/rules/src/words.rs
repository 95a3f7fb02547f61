//! The clean form of what people type, for the names of maps, players and rooms, and for chat.

/// A sentence keeps its own punctuation, which in Chinese is full-width. Invisible and direction
/// characters go, and any run of spaces becomes one.
pub fn sentence_form(text: &str) -> String {
    let visible = text.chars().filter(|&c| c.is_whitespace() || !is_invisible(c));
    #[cfg(feature = "normalize")]
    let visible = unicode_normalization::UnicodeNormalization::nfc(visible);
    let visible: String = visible.collect();
    let words = visible.split_whitespace().map(|word| word.trim_matches(JOINER));
    words.filter(|word| !word.chars().all(is_modifier)).collect::<Vec<_>>().join(" ")
}

/// A name also folds full-width letters and digits, so that `Ｂｏｂ` is `Bob`. Full compatibility
/// folding would go too far: it turns emoji such as ㊗️ into plain characters.
pub fn name_form(text: &str) -> String {
    // The full-width forms repeat ASCII, at a fixed distance from it.
    let narrow = |c| if ('！'..='～').contains(&c) { char::from((c as u32 - 0xfee0) as u8) } else { c };
    sentence_form(&text.chars().map(narrow).collect::<String>())
}

/// It holds an emoji sequence together, so it stays inside a word.
pub const JOINER: char = '\u{200d}';

/// It shows nothing by itself.
pub fn is_unseen(c: char) -> bool {
    c.is_whitespace() || is_modifier(c) || is_invisible(c)
}

/// Joiners, variation selectors and tags are parts of emoji, and show nothing by themselves.
fn is_modifier(c: char) -> bool {
    matches!(c, JOINER | '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e01ef}')
}

fn is_invisible(c: char) -> bool {
    let is_direction =
        matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{206f}');
    let is_zero_width = matches!(
        c,
        '\u{ad}' | '\u{34f}' | '\u{180e}' | '\u{200b}' | '\u{200c}' | '\u{2060}'..='\u{2065}' | '\u{feff}'
    );
    let is_filler = matches!(c, '\u{115f}' | '\u{1160}' | '\u{2800}' | '\u{3164}' | '\u{ffa0}');
    c.is_control() || is_direction || is_zero_width || is_filler
}
