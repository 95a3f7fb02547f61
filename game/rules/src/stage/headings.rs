//! The headings that only a stage has: a row for each, with the form of its value, how that is read, and how it is written.

use super::limits::{LIMITS, Span};
use super::{StageProblem, StageSheet, Star, StarKind, WaveSheet};
use crate::map::both_languages;
use crate::{
    Cell, Direction, Flood, Item, Loot, MAP_IDEA_CHARS, MAP_NAME_CHARS, Species, TICKS_PER_SECOND, Tick,
    in_two_languages, plain_form,
};
use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};
use std::fmt::Debug;

struct Heading {
    name: &'static str,
    /// What its value looks like, for a message.
    form: &'static str,
    read: fn(&mut StageSheet, &mut Words) -> Option<()>,
    /// Its value on each line that it has, which may be none.
    write: fn(&StageSheet) -> Vec<String>,
}

const MONSTERS: &str = "x,y,species x,y,species …, such as 7,4,jelly";
const ITEMS: &str = "item item …, with at most 32 such as power, bubble, speed, needle, kick or owl";
const LINE: &str = "Chinese | English, each of 1 to 80 characters";
/// In the order of `Direction::ALL`.
const SIDES: [&str; 4] = ["top", "bottom", "left", "right"];

#[rustfmt::skip]
const HEADINGS: &[Heading] = &[
    Heading { name: "goal", form: "pop, guard, escort, escape, race or duel",
        read: |it, words| set(&mut it.goal, Some(words.id()?)),
        write: |it| each(&it.goal, spelling) },
    Heading { name: "stars", form: "two different stars, such as time 60, unhurt",
        read: |it, words| set(&mut it.stars, Some([words.star()?, words.star()?])),
        write: |it| each(&it.stars, |stars| stars.map(star).join(", ")) },
    Heading { name: "seconds", form: "20 to 300",
        read: |it, words| set(&mut it.seconds, Some(words.seconds(LIMITS.seconds)?)),
        write: |it| each(it.seconds, seconds) },
    Heading { name: "returns", form: "seconds from 0 to 30",
        read: |it, words| set(&mut it.returns, Some(words.seconds(LIMITS.returns)?)),
        write: |it| each(it.returns, seconds) },
    Heading { name: "first", form: "x,y",
        read: |it, words| set(&mut it.first, Some(words.cell()?)),
        write: |it| each(&it.first, cell) },
    Heading { name: "kit", form: ITEMS,
        read: |it, words| set(&mut it.kit, words.kit()?),
        write: |it| line(&it.kit, spelling) },
    Heading { name: "items", form: "x,y,item x,y,item …",
        read: |it, words| add(&mut it.items, words.list(|words| Some(Loot { cell: words.cell()?, item: words.id()? }))?),
        write: |it| line(&it.items, |loot| placed(&(loot.cell, loot.item))) },
    Heading { name: "drops", form: "a percent from 0 to 100",
        read: |it, words| set(&mut it.drops, Some(words.number(LIMITS.drops)?)),
        write: |it| each(&it.drops, u8::to_string) },
    Heading { name: "monsters", form: MONSTERS,
        read: |it, words| add(&mut it.monsters, words.monsters()?),
        write: |it| line(&it.monsters, placed) },
    Heading { name: "extras", form: MONSTERS,
        read: |it, words| add(&mut it.extras, words.monsters()?),
        write: |it| line(&it.extras, placed) },
    Heading { name: "wave", form: "seconds x,y,species …, and for a crowd + x,y,species …",
        read: |it, words| add(&mut it.waves, vec![words.wave()?]),
        write: |it| each(&it.waves, wave) },
    Heading { name: "pearls", form: "x,y x,y …",
        read: |it, words| add(&mut it.pearls, words.list(Words::cell)?),
        write: |it| line(&it.pearls, cell) },
    Heading { name: "gather", form: "1 to 32",
        read: |it, words| set(&mut it.gather, Some(words.number(LIMITS.gather)?)),
        write: |it| each(&it.gather, u8::to_string) },
    Heading { name: "castle", form: "x,y",
        read: |it, words| set(&mut it.castle, Some(words.cell()?)),
        write: |it| each(&it.castle, cell) },
    Heading { name: "way", form: "x,y x,y …, from the duckling to its nest",
        read: |it, words| set(&mut it.way, words.list(Words::cell)?),
        write: |it| line(&it.way, cell) },
    Heading { name: "hearts", form: "1 to 9",
        read: |it, words| set(&mut it.hearts, Some(words.number(LIMITS.hearts)?)),
        write: |it| each(&it.hearts, u8::to_string) },
    Heading { name: "raft", form: "x,y",
        read: |it, words| set(&mut it.raft, Some(words.cell()?)),
        write: |it| each(&it.raft, cell) },
    Heading { name: "tide", form: "left, right, top or bottom, then 3 to 300 seconds until it comes, then 1 to 60 for each line",
        read: |it, words| set(&mut it.tide, Some(words.tide()?)),
        write: |it| each(it.tide, tide) },
    Heading { name: "rival", form: "x,y,character,level, such as 13,6,pirate,easy",
        read: |it, words| set(&mut it.rival, Some((words.cell()?, words.id()?, words.id()?))),
        write: |it| each(it.rival, |(at, character, level)| [placed(&(at, character)), spelling(&level)].join(",")) },
    Heading { name: "called", form: "Chinese | English, each of 1 to 24 characters",
        read: |it, words| set(&mut it.called, words.text(MAP_NAME_CHARS)?),
        write: |it| Vec::from_iter(both_languages(&it.called, MAP_NAME_CHARS)) },
    Heading { name: "greets", form: LINE,
        read: |it, words| set(&mut it.greets, words.text(MAP_IDEA_CHARS)?),
        write: |it| Vec::from_iter(both_languages(&it.greets, MAP_IDEA_CHARS)) },
    Heading { name: "gloats", form: LINE,
        read: |it, words| set(&mut it.gloats, words.text(MAP_IDEA_CHARS)?),
        write: |it| Vec::from_iter(both_languages(&it.gloats, MAP_IDEA_CHARS)) },
    Heading { name: "yields", form: LINE,
        read: |it, words| set(&mut it.yields, words.text(MAP_IDEA_CHARS)?),
        write: |it| Vec::from_iter(both_languages(&it.yields, MAP_IDEA_CHARS)) },
    Heading { name: "carries", form: ITEMS,
        read: |it, words| set(&mut it.carries, Some(words.kit()?)),
        write: |it| each(&it.carries, |kit| line(kit, spelling).concat()) },
];

