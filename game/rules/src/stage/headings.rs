//! The headings that only a stage has: a row for each, with the form of its value and how that is read.

use super::problem::Problem;
use super::{Rival, Stage, Star, StarKind};
use crate::{
    CELLS, Cell, Direction, Flood, Item, Loot, MAP_IDEA_CHARS, MAP_NAME_CHARS, Species, TICKS_PER_SECOND,
    Tick, Wave, in_two_languages, plain_form,
};
use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};
use std::ops::RangeInclusive;

/// The most items in a kit.
const KIT: usize = 32;

/// A stage while it is being read.
#[derive(Default)]
pub struct Draft {
    pub stage: Stage,
    pub monsters: Vec<(Cell, Species)>,
    pub extras: Vec<(Cell, Species)>,
    pub castle: Option<Cell>,
    pub carries: Option<Vec<Item>>,
    /// The rival's name, and its three lines.
    pub speech: [[String; 2]; 4],
    /// The headings so far, each with its line.
    pub seen: Vec<(&'static str, usize)>,
}

/// Its name, the form of its value, and what reads that into the draft.
type Heading = (&'static str, &'static str, fn(&mut Draft, &mut Words) -> Option<()>);

const MONSTERS: &str = "x,y,species x,y,species …, each a species that docs/modes.md names";
const ITEMS: &str = "item item …, with at most 32 such as power, bubble, speed, needle, kick or owl";
const LINE: &str = "Chinese | English, each of 1 to 80 characters";

#[rustfmt::skip]
const HEADINGS: &[Heading] = &[
    ("goal", "a goal that docs/modes.md names, such as pop or guard", |it, words| set(&mut it.stage.goal.kind, words.id()?)),
    ("stars", "two different stars that docs/modes.md names, such as time 60, unhurt", |it, words| {
        let stars = [Star::default(), words.star()?, words.star()?];
        set(&mut it.stage.stars, Some(stars).filter(|[_, one, other]| one != other)?)
    }),
    ("seconds", "20 to 300", |it, words| set(&mut it.stage.round, Some(words.seconds(20..=300)?))),
    ("returns", "seconds from 0 to 30", |it, words| set(&mut it.stage.returns_after, Some(words.seconds(0..=30)?))),
    ("first", "x,y", |it, words| set(&mut it.stage.first, Some(words.cell()?))),
    ("kit", ITEMS, |it, words| set(&mut it.stage.kit, words.kit()?)),
    ("items", "x,y,item x,y,item …", |it, words| {
        add(&mut it.stage.items, words.list(|words| Some(Loot { cell: words.cell()?, item: words.id()? }))?)
    }),
    ("drops", "a percent from 0 to 100", |it, words| set(&mut it.stage.drop_percent, Some(words.number(0..=100)?))),
    ("monsters", MONSTERS, |it, words| add(&mut it.monsters, words.monsters()?)),
    ("extras", MONSTERS, |it, words| add(&mut it.extras, words.monsters()?)),
    ("wave", "seconds x,y,species …, and for a crowd + x,y,species …", |it, words| {
        it.stage.goal.waves.push(Wave { after: words.seconds(0..=300)?, monsters: words.monsters()? });
        let extras = if words.next().is_some() { words.monsters()? } else { Vec::new() };
        add(&mut it.stage.wave_extras, vec![extras])
    }),
    ("pearls", "x,y x,y …", |it, words| add(&mut it.stage.goal.pearls, words.list(Words::cell)?)),
    ("gather", "1 to 32", |it, words| set(&mut it.stage.goal.gather, words.number(1..=32)?)),
    ("castle", "x,y", |it, words| set(&mut it.castle, Some(words.cell()?))),
    ("way", "x,y x,y …, from the duckling to its nest, each in a straight line from the last, for 195 cells at most", |it, words| {
        set(&mut it.stage.goal.way, words.way()?)
    }),
    ("hearts", "1 to 9", |it, words| set(&mut it.stage.goal.hearts, words.number(1..=9)?)),
    ("raft", "x,y", |it, words| set(&mut it.stage.goal.raft, Some(words.cell()?))),
    ("tide", "left, right, top or bottom, then 3 to 300 seconds until it comes, then 1 to 60 for each line", |it, words| {
        let flood = Flood { way: words.side()?.opposite(), after: words.seconds(3..=300)?, pace: words.seconds(1..=60)? };
        set(&mut it.stage.goal.flood, Some(flood))
    }),
    ("rival", "x,y,character,level, such as 13,6,pirate,easy", |it, words| {
        let (cell, character, level) = (words.cell()?, words.id()?, words.id()?);
        let (carries, name, greets, gloats, yields) = Default::default();
        set(&mut it.stage.rival, Some(Rival { cell, character, level, carries, name, greets, gloats, yields }))
    }),
    ("called", "Chinese | English, each of 1 to 24 characters", |it, words| set(&mut it.speech[0], words.text(MAP_NAME_CHARS)?)),
    ("greets", LINE, |it, words| set(&mut it.speech[1], words.text(MAP_IDEA_CHARS)?)),
    ("gloats", LINE, |it, words| set(&mut it.speech[2], words.text(MAP_IDEA_CHARS)?)),
    ("yields", LINE, |it, words| set(&mut it.speech[3], words.text(MAP_IDEA_CHARS)?)),
    ("carries", ITEMS, |it, words| set(&mut it.carries, Some(words.kit()?))),
];

fn set<T>(field: &mut T, value: T) -> Option<()> {
    *field = value;
    Some(())
}

/// A heading that lists things may be repeated.
fn add<T>(list: &mut Vec<T>, more: Vec<T>) -> Option<()> {
    list.extend(more);
    Some(())
}

impl Draft {
    /// `heading` is in its plain form, and `value` as it was written.
    pub fn read(&mut self, heading: &str, value: &str, line: usize) -> Result<(), Problem> {
        let Some(&(heading, form, read)) = HEADINGS.iter().find(|(name, ..)| *name == heading) else {
            let known = HEADINGS.iter().map(|(name, ..)| *name).collect::<Vec<_>>().join(", ");
            return Err(Problem::UnknownHeading { found: heading.into(), known });
        };
        self.seen.push((heading, line));
        let plain = plain_form(value).replace('+', " + ").replace('。', ".");
        let mut words = Words { written: value, all: split(&plain).collect(), read: 0, entry: 0 };
        if read(self, &mut words).is_some() && words.peek().is_none() {
            return Ok(());
        }
        let end = words.all.len().min(words.read.max(words.entry + 1));
        let found = if words.entry > 0 { words.all[words.entry..end].join(",") } else { value.trim().into() };
        Err(Problem::Unreadable { found, heading, form })
    }

