//! `verify`: whether the log of a finished match leads to its result.

use bubble_room::LoggedMatch;
use bubble_rules::Outcome;
use bubble_scenes::Verdict;

pub fn check(file: &str) -> Verdict {
    let result =
        LoggedMatch::verify(file.trim_start_matches('\u{feff}')).map_err(|why| vec![why.to_string()])?;
    let ending = match result.outcome {
        Outcome::Won { team } => {
            let winners = result.roster.iter().filter(|entrant| entrant.team == team);
            format!("won by {:?}", winners.map(|entrant| &entrant.name).collect::<Vec<_>>())
        }
        Outcome::Draw => "a draw".into(),
        Outcome::Lost => "lost".into(),
    };
    Ok(format!("match {} plays to its result: {ending}", result.number))
}
