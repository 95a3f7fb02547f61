// What a gamepad does outside the play itself.

import { rules } from "../gen/catalogue.ts";
import { canSkip, isHost, myMember } from "../store/selectors.ts";
import { getState } from "../store/store.ts";
import { enter, startPractice } from "./navigation.ts";
import { RESULT_SECONDS } from "./result.ts";
import { backToRoom, chooseCharacter, setReady, skipToResult, startMatch } from "./room.ts";

/** Does what the scene's big button does. */
export function pressPrimary() {
  const state = getState();
  const me = myMember(state);
  switch (state.scene) {
    case "login":
      if (!document.querySelector("input")) return;
      return void enter(document.querySelector("input")?.value ?? state.settings.name);
    case "lobby":
      return void startPractice();
    case "room":
      if (isHost(state)) startMatch();
      else if (me && me.seat !== null) setReady(!me.ready);
      return;
    case "match":
      if (canSkip(state)) skipToResult();
      return;
    case "result":
      // In its first second, a press is a thumb still laying bubbles.
      if (state.result?.secondsLeft !== RESULT_SECONDS) backToRoom();
  }
}

/** Goes to the next character or the one before, in the room. */
export function pressSideways(step: 1 | -1) {
  const state = getState();
  const me = myMember(state);
  if (state.scene !== "room" || !state.room || !me) return;
  const picks = [...rules[state.room.settings.rules].characters, "random" as const];
  const at = picks.indexOf(me.random ? "random" : me.character);
  chooseCharacter(picks[(at + step + picks.length) % picks.length]);
}
