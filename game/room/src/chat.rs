//! The recent chat, which a room keeps for whoever arrives.

use bubble_protocol::ChatLine;
use bubble_protocol::limits::{CHAT_HISTORY, CHAT_HISTORY_BYTES};
use serde::{Deserialize, Serialize};

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Chat(Vec<ChatLine>);

impl Chat {
    pub fn lines(&self) -> &[ChatLine] {
        &self.0
    }

    /// The bytes are limited too, because every save and every welcome holds them all.
    pub fn add(&mut self, line: ChatLine) {
        let bytes = |line: &ChatLine| if let ChatLine::Said { text, .. } = line { text.len() } else { 0 };
        self.0.push(line);
        while self.0.len() > CHAT_HISTORY || self.0.iter().map(bytes).sum::<usize>() > CHAT_HISTORY_BYTES {
            self.0.remove(0);
        }
    }
}
