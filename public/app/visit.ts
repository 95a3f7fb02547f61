// One stay in one room, from knocking to leaving: its transport, and what its messages do to the state.

import type {
  Challenge,
  ClientMessage,
  Configure,
  MatchResult,
  RoomView,
  ServerMessage,
} from "../gen/types.js";
import { contentRevision, protocolVersion } from "../gen/wasm/bubble_page.js";
import { controls } from "../input/controls.ts";
import { localRoom } from "../net/local.ts";
import { roomSocket } from "../net/socket.ts";
import type { Listener, Transport } from "../net/transport.ts";
import { driver } from "../play/index.ts";
import { browserId, heldSeat, holdSeat, yieldSeat } from "../storage/seat.ts";
import type { Link, State, Trouble } from "../store/state.ts";
import { BEFORE_MATCH, IDLE, OUTSIDE_ROOMS } from "../store/state.ts";
import { getState, update } from "../store/store.ts";
import { addChat, replaceChat, takeBackUnheard } from "./chat.ts";
import { showEmote } from "./emotes.ts";
import { announceEntrances } from "./entrances.ts";
import { HELLO_OPTIONS } from "./hello.ts";
import { MatchKeeper } from "./match-keeper.ts";
import { askForAnotherName, notify } from "./notices.ts";
import { cancelResult, closeResult, giveWayToMatch, isResultComing, takeResult } from "./result.ts";
import { reloadIfStale } from "./stale-page.ts";

export type Destination = { code: string } | { code: null; setup?: Configure; challenge?: Challenge };

/** A room gets this many tries, unless the player has a seat in it: then it gets them without end. */
const FIRST_TRIES = 6;

let current: Visit | null = null;

export const currentVisit = () => current;

/** @param destination a room on the server, or practice */
export function visit(destination: Destination) {
  current?.leave();
  current = new Visit(destination);
}

class Visit implements Listener<ServerMessage> {
  #destination;
  #keeper;
  #welcomed = false;
  /** From the `welcome`, until the `room` after it says whether the next match has begun. */
  #owed: MatchResult | null = null;
  /** The last command, until the room has answered. */
  #unanswered = "";
  transport: Transport;

  constructor(destination: Destination) {
    this.#destination = destination;
    this.#keeper = new MatchKeeper(destination.code);
    const challenge = destination.code === null ? destination.challenge : undefined;
    this.transport =
      destination.code === null ? localRoom(this, challenge?.day) : roomSocket(destination.code, this);
    driver.attach(this.transport);
    const link = { ...IDLE, status: "connecting" as const };
    update({ link, practice: destination.code === null, interruption: null });
    update({ daily: challenge ? { challenge, progress: 0 } : null });
  }

  send(message: ClientMessage) {
    this.transport.send(JSON.stringify(message));
  }