/// The names alone, so that a program which only tells a stage from a map holds none of the readers.
pub const NAMES: [&str; HEADINGS.len()] = {
    let (mut names, mut index) = ([""; HEADINGS.len()], 0);
    while index < names.len() {
        names[index] = HEADINGS[index].name;
        index += 1;
    }
    names
};

fn set<T>(field: &mut T, value: T) -> Option<()> {
    *field = value;
    Some(())
}

/// A heading that lists things may be repeated.
fn add<T>(list: &mut Vec<T>, more: Vec<T>) -> Option<()> {
    list.extend(more);
    Some(())
}

impl StageSheet {
    /// `heading` is in its plain form, and `value` as it was written.
    pub(super) fn read(&mut self, heading: &str, value: &str) -> Result<(), StageProblem> {
        let Some(&Heading { name, form, read, .. }) = HEADINGS.iter().find(|it| it.name == heading) else {
            return Err(StageProblem::UnknownHeading { found: heading.into() });
        };
        if !self.order.iter().any(|seen| seen == name) {
            self.order.push(name.into());
        }
        let plain = plain_form(value).replace('+', " + ").replace('。', ".");
        let mut words = Words { written: value, all: split(&plain).collect(), read: 0, entry: 0 };
        if read(self, &mut words).is_some() && words.peek().is_none() {
            return Ok(());
        }
        let end = words.all.len().min(words.read.max(words.entry + 1));
        let found = if words.entry > 0 { words.all[words.entry..end].join(",") } else { value.trim().into() };
        Err(StageProblem::Unreadable { found, heading: name, form })
    }

    /// Whether it says anything under this heading.
    pub(super) fn has(&self, heading: &str) -> bool {
        HEADINGS.iter().any(|it| it.name == heading && !(it.write)(self).is_empty())
    }

    /// Each line's heading and value, in the file's own order and then the table's. There is always one, which marks a stage.
    pub(crate) fn headings(&self) -> Vec<(&'static str, String)> {
        let (mut rest, mut lines) = (Vec::from_iter(HEADINGS), Vec::new());
        for name in self.order.iter().map(String::as_str).chain(NAMES) {
            if let Some(index) = rest.iter().position(|it| it.name == name) {
                let Heading { name, write, .. } = rest.remove(index);
                lines.extend(write(self).into_iter().map(|value| (*name, value)));
            }
        }
        if lines.is_empty() { vec![("goal", spelling(&self.stage().goal.kind))] } else { lines }
    }
}

fn each<T>(values: impl IntoIterator<Item = T>, write: impl Fn(T) -> String) -> Vec<String> {
    values.into_iter().map(write).collect()
}

/// A list is one line, or none if it is empty.
fn line<T>(list: &[T], write: impl Fn(&T) -> String) -> Vec<String> {
    Vec::from_iter((!list.is_empty()).then(|| each(list, write).join(" ")))
}

/// The id of a table's row, as a file spells it.
pub fn spelling(id: &impl Debug) -> String {
    let mut word = String::new();
    for letter in format!("{id:?}").chars() {
        word.extend((letter.is_ascii_uppercase() && !word.is_empty()).then_some('-'));
        word.push(letter.to_ascii_lowercase());
    }
    word
}

fn cell(Cell(x, y): &Cell) -> String {
    format!("{x},{y}")
}

