// What the edge tests share. They show on the real runtime what game/room's tests show on virtual time.

import assert from "node:assert/strict";
import { after } from "node:test";
import { Player } from "../support/player.js";
import { startProbedServer } from "../support/probe.js";
import { startServer } from "../support/server.js";

/** Tests that mostly wait on the match clock, each in a room of its own, run side by side. */
export const TOGETHER = { concurrency: true };

/** "About a second": a save is due every 30 ticks. */
export const MOST_TICKS_LOST = 45;

/** The wrapper that counts what the Worker spends. */
export const METER = new URL("../support/meter.worker.js", import.meta.url);

const openRows = Array.from({ length: 13 }, (_, y) => (y % 2 ? "S" : ".").padEnd(15, "."));
/** No obstacles, and the spawns down the left edge. */
export const OPEN_MAP = {
  kind: "custom",
  text: `version: 1\nname: Open\ntheme: pirate\n\n${openRows.join("\n")}`,
};

/** Starts a server, which stops when the test, or else the file, ends. */
const stoppedAfter = (start) => async (test, options) => {
  const server = await start(options);
  (test ?? { after }).after(() => server.stop());
  return server;
};

export const realServer = stoppedAfter(startServer);
export const probedServer = stoppedAfter(startProbedServer);
/** For a test that real time could spoil, by a rate that refills, a deadline, or a room's routine alarm. */
export const serverOnStoppedClock = (test, options) => probedServer(test, { ...options, stopped: true });

export async function quickJoin(server, name) {
  const response = await server.fetch("/api/quick-join", { method: "POST" });
  assert.equal(response.status, 200);
  return Player.join(server, (await response.json()).code, name);
}

export const namesIn = ({ room }) => room.members.map(({ name }) => name);

export const errorOf = async (socket) => (await socket.next("error")).code;

export const chatOf = (player) => player.all("chat").map(({ line }) => line);

/** The socket is told the error, and then closed with its code. */
export async function assertClosedWith(socket, error, code, details = {}) {
  assert.deepEqual(await socket.closed(), { code, reason: error });
  assert.deepEqual(socket.heard.at(-1), { type: "error", code: error, ...details });
}

/** The match goes on, and this player has had every tick of it, once and in order. */
export async function assertUndisturbed(player) {
  await player.ticksPass(5);
  const ticks = player.all("tick").map(({ t }) => t);
  assert.deepEqual(
    ticks,
    ticks.map((_, index) => index + 1),
  );
  assert.equal(player.closure, undefined);
}

/** Says a line, and waits for it to come back. Whatever the room sent earlier has then arrived too. */
export async function say(player, text) {
  player.send({ type: "chat", text });
  await player.next("chat", ({ line }) => line.text === text);
}

/** Holds each direction in turn until one is open, and stands still again. */
export async function takeAStep(player) {
  const from = String(player.body.at);
  for (const direction of ["up", "left", "down", "right"]) {
    player.input(direction);
    await player.inputsAct();
    await player.ticksPass(2);
    if (String(player.body.at) !== from) break;
  }
  player.input(null);
  assert.notEqual(String(player.body.at), from);
}
