//! Changing what a room plays: by its host's choice, and from one round of a playlist to the next.

use super::maps::checked;
use super::{Series, Voyage};
use bubble_protocol::limits::MESSAGE_BYTES;
use bubble_protocol::{
    Configure, ErrorCode, MapChoice, Options, Playlist, Refusal, Round, Settings, clean_room_name, encode,
};
use bubble_rules::{Mode, Rules};

/// In its clean form, if a party room can play each of its rounds and be told of it in one message.
pub fn checked_playlist(Playlist { name, rounds }: Playlist) -> Result<Playlist, Refusal> {
    let name = clean_room_name(&name)?.ok_or(ErrorCode::EmptyText)?;
    if !(1..=Options::LONGEST_SERIES as usize).contains(&rounds.len()) {
        return Err(ErrorCode::Malformed.into());
    }
    let check = |Round { mode, map }| {
        checked(map, Rules::Party, mode)
            .filter(|&(_, kind)| kind == mode.row().map_kind)
            .map(|(map, _)| Round { mode, map })
    };
    let playlist = Playlist {
        name,
        rounds: rounds.into_iter().map(check).collect::<Option<_>>().ok_or(ErrorCode::BadMap)?,
    };
    if encode(&playlist).len() > MESSAGE_BYTES - 200 { Err(ErrorCode::TooLarge.into()) } else { Ok(playlist) }
}

impl Series {
    /// All of the changes, or none.
    pub fn configure(&mut self, changes: Configure) -> Result<(), Refusal> {
        let Configure {
            name,
            private,
            quiet,
            rolled_names,
            playlist,
            rules,
            mode,
            map,
            level,
            bots,
            options,
            adjust,
            keep_series,
        } = changes;
        let (old, usual) = (self.settings.clone(), Settings::default());
        let rules = rules.unwrap_or(old.rules);
        let options = adjust.map(|adjust| adjust.applied_to(options.unwrap_or(old.options))).or(options);
        let (modes, most_bots) = (rules.row().modes, rules.ruleset().seats - 1);
        if bots.is_some_and(|bots| bots > most_bots) || options.is_some_and(|options| !options.are_allowed())
        {
            return Err(ErrorCode::Malformed.into());
        }
        if mode.is_some_and(|mode| !modes.contains(&mode))
            || ((options.is_some() || playlist.is_some()) && !rules.row().has_options)
        {
            return Err(ErrorCode::NotInRules.into());
        }
        let name = name.as_deref().map(clean_room_name).transpose()?;
        let is_chosen =
            mode.is_some() || map.is_some() || options.is_some_and(|it| it.wins > 0) || rules != old.rules;
        let playlist = match playlist {
            Some(list) => {
                Some(list).filter(|list| !list.rounds.is_empty()).map(checked_playlist).transpose()?
            }
            None => old.playlist.clone().filter(|_| !is_chosen),
        };
        let asked = mode;
        let mode = asked.unwrap_or(if modes.contains(&old.mode) { old.mode } else { usual.mode });
        // A map of another kind brings its mode with it, and a mode its first map.
        let (map, mode) =
            match map.map(|map| checked(map, rules, mode).ok_or(ErrorCode::BadMap)).transpose()? {
                Some((map, kind)) if kind == mode.row().map_kind => (map, mode),
                Some((map, kind)) if asked.is_none() => (map, Mode::first_on(kind)),
                Some(_) => return Err(ErrorCode::BadMap.into()),
                None => {
                    let kept = checked(old.map.clone(), rules, mode)
                        .filter(|&(_, kind)| kind == mode.row().map_kind);
                    (
                        kept.map_or_else(
                            || MapChoice::Shipped { id: mode.row().map_kind.standard().into() },
                            |(map, _)| map,
                        ),
                        mode,
                    )
                }
            };
        // Whoever picks four against four in a room that bots fill wants them to fill both teams.
        let new_modes = playlist
            .iter()
            .filter(|_| playlist != old.playlist)
            .flat_map(|list| &list.rounds)
            .map(|it| it.mode);
        let filled = new_modes.chain((mode != old.mode).then_some(mode)).filter(|mode| mode.row().is_filled);
        let bots =
            bots.or(filled.map(|mode| mode.seats() as u8 - 1).max().filter(|_| old.bots == usual.bots));
        let options =
            if rules.row().has_options { options.unwrap_or(old.options) } else { Options::default() };
        let options = if playlist.is_some() { Options { wins: 0, ..options } } else { options };
        if options.wins != old.options.wins
            || playlist != old.playlist
            || (mode.is_cooperative() && playlist.is_none())
        {
            if keep_series == Some(true) && self.is_unfinished() {
                return Err(ErrorCode::EndsSeries.into());
            }
            self.standings = None;
        }
        if (&map, mode, &playlist) != (&old.map, old.mode, &old.playlist) {
            self.voyage = Voyage::default();
        }
        self.settings = Settings {
            name: name.unwrap_or(old.name),
            private: private.unwrap_or(old.private),
            rules,
            mode,
            map,
            level: level.unwrap_or(old.level),
            bots: bots.unwrap_or(old.bots).min(most_bots),
            options,
            automatic: old.automatic,
            quiet: quiet.unwrap_or(old.quiet),
            rolled_names: rolled_names.unwrap_or(old.rolled_names),
            playlist,
        };
        self.read_the_map();
        self.cue();
        Ok(())
    }

    /// Sets the mode and the map of the playlist's next round, if there is a playlist.
    pub fn cue(&mut self) {
        let played = self.standings.as_ref().filter(|it| !it.over).map_or(0, |it| it.played as usize);
        let settings = &mut self.settings;
        if let Some(Round { mode, map }) =
            settings.playlist.as_ref().and_then(|list| list.rounds.get(played)).cloned()
        {
            (settings.mode, settings.map) = (mode, map);
            self.read_the_map();
        }
    }
}