    /// The line of the first such heading.
    pub fn line_of(&self, heading: &str) -> Option<usize> {
        self.seen.iter().find(|(name, _)| *name == heading).map(|&(_, line)| line)
    }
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

    fn number<T: TryFrom<u32>>(&mut self, range: RangeInclusive<u32>) -> Option<T> {
        self.next()?.parse().ok().filter(|number| range.contains(number))?.try_into().ok()
    }

    /// In ticks. Digits beyond the hundredths are dropped.
    fn seconds(&mut self, range: RangeInclusive<u32>) -> Option<Tick> {
        let word = self.next().filter(|word| word.is_ascii())?;
        let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
        let hundredths: u16 = [whole, &[fraction, "00"].concat()[..2]].concat().parse().ok()?;
        let hundredths =
            Some(hundredths.into()).filter(|it| (100 * range.start()..=100 * range.end()).contains(it));
        hundredths.map(|hundredths: Tick| (hundredths * TICKS_PER_SECOND + 50) / 100)
    }

    fn cell(&mut self) -> Option<Cell> {
        let (x, y) = (self.next()?, self.next()?);
        Some(Cell(x.parse().ok()?, y.parse().ok()?)).filter(|cell| cell.index().is_some())
    }

    fn side(&mut self) -> Option<Direction> {
        let place =
            self.next().and_then(|word| ["top", "bottom", "left", "right"].iter().position(|it| *it == word));
        Some(Direction::ALL[place?])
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
        self.list(Self::id).filter(|kit| kit.len() <= KIT)
    }

    /// Every cell from the first corner to the last.
    fn way(&mut self) -> Option<Vec<Cell>> {
        let mut way = vec![self.cell()?];
        for corner in self.list(Self::cell)? {
            let from = way[way.len() - 1];
            let steps = from.distance(corner);
            let heading =
                Direction::ALL.into_iter().find(|&heading| from.toward(heading, steps) == corner)?;
            way.extend((1..=steps).map(|step| from.toward(heading, step)));
        }
        (2..=CELLS).contains(&way.len()).then_some(way)
    }

    fn star(&mut self) -> Option<Star> {
        let kind = self.id().filter(|&kind| kind != StarKind::Clear)?;
        let amount = if kind == StarKind::Unhurt { 0 } else { self.number(0..=999)? };
        Some(Star { kind, amount })
    }

    fn text(&mut self, longest: usize) -> Option<[String; 2]> {
        self.read = self.all.len();
        in_two_languages(self.written, longest).filter(|both| both.iter().all(|text| !text.is_empty()))
    }
}
