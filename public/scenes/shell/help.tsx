// How to play the mode that the room is set to. Every figure is from the rules' own tables.

import type { ComponentChildren } from "preact";
import { stageChosen } from "../../app/index.ts";
import { Art } from "../../art/picture.tsx";
import { portraitUrl } from "../../figures/index.ts";
import {
  BRAWL_POINTS,
  CAUGHT,
  FUSE,
  GHOST_REST,
  LIES_FOR,
  modes,
  OVERTIME,
  TICKS_PER_SECOND,
  TIDE,
  TRAPPED,
} from "../../gen/catalogue.ts";
import type { Mode, Ruleset } from "../../gen/types.js";
import { page, user, visit } from "../../store/index.ts";
import { type Key, paragraphOf, t } from "../../strings/index.ts";
import { Dialog, Heading } from "../../ui/index.ts";
import { Bestiary, StageHelp } from "../late.tsx";
import { KeyGuide } from "./keys.tsx";
import { ItemGuide } from "./legend.tsx";
import { currentRules } from "./ruleset.ts";

const seconds = (ticks: number) => ticks / TICKS_PER_SECOND;

/** The heading and the sentences of each card. */
function stepsOf(mode: Mode, ruleset: Ruleset, hasRivals = modes[mode].teams > 1) {
  const { objective, teamSize } = modes[mode];
  const { kind } = objective;
  const figures = {
    ...BRAWL_POINTS,
    fuse: seconds(FUSE),
    trapped: seconds(TRAPPED + ruleset.longerTrapped),
    caught: seconds(CAUGHT),
    minutes: seconds(ruleset.round) / 60,
    returns: seconds(ruleset.returnsAfter),
    tide: seconds(TIDE),
    ghost: seconds(GHOST_REST),
    overtime: seconds(OVERTIME),
    lies: seconds(LIES_FOR),
    pearls: "pearls" in objective ? objective.pearls.length : 0,
  };
  const say = (...keys: (Key | false)[]) => paragraphOf(keys.flatMap((key) => (key ? t(key, figures) : [])));
  const hasFriends = teamSize > 1;
  const aims = {
    "last-standing": say(
      hasFriends ? "help.last-team" : "help.last-player",
      ruleset.tide ? "help.tide" : "help.time-up",
      ruleset.trapsBreakTies && "help.tie",
    ),
    brawl: say("help.points", hasFriends && "help.team-points", "help.overtime"),
    raid: say("help.pearls", "help.carrying", "help.overtime"),
    monsters: say("help.stage"),
  };
  return {
    lay: [t("help.lay"), say("help.lay-text", ruleset.dropPercent > 0 && "help.drops")],
    trap: [
      t(hasRivals ? "help.trap" : "help.trap-monsters"),
      say(
        hasRivals ? "help.trap-text" : "help.monsters",
        hasFriends && "help.rescue",
        ruleset.returnsAfter > 0 && "help.returns",
        ruleset.ghosts && "help.ghosts",
      ),
    ],
    win: [t(`help.win-${kind}`), aims[kind]],
  };
}

export function Help({ onClose }: { onClose: () => void }) {
  const { loaded: drawn, device } = page;
  const { room, challenge } = visit;
  const { mode, ruleset } = currentRules();
  const steps = stepsOf(mode, ruleset);
  const stage = room && stageChosen(room.settings.map);
  if (challenge) {
    const goal = t(`quest.${challenge.quest}`, { target: challenge.target });
    steps.win = [t("lobby.daily"), t("help.challenge", { goal, rules: steps.win[1] })];
  }
  const notes = [
    t("help.own"),
    user.settings.guide && t("help.guide"),
    device === "keyboard" && t("help.emotes"),
    device === "gamepad" && t("help.gamepad"),
  ];
  const card = ([heading, text]: string[], picture: ComponentChildren) => (
    <li class="help-step well">
      <div class="help-picture">{picture}</div>
      <Heading as="h3" icy text={heading} />
      <p class="hint">{text}</p>
    </li>
  );
  const picture = (url: string) => <img src={url} alt="" />;
  const trapCard = (hasRivals?: boolean) =>
    card(stepsOf(mode, ruleset, hasRivals).trap, [
      drawn && picture(portraitUrl("pirate", 2, "trapped")),
      <Art art="pieces/sphere" class="help-sphere" />,
    ]);
  return (
    <Dialog class="help" title={t("help.title")} onClose={onClose}>
      {room && <p class="help-mode">{`${t(`rules.${room.settings.rules}`)} · ${t(`mode.${mode}`)}`}</p>}
      <ol class="help-steps">
        {card(steps.lay, [
          drawn && picture(portraitUrl("baobao", 0)),
          <Art art="pieces/own-bubble" class="help-bubble" />,
        ])}
        {stage ? (
          <StageHelp which={stage} trapCard={trapCard} />
        ) : (
          [trapCard(), card(steps.win, drawn && picture(portraitUrl("baobao", 1, "win")))]
        )}
      </ol>
      {stage && <Bestiary which={stage} />}
      <KeyGuide />
      {drawn && <ItemGuide />}
      <p class="hint">{notes.filter(Boolean).join(" ")}</p>
    </Dialog>
  );
}
