//! `arena`: many matches between bots and models of people, and their statistics.

pub mod curve;
mod game;
mod lineup;
mod pacing;
mod person;
mod report;
pub mod stars;
mod table;
mod trap_causes;
mod watch;

use bubble_rules::{Island, Level, Mode, Rules, plain_form};
use game::{Game, MatchStats, Timing};
use indicatif::{ProgressBar, ProgressStyle};
use lineup::{Entrant, Lineup};
use report::Report;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicU32, Ordering};
use std::{sync::Mutex, thread};

const MOST_MATCHES: i64 = 1_000_000;
const MOST_THREADS: i64 = 256;

#[derive(clap::Args)]
pub struct Options {
    /// classic, which seats six, or party, which seats eight.
    #[arg(long, default_value = "classic", value_parser = lineup::id::<Rules>)]
    rules: Rules,
    /// Two or more of gentle, easy, normal, hard, beginner and regular (models of people) and idle (who presses nothing), in seat order [default: six normal, or two against monsters].
    #[arg(long, value_delimiter = ',')]
    bots: Vec<Entrant>,
    /// How many matches to play.
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=MOST_MATCHES))]
    matches: u32,
    /// The first match's seed. Each further match takes the next number.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The name of a shipped map or stage, its file, or all [default: pirate14, or the mode's first].
    #[arg(long, value_name = "NAME|FILE")]
    map: Option<String>,
    /// That of the monsters: gentle, easy, normal or hard.
    #[arg(long, default_value = "normal", value_parser = lineup::id::<Level>)]
    level: Level,
    /// free-for-all, three-on-three or pairs; in party also four-on-four, four-pairs, brawl, team-brawl, raid and monsters. Neighbours in --bots are teammates.
    #[arg(long, default_value = "free-for-all", value_parser = lineup::id::<Mode>)]
    mode: Mode,
    /// Print the report as JSON.
    #[arg(long, conflicts_with = "watch")]
    json: bool,
    /// Print the match of --seed as text: what happens, and the board whenever someone is hit.
    #[arg(long, conflicts_with = "matches")]
    watch: bool,
    /// With --watch, also print the board every so many ticks.
    #[arg(long, value_name = "TICKS", requires = "watch", value_parser = clap::value_parser!(u32).range(1..))]
    every: Option<u32>,
    /// Matches played at once [default: one for each core].
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=MOST_THREADS))]
    threads: Option<u16>,
}

/// How many matches to play, from which seed.
#[derive(Clone, Copy)]
struct Runs {
    matches: u32,
    seed: u64,
    threads: Option<u16>,
}

pub fn run(options: &Options) -> ExitCode {
    finish(play_and_print(options))
}

/// With none named, all that ship, in the adventure's order.
fn stages_or_all(named: &[String]) -> Vec<String> {
    let all = Island::all().into_iter().flat_map(|island| island.stages).map(String::from);
    if named.is_empty() { all.collect() } else { named.to_vec() }
}

/// Says what was wrong with the options, or with the printing.
fn finish(printed: Result<io::Result<()>, String>) -> ExitCode {
    let message = match printed {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        // `| head` has seen enough.
        Ok(Err(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Ok(Err(error)) => format!("cannot print: {error}"),
        Err(message) => message,
    };
    eprintln!("{message}");
    ExitCode::FAILURE
}

fn play_and_print(options: &Options) -> Result<io::Result<()>, String> {
    let is_every_map = options.map.as_deref().is_some_and(|map| plain_form(map) == "all") && !options.watch;
    let maps = if is_every_map { options.rules.maps_for(options.mode) } else { Vec::new() };
    let lineup = Lineup::new(options, maps.first().copied().or(options.map.as_deref()))?;
    let runs = Runs { matches: options.matches, seed: options.seed, threads: options.threads };
    let report = |lineup: &Lineup| Report::of(lineup, &play_all(lineup, runs));
    let mut out = io::stdout().lock();
    Ok(if options.watch {
        watch::print(&mut out, Game::new(&lineup, options.seed), options.every)
    } else if is_every_map {
        let on = |&map| Ok((map, report(&Lineup::new(options, Some(map))?)));
        let reports = maps.iter().map(on).collect::<Result<Vec<_>, String>>()?;
        if options.json {
            writeln!(out, "{}", serde_json::json!(BTreeMap::from_iter(reports)))
        } else {
            table::print_maps(&mut out, &reports, lineup.seats[0].0)
        }
    } else if options.json {
        writeln!(out, "{}", serde_json::json!(report(&lineup)))
    } else {
        table::print(&mut out, &report(&lineup))
    })
}

/// In the order of their seeds, however the threads shared them.
fn play_all(lineup: &Lineup, runs: Runs) -> (Vec<MatchStats>, Timing) {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} matches, {eta} left");
    let progress = ProgressBar::new(runs.matches.into()).with_style(style.expect("the template is fixed"));
    let (taken, played) = (AtomicU32::new(0), Mutex::new((Vec::new(), Timing::default())));
    let play_some = || {
        let numbers = std::iter::repeat_with(|| taken.fetch_add(1, Ordering::Relaxed));
        for number in numbers.take_while(|&number| number < runs.matches) {
            let (stats, times) = Game::new(lineup, runs.seed.wrapping_add(number.into())).play();
            let (matches, timing) = &mut *played.lock().expect("nothing panics while it is locked");
            matches.push(stats);
            times.into_iter().for_each(|time| timing.add(time));
            progress.inc(1);
        }
    };
    let threads = runs.threads.map_or(thread::available_parallelism().map_or(1, usize::from), usize::from);
    thread::scope(|scope| (0..threads).for_each(|_| _ = scope.spawn(play_some)));
    progress.finish_and_clear();
    let (mut matches, timing) = played.into_inner().expect("no thread has panicked");
    matches.sort_by_key(|stats| stats.seed);
    (matches, timing)
}
