// One stay in one room, from knocking to leaving: its transport, and what its messages do to the state.

/** @import { ClientMessage, Configure, RoomView, ServerMessage } from "../../gen/types.js" */
/** @import { Listener, Transport } from "../net/transport.js" */
/** @import { Link, Match, Trouble } from "./state.js" */

import { protocolVersion } from "../../gen/wasm/bubble_page.js";
import { localRoom } from "../net/local.js";
import { roomSocket } from "../net/socket.js";
import { driver } from "../play/driver.js";
import { Recorder } from "../play/recorder.js";
import { showInAddress } from "./address.js";
import { addChat, announceEntrances, replaceChat } from "./company.js";
import { notify } from "./notices.js";
import { cancelResult, isResultComing, showResult } from "./result.js";
import { holdSeat, tokenFor } from "./seat.js";
import { IDLE, OUTSIDE_ROOMS } from "./state.js";
import { getState, update } from "./store.js";

/** @typedef {{code: string} | {code: null, setup: Configure, returnTo: "lobby" | "editor"}} Destination */

/** A room that has never answered gets this many tries; one that has, gets them without end. */
const FIRST_TRIES = 6;

/** @type {Visit | null} */
let current = null;

export const currentVisit = () => current;

/** @param {Destination} destination a room on the server, or practice */
export function visit(destination) {
  current?.leave();
  current = new Visit(destination);
}

/** @implements {Listener<ServerMessage>} */
class Visit {
  #destination;
  #recorder = new Recorder();
  #welcomed = false;
  #arrived = false;
  /** @type {Transport} */
  transport;

  /** @param {Destination} destination */
  constructor(destination) {
    this.#destination = destination;
    this.transport = destination.code === null ? localRoom(this) : roomSocket(destination.code, this);
    driver.attach(this.transport);
    const link = { ...IDLE, status: /** @type {const} */ ("connecting") };
    update({ link, practice: destination.code === null, interruption: null });
  }

  /** The scene that leaving leads to. */
  get origin() {
    return this.#destination.code === null ? this.#destination.returnTo : "lobby";
  }

  /** @param {ClientMessage} message */
  send(message) {
    this.transport.send(JSON.stringify(message));
  }

  leave() {
    this.send({ type: "leave" });
    holdSeat(null);
    this.#finish();
  }

  /** @returns {ClientMessage} */
  greet() {
    const { settings, scene, match } = getState();
    const { name, character } = settings;
    const { code } = this.#destination;
    const token = code === null ? undefined : tokenFor(code);
    const playing = scene === "match" && !isResultComing() ? match?.number : undefined;
    return { type: "hello", version: protocolVersion(), name, character, token, playing };
  }

  /** @param {Link} link */
  changed(link) {
    // The grace ran out: the next try comes as a newcomer.
    if (link.trouble === "unknown-token") holdSeat(null);
    const hopeless =
      link.attempt >= FIRST_TRIES || link.trouble === "quota" || link.trouble === "rate-limited";
    if (link.trouble && hopeless && !this.#welcomed) this.ended(link.trouble);
    else update({ link });
  }

  /** @param {Trouble} trouble */
  ended(trouble) {
    const refusedAtTheDoor = !this.#welcomed && getState().scene === "lobby" && trouble !== "wrong-version";
    // The reload that mends a wrong version comes back for the seat.
    if (trouble !== "wrong-version") holdSeat(null);
    if (refusedAtTheDoor) notify(trouble);
    else update({ interruption: { code: trouble, room: this.#destination.code } });
    this.#finish();
  }

  /**
   * @param {ServerMessage} message
   * @param {string} text
   */
  heard(message, text) {
    driver.receive(message, text);
    this.#recorder.record(message, text);
    switch (message.type) {
      case "welcome":
        return this.#welcome(message);
      case "room":
        return this.#room(message);
      case "chat":
        return addChat(message.line);
      case "match":
        return this.#match(message);
      case "result":
        update({ recorded: this.#recorder.finish(message, getState().match?.seat ?? null) });
        return showResult(message, () => this.returnFromResult());
      case "error":
        notify(message.code);
        if (!this.#arrived && getState().practice) this.leave();
    }
  }

  /** A map tried from the editor leads back to the editor. */
  returnFromResult() {
    if (this.origin === "editor") this.leave();
    else this.#show("room");
  }

  /** @param {ServerMessage & {type: "welcome"}} welcome */
  #welcome({ you, token, watching, chat }) {
    const destination = this.#destination;
    this.#welcomed = true;
    update({ me: you, watching });
    replaceChat(chat);
    if (destination.code === null) {
      this.send({ type: "configure", ...destination.setup });
      this.send({ type: "start" });
      return;
    }
    if (tokenFor(destination.code) !== token) announceEntrances([you], destination.code);
    holdSeat({ code: destination.code, token, name: getState().settings.name });
    showInAddress(destination.code);
  }

  /** @param {RoomView} room */
  #room(room) {
    const { room: before, me, watching, scene, practice } = getState();
    const seated = room.members.some(({ id, seat }) => id === me && seat !== null);
    const reason = room.state === "playing" ? (watching ?? "playing") : "full";
    update({ room, watching: seated ? null : reason });
    const isNew = (/** @type {number} */ id) => before?.members.every((known) => known.id !== id);
    const newcomers = room.members.map(({ id }) => id).filter((id) => id !== me && isNew(id));
    announceEntrances(newcomers, room.code);
    this.transport.expectTicks(room.state === "playing");
    if (room.state === "playing") return;
    // A match that was given up brings no result.
    const stranded = scene === "match" && !isResultComing();
    if (stranded || (!this.#arrived && !practice)) this.#show("room");
  }

  /** @param {ServerMessage & {type: "match"}} message */
  #match({ number, mode, map, roster }) {
    const { match, me } = getState();
    const seat = roster.find(({ member }) => member === me)?.seat ?? null;
    if (match && match.number === number && match.seat === seat) return;
    this.#show("match", { number, mode, map, roster, seat });
  }

  /**
   * @param {"room" | "match"} scene
   * @param {Match | null} match
   */
  #show(scene, match = null) {
    this.#arrived = true;
    cancelResult();
    update({ scene, match, hud: null, result: null, busy: null, invite: null });
  }

  #finish() {
    current = null;
    this.transport.close();
    driver.detach();
    cancelResult();
    showInAddress(null);
    update({ ...OUTSIDE_ROOMS, scene: this.origin, busy: null, invite: null });
  }
}
