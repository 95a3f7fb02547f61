//! Prints the TypeScript types of everything that reaches the page as JSON.

use bubble_client::{BestPlay, FinishedCup, FinishedMatch, Judged, Lesson, LessonView, Unlock, View};
use bubble_protocol::{
    ClientMessage, ClubCall, ClubResponse, CreateCup, CreateRoom, CupCommand, CupHandOver, CupMessage,
    FoundCode, LeaderboardCall, LeaderboardReply, LobbyMessage, ModerationCall, ModerationView, Order,
    PlayerCall, PlayerResponse, PlazaCall, PlazaReply, QuickJoin, ScoredRun, ServerMessage, SiteStatus, Slot,
    Trial,
};
use bubble_room::{Challenge, QuestProgress, TryoutMatch};
use bubble_rules::{
    CharacterRow, ItemRow, MapGlance, MapReport, ModeRow, MountRow, Rules, RulesRow, SpeciesRow, StageBrief,
    StageChoices, TileRow,
};
use std::collections::BTreeMap;
use ts_rs::{Config, TS, TypeVisitor};

#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::default();
        // Only named types have a path; numbers and lists are written in place.
        if T::output_path().is_none() {
            return;
        }
        let (name, declaration) = (T::ident(&config), T::decl(&config));
        match self.0.insert(name.clone(), declaration.clone()) {
            None => T::visit_dependencies(self),
            Some(other) => {
                assert_eq!(other, declaration, "Two types are called {name}. Rename one with #[ts(rename)].")
            }
        }
    }
}

fn main() {
    let mut declarations = Declarations::default();
    declarations.visit::<ClientMessage>();
    declarations.visit::<ServerMessage>();
    declarations.visit::<LobbyMessage>();
    declarations.visit::<CreateRoom>();
    declarations.visit::<QuickJoin>();
    declarations.visit::<PlayerCall>();
    declarations.visit::<PlayerResponse>();
    declarations.visit::<ClubCall>();
    declarations.visit::<ClubResponse>();
    declarations.visit::<LeaderboardCall>();
    declarations.visit::<LeaderboardReply>();
    declarations.visit::<ScoredRun>();
    declarations.visit::<PlazaCall>();
    declarations.visit::<PlazaReply>();
    declarations.visit::<ModerationCall>();
    declarations.visit::<ModerationView>();
    declarations.visit::<CreateCup>();
    declarations.visit::<CupHandOver>();
    declarations.visit::<CupCommand>();
    declarations.visit::<CupMessage>();
    declarations.visit::<SiteStatus>();
    declarations.visit::<Order>();
    declarations.visit::<FoundCode>();
    declarations.visit::<MapReport>();
    declarations.visit::<MapGlance>();
    declarations.visit::<StageChoices>();
    declarations.visit::<View>();
    declarations.visit::<BestPlay>();
    declarations.visit::<Lesson>();
    declarations.visit::<LessonView>();
    declarations.visit::<CharacterRow>();
    declarations.visit::<ItemRow>();
    declarations.visit::<MountRow>();
    declarations.visit::<TileRow>();
    declarations.visit::<SpeciesRow>();
    declarations.visit::<StageBrief>();
    declarations.visit::<ModeRow>();
    declarations.visit::<Slot>();
    declarations.visit::<Unlock>();
    declarations.visit::<FinishedCup>();
    declarations.visit::<FinishedMatch>();
    declarations.visit::<Judged>();
    declarations.visit::<QuestProgress>();
    declarations.visit::<Challenge>();
    declarations.visit::<TryoutMatch>();
    declarations.visit::<Trial>();
    declarations.visit::<Rules>();
    declarations.visit::<RulesRow>();
    for declaration in declarations.0.values() {
        println!("export {declaration}");
    }
}
