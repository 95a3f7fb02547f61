//! The report, for people.

use super::lineup::{Entrant, word};
use super::report::{LevelReport, Report, Share};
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
    Ok(())
}

fn print_level(out: &mut impl Write, level: &LevelReport) -> io::Result<()> {
    writeln!(out, "\n{}\n  wins            {}", word(level.level), share(level.wins))?;
    if level.level == Entrant::Idle {
        return Ok(());
    }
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
