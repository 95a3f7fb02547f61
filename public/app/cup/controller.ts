// The player's stay in one cup, for as long as its page is open: the connection, entering, the seats and the record's row.

import { loadBoardArt } from "../../board/index.ts";
import { characterIds } from "../../gen/catalogue.ts";
import type { CharacterPick, CupCommand, Refusal } from "../../gen/types.js";
import { keepAwake } from "../../input/guards.ts";
import { judgeFinishedCup } from "../../play/index.ts";
import { forgetCup, rememberCup } from "../../storage/cups.ts";
import { credentials, identity } from "../../storage/identity.ts";
import { keepFinished } from "../../storage/record.ts";
import { CupState, CupStay, cup, isEntered, myEntry, roundsPlayed, stay } from "../../store/cup.ts";
import { login, page, type Trouble, update, user, visit, watch } from "../../store/index.ts";
import { sheetOf } from "../assets.ts";
import { closeCup, takeEntry } from "../cups.ts";
import { learnInviteOrigin } from "../invite.ts";
import { askForAnotherName, notify } from "../notices.ts";
import { renewKey, settleKey } from "../person.ts";
import { changeSettings } from "../preferences.ts";
import { currentVisit } from "../visit.ts";
import { CupConnection } from "./connection.ts";
import { Seating } from "./seating.ts";

let current: CupController | null = null;
let isFollowing = false;

/** From now on, the cup that is open has a controller. */
export function followCups() {
  if (isFollowing) return;
  isFollowing = true;
  // Nobody touches their phone while they wait or watch, and one that has locked itself misses its seat.
  keepAwake(() => cup.view?.phase !== "over" && (isEntered() || cup.you?.isOrganiser === true));
  watch(
    () => page.cup,
    (code) => {
      current?.close();
      current = code ? new CupController(code) : null;
    },
  );
}

/** Gives why it could not be sent, if it could not. A refusal comes later, as a notice. */
export const tellCup = async (command: CupCommand) => (current ? current.tell(command) : "unreachable");

export const retryCup = () => current?.retry();

/** Enters, or tells the cup of a new name, character or side. */
export function enterCup(side = myEntry()?.side ?? undefined) {
  const { name, character, wears } = user.settings;
  return tellCup({
    type: "enter",
    name,
    character: character === "random" ? undefined : character,
    side,
    wears,
  });
}

/** A cup shows one figure for each entrant, so a random pick is made here. It counts for a heat that has not begun. */
export function playAs(pick: CharacterPick) {
  const others = characterIds.filter((id) => id !== myEntry()?.character);
  const character = pick === "random" ? others[Math.floor(Math.random() * others.length)] : pick;
  changeSettings({ character });
  if (visit.room?.state === "waiting") currentVisit()?.command({ type: "choose", character });
  return enterCup();
}

class CupController {
  #code;
  #connection: CupConnection | null = null;
  #closed = new AbortController();
  #isDeleting = false;

  constructor(code: string) {
    this.#code = code;
    new Seating(this.#closed.signal);
    this.#when(() => cup.you !== null, enterIfWished);
    this.#when(
      () => cup.you?.isOrganiser || isEntered(),
      () => rememberCup({ code, name: cup.view?.name ?? null, isOrganiser: cup.you?.isOrganiser === true }),
    );
    this.#when(() => cup.view?.round?.map, preloadMap);
    this.#when(() => cup.view?.phase === "over" && myEntry(), countInRecord);
    this.#when(
      () => cup.ended,
      () => queueMicrotask(() => this.#ended()),
    );
    if (!page.inviteOrigin) void learnInviteOrigin();
    void this.#connect();
  }

  tell(command: CupCommand): Trouble | null {
    if (cup.link.status !== "open") return "unreachable";
    this.#isDeleting ||= command.type === "delete";
    this.#connection?.send(command);
    return null;
  }

  retry() {
    if (cup.ended) void this.#connect();
    else this.#connection?.transport.retry();
  }

  close() {
    this.#closed.abort();
    this.#connection?.close();
    update(cup, new CupState());
    update(stay, new CupStay());
  }

  /** Each time that the selected value changes to one that is truthy. */
  #when(select: () => unknown, act: () => unknown) {
    this.#closed.signal.addEventListener(
      "abort",
      watch(select, (value) => value && act()),
    );
  }

  async #connect() {
    // With a key that is about to be replaced, the player would enter as a stranger.
    await settleKey();
    if (this.#closed.signal.aborted) return;
    this.#connection?.close();
    this.#connection = new CupConnection(this.#code, cup, {
      who: credentials,
      refused: (refusal) => this.#refused(refusal),
    });
  }

  async #refused(refusal: Refusal) {
    const { key } = identity();
    if (refusal.code === "cut-off") await renewKey();
    if (key === identity().key) notify(refusal.code, refusal);
    else await this.#connect();
  }

  #ended() {
    const { ended, view } = cup;
    if (ended === "cup-not-found") forgetCup(this.#code);
    if (this.#isDeleting) closeCup();
    else if (ended === "blocked-name" && view) askForAnotherName(null);
  }
}

/** The organiser chooses on the cup's page, and so does whoever has yet to pick a side. */
function enterIfWished() {
  const [wish, { view, you }] = [takeEntry(), cup];
  if (!wish || !login.named || !view || view.phase === "over" || you?.isOrganiser || you?.isRemoved) return;
  const side = wish.side ?? myEntry()?.side ?? undefined;
  if (side !== undefined || view.sides.length === 0) void enterCup(side);
}

/** A head start only: the match loads its art itself, and reports a failure. */
function preloadMap() {
  const round = cup.view?.phase !== "over" && cup.view?.round;
  const sheet = round && sheetOf({ kind: "shipped", id: round.map });
  if (sheet) loadBoardArt(sheet.theme, round.mode).catch(console.warn);
}

/** Each look at the result writes the same row, which the record holds once. */
function countInRecord() {
  const [{ view, entrants }, me] = [cup, myEntry()];
  if (!view?.round || !me) return;
  const { character, place, finalist } = me;
  const finish = { place, finalist, entrants: entrants.length };
  const row = judgeFinishedCup({ mode: view.round.mode, character, played: roundsPlayed(me), finish });
  if (!row) return;
  const id = `cup/${view.code}/over`;
  stay.medals = row.medals;
  void keepFinished({ id, played: view.endedAt ?? Date.now(), ...row }, (trouble) => {
    if (page.cup === view.code) stay.counted = { id, trouble };
  });
}
