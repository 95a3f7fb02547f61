//! The operator's blocked words.

use aho_corasick::AhoCorasick;
use bubble_rules::is_unseen;
use std::fmt::Debug;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A room knows only this, so that the page's room carries none of the machinery.
pub trait Censor: Debug + Sync {
    /// The text with a star for each character of a blocked word, if it holds one.
    fn mask(&self, text: &str) -> Option<String>;
}

#[derive(Debug)]
pub struct BlockedWords(AhoCorasick);

impl BlockedWords {
    /// From a list with commas or line ends between its words. None for a list with no word.
    pub fn new(list: &str) -> Option<Self> {
        let words = list.split([',', '，', '、', '\n']).map(folded).filter(|word| !word.is_empty());
        AhoCorasick::new(words).ok().filter(|words| words.patterns_len() > 0).map(Self)
    }
}

/// The form in which words are looked for.
pub fn folded(text: &str) -> String {
    text.nfc().flat_map(fold).collect()
}

/// What is left of a character without its case, its width and its styling. Of a space, nothing.
fn fold(character: char) -> impl Iterator<Item = char> {
    let plain = character.nfkc().flat_map(char::to_uppercase).flat_map(char::to_lowercase);
    plain.filter(|&it| !is_unseen(it) && !is_combining_mark(it))
}

impl Censor for BlockedWords {
    fn mask(&self, text: &str) -> Option<String> {
        let mut characters: Vec<char> = text.nfc().collect();
        // For each byte of the folded text, the character that it came from.
        let (mut folded, mut origins) = (String::new(), Vec::new());
        for (index, &character) in characters.iter().enumerate() {
            folded.extend(fold(character));
            origins.resize(folded.len(), index);
        }
        let mut found = self.0.find_overlapping_iter(&folded).peekable();
        found.peek()?;
        for word in found {
            let span = &mut characters[origins[word.start()]..=origins[word.end() - 1]];
            span.iter_mut().filter(|it| !it.is_whitespace()).for_each(|it| *it = '*');
        }
        Some(characters.into_iter().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn masked(list: &str, text: &str) -> Option<String> {
        BlockedWords::new(list)?.mask(text)
    }

    #[test]
    fn no_spelling_gets_a_word_past() {
        for (text, mask) in [
            ("a Squid!", "a *****!"),
            ("ＳＱＵＩＤ", "*****"),
            ("s q u\u{3000}i d ink", "* * *\u{3000}* * ink"),
            ("sq\u{200d}ui\u{fe0f}d", "*******"),
            ("𝐬𝐪𝐮𝐢𝐝 or ⓢⓠⓤⓘⓓ", "***** or *****"),
            ("你是墨\u{200b}鱼吗", "你是***吗"),
            ("墨鱼干", "***"),
        ] {
            assert_eq!(masked("squid,墨鱼,鱼干", text).as_deref(), Some(mask), "{text}");
        }
        assert_eq!(masked("squid,墨鱼", "squad 墨水鱼"), None);
    }

    #[test]
    fn a_list_is_read_as_people_type_it() {
        let list = "\u{feff} Squid ，墨鱼、 ink  cloud,\r\nｅｅｌ,,";
        assert_eq!(masked(list, "squid 墨鱼 inkcloud eel").as_deref(), Some("***** ** ******** ***"));
        assert!(BlockedWords::new(" ,，\r\n").is_none());
    }
}
