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
    pub const TRADITIONAL: Self = Self {
        first: "快樂 勇敢 迷糊 閃電 無敵 調皮 幸運 飛天 貪吃 呆萌 旋風 神秘",
        gap: "",
        second: "海豚 企鵝 水母 河豚 海獺 船長 布丁 湯圓 芒果 海馬 鯨魚 螃蟹",
    };
    pub const KOREAN: Self = Self {
        first: "신나는 용감한 엉뚱한 번개 무적 꼬마 행운의 날쌘 먹보 귀여운 회오리 신비한",
        gap: " ",
        second: "돌고래 펭귄 해파리 복어 해달 선장 푸딩 찹쌀떡 망고 해마 고래 꽃게",
    };

    /// By the page's names for its languages.
    pub const LANGUAGES: [(&str, Self); 4] =
        [("zh", Self::CHINESE), ("zh-Hant", Self::TRADITIONAL), ("en", Self::ENGLISH), ("ko", Self::KOREAN)];

    /// The name itself if the dice could have given it in any language. Otherwise one that they could, in the
    /// name's own script, and always the same for it.
    pub fn in_place_of(name: &str) -> String {
        if Self::LANGUAGES.iter().any(|(_, names)| names.all().any(|rolled| rolled == name)) {
            return name.into();
        }
        let is_korean = name.chars().any(|letter| ('가'..='힣').contains(&letter));
        let other = if name.is_ascii() { Self::ENGLISH } else { Self::CHINESE };
        let mut names: Vec<_> = if is_korean { Self::KOREAN } else { other }.all().collect();
        let number = name.bytes().fold(0, |number, byte| (number * 31 + usize::from(byte)) % names.len());
        names.swap_remove(number)
    }

    fn all(self) -> impl Iterator<Item = String> {
        let Self { first, gap, second } = self;
        first.split(' ').flat_map(move |first| second.split(' ').map(move |second| [first, second].join(gap)))
    }
}

#[cfg(test)]
mod tests {
    use super::RolledNames;

    #[test]
    fn a_name_from_the_dice_of_any_language_is_kept() {
        for name in RolledNames::LANGUAGES.iter().flat_map(|(_, names)| names.all()) {
            assert_eq!(RolledNames::in_place_of(&name), name);
        }
    }

    #[test]
    fn a_typed_name_gives_way_to_one_in_its_own_script() {
        let cases =
            [("小明", RolledNames::CHINESE), ("Bob", RolledNames::ENGLISH), ("민수7", RolledNames::KOREAN)];
        for (typed, names) in cases {
            let given = RolledNames::in_place_of(typed);
            assert!(names.all().any(|rolled| rolled == given), "{typed} became {given}");
        }
    }
}
