// Up to three more players at this screen. To the room each is a member like any other, with a connection and a
// prediction of their own, so seats, turns, series and returns need nothing new. Only the first player's visit shows.

import { modes, rules } from "../gen/catalogue.ts";
import type { ClientMessage, Direction, Emote, ServerMessage, View } from "../gen/types.js";
import { protocolVersion } from "../gen/wasm/bubble_page.js";
import { Controls, sofaControls } from "../input/controls.ts";
import { roomSocket } from "../net/socket.ts";
import type { Listener, Transport } from "../net/transport.ts";
import { Driver } from "../play/index.ts";
import { keepSofa, keptSofa, type Place } from "../storage/sofa.ts";
import type { Link, Source, Trouble } from "../store/state.ts";
import { getState, update, watch } from "../store/store.ts";
import { HELLO_OPTIONS } from "./hello.ts";
import { notify } from "./notices.ts";
import { currentVisit } from "./visit.ts";

const MOST_GUESTS = 3;

let guests: Guest[] = [];

export function followSofa() {
  watch(
    ({ room, inside }) => (inside ? room?.code : undefined),
    (code) => {
      for (const guest of guests) guest.leave();
      if (code && !getState().practice) for (const place of keptSofa(code)) seat(place);
    },
  );
}

export const joinSofa = (source: Source) => seat({ source });

export const leaveSofa = (source: Source) => guests.find((guest) => guest.place.source === source)?.leave();

function seat(place: Place) {
  const { room } = getState();
  if (!room || sofaControls.has(place.source)) return;
  if (guests.length >= MOST_GUESTS) return notify("sofa-full");
  guests = [...guests, new Guest(place, room.code)];
  update({ sofa: listed() });
}

const listed = () => guests.map(({ place, member }) => ({ source: place.source, member }));

/** The first player's view, with each of the others and their bubbles as they predict themselves. */
export function withSofa(view: View, frameTime: number): View {
  let { players, bubbles } = view;
  for (const { driver } of guests) {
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

class Guest implements Listener<ServerMessage> {
  place: Place;
  member: number | null = null;
  driver = new Driver();
  #code: string;
  #controls = new Controls();
  #transport: Transport;
  /** Until the room has first been seen. */
  #isNew: boolean;

  constructor(place: Place, code: string) {
    [this.place, this.#code, this.#isNew] = [place, code, !place.token];
    this.#transport = currentVisit()?.transport.branch?.(this) ?? roomSocket(code, this);
    this.driver.attach(this.#transport);
    const controls = this.#controls;
    const isChoosing = () => getState().scene === "room";
    controls.addEventListener("hold", () =>
      isChoosing() ? this.#choose(controls.direction) : this.driver.hold(controls.direction),
    );
    controls.addEventListener("bubble", () => this.driver.press("bubble"));
    controls.addEventListener("item", () => (isChoosing() ? this.leave() : this.driver.press("item")));
    controls.addEventListener("emote", (event) =>
      this.#send({ type: "emote", emote: (event as CustomEvent<Emote>).detail }),
    );
    sofaControls.set(place.source, controls);
  }

  leave() {
    this.#send({ type: "leave" });
    this.#finish();
  }

  /** The room numbers a name that is taken. */
  greet(): ClientMessage {
    const { name } = getState().settings;
    return {
      type: "hello",
      version: protocolVersion(),
      name,
      character: "random",
      token: this.place.token,
      ...HELLO_OPTIONS,
    };
  }

  heard(message: ServerMessage, text: string) {
    this.driver.receive(text);
    if (message.type === "match") this.driver.hold(this.#controls.direction);
    if (message.type === "welcome") {
      [this.member, this.place.token] = [message.you, message.token];
      this.#record();
    }
    if (message.type !== "room") return;
    this.#transport.expectTicks(message.state === "playing");
    if (this.#isNew && message.canTakeOver) this.#send({ type: "take-over" });
    this.#isNew = false;
  }

  changed({ trouble }: Link) {
    if (trouble === "unknown-token") this.place.token = undefined;
  }

  ended(trouble: Trouble) {
    if (this.member === null) notify(trouble);
    this.#finish();
  }

  /** Sideways for the next character, and up or down for the next team. */
  #choose(direction: Direction | undefined) {
    const { room } = getState();
    const me = room?.members.find(({ id }) => id === this.member);
    if (!room || !me || !direction) return;
    const step = direction === "right" || direction === "down" ? 1 : -1;
    const picks = [...rules[room.settings.rules].characters, "random" as const];
    const { teams, teamSize } = modes[room.settings.mode];
    if (direction === "left" || direction === "right") {
      const at = picks.indexOf(me.random ? "random" : me.character);
      this.#send({ type: "choose", character: picks[(at + step + picks.length) % picks.length] });
    } else if (teamSize > 1) this.#send({ type: "team", team: (me.team + step + teams) % teams });
  }

  #send(message: ClientMessage) {
    this.#transport.send(JSON.stringify(message));
  }

  #record() {
    keepSofa(
      this.#code,
      guests.map(({ place }) => place),
    );
    update({ sofa: listed() });
  }

  #finish() {
    this.#transport.close();
    this.driver.detach();
    sofaControls.delete(this.place.source);
    guests = guests.filter((guest) => guest !== this);
    this.#record();
  }
}
