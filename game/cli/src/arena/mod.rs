//! `arena`: many matches between bots, models of people and outside programs, and their statistics.

pub mod curve;
mod game;
mod lineup;
mod losses;
mod pacing;
mod person;
mod programs;
mod rating;
mod report;
pub mod stars;
mod table;
mod trap_causes;
mod watch;

use crate::program::{self, Patience};
use crate::words::id;
use bubble_rules::{Island, Level, Mode, Rules, plain_form};
use game::{Game, MatchStats, Timing};
use indicatif::{ProgressBar, ProgressStyle};
use lineup::{Entrants, Lineup};
use losses::Losses;
use rating::ProgramReport;
use report::Report;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicU32, Ordering};
use std::{sync::Mutex, thread};

const MOST_MATCHES: i64 = 1_000_000;
const MOST_THREADS: i64 = 256;
const MOST_LOSSES: i64 = 1000;
/// A run is given up once its first so many matches have each had a forfeit.
const HOPELESS: usize = 5;
/// The forfeits that are told as they happen, for each map.
const TOLD: usize = 3;

#[derive(clap::Args)]
pub struct Options {
    /// classic, which seats six, or party, which seats eight.
    #[arg(long, default_value = "classic", value_parser = id::<Rules>)]
    rules: Rules,
    /// Two or more of gentle, easy, normal, hard, beginner and regular (models of people), idle (who presses nothing) and cmd:COMMAND (a program of your own), in seat order. A program alone meets easy, normal and hard [default: six normal, or two against monsters].
    #[arg(long)]
    bots: Vec<Entrants>,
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
    #[arg(long, default_value = "normal", value_parser = id::<Level>)]
    level: Level,
    /// free-for-all, three-on-three or pairs; in party also four-on-four, four-pairs, brawl, team-brawl, raid and monsters. Neighbours in --bots are teammates.
    #[arg(long, default_value = "free-for-all", value_parser = id::<Mode>)]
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
    #[command(flatten)]
    patience: Patience,
    /// The folder for replays of the matches that a program loses. No file in it is overwritten.
    #[arg(long, default_value = "losses", value_name = "FOLDER", conflicts_with = "watch")]
    losses: PathBuf,
    /// How many of those to save.
    #[arg(long, default_value_t = 10, value_name = "COUNT", conflicts_with = "watch", value_parser = clap::value_parser!(u16).range(..=MOST_LOSSES))]
    keep: u16,
}

/// How many matches to play, from which seed.
#[derive(Clone, Copy)]
struct Runs {
    matches: u32,
    seed: u64,
    threads: Option<u16>,
}

pub fn run(options: &Options) -> ExitCode {
    program::on_interrupt(|| {});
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
    let mut out = io::stdout().lock();
    if options.watch {
        return Ok(watch::print(&mut out, Game::new(&lineup, options.seed), options.every));
    } else if !is_every_map {
        let map = options.map.as_deref().unwrap_or(options.mode.row().map_kind.standard());
        let (report, _) = report_on(options, &lineup, map, options.keep.into())?;
        return Ok(if options.json {
            writeln!(out, "{}", serde_json::json!(report))
        } else {
            table::print(&mut out, &report)
        });
    }
    let (mut reports, mut matches, mut losses) = (Vec::new(), Vec::new(), Vec::new());
    for (done, &map) in maps.iter().enumerate() {
        let keep = (usize::from(options.keep) - losses.len()).div_ceil(maps.len() - done);
        let (report, played) = report_on(options, &Lineup::new(options, Some(map))?, map, keep)?;
        matches.extend(played.into_iter().filter(|stats| !stats.showings.is_empty()));
        losses.extend(report.losses.clone());
        reports.push((map, report));
    }
    Ok(if options.json {
        writeln!(out, "{}", serde_json::json!(BTreeMap::from_iter(reports)))
    } else {
        table::print_maps(&mut out, &reports, lineup.seats[0].0)
            .and_then(|()| table::print_programs(&mut out, &ProgramReport::each(&matches), &losses))
    })
}

/// Plays the matches of one map, tells of forfeits as they come, and saves up to `keep` losses.
fn report_on(
    options: &Options,
    lineup: &Lineup,
    map: &str,
    keep: usize,
) -> Result<(Report, Vec<MatchStats>), String> {
    let runs = Runs { matches: options.matches, seed: options.seed, threads: options.threads };
    let (mut losses, mut told, mut ended, mut forfeited) = (Losses::up_to(keep), Vec::new(), 0, 0);
    let played = play_each(lineup, runs, |stats, progress| {
        stats.replay.take().into_iter().for_each(|replay| losses.offer(stats.seed, replay));
        let forfeits = stats.showings.iter().filter_map(|it| Some((&it.command.text, it.forfeit.as_ref()?)));
        (ended, forfeited) = (ended + 1, forfeited + usize::from(forfeits.clone().next().is_some()));
        for (command, (tick, why)) in forfeits {
            if told.len() < TOLD && !told.contains(&(command, why.reason.clone())) {
                told.push((command, why.reason.clone()));
                progress
                    .suspend(|| eprintln!("{command} forfeits seed {} at tick {tick}: {why}", stats.seed));
            }
        }
        if [ended, forfeited] == [HOPELESS; 2] { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    if played.0.len() < runs.matches as usize {
        return Err(format!("Stopped, since each of the first {HOPELESS} matches had a forfeit."));
    }
    Ok((Report { losses: losses.save(&options.losses, map), ..Report::of(lineup, &played) }, played.0))
}

fn play_all(lineup: &Lineup, runs: Runs) -> (Vec<MatchStats>, Timing) {
    play_each(lineup, runs, |_, _| ControlFlow::Continue(()))
}

/// In the order of their seeds, however the threads shared them. `ended` gets each as it ends, and may keep any more from starting.
fn play_each(
    lineup: &Lineup,
    runs: Runs,
    ended: impl FnMut(&mut MatchStats, &ProgressBar) -> ControlFlow<()> + Send,
) -> (Vec<MatchStats>, Timing) {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} matches, {eta} left");
    let progress = ProgressBar::new(runs.matches.into()).with_style(style.expect("the template is fixed"));
    let (taken, played) = (AtomicU32::new(0), Mutex::new((Vec::new(), Timing::default(), ended)));
    let play_some = || {
        let numbers = std::iter::repeat_with(|| taken.fetch_add(1, Ordering::Relaxed));
        for number in numbers.take_while(|&number| number < runs.matches) {
            let (mut stats, times) = Game::new(lineup, runs.seed.wrapping_add(number.into())).play();
            let (matches, timing, ended) = &mut *played.lock().expect("nothing panics while it is locked");
            if ended(&mut stats, &progress).is_break() {
                taken.store(runs.matches, Ordering::Relaxed);
            }
            matches.push(stats);
            times.into_iter().for_each(|time| timing.add(time));
            progress.inc(1);
        }
    };
    let threads = runs.threads.map_or(thread::available_parallelism().map_or(1, usize::from), usize::from);
    thread::scope(|scope| (0..threads).for_each(|_| _ = scope.spawn(play_some)));
    progress.finish_and_clear();
    let (mut matches, timing, _) = played.into_inner().expect("no thread has panicked");
    matches.sort_by_key(|stats| stats.seed);
    (matches, timing)
}
