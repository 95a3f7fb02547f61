//! The names that the dice give. A room or a club may allow no others.

use serde::Serialize;

/// Of one language. A name is one of the `first`, the `gap`, and one of the `second`.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct RolledNames {
    pub first: &'static str,
    pub gap: &'static str,
    pub second: &'static str,
}

impl RolledNames {
    pub const CHINESE: Self = Self {
        first: "快乐 勇敢 迷糊 闪电 无敌 淘气 幸运 飞天 贪吃 呆萌 旋风 神秘",
        gap: "",
        second: "海豚 企鹅 水母 河豚 海獭 船长 布丁 汤圆 菠萝 海马 鲸鱼 螃蟹",
    };
    pub const ENGLISH: Self = Self {
        first: "Jolly Brave Dizzy Zippy Super Silly Lucky Sunny Salty Tiny Swift Misty",
        gap: " ",
        second: "Otter Puffin Squid Seal Crab Sailor Mango Guppy Whale Prawn Clam Walrus",
    };

    /// The name itself if the dice could have given it, and otherwise one that they could, always the same for it.
    pub fn in_place_of(name: &str) -> String {
        let names: Vec<_> = if name.is_ascii() { Self::ENGLISH } else { Self::CHINESE }.all().collect();
        let number = name.bytes().fold(0, |number, byte| (number * 31 + usize::from(byte)) % names.len());
        names.iter().find(|rolled| *rolled == name).unwrap_or(&names[number]).clone()
    }

    fn all(self) -> impl Iterator<Item = String> {
        let Self { first, gap, second } = self;
        first.split(' ').flat_map(move |first| second.split(' ').map(move |second| [first, second].join(gap)))
    }
}
