// Watching one room without a name or a seat. It touches nothing else in the page, so there can be several at once.

import { batch } from "@preact/signals";
import { CHEER_RATE } from "../../gen/catalogue.ts";
import type { Cheer, ClientMessage, Emote, MatchResult, RoomView, ServerMessage } from "../../gen/types.js";
import { protocolVersion } from "../../gen/wasm/bubble_page.js";
import type { Listener, Transport } from "../../net/transport.ts";
import { relaySocket, screenSocket } from "../../net/watch.ts";
import { Driver, judge } from "../../play/index.ts";
import { Hud, type Link, reactive, type Trouble, update } from "../../store/index.ts";
import { type ShownCheer, WatchState } from "../../store/watch.ts";
import { reloadIfStale } from "../stale-page.ts";
import { Footage } from "./footage.ts";

const SHOWN_MS = 2500;
/** A cheer that has not come back after so long was dropped. */
const ECHO_MS = 5000;
const EXCITEMENT_EVERY_MS = 500;
/** The relay's limit, with a little to spare for the network. */
const CHEER_EVERY_MS = 60_000 / CHEER_RATE.perMinute + 100;

export class Watch implements Listener<ServerMessage> {
  readonly state;
  /** It gives the board its views. */
  readonly driver = new Driver({ send: (text) => this.#sendForTheClient(text), clock: (time) => time });
  #transport: Transport;
  #isLive;
  #isFeatured = false;
  #footage: Footage | null = null;
  /** Of the latest match that it has heard to end. */
  #lastResult = 0;
  #cheers = 0;
  /** When the cheers that it has sent will no longer count against their limit. */
  #cheersDryAt = 0;
  /** Those that it has sent and shown, and that have not come back yet. */
  #unechoed: { emote: Emote; seat: number | null; at: number }[] = [];
  #timer = setInterval(() => this.#measure(), EXCITEMENT_EVERY_MS);

  /** @param options a `live` one hears of each tick as the players do, if the room has a place for another screen */
  constructor(code: string, { live = false } = {}) {
    this.state = reactive(new WatchState(code));
    this.#isLive = live;
    this.#transport = (live ? screenSocket : relaySocket)(code, this);
  }

  close() {
    clearInterval(this.#timer);
    this.#transport.close();
    this.driver.dispose();
  }

  /** Whether this room is shown large enough to play by. Its players are then offered to be only controllers. */
  feature(featured: boolean) {
    if (featured === this.#isFeatured) return;
    this.#isFeatured = featured;
    if (this.#isLive) this.#send({ type: "feature", featured });
  }

  /** Every press shows here. The others are sent as many as the limit allows. */
  cheer(emote: Emote, seat?: number) {
    this.#float([{ emote, seat: seat ?? null, count: 1, isOwn: true }]);
    const now = performance.now();
    const dryAt = Math.max(this.#cheersDryAt, now) + CHEER_EVERY_MS;
    if (this.#isLive || dryAt - now > (CHEER_RATE.burst - 1) * CHEER_EVERY_MS) return;
    this.#cheersDryAt = dryAt;
    this.#unechoed.push({ emote, seat: seat ?? null, at: now });
    this.#send({ type: "emote", emote, seat });
  }

  greet(): ClientMessage {
    return { type: "hello", version: protocolVersion(), name: "", screen: this.#isLive, sparse: true };
  }

  changed({ status, trouble }: Link) {
    this.state.trouble = trouble;
    if (trouble === "wrong-version") void reloadIfStale();
    if (status === "open" && this.#isLive && this.#isFeatured)
      this.#send({ type: "feature", featured: true });
  }

  ended(trouble: Trouble) {
    if (trouble !== "room-full" || !this.#isLive)
      return update(this.state, { ended: trouble, trouble: null });
    this.#isLive = false;
    this.#transport = relaySocket(this.state.code, this);
  }

  heard(message: ServerMessage, text: string) {
    this.driver.receive(text);
    this.#footage?.add(message, text);
    batch(() => this.#follow(message, text));
  }

  #follow(message: ServerMessage, text: string) {
    const { state } = this;
    switch (message.type) {
      case "room":
        return this.#room(message);
      case "match":
        return this.#match(message, text);
      case "result":
        return this.#result(message);
      case "crowd":
        if (message.watchers !== state.audience.watchers)
          state.audience = { ...state.audience, watchers: message.watchers };
        return this.#showCheers(message.cheers);
      case "controllers":
        return update(state, { audience: { ...state.audience, controllers: message.members } });
      case "bot-emote":
        return this.#showEmote(message.seat, message.emote);
      case "emote": {
        const { member, emote, seat = null } = message;
        const player = state.match?.roster.find((entrant) => entrant.member === member);
        return player ? this.#showEmote(player.seat, emote) : this.#showCheers([{ emote, seat, count: 1 }]);
      }
    }
  }

  #room(room: RoomView) {
    const startsAt = room.startsIn === null ? null : performance.now() + room.startsIn;
    update(this.state, { room, startsAt });
    if (room.state === "playing") return;
    this.#transport.expectTicks(false);
    // One that was given up has no result.
    if (!this.state.match?.isOver) this.state.match = null;
  }

  #match(message: ServerMessage & { type: "match" }, text: string) {
    const { number, mode, map, stageText, roster, resumesIn } = message;
    const { match } = this.state;
    this.#transport.expectTicks(resumesIn !== null);
    if (match?.number === number && !match.isOver) {
      if (JSON.stringify(roster) !== JSON.stringify(match.roster)) match.roster = roster;
      return;
    }
    const footage = new Footage(message, text);
    const highlight = () => footage.highlight();
    this.#footage = footage;
    const begun = reactive({
      number,
      mode,
      map,
      stageText,
      roster,
      hud: reactive(new Hud()),
      isOver: false,
      highlight,
    });
    update(this.state, { match: begun, result: null, emotes: [], cheered: {} });
  }

  /** Every snapshot tells the last one again. */
  #result({ number, mode, outcome, roster, scores, decision, points, benchPoints }: MatchResult) {
    const { match } = this.state;
    if (number === this.#lastResult && this.state.result) return;
    this.#lastResult = number;
    this.#footage = null;
    if (match?.number === number) match.isOver = true;
    const judged = judge({ mode, outcome, roster, scores, decision, seat: null });
    update(this.state, {
      result: { ...judged, points, benchPoints },
      match: match?.number === number ? match : null,
    });
  }

  /** Counts them all, and floats those of the others. */
  #showCheers(cheers: Cheer[]) {
    const { state } = this;
    for (const { seat, count } of cheers)
      if (seat !== null) state.cheered = { ...state.cheered, [seat]: (state.cheered[seat] ?? 0) + count };
    const others = cheers.map((cheer) => ({ ...cheer }));
    this.#unechoed = this.#unechoed.filter(({ emote, seat, at }) => {
      if (performance.now() - at > ECHO_MS) return false;
      const echo = others.find((cheer) => cheer.emote === emote && cheer.seat === seat && cheer.count > 0);
      if (echo) echo.count--;
      return !echo;
    });
    this.#float(others.filter(({ count }) => count > 0));
  }

  #float(cheers: Omit<ShownCheer, "id">[]) {
    if (cheers.length === 0) return;
    const { state } = this;
    const shown = cheers.map((cheer) => ({ ...cheer, id: ++this.#cheers }));
    state.cheers = [...state.cheers, ...shown];
    setTimeout(() => update(state, { cheers: state.cheers.slice(shown.length) }), SHOWN_MS);
  }

  #showEmote(seat: number, emote: Emote) {
    const [{ state }, shown] = [this, { seat, emote }];
    state.emotes = [...state.emotes.filter((other) => other.seat !== seat), shown];
    setTimeout(() => update(state, { emotes: state.emotes.filter((other) => other !== shown) }), SHOWN_MS);
  }

  #measure() {
    this.state.excitement = this.state.match ? this.driver.excitement() : 0;
  }

  #send(message: ClientMessage) {
    this.#transport.send(JSON.stringify(message));
  }

  /** A relay takes no acknowledgements: each would cost a message for every watcher. */
  #sendForTheClient(text: string) {
    if (this.#isLive || JSON.parse(text).type !== "ack") this.#transport.send(text);
  }
}
