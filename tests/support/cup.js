// Cups for tests: making one, and a scripted entrant who goes from table to table by themself.

import assert from "node:assert/strict";
import { asPage, Player, VERSION } from "./player.js";
import { Socket } from "./socket.js";
import { until } from "./until.js";

const PING_EVERY_MS = 20_000;

export const cupSocket = (server, code) => `${server.url}/api/cups/${code}/socket`;

export const askForCup = (server, organiser, wish = {}) =>
  server.fetch("/api/cups", {
    method: "POST",
    body: JSON.stringify({ browser: asPage(organiser).browser, minutes: 6, ...wish }),
  });

/** Gives its code. The organiser is the person whose browser goes by that name. */
export async function createCup(server, organiser, wish) {
  const response = await askForCup(server, organiser, wish);
  assert.equal(response.status, 201);
  return (await response.json()).code;
}

/** A list that was sent in terms of the `old` one. */
export const fromPieces = (old, pieces) =>
  pieces.flatMap((piece) => (Array.isArray(piece) ? old.slice(...piece) : [piece]));

export class Entrant extends Socket {
  /** The latest view, list and `you`. */
  cup;
  entrants = [];
  you;
  /** Their socket on the room of their latest table. It emits `heat` with each new one. */
  player;
  /** Set to false for somebody who never goes to their table. */
  walks = true;
  #room;

  /** Connects as the browser that goes by this name, or with no name as an onlooker, and does not enter. */
  static async look(server, code, name, { walks = true } = {}) {
    const entrant = Object.assign(new Entrant(server, code, name), { walks });
    await entrant.opened;
    // The probe's clock carries a socket's last heartbeat along, so one keeps it alive through any skip.
    entrant.send("ping");
    entrant.send({ type: "hello", version: VERSION, ...(name && asPage(name)) });
    await until(() => entrant.you ?? entrant.closure, "the cup's welcome");
    return entrant;
  }

  /** The same, and enters. `entry` adds to that message. */
  static async enter(server, code, name, entry = {}) {
    const entrant = await Entrant.look(server, code, name);
    entrant.send({ type: "enter", name, ...entry });
    await until(() => entrant.you.entrant, `${name} to be in`);
    return entrant;
  }

  constructor(server, code, name) {
    super(cupSocket(server, code), { headers: server.headers });
    Object.assign(this, { server, code, name });
    this.on("message", (message) => this.#follow(message));
    const heartbeat = setInterval(() => this.send("ping"), PING_EVERY_MS).unref();
    this.ws.on("close", () => clearInterval(heartbeat));
  }

  /** Their own row of the table. */
  get row() {
    return this.entrants.find(({ id }) => id === this.you.entrant);
  }

  /** They are in the room of their table in the round that is on. */
  get isSeated() {
    return Boolean(this.you.room && this.player?.code === this.you.room && this.player.room);
  }

  drop() {
    super.drop();
    this.player?.drop();
  }

  #follow(message) {
    if (message.type === "cup")
      [this.cup, this.entrants] = [message.cup, fromPieces(this.entrants, message.entrants)];
    if (message.type !== "you") return;
    this.you = message;
    if (this.walks && message.room && message.room !== this.#room) void this.#walkTo(message.room);
  }

  async #walkTo(room) {
    this.#room = room;
    this.player?.drop();
    // It fails only as the runtime goes, and this socket with it.
    this.player = await Player.knock(this.server, room, this.name, asPage(this.name)).catch(() => undefined);
    if (this.player) this.emit("heat", this.player);
  }
}

/** A new cup that these have entered. The first is its organiser. */
export async function gatherCup(server, names, wish) {
  const code = await createCup(server, names[0], wish);
  const entrants = await Promise.all(names.map((name) => Entrant.enter(server, code, name)));
  await until(() => entrants.every((it) => it.entrants.length === names.length), "everyone to see everyone");
  return entrants;
}
