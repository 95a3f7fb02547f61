// Joining one room and coming back to it. A refusal or a lost place throws, unless the protocol allows it.

import assert from "node:assert/strict";
import { asPage, Player } from "../support/player.js";
import { until } from "../support/until.js";

/** Within the three minutes for which a place is held. */
export const HELD_MS = 170_000;
/** A busy room gathers its saves for 5 s, and a kill meanwhile forgets who joined. */
export const SAVED_MS = 6000;
/** Within the grace, after which a full room may give the place to a newcomer. */
const GRACE_MS = 9000;
const WATCHERS = 12;

export class Seats {
  /** When the room last had no place for a newcomer. */
  #fullAt = 0;

  constructor(crashes, code) {
    Object.assign(this, { crashes, code });
  }

  /** Takes each `room` message that the host hears. */
  follow({ members }) {
    if (members.filter(({ seat }) => seat === null).length >= WATCHERS) this.#fullAt = performance.now();
  }

  /** Says hello, and gives the player once they are in the room or the server has refused them. */
  knock(name, hello) {
    return this.crashes.retrying(async () => {
      const joinedAt = performance.now();
      const player = await Player.knock(this.crashes.server, this.code, name, hello);
      await until(() => player.room || player.closure, `an answer to ${name}`);
      assert.ok(player.room || player.closure.reason, `${name} was cut off without a reason`);
      player.ws.on("close", () => Object.assign(player, { closedAt: performance.now() }));
      return Object.assign(player, { hello, joinedAt, memberSince: performance.now() });
    });
  }

  /** Gives the new member, or nothing if the room is full. */
  async join(name, hello = asPage(name)) {
    const player = await this.knock(name, hello);
    if (player.room) return player;
    assert.equal(player.closure.reason, "room-full", `${name} was refused as ${player.closure.reason}`);
  }

  /** Gives the same member on a new socket, or nothing if the room had a right to forget them. */
  async rejoin(player, hello = {}) {
    const { name, memberSince, match, result, closedAt = performance.now() } = player;
    const playing = match?.number === result?.number ? undefined : match?.number;
    const back = await this.knock(name, { ...player.hello, token: player.welcome.token, playing, ...hello });
    if (back.welcome?.token === player.welcome.token) return Object.assign(back, { memberSince });

    back.send({ type: "leave" });
    const awayMs = performance.now() - closedAt;
    const wasUnsaved = this.crashes.between(player.joinedAt, memberSince + SAVED_MS);
    const mayBeLost = wasUnsaved || awayMs > HELD_MS || (awayMs > GRACE_MS && this.#fullAt > closedAt);
    assert.ok(
      mayBeLost,
      `${name} lost their place: ${back.closure?.reason ?? "they came back as a stranger"}`,
    );
  }
}
