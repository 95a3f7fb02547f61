// One stay in one room, from knocking to leaving: its transport, chat, sofa and matches, and what its messages do to them.

import { batch } from "@preact/signals";
import { characterIds } from "../gen/catalogue.ts";
import type {
  Challenge,
  ClientMessage,
  Configure,
  MatchResult,
  RoomView,
  ServerMessage,
  Trial,
} from "../gen/types.js";
import { contentRevision, protocolVersion } from "../gen/wasm/bubble_page.js";
import { controls } from "../input/controls.ts";
import { localRoom } from "../net/local.ts";
import { roomSocket } from "../net/socket.ts";
import type { Listener, Transport } from "../net/transport.ts";
import { Driver } from "../play/index.ts";
import { credentials, identity } from "../storage/identity.ts";
import { heldSeat, holdSeat, yieldSeat } from "../storage/seat.ts";
import {
  activityBehind,
  currentScene,
  downloads,
  IDLE,
  importAfresh,
  type Link,
  login,
  page,
  type Stop,
  type Trouble,
  trialOf,
  update,
  user,
  VisitState,
  visit,
  watch,
} from "../store/index.ts";
import { Chat } from "./chat.ts";
import { showBotEmote, showCrowdCheers, showEmote } from "./emotes.ts";
import { announceEntrances } from "./entrances.ts";
import { HELLO_OPTIONS } from "./hello.ts";
import { MatchController } from "./match/controller.ts";
import { followMutedNames } from "./muting.ts";
import { askForAnotherName, notify } from "./notices.ts";
import { Sofa } from "./sofa.ts";
import { reloadIfStale } from "./stale-page.ts";

/** Practice starts its first match at once, unless it `gathers` a sofa first. */
type Practice = {
  code: null;
  challenge?: Challenge;
  stage?: Stop;
  playtest?: VisitState["playtest"];
  gathers?: boolean;
};

/** A cup sends the player to a heat, and is told in their stead when that ends, with no trouble if they have left. */
type Heat = { ended: (trouble: Trouble | null) => void };

/** `setup` is sent once, on arrival. */
export type Destination = ({ code: string; heat?: Heat } | Practice) & { setup?: Configure };

/** A room gets this many tries, unless the player has a seat in it: then it gets them without end. */
const FIRST_TRIES = 6;

export const currentVisit = () => Visit.current;

/** @param destination a room on the server, or practice */
export function startVisit(destination: Destination) {
  Visit.current?.leave();
  Visit.current = new Visit(destination);
}

class Visit implements Listener<ServerMessage> {
  static current: Visit | null = null;

  readonly transport: Transport;
  readonly driver;
  readonly chat;
  readonly sofa;
  /** The latest that the room has told of. */
  match: MatchController | null = null;
  #destination;
  #over = new AbortController();
  #welcomed = false;
  /** From the `welcome`, until the `room` after it says whether the next match has begun. */
  #owed: MatchResult | null = null;
  /** The last command, until the room has answered. */
  #unanswered = "";

  constructor(destination: Destination) {
    const { code } = destination;
    const { challenge = null, stage = null, playtest = null } = code === null ? destination : {};
    const trial: Trial | null = challenge ? { kind: "daily", day: challenge.day } : stage && trialOf(stage);
    this.#destination = destination;
    this.transport = code === null ? localRoom(this, trial) : roomSocket(code, this);
    this.driver = new Driver(this.transport);
    this.chat = new Chat(code);
    this.sofa = new Sofa(this.transport);
    update(visit, {
      link: { ...IDLE, status: "connecting" },
      practice: code === null,
      challenge,
      stage,
      trial,
      playtest,
    });
    page.interruption = null;

    const { signal } = this.#over;
    controls.drive(this.driver, signal);
    if (trial)
      importAfresh(() => import("./boards/outbox.ts")).then(
        (runs) => runs.followTrial(trial, this.transport, signal),
        console.warn,
      );
    // Practice stands still whenever its player cannot be looking at the board.
    const isCovered = () =>
      currentScene() === "match" && (page.inDialog || downloads.missing.some(({ part }) => part === "art"));
    const pause = () => this.transport.pause?.(document.hidden || isCovered());
    document.addEventListener("visibilitychange", pause, { signal });
    signal.addEventListener("abort", watch(isCovered, pause));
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
    this.#heat?.ended(null);
  }

