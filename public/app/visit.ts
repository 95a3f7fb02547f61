// One stay in one room, from knocking to leaving: its transport, and what its messages do to the state.

import type { ClientMessage, Configure, RoomView, ServerMessage } from "../gen/types.js";
import { protocolVersion } from "../gen/wasm/bubble_page.js";
import { controls } from "../input/controls.ts";
import { localRoom } from "../net/local.ts";
import { roomSocket } from "../net/socket.ts";
import type { Listener, Transport } from "../net/transport.ts";
import { driver, Recorder } from "../play/index.ts";
import { holdSeat, tokenFor } from "../storage/seat.ts";
import type { Link, Match, Trouble } from "../store/state.ts";
import { IDLE, OUTSIDE_ROOMS } from "../store/state.ts";
import { getState, update } from "../store/store.ts";
import { showInAddress } from "./address.ts";
import { addChat, announceEntrances, replaceChat } from "./company.ts";
import { notify } from "./notices.ts";
import { cancelResult, isResultComing, showResult } from "./result.ts";

type Destination = { code: string } | { code: null; setup: Configure };

/** A room that has never answered gets this many tries; one that has, gets them without end. */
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
  #recorder = new Recorder();
  #welcomed = false;
  transport: Transport;

  constructor(destination: Destination) {
    this.#destination = destination;
    this.transport = destination.code === null ? localRoom(this) : roomSocket(destination.code, this);
    driver.attach(this.transport);
    const link = { ...IDLE, status: "connecting" as const };
    update({ link, practice: destination.code === null, interruption: null });
  }

  send(message: ClientMessage) {
    this.transport.send(JSON.stringify(message));
  }

  leave() {
    this.send({ type: "leave" });
    holdSeat(null);
    this.#finish();
  }

  greet(): ClientMessage {
    const { settings, scene, match } = getState();
    const { name, character } = settings;
    const { code } = this.#destination;
    const token = code === null ? undefined : tokenFor(code);
    const playing = scene === "match" && !isResultComing() ? match?.number : undefined;
    return { type: "hello", version: protocolVersion(), name, character, token, playing };
  }

  changed(link: Link) {
    // The grace ran out: the next try comes as a newcomer.
    if (link.trouble === "unknown-token") holdSeat(null);
    const hopeless =
      (link.attempt >= FIRST_TRIES && link.trouble !== "wrong-version") ||
      link.trouble === "quota" ||
      link.trouble === "rate-limited";
    if (link.trouble && hopeless && !this.#welcomed) this.ended(link.trouble);
    else update({ link });
  }

  ended(trouble: Trouble) {
    const refusedAtTheDoor = !this.#welcomed && getState().scene === "lobby";
    holdSeat(null);
    if (refusedAtTheDoor) notify(trouble);
    else update({ interruption: { code: trouble, room: this.#destination.code } });
    this.#finish();
  }

  heard(message: ServerMessage, text: string) {
    driver.receive(text);
    // A full state releases the keys, but the player's finger is still down.
    if (message.type === "match" && controls.direction) driver.hold(controls.direction);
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
        if (!getState().inside && getState().practice) this.leave();
    }
  }

  /** A map tried from the editor leads back to the editor. */
  returnFromResult() {
    if (getState().tool === "editor") this.leave();
    else this.#show(null);
  }

  #welcome({ you, token, watching, chat }: ServerMessage & { type: "welcome" }) {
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

  #room(room: RoomView) {
    const { room: before, me, watching, scene, practice, inside } = getState();
    const seated = room.members.some(({ id, seat }) => id === me && seat !== null);
    const reason = room.state === "playing" ? (watching ?? "playing") : "full";
    update({ room, watching: seated ? null : reason });
    const isNew = (id: number) => before?.members.every((known) => known.id !== id);
    const newcomers = room.members.map(({ id }) => id).filter((id) => id !== me && isNew(id));
    announceEntrances(newcomers, room.code);
    this.transport.expectTicks(room.state === "playing");
    if (room.state === "playing") return;
    // A match that was given up brings no result.
    const stranded = scene === "match" && !isResultComing();
    if (stranded || (!inside && !practice)) this.#show(null);
  }

  #match({ number, mode, map, roster }: ServerMessage & { type: "match" }) {
    const { match, me } = getState();
    const seat = roster.find(({ member }) => member === me)?.seat ?? null;
    if (match && match.number === number && match.seat === seat) return;
    this.#show({ number, mode, map, roster, seat });
  }

  /** The match, or with none the room. */
  #show(match: Match | null) {
    // Only a map on trial leads back to the editor.
    const tool = getState().practice && getState().tool === "editor" ? "editor" : null;
    cancelResult();
    update({ named: true, inside: true, tool, match, hud: null, result: null, busy: null, invite: null });
  }

  #finish() {
    current = null;
    this.transport.close();
    driver.detach();
    cancelResult();
    showInAddress(null);
    update({ ...OUTSIDE_ROOMS, named: true, busy: null, invite: null });
  }
}
