//! The recent chat, which a room keeps for whoever arrives.

use bubble_protocol::ChatLine;
use bubble_protocol::limits::{CHAT_HISTORY, CHAT_HISTORY_BYTES};

#[derive(Debug, Default)]
pub struct Chat {
    pub lines: Vec<ChatLine>,
}

impl Chat {
    /// The bytes are limited too, because every save and every welcome holds them all.
    pub fn add(&mut self, line: ChatLine) {
        let bytes = |line: &ChatLine| if let ChatLine::Said { text, .. } = line { text.len() } else { 0 };
        self.lines.push(line);
        while self.lines.len() > CHAT_HISTORY
            || self.lines.iter().map(bytes).sum::<usize>() > CHAT_HISTORY_BYTES
        {
            self.lines.remove(0);
        }
    }
}
