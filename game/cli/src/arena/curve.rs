//! `curve`: how one player alone fares on stages, and how long their islands take.

use super::game::{Game, MatchStats};
use super::lineup::{Entrant, Lineup};
use super::report::median;
use super::{MOST_MATCHES, Runs, finish, play_all, stages_or_all, watch};
use crate::words::{id, word};
use bubble_rules::{Level, TICKS_PER_SECOND, Theme};
use serde::Serialize;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Options {
    /// Stage files, or the ids of shipped stages [default: all that ship].
    #[arg(value_name = "FILE|ID")]
    stages: Vec<String>,
    /// Who plays, each alone: the models beginner and regular, the levels of bots, and idle.
    #[arg(long, value_delimiter = ',', default_value = "beginner,regular")]
    players: Vec<Entrant>,
    /// That of the stages: normal is the first voyage, and hard the second.
    #[arg(long, default_value = "normal", value_parser = id::<Level>)]
    level: Level,
    /// How often each player tries each stage.
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u32).range(1..=MOST_MATCHES))]
    tries: u32,
    /// The first try's seed. Each further try takes the next number.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Play the one match that the adventure has for each shipped stage. Without it, each seed rolls its own dice, as a room does.
    #[arg(long)]
    adventure: bool,
    /// Print the rows as JSON.
    #[arg(long, conflicts_with = "watch")]
    json: bool,
    /// Print the first player's try of --seed on the first stage as text, with the board every so many ticks.
    #[arg(long, value_name = "TICKS", conflicts_with = "tries", value_parser = clap::value_parser!(u32).range(1..))]
    watch: Option<u32>,
}

/// One player's tries on one stage.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Record {
    player: Entrant,
    tries: usize,
    wins: usize,
    /// Of all the tries, from the end of each countdown.
    minutes: f64,
    /// The losses in which the bell rang.
    bells: usize,
    median_win_seconds: Option<f64>,
    /// The tries that earned each.
    stars: [usize; 3],
}

#[derive(Serialize)]
struct Row {
    stage: String,
    island: Theme,
    records: Vec<Record>,
}

pub fn run(options: &Options) -> ExitCode {
    finish(play_and_print(options))
}

fn play_and_print(options: &Options) -> Result<io::Result<()>, String> {
    let stages = stages_or_all(&options.stages);
    let lineup = |player, stage: &str| {
        let lineup = Lineup::alone(player, stage, options.level)?;
        if options.adventure { lineup.in_the_adventure(stage) } else { Ok(lineup) }
    };
    let lineups = |stage: &String| options.players.iter().map(|&player| lineup(player, stage)).collect();
    // Every file is read before any is played, so that a fault in the last shows at once.
    let lineups: Vec<Vec<Lineup>> = stages.iter().map(lineups).collect::<Result<_, _>>()?;
    let mut out = io::stdout().lock();
    if options.watch.is_some() {
        return Ok(watch::print(&mut out, Game::new(&lineups[0][0], options.seed), options.watch));
    }
    let runs = Runs { matches: options.tries, seed: options.seed, threads: None };
    let row = |(stage, lineups): (&String, &Vec<Lineup>)| Row {
        stage: Path::new(stage).file_stem().unwrap_or_default().to_string_lossy().into(),
        island: lineups[0].map.sheet.theme,
        records: lineups.iter().map(|lineup| Record::of(lineup, &play_all(lineup, runs).0)).collect(),
    };
    let rows: Vec<_> = stages.iter().zip(&lineups).map(row).collect();
    Ok(if options.json { writeln!(out, "{}", serde_json::json!(rows)) } else { print(&mut out, &rows) })
}

impl Record {
    fn of(lineup: &Lineup, tries: &[MatchStats]) -> Self {
        let seconds = |stats: &MatchStats| f64::from(stats.ticks) / f64::from(TICKS_PER_SECOND);
        let wins = || tries.iter().filter(|stats| stats.seats[0].won);
        Self {
            player: lineup.seats[0].0,
            tries: tries.len(),
            wins: wins().count(),
            minutes: tries.iter().map(seconds).sum::<f64>() / 60.0,
            bells: tries.iter().filter(|stats| !stats.seats[0].won && stats.rang).count(),
            median_win_seconds: wins().next().map(|_| median(wins().map(seconds))),
            stars: [0, 1, 2].map(|star| tries.iter().filter(|stats| stats.stars[star]).count()),
        }
    }

    /// The mean tries and minutes up to a first clear, failed tries included. Both are infinite without a win.
    fn to_clear(&self) -> [f64; 2] {
        [self.tries as f64, self.minutes].map(|spent| spent / self.wins as f64)
    }
}

fn print(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    let heads = rows[0].records.iter().map(|record| word(record.player));
    print_line(out, "", heads)?;
    print_line(out, "", rows[0].records.iter().map(|_| "tries   min  wins bell a win star 2, 3".into()))?;
    for island in rows.chunk_by(|a, b| a.island == b.island) {
        for row in island {
            print_line(out, &row.stage, row.records.iter().map(column))?;
        }
        print_total(out, &format!("= {}", word(island[0].island)), island)?;
    }
    print_total(out, "= all", rows)
}

fn column(record: &Record) -> String {
    let [tries, minutes] = record.to_clear();
    let [wins, bells, second, third] =
        [record.wins, record.bells, record.stars[1], record.stars[2]].map(|count| 100 * count / record.tries);
    let win = record.median_win_seconds.map_or(String::new(), |seconds| format!("{seconds:.0} s"));
    format!("{tries:5.1} {minutes:5.1} {wins:4}% {bells:3}% {win:>5} {second:3}% {third:3}%")
}

fn print_total(out: &mut impl Write, name: &str, rows: &[Row]) -> io::Result<()> {
    let total = |player: usize| {
        let [tries, minutes] =
            [0, 1].map(|part| rows.iter().map(|row| row.records[player].to_clear()[part]).sum::<f64>());
        format!("{tries:5.1} {minutes:5.1}")
    };
    print_line(out, name, (0..rows[0].records.len()).map(total))
}

fn print_line(out: &mut impl Write, name: &str, columns: impl Iterator<Item = String>) -> io::Result<()> {
    let columns: String = columns.map(|column| format!(" | {column:38}")).collect();
    writeln!(out, "{name:18}{}", columns.trim_end())
}
