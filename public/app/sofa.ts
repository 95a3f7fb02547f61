// Up to three more players at this screen. To the room each is a member like any other, with a connection and a
// prediction of their own, so seats, turns, series and returns need nothing new. Only the first player's visit shows.

import { modes, rules } from "../gen/catalogue.ts";
import type { ClientMessage, Direction, ServerMessage, View } from "../gen/types.js";
import { protocolVersion } from "../gen/wasm/bubble_page.js";
import { Controls, sofaControls, usualDevice } from "../input/controls.ts";
import { roomSocket } from "../net/socket.ts";
import type { Listener, Transport } from "../net/transport.ts";
import { Driver } from "../play/index.ts";
import { credentials } from "../storage/identity.ts";
import { keepPads, keepSofa, keptPads, keptSofa, type Place } from "../storage/sofa.ts";
import {
  isGuessing,
  isWatching,
  type Link,
  page,
  type Source,
  type Trouble,
  user,
  visit,
  watch,
} from "../store/index.ts";
import { HELLO_OPTIONS } from "./hello.ts";
import { notify } from "./notices.ts";

const MOST_GUESTS = 3;

const stepOf = (direction: Direction) => (direction === "right" || direction === "down" ? 1 : -1);

export function rememberPads() {
  page.knownPads = keptPads();
  watch(
    () => page.knownPads,
    (pads) => pads.length > 0 && keepPads(pads),
  );
}

export class Sofa {
  #transport;
  #guests: Guest[] = [];

  /** @param transport the first player's */
  constructor(transport: Transport) {
    this.#transport = transport;
  }

  /** Seats those who were here before a reload. */
  restore() {
    for (const place of keptSofa(visit.room?.code ?? "")) this.#seat(place);
  }

  /** Between matches only. */
  join(source: Source) {
    if (visit.room?.state !== "waiting") return;
    this.#seat({ source });
    if (page.device === "gamepad" && page.pads.every(({ number }) => sofaControls.has(number)))
      page.device = usualDevice();
  }

  #seat(place: Place) {
    const code = visit.room?.code;
    if (!code || sofaControls.has(place.source)) return;
    if (this.#guests.length >= MOST_GUESTS) return notify("sofa-full");
    const connect = (guest: Guest) => this.#transport.branch?.(guest) ?? roomSocket(code, guest);
    this.#guests.push(new Guest(place, connect, () => this.#publish(code)));
    this.#publish(code);
  }

  unseat(source: Source) {
    this.#guests.find(({ place }) => place.source === source)?.leave();
  }

  clear() {
    for (const guest of this.#guests) guest.leave();
  }

  /** The first player's view, with each of the others and their bubbles as they predict themselves. */
  addTo(view: View, frameTime: number): View {
    let { players, bubbles } = view;
    for (const { driver } of this.#guests) {
      const own = driver.view(frameTime);
      const self = own?.players.find(({ seat }) => seat === own.me);
      if (!own || !self) continue;
      players = players.map((player) => (player.seat === self.seat ? self : player));
      bubbles = bubbles
        .filter(({ owner }) => owner !== self.seat)
        .concat(own.bubbles.filter(({ owner }) => owner === self.seat));
    }
    return { ...view, players, bubbles };
  }

  #publish(code: string) {
    this.#guests = this.#guests.filter(({ hasLeft }) => !hasLeft);
    const places = this.#guests.map(({ place }) => place);
    keepSofa(code, places);
    visit.sofa = this.#guests.map(({ place, member, backed }) => ({ source: place.source, member, backed }));
  }
}

class Guest implements Listener<ServerMessage> {
  place: Place;
  member: number | null = null;
  /** The seat that they guess and cheer while they watch. */
  backed: number | undefined;
  hasLeft = false;
  driver;
  #onChange;
  #controls = new Controls();
  #transport: Transport;

  constructor(place: Place, connect: (guest: Guest) => Transport, onChange: () => void) {
    this.place = place;
    this.#onChange = onChange;
    this.#transport = connect(this);
    this.driver = new Driver(this.#transport);
    const controls = this.#controls;
    controls.drive(this.driver);
    controls.on("choose", (direction) => this.#choose(direction));
    controls.on("leave", () => this.leave());
    controls.on("emote", (emote) => this.#send({ type: "emote", emote, seat: this.backed }));
    controls.on("hold", (direction) => direction && this.#back(direction));
    controls.on("press", (press) => press === "bubble" && this.#cheer());
    sofaControls.set(place.source, controls);
  }

  leave() {
    this.#send({ type: "leave" });
    this.#finish();
  }

  /** The room numbers a name that is taken. */
  greet(): ClientMessage {
    const { name } = user.settings;
    const { source, token } = this.place;
    return {
      type: "hello",
      version: protocolVersion(),
      name,
      character: "random",
      token,
      ...credentials(),
      guest: source === "keys" ? 0 : source + 1,
      ...HELLO_OPTIONS,
    };
  }

  heard(message: ServerMessage, text: string) {
    this.driver.receive(text);
    if (message.type === "match") this.driver.hold(this.#controls.direction);
    if (message.type === "welcome") {
      [this.member, this.place.token] = [message.you, message.token];
      this.#onChange();
    }
    if (message.type === "room") {
      const isPlaying = message.state === "playing";
      const guess = message.guesses.find(([member]) => member === this.member)?.[1];
      this.#transport.expectTicks(isPlaying);
      this.#setBacked(isPlaying ? (this.backed ?? guess) : undefined);
    }
  }

  changed({ trouble }: Link) {
    if (trouble === "unknown-token") this.place.token = undefined;
  }

  ended(trouble: Trouble) {
    if (this.member === null) notify(trouble);
    this.#finish();
  }

  /** Sideways for the next character, and up or down for the next team. */
  #choose(direction: Direction) {
    const { room } = visit;
    const me = room?.members.find(({ id }) => id === this.member);
    if (!room || !me) return;
    const step = stepOf(direction);
    const picks = [...rules[room.settings.rules].characters, "random" as const];
    const { teams, teamSize } = modes[room.settings.mode];
    if (direction === "left" || direction === "right") {
      const at = picks.indexOf(me.random ? "random" : me.character);
      this.#send({ type: "choose", character: picks[(at + step + picks.length) % picks.length] });
    } else if (teamSize > 1) this.#send({ type: "team", team: (me.team + step + teams) % teams });
  }

  /** On the bench a direction goes to the next player, which is also a guess while the room takes them. */
  #back(direction: Direction) {
    const { match } = visit;
    if (!match || !isWatching(match, this.member)) return;
    const seats = match.roster.map(({ seat }) => seat);
    const next = this.backed === undefined ? 0 : seats.indexOf(this.backed) + stepOf(direction);
    const seat = seats[(next + seats.length) % seats.length];
    this.#setBacked(seat);
    if (isGuessing(match)) this.#send({ type: "guess", seat });
  }

  #cheer() {
    const { match } = visit;
    if (match && isWatching(match, this.member) && this.backed !== undefined)
      this.#send({ type: "emote", emote: "love", seat: this.backed });
  }

  #setBacked(seat: number | undefined) {
    if (seat === this.backed) return;
    this.backed = seat;
    this.#onChange();
  }

  #send(message: ClientMessage) {
    this.#transport.send(JSON.stringify(message));
  }

  #finish() {
    this.#transport.close();
    this.driver.dispose();
    sofaControls.delete(this.place.source);
    this.hasLeft = true;
    this.#onChange();
  }
}