  /** Sends what the player asked for, once: a double-click comes sooner than a distant room's answer. */
  command(message: ClientMessage) {
    const text = JSON.stringify(message);
    if (text !== this.#unanswered || message.type === "chat") this.transport.send(text);
    this.#unanswered = text;
  }

  leave() {
    this.send({ type: "leave" });
    holdSeat(null);
    this.#finish();
  }

  greet(): ClientMessage {
    const { settings, scene, match, daily } = getState();
    const { name, wears } = settings;
    const character = daily?.challenge.character ?? settings.character;
    const token = heldSeat(this.#destination.code)?.token;
    const playing = scene === "match" && !isResultComing() ? match?.number : undefined;
    const asks = { content: contentRevision(), browser: browserId(), ...HELLO_OPTIONS };
    return { type: "hello", version: protocolVersion(), name, character, wears, token, playing, ...asks };
  }

  changed(link: Link) {
    // The seat is gone: the next try comes as a newcomer.
    if (link.trouble === "unknown-token") holdSeat(null);
    const hopeless =
      (link.attempt >= FIRST_TRIES && link.trouble !== "wrong-version") ||
      link.trouble === "quota" ||
      link.trouble === "rate-limited";
    if (link.trouble && hopeless && !this.#welcomed && !heldSeat(this.#destination.code))
      this.ended(link.trouble);
    else update({ link });
  }

  ended(trouble: Trouble) {
    if (trouble === "blocked-name") {
      this.#finish();
      return askForAnotherName(this.#destination.code);
    }
    const refusedAtTheDoor = !this.#welcomed && getState().scene === "lobby";
    if (trouble === "replaced") yieldSeat();
    else holdSeat(null);
    if (refusedAtTheDoor) notify(trouble);
    else update({ interruption: { code: trouble, room: this.#destination.code } });
    this.#finish();
  }

  heard(message: ServerMessage, text: string) {
    driver.receive(text);
    // A full state releases the keys, but the player's finger is still down.
    if (message.type === "match" && controls.direction) driver.hold(controls.direction);
    const [{ daily }, progress] = [getState(), this.transport.progress?.()];
    if (daily && progress !== undefined && progress !== daily.progress)
      update({ daily: { ...daily, progress } });
    this.#keeper.heard(message, text);
    if (message.type !== "tick" && message.type !== "clock") this.#unanswered = "";
    switch (message.type) {
      case "welcome":
        return this.#welcome(message);
      case "room":
        return this.#room(message);
      case "chat":
        return addChat(message.line);
      case "emote":
        return showEmote(message.member, message.emote);
      case "match":
        return this.#match(message);
      case "result":
        return this.#result(message);
      case "error":
        notify(message.code, message);
        takeBackUnheard();
        if (!getState().inside && getState().practice) this.leave();
    }
  }

  /** A map tried from the editor leads back to the editor, and a challenge to its dialog. */
  returnFromResult() {
    const { activity, daily } = getState();
    if (activity === "editor" || daily) this.leave();
    else this.#showRoom();
    if (daily) update({ career: { day: daily.challenge.day } });
  }

  #welcome({ you, token, watching, chat, result, outdated }: ServerMessage & { type: "welcome" }) {
    const destination = this.#destination;
    this.#welcomed = true;
    this.#owed = result;
    update({ me: you, watching });
    replaceChat(chat);
    if (destination.code === null) {
      if (destination.setup) this.send({ type: "configure", ...destination.setup });
      this.send({ type: "start" });
      return;
    }
    // It would predict with the wrong rules. The seat is kept first, below, since this takes a request.
    if (outdated) void reloadIfStale();
    if (heldSeat(destination.code)?.token === token) return;
    announceEntrances([you], destination.code);
    holdSeat({ code: destination.code, token, name: getState().settings.name, seen: 0 });
  }

  #room(room: RoomView) {
    const { room: before, me, watching, scene, practice, inside } = getState();
    const seated = room.members.some(({ id, seat }) => id === me && seat !== null);
    const reason = room.state === "playing" ? (watching ?? "playing") : "full";
    const startsAt = room.startsIn === null ? null : performance.now() + room.startsIn;
    update({ room, startsAt, watching: seated ? null : reason });
    const isNew = (id: number) => before?.members.every((known) => known.id !== id);
    const newcomers = room.members.map(({ id }) => id).filter((id) => id !== me && isNew(id));
    announceEntrances(newcomers, room.code);
    this.transport.expectTicks(room.state === "playing");
    if (this.#owed) this.#result(this.#owed);
    if (room.state === "playing") return;
    if (!inside && !practice) this.#enter();
    // A match that was given up brings no result.
    if (scene === "match" && !isResultComing() && !getState().result) this.#showRoom();
  }

  #result(result: MatchResult) {
    this.#owed = null;
    takeResult(result, () => this.returnFromResult());
  }

  #match({ number, mode, map, roster }: ServerMessage & { type: "match" }) {
    const { match, me, activity } = getState();
    const seat = roster.find(({ member }) => member === me)?.seat ?? null;
    if (match?.number === number && JSON.stringify(match.roster) === JSON.stringify(roster)) return;
    // Somebody has taken over a bot.
    if (match?.number === number) return update({ match: { ...match, roster, seat } });
    giveWayToMatch();
    if (activity === "replay") {
      update({ replayPaused: true });
      notify("replay-paused");
    }
    this.#enter({ match: { number, mode, map, roster, seat }, career: null, ...BEFORE_MATCH });
  }

  #showRoom() {
    closeResult();
    update({ match: null, ...BEFORE_MATCH });
  }

  #enter(changes: Partial<State> = {}) {
    // Only a map on trial leads back to the editor.
    const activity = getState().practice && getState().activity === "editor" ? "editor" : null;
    update({ named: true, inside: true, activity, lesson: null, busy: null, invite: null, ...changes });
  }

  #finish() {
    current = null;
    this.transport.close();
    driver.detach();
    cancelResult();
    takeBackUnheard();
    update({ ...OUTSIDE_ROOMS, named: true, busy: null, invite: null });
  }
}
