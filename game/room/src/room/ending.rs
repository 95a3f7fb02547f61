//! The end of a match: its result, whose turn is next, and the letters that tell others of it.

use super::Room;
use crate::game::{LiveMatch, LoggedMatch, Match};
use crate::membership::Member;
use crate::player::FinishedRow;
use crate::state::State;
use crate::stored::write_log;
use crate::{IS_SERVER, LogLine};
use bubble_protocol::{ChatLine, MatchResult, ServerMessage};

impl Room {
    /// Returns the room to waiting. A match with no outcome is abandoned.
    pub(super) fn end_match(&mut self) {
        let Some(live) = self.state.live.take() else { return };
        let game = &live.game;
        self.attempt.iter_mut().for_each(|attempt| attempt.end(game));
        let (outcome, ticks, humans) = (game.world.outcome, game.world.tick, game.humans().count());
        self.log(LogLine::MatchEnded { room: self.tag(), outcome, ticks, humans });
        self.match_ended_at = Some(self.now);
        let has_played = |member: &Member| member.is_absent() && game.seat_of(member.id).is_some();
        self.state.membership.restart_holds(self.now, has_played);
        let result = game.result();
        if IS_SERVER {
            self.report_to_the_cup(result.as_ref());
        }
        match result {
            Some(result) => self.conclude(live, result),
            None => self.say(ChatLine::Abandoned),
        }
        self.fill_seats();
    }

    fn conclude(&mut self, live: LiveMatch, result: MatchResult) {
        let (guessed, mut game) = (live.right_guessers(), live.game);
        let State { access, membership, series, .. } = &mut self.state;
        let waiting =
            membership.queue().into_iter().filter(|it| it.is_here() && game.seat_of(it.id).is_none());
        let bench: Vec<_> = waiting.map(|member| member.on_the_bench(result.rules)).collect();
        let is_witness = |id| membership.get(id).is_some_and(|member| !member.is_absent());
        series
            .record(result.clone(), &bench, is_witness, |id| membership.get(id).is_some_and(Member::is_here));
        series.honour(&guessed);
        access.leavers.iter().for_each(|leaver| series.let_go(leaver.member));
        series.advance_voyage(&game);
        self.show_everyone(&ServerMessage::Result(result.clone()));

        let (standing_up, seating) = (self.state.standing_up(Some(&game)), self.state.series.seating());
        self.state.membership.stand_up(&standing_up);
        self.state.series.cue();
        self.reseat_after(seating);
        if IS_SERVER {
            if self.state.heat().is_none() {
                self.note_for_the_club(&game, &result, &bench, &guessed);
            }
            let (id, rows) = (self.dice.token(), self.rows_of(&mut game, &result));
            self.outbox.add(&LoggedMatch { id, result, log: game.log }, rows);
        } else {
            self.last_log = game.log;
        }
    }

    /// The file of the last match that was finished in this page, with nothing in it but its log.
    pub fn proof(&self) -> Option<String> {
        self.last_log.as_ref().map(write_log)
    }

    /// What goes to the record of each who is still a member, connected or not. Whoever has left was judged by their page then.
    fn rows_of(&self, game: &mut Match, result: &MatchResult) -> Vec<FinishedRow> {
        let row = |(member, signature, row)| {
            let id = format!("{}/{}/{signature}", self.state.code, result.number);
            Some(FinishedRow::new(self.state.access.recorded_as(member)?.clone(), id, self.now, &row))
        };
        game.judge(result).into_iter().filter_map(row).collect()
    }
}
