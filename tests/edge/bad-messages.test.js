// Each bad message gets a clear error or close code, while the other players' ticks go on.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Player, roomSocket, startMatch, VERSION, watchLobby } from "../support/player.js";
import { Socket } from "../support/socket.js";
import { until } from "../support/until.js";
import { assertClosedWith, assertUndisturbed, errorOf, realServer, say, TOGETHER } from "./support.js";

const server = await realServer();

const MESSAGE_BYTES = 8192;

/** A test in which the guest of a running match misbehaves, and its host must notice nothing. */
function duringAMatch(name, misbehave) {
  test(name, async () => {
    const [host, guest] = await startMatch(server, ["Ann", "Bo", "Cy"]);
    await misbehave(guest, host);
    await assertUndisturbed(host);
  });
}

const stranger = ({ code }) => new Socket(roomSocket(server, code)).opened;

describe("refused, with the socket left open", TOGETHER, () => {
  const cases = {
    malformed: [
      "",
      "hello",
      "{",
      "null",
      "{}",
      "[".repeat(MESSAGE_BYTES),
      { type: 7.5 },
      { type: "chat" },
      { type: "chat", text: 7 },
      '{"type": "chat", "text": "\\ud800"}',
      { type: "choose", character: "wizard" },
      { type: "input", seq: -1, tick: 1 },
      { type: "input", seq: 1, tick: 2 ** 53 },
      { type: "input", seq: 1, tick: 1, hold: "sideways" },
    ],
    "unknown-message": [{ type: "teleport" }, { type: "tick", t: 1 }],
    "out-of-turn": [
      { type: "hello", version: VERSION, name: "Again" },
      { type: "choose", character: "pirate" },
      { type: "ready", ready: false },
    ],
    "not-host": [
      { type: "start" },
      { type: "skip" },
      { type: "remove", member: 1 },
      { type: "configure", private: true },
    ],
    "empty-text": [{ type: "chat", text: " \u202e\n" }],
    "text-too-long": [{ type: "chat", text: "泡".repeat(121) }],
  };
  for (const [error, messages] of Object.entries(cases)) {
    duringAMatch(error, async (guest) => {
      for (const message of messages) {
        guest.send(message);
        assert.equal(await errorOf(guest), error, JSON.stringify(message).slice(0, 80));
      }
      await say(guest, "泡".repeat(120));
    });
  }

  duringAMatch("a second start, and a skip while humans are alive", async (_, host) => {
    host.send({ type: "start" });
    assert.equal(await errorOf(host), "out-of-turn");
    host.send({ type: "skip" });
    assert.equal(await errorOf(host), "humans-alive");
  });

  duringAMatch("anything before hello, and such a socket hears nothing of the room", async (guest) => {
    const socket = await stranger(guest);
    await guest.ticksPass(5);
    socket.send({ type: "chat", text: "psst" });
    await socket.next("error");
    assert.deepEqual(socket.heard, [{ type: "error", code: "out-of-turn" }]);
  });

  duringAMatch("chat past its rate", async (guest) => {
    for (let line = 0; line < 100; line++) guest.send({ type: "chat", text: `line ${line}` });
    assert.equal(await errorOf(guest), "too-fast");
    await assertUndisturbed(guest);
  });
});

describe("refused, with the socket closed", TOGETHER, () => {
  duringAMatch("a binary message", async (guest) => {
    guest.send(new Uint8Array([1, 2, 3]));
    await assertClosedWith(guest, "binary", 1003);
  });

  const oversized = {
    "one byte too long": "x".repeat(MESSAGE_BYTES + 1),
    "short in characters but too long in bytes": "泡".repeat(MESSAGE_BYTES / 2),
    "that inflates to 30 MiB": " ".repeat(30 * 2 ** 20),
  };
  for (const [how, text] of Object.entries(oversized)) {
    duringAMatch(`a message ${how}`, async (guest) => {
      guest.send(text);
      await assertClosedWith(guest, "too-large", 1009);
    });
  }

  duringAMatch("a flood", async (guest) => {
    for (let count = 0; count < 1000; count++) guest.send({ type: "ack", tick: 0 });
    await assertClosedWith(guest, "flood", 4009);
  });

  duringAMatch("a wrong protocol version", async ({ code }) => {
    await assertClosedWith(
      await Player.knock(server, code, "Old", { version: VERSION + 1 }),
      "wrong-version",
      4000,
    );
  });

  duringAMatch("a guessed token", async ({ code, welcome }) => {
    for (const token of ["", "0".repeat(32), welcome.token.slice(0, -1)]) {
      await assertClosedWith(await Player.knock(server, code, "Bo", { token }), "unknown-token", 4003);
    }
  });

  duringAMatch("a name that is empty or too long", async ({ code }) => {
    for (const name of ["", " \u202e", "x".repeat(13)]) {
      await assertClosedWith(await Player.knock(server, code, name), "bad-name", 4010, { limit: 12 });
    }
  });

  duringAMatch("a socket that never says hello", async (guest) => {
    const sockets = [await stranger(guest), await new Socket(`${server.url}/api/lobby/socket`).opened];
    for (const socket of sockets) await assertClosedWith(socket, "no-hello", 4007);
  });

  duringAMatch("a crowd of wordless sockets, which keeps no player out", async (guest) => {
    const crowd = await Promise.all(Array.from({ length: 40 }, () => stranger(guest)));
    await until(
      () => crowd.filter(({ closure }) => closure?.code === 4007).length >= 8,
      "the oldest to be displaced",
    );
    await (await guest.rejoin()).ticksPass(1);
  });

  duringAMatch("a socket that never reads", async (guest, host) => {
    guest.ws.pause();
    await until(() => host.memberOf(guest).away, "the room to give up on it");
    guest.ws.resume();
    await assertClosedWith(guest, "silent", 4008);
  });

  test("anything but one good hello on the lobby's socket", async () => {
    const mistakes = [
      ["{", "malformed", 1008],
      [{ type: "start" }, "out-of-turn", 1008],
      [new Uint8Array(1), "binary", 1003],
      ["x".repeat(MESSAGE_BYTES + 1), "too-large", 1009],
    ];
    for (const [message, error, code] of mistakes) {
      const visitor = await watchLobby(server, "Vi");
      visitor.send(message);
      await assertClosedWith(visitor, error, code);
    }
  });
});

test("none of this made the Worker log an error", () => {
  assert.deepEqual(
    server.logs.filter(({ level }) => level === "error"),
    [],
  );
});