fn placed((at, id): &(Cell, impl Debug)) -> String {
    [cell(at), spelling(id)].join(",")
}

/// With the fewest digits that read back as these ticks.
fn seconds(ticks: Tick) -> String {
    let hundredths = (ticks % TICKS_PER_SECOND * 100 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
    format!("{}.{hundredths:02}", ticks / TICKS_PER_SECOND).trim_end_matches('0').trim_end_matches('.').into()
}

fn star(Star { kind, amount }: Star) -> String {
    if kind == StarKind::Unhurt { spelling(&kind) } else { format!("{} {amount}", spelling(&kind)) }
}

fn wave(WaveSheet { after, monsters, extras }: &WaveSheet) -> String {
    let crowd = each(line(extras, placed), |extras| format!("+ {extras}"));
    [vec![seconds(*after)], line(monsters, placed), crowd].concat().join(" ")
}

fn tide(Flood { way, after, pace }: Flood) -> String {
    let side = Direction::ALL.into_iter().zip(SIDES).find(|(side, _)| side.opposite() == way);
    [side.map_or("", |(_, word)| word), &seconds(after), &seconds(pace)].join(" ")
}

/// The words of a value in its plain form. Commas and spaces are alike.
pub fn split(plain: &str) -> impl Iterator<Item = &str> {
    plain.split([' ', ',', '、']).filter(|word| !word.is_empty())
}

/// The row of a table that is spelt so.
pub fn id<T: DeserializeOwned>(word: &str) -> Option<T> {
    T::deserialize(StrDeserializer::<Error>::new(word)).ok()
}

/// A value, which is read a word at a time.
struct Words<'a> {
    written: &'a str,
    all: Vec<&'a str>,
    read: usize,
    /// Where the entry of a list began that is being read, so that a fault can quote only that.
    entry: usize,
}

impl<'a> Words<'a> {
    fn peek(&self) -> Option<&'a str> {
        self.all.get(self.read).copied()
    }

    fn next(&mut self) -> Option<&'a str> {
        self.peek().inspect(|_| self.read += 1)
    }

    fn id<T: DeserializeOwned>(&mut self) -> Option<T> {
        id(self.next()?)
    }

    fn number<T: TryFrom<u32>>(&mut self, [least, most]: Span) -> Option<T> {
        self.next()?.parse().ok().filter(|number| (least..=most).contains(number))?.try_into().ok()
    }

    /// In ticks. Digits beyond the hundredths are dropped.
    fn seconds(&mut self, [least, most]: Span) -> Option<Tick> {
        let word = self.next().filter(|word| word.is_ascii())?;
        let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
        let hundredths: u16 = [whole, &[fraction, "00"].concat()[..2]].concat().parse().ok()?;
        let hundredths = Some(hundredths.into()).filter(|it| (100 * least..=100 * most).contains(it));
        hundredths.map(|hundredths: Tick| (hundredths * TICKS_PER_SECOND + 50) / 100)
    }

    fn cell(&mut self) -> Option<Cell> {
        let (x, y) = (self.next()?, self.next()?);
        Some(Cell(x.parse().ok()?, y.parse().ok()?)).filter(|cell| cell.index().is_some())
    }

    fn tide(&mut self) -> Option<Flood> {
        let side = self.next().and_then(|word| SIDES.iter().position(|it| *it == word))?;
        let (after, pace) = (self.seconds(LIMITS.tide_after)?, self.seconds(LIMITS.tide_pace)?);
        Some(Flood { way: Direction::ALL[side].opposite(), after, pace })
    }

    /// Up to the end, or to a `+`.
    fn list<T>(&mut self, entry: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut list = Vec::new();
        while self.peek().is_some_and(|word| word != "+") {
            self.entry = self.read;
            list.push(entry(self)?);
        }
        self.entry = 0;
        Some(list)
    }

    fn monsters(&mut self) -> Option<Vec<(Cell, Species)>> {
        self.list(|words| Some((words.cell()?, words.id()?)))
    }

    fn kit(&mut self) -> Option<Vec<Item>> {
        self.list(Self::id).filter(|kit| kit.len() <= LIMITS.kit)
    }

    fn wave(&mut self) -> Option<WaveSheet> {
        let (after, monsters) = (self.seconds(LIMITS.wave_after)?, self.monsters()?);
        let extras = if self.next().is_some() { self.monsters()? } else { Vec::new() };
        Some(WaveSheet { after, monsters, extras })
    }

    fn star(&mut self) -> Option<Star> {
        let kind = self.id().filter(|&kind| kind != StarKind::Clear)?;
        let amount = if kind == StarKind::Unhurt { 0 } else { self.number(LIMITS.star_amount)? };
        Some(Star { kind, amount })
    }

    fn text(&mut self, longest: usize) -> Option<[String; 2]> {
        self.read = self.all.len();
        in_two_languages(self.written, longest).filter(|both| both.iter().all(|text| !text.is_empty()))
    }
}
