//! The report, for people.

use super::lineup::Entrant;
use super::rating::{ProgramReport, Rating};
use super::report::{LevelReport, Report, Share, median};
use crate::words::word;
use bubble_rules::Cell;
use std::io::{self, Write};

pub fn print(out: &mut impl Write, report: &Report) -> io::Result<()> {
    writeln!(out, "{} matches on {}; 95% intervals in brackets", report.matches, report.map)?;
    writeln!(out, "  draws           {}{}", share(report.draw_share), seeds(&report.draw_seeds))?;
    if report.rules.ruleset().ghosts {
        writeln!(out, "  ghosts decide   {}", share(report.ghost_decided))?;
    }
    let (mean, median) = (report.mean_seconds, report.median_seconds);
    writeln!(out, "  match length    mean {mean:.0} s, median {median:.0} s")?;
    let [early, late] = report.boxes_standing.map(|share| share * 100.0);
    writeln!(out, "  boxes standing  {early:.0}% at 30 s, {late:.0}% at 60 s")?;
    writeln!(out, "  lulls           {:.0}% of the time after 45 s", report.lull_share * 100.0)?;
    let (mean, p99) = (report.tick_mean_micros, report.tick_p99_micros);
    writeln!(out, "  time per tick   mean {mean:.1} µs, p99 {p99} µs, for all the bots together")?;
    for level in &report.levels {
        print_level(out, level)?;
    }
    writeln!(out, "\nwins by team, of the decided matches")?;
    for (number, &wins) in (1..).zip(&report.teams) {
        writeln!(out, "  {number:<16}{}", share(wins))?;
    }
    writeln!(out, "\nwins by spawn, of the decided matches")?;
    for spawn in &report.spawns {
        writeln!(out, "  {:16}{}", place(spawn.spawn), share(spawn.wins))?;
    }
    writeln!(out, "\nwins by character, of the times it was played")?;
    for played in &report.characters {
        writeln!(out, "  {:16}{}", word(played.character), share(played.wins))?;
    }
    print_programs(out, &report.programs, &report.losses)
}

pub fn print_programs(out: &mut impl Write, programs: &[ProgramReport], losses: &[String]) -> io::Result<()> {
    for ProgramReport { program, ratings, forfeits, first_forfeits } in programs {
        writeln!(out, "\nrating of {}, in Elo points above each opponent", word(program))?;
        for it in ratings {
            writeln!(out, "  {:15} {}", word(it.against), rating(it))?;
        }
        if forfeits.count > 0 {
            let first: Vec<_> = first_forfeits.iter().map(|it| it.seed).collect();
            writeln!(out, "  forfeits        {} of {}{}", forfeits.count, forfeits.of, seeds(&first))?;
        }
    }
    if !losses.is_empty() {
        writeln!(out, "\nlosses, which Replays in the lobby opens")?;
    }
    losses.iter().try_for_each(|path| writeln!(out, "  {path}"))
}

fn rating(&Rating { matches, score, elo, low, high, .. }: &Rating) -> String {
    let points = match (low, elo, high) {
        (Some(low), Some(elo), Some(high)) => format!("{elo:+} [{low:+}, {high:+}]"),
        (Some(low), ..) => format!("{low:+} or more"),
        (.., Some(high)) => format!("{high:+} or less"),
        _ => return "not met as an opponent".into(),
    };
    let plural = if matches == 1 { "" } else { "es" };
    format!("{points:20} ahead in {:.1}% of {matches} match{plural}", 100.0 * score.unwrap_or_default())
}

/// A row for each map, and their median. The last four columns are those of whoever has the first seat.
pub fn print_maps(out: &mut impl Write, reports: &[(&str, Report)], first: Entrant) -> io::Result<()> {
    let row = |report: &Report| {
        let own =
            report.levels.iter().find(|level| level.level == first).expect("every entrant has a report");
        let [early, late] = report.boxes_standing;
        let [early, late, lulls, draws, wins, items] = [
            early,
            late,
            report.lull_share,
            report.draw_share.fraction(),
            own.wins.fraction(),
            own.item_share,
        ]
        .map(|share| share * 100.0);
        [
            early,
            late,
            lulls,
            report.median_seconds,
            draws,
            wins,
            own.median_life_seconds,
            own.traps_per_match,
            items,
        ]
    };
    let mut rows: Vec<_> = reports.iter().map(|(name, report)| (*name, row(report))).collect();
    rows.push(("median", std::array::from_fn(|column| median(rows.iter().map(|(_, row)| row[column])))));
    writeln!(
        out,
        "{:12}boxes at 30 s, 60 s   lulls  length   draws | {}: wins    life  traps  items",
        "",
        word(first)
    )?;
    let width = word(first).len() + 5;
    for (name, [early, late, lulls, length, draws, wins, life, traps, items]) in rows {
        write!(out, "{name:12}{early:12.0}% {late:4.0}% {lulls:6.0}% {length:5.0} s {draws:6.1}% | ")?;
        writeln!(out, "{wins:width$.0}% {life:5.0} s {traps:6.2} {items:5.0}%")?;
    }
    Ok(())
}

fn print_level(out: &mut impl Write, level: &LevelReport) -> io::Result<()> {
    writeln!(out, "\n{}\n  wins            {}", word(level.level), share(level.wins))?;
    if level.level == Entrant::Idle {
        return Ok(());
    }
    if let Entrant::Person(_) = level.level {
        let in_three = 100.0 * (1.0 - (1.0 - level.wins.fraction()).powi(3));
        writeln!(out, "  a win in three  {in_three:5.1}%")?;
    }
    let (life, traps, items) = (level.median_life_seconds, level.traps_per_match, level.item_share * 100.0);
    writeln!(out, "  each seat       lives {life:.0} s, traps {traps:.2}, takes {items:.0}% of the items")?;
    if let Some(start) = &level.worst_start {
        let (character, spawn) = (word(start.character), place(start.spawn));
        writeln!(out, "  worst start     {}  as {character} from {spawn}", share(start.wins))?;
    }
    writeln!(out, "  self-traps      {}{}", share(level.self_traps), seeds(&level.self_trap_seeds))?;
    writeln!(out, "  in own water    {}", share(level.own_water_traps))?;
    if level.rescues > 0 || level.friend_traps.count > 0 {
        writeln!(out, "  traps a friend  {}", share(level.friend_traps))?;
        writeln!(out, "  rescues         {}", level.rescues)?;
    }
    Ok(())
}

fn share(share: Share) -> String {
    let [percent, low, high] = [share.fraction(), share.low, share.high].map(|part| part * 100.0);
    format!("{percent:5.1}% [{low:5.1}, {high:5.1}]  {} of {}", share.count, share.of)
}

fn seeds(seeds: &[u64]) -> String {
    let list: Vec<_> = seeds.iter().map(u64::to_string).collect();
    if list.is_empty() { String::new() } else { format!("  (seeds {})", list.join(" ")) }
}

pub fn place(Cell(x, y): Cell) -> String {
    format!("[{x}, {y}]")
}