  greet(): ClientMessage {
    const { name, wears } = user.settings;
    const chosen = visit.challenge?.character ?? user.settings.character;
    // A stage's dice are fixed, so its room would draw the same character every time.
    const character =
      visit.stage && chosen === "random"
        ? characterIds[Math.floor(Math.random() * characterIds.length)]
        : chosen;
    const token = heldSeat(this.#destination.code)?.token;
    const playing = this.#isPlaying ? this.match?.number : undefined;
    const asks = {
      content: contentRevision(),
      ...credentials(),
      record: identity().isKept,
      ...HELLO_OPTIONS,
    };
    return { type: "hello", version: protocolVersion(), name, character, wears, token, playing, ...asks };
  }

  changed(link: Link) {
    // The seat is gone: the next try comes as a newcomer.
    if (link.trouble === "unknown-token") holdSeat(null);
    const hopeless =
      (link.attempt >= FIRST_TRIES && link.trouble !== "wrong-version") ||
      link.trouble === "over-quota" ||
      link.trouble === "rate-limited";
    if (link.trouble && hopeless && !this.#welcomed && !heldSeat(this.#destination.code))
      this.ended(link.trouble);
    else visit.link = link;
  }

  ended(trouble: Trouble) {
    if (trouble === "blocked-name" && !this.#heat) {
      this.#finish();
      return askForAnotherName(this.#destination.code);
    }
    const refusedAtTheDoor =
      !this.#welcomed &&
      (["lobby", "plaza"].includes(currentScene()) || page.club !== null || page.adventure);
    if (trouble === "replaced") yieldSeat();
    else holdSeat(null);
    if (this.#heat) this.#heat.ended(trouble);
    else if (refusedAtTheDoor) notify(trouble);
    else page.interruption = { code: trouble, room: this.#destination.code };
    this.#finish();
  }

  heard(message: ServerMessage, text: string) {
    this.driver.receive(text);
    const progress = this.transport.questProgress?.();
    if (progress && progress.score !== visit.questProgress.score) visit.questProgress = progress;
    if (!["tick", "clock", "connections", "cheered"].includes(message.type)) this.#unanswered = "";
    batch(() => this.#follow(message, text));
  }

  /** A map that was tried leads back to the editor or its card, a stage to the chart, and a challenge to its dialog. */
  returnFromResult() {
    const { challenge } = visit;
    if (visit.playtest || visit.stage || challenge) this.leave();
    else this.match?.close();
    if (challenge) page.career = { day: challenge.day };
  }

  get #heat() {
    return this.#destination.code === null ? undefined : this.#destination.heat;
  }

  /** A match shows, and has not been heard to end. */
  get #isPlaying() {
    return currentScene() === "match" && !this.match?.isResultComing;
  }

  #follow(message: ServerMessage, text: string) {
    switch (message.type) {
      case "welcome":
        return this.#welcome(message);
      case "room":
        return this.#room(message);
      case "chat":
        if (message.line.kind === "abandoned") this.match?.abandon();
        return this.chat.add(message.line);
      case "emote":
        return showEmote(message.member, message.emote, message.seat);
      case "bot-emote":
        return showBotEmote(message.seat, message.emote);
      case "cheered":
        return showCrowdCheers(message.seats);
      case "match":
        // A full state releases the keys, but the player's finger is still down.
        if (controls.direction) this.driver.hold(controls.direction);
        if (message.number !== this.match?.number) this.#startMatch(message.number);
        return this.match?.heard(message, text);
      case "tick":
        return this.match?.heard(message, text);
      case "featured":
        return update(visit, { featured: message.featured });
      case "connections":
        return this.match?.showConnections(message.seats);
      case "result":
        return this.#result(message, visit.room?.guesses);
      case "error":
        if (message.code === "ends-series") return update(visit, { askingToEndSeries: true });
        notify(message.code, message);
        this.chat.takeBackUnheard();
        if (!visit.inside && visit.practice) this.leave();
    }
  }

  #welcome({ you, token, watching, chat, result, outdated }: ServerMessage & { type: "welcome" }) {
    const destination = this.#destination;
    const setup = this.#welcomed ? undefined : destination.setup;
    this.#welcomed = true;
    this.#owed = result;
    update(visit, { me: you, watching, featured: false });
    this.chat.replace(chat);
    if (setup) this.send({ type: "configure", ...setup });
    if (destination.code === null) {
      if (!destination.gathers) this.send({ type: "start" });
      return;
    }
    // It would predict with the wrong rules. The seat is kept first, below, since this takes a request.
    if (outdated) void reloadIfStale();
    if (heldSeat(destination.code)?.token === token) return;
    announceEntrances([you], destination.code);
    holdSeat({ code: destination.code, token, name: user.settings.name, seen: 0 });
  }

  #room(room: RoomView) {
    const { room: before, me } = visit;
    const seated = room.members.some(({ id, seat }) => id === me && seat !== null);
    const reason = room.state === "playing" ? (visit.watching ?? "playing") : "full";
    const startsAt = room.startsIn === null ? null : performance.now() + room.startsIn;
    update(visit, { room, startsAt, watching: seated ? null : reason });
    if (room.cup) page.cup = room.cup.code;
    followMutedNames(room.members);
    if (before && !before.club && room.club) notify("now-a-club");
    else if (room.settings.rolledNames && !before?.settings.rolledNames) notify("rolled-names");
    const isNew = (id: number) => before?.members.every((known) => known.id !== id);
    const newcomers = room.members.map(({ id }) => id).filter((id) => id !== me && isNew(id));
    announceEntrances(newcomers, room.code);
    this.transport.expectTicks(room.state === "playing");
    if (this.#owed) this.#result(this.#owed);
    if (room.state === "playing") return;
    const gathers = this.#destination.code === null && this.#destination.gathers;
    if (!visit.inside && gathers) visit.sofaShown = true;
    if (!visit.inside && (!visit.practice || gathers)) this.#enter();
    // A match that was given up brings no result.
    if (this.#isPlaying) this.match?.close();
  }

  #result(result: MatchResult, guesses: RoomView["guesses"] = []) {
    this.#owed = null;
    const { number } = result;
    // A new connection is told the last result again.
    if (number === visit.lastResult?.number || number < (this.match?.number ?? 0)) return;
    if (number !== this.match?.number) {
      this.match?.close();
      this.match = new MatchController(number, this);
    }
    this.match.finish(result, guesses);
  }

  #startMatch(number: number) {
    this.match?.giveWay();
    this.match = new MatchController(number, this);
    if (page.activity === "replay") {
      page.replayPaused = true;
      notify("replay-paused");
    }
    page.career = null;
    this.#enter();
  }

  #enter() {
    update(page, { activity: activityBehind(), lesson: null, busy: null });
    if (visit.stage) page.adventure = true;
    update(login, { named: true, invite: null });
    if (!visit.inside && !visit.practice && !page.cup) this.sofa.restore();
    visit.inside = true;
  }

  #finish() {
    Visit.current = null;
    this.#over.abort();
    this.transport.close();
    this.driver.dispose();
    batch(() => {
      this.sofa.clear();
      this.match?.close();
      this.chat.takeBackUnheard();
      update(visit, new VisitState());
      update(login, { named: true, invite: null });
      page.busy = null;
    });
  }
}
