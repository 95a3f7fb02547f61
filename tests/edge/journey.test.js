// From creating a room to a result, and who gets a seat.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { inRoot } from "../../scripts/lib/paths.js";
import { createRoom, gather, listRooms, Player, startMatch } from "../support/player.js";
import { until } from "../support/until.js";
import { errorOf, realServer, say, TOGETHER, takeAStep } from "./support.js";

const server = await realServer();

describe("a room", TOGETHER, () => {
  test("two players create, join, choose, start, move, lay bubbles and reach a result", async () => {
    const code = await createRoom(server);
    const ann = await Player.join(server, code, "Ann");
    const bo = await Player.join(server, code, "Bo");
    assert.equal(bo.room.host, ann.id);
    assert.equal(bo.member.ready, true);

    bo.send({ type: "choose", character: "pirate" });
    bo.send({ type: "ready", ready: false });
    await until(() => ann.memberOf(bo)?.ready === false);
    ann.send({ type: "start" });
    assert.equal(await errorOf(ann), "not-ready");
    bo.send({ type: "ready", ready: true });
    await until(() => ann.memberOf(bo).ready);
    ann.send({ type: "start" });

    await Promise.all([ann.go(), bo.go()]);
    assert.equal(ann.match.map.name, "海盗14");
    assert.deepEqual(
      ann.match.roster.map(({ bot }) => bot !== null),
      [false, false, true, true, true, true],
    );
    assert.equal(ann.bodyOf(bo).character, "pirate");

    await takeAStep(ann);
    await until(() => String(bo.bodyOf(ann).at) === String(ann.body.at), "Bo to see where Ann stands");
    await until(
      () => ann.events.some(({ kind, seat }) => kind === "laid" && seat > 1),
      "a bot to lay a bubble",
    );

    // Each stands on their own bubbles until one of them is the end of it.
    for (const player of [ann, bo]) {
      player.on(
        "message",
        ({ t }) => t % 30 === 0 && player.body.life === "free" && player.input(null, "bubble"),
      );
    }
    await until(
      () => bo.events.some(({ kind, seat }) => kind === "laid" && seat === 0),
      "Bo to see Ann's bubble",
    );
    await until(() => [ann, bo].every((player) => ann.bodyOf(player).life === "dead"), "both to be out");
    ann.send({ type: "skip" });

    const [result, bosResult] = await Promise.all([ann.next("result"), bo.next("result")]);
    assert.deepEqual(bosResult, result);
    assert.equal(result.scores.length, 6);
    const room = await bo.next("room");
    assert.equal(room.state, "waiting");
    assert.deepEqual(
      room.members.map(({ name }) => name),
      ["Ann", "Bo"],
    );
    // The runtime will not evict an object whose loop still runs.
    await server.evict("Room", code);
  });

  test("two rooms never hear each other", async () => {
    const [[playing], [waiting]] = await Promise.all([startMatch(server), gather(server, ["Cy"])]);
    await say(playing, "in the match");
    await say(waiting, "in the waiting room");
    await playing.ticksPass(10);
    await say(waiting, "still waiting");
    assert.doesNotMatch(JSON.stringify(waiting.heard), /Ann|Bo|in the match|"tick"/);
    assert.doesNotMatch(JSON.stringify(playing.heard), /Cy|waiting room/);
  });

  test("a private room leaves the list, and its code still leads to it however it is typed", async () => {
    const [ann] = await gather(server, ["Ann"], { name: "Back room" });
    const listing = async () => (await listRooms(server)).find(({ code }) => code === ann.code);
    await until(async () => (await listing())?.name === "Back room");
    ann.send({ type: "configure", private: true });
    await until(async () => !(await listing()));

    const fullWidth = [...ann.code.slice(3)].map((letter) =>
      String.fromCharCode(letter.charCodeAt(0) + 0xfee0),
    );
    const typed = ` ${ann.code.slice(0, 3).toLowerCase()} ${fullWidth.join("")}`;
    assert.equal((await Player.join(server, encodeURIComponent(typed), "Bo")).room.code, ann.code);
  });

  test("names are cleaned and numbered, markup stays as typed, and no token reaches anyone else", async () => {
    const [first, second, third] = await gather(server, [" Ann\u202e\u0007 ", "Ann", "<b>👩‍👩‍👧‍👦</b>"]);
    const names = first.room.members.map(({ name }) => name);
    assert.equal(names[0], "Ann");
    assert.match(names[1], /^Ann\W*2/);
    assert.equal(names[2], "<b>👩‍👩‍👧‍👦</b>");
    await say(third, '<img src=x onerror="alert(1)">');
    assert.ok(!JSON.stringify([first.heard, third.heard]).includes(second.welcome.token));
  });
});

describe("a custom map", TOGETHER, () => {
  const shipped = readFileSync(inRoot("assets/maps/factory7.txt"), "utf8").replace(
    /^name: .*/m,
    "name: Mine",
  );
  const withRows = (change) => shipped.replace(/(?<=\r?\n\r?\n).*/s, (rows) => change(rows));

  test("is played by everyone in its clean form", async () => {
    const text = `\ufeff${shipped.replace(/\r?\n/g, " \r\n")}`;
    const [, bo] = await startMatch(server, ["Ann", "Bo"], { rules: "party", map: { kind: "custom", text } });
    assert.doesNotMatch(bo.room.settings.map.text, /[\r\ufeff]/);
    assert.equal(bo.match.map.name, "Mine");
    assert.deepEqual(bo.match.map.rows, shipped.trim().split(/\r?\n/).slice(-13));
    await bo.ticksPass(3);
  });

  const unplayable = {
    "too few spawns": withRows((rows) => rows.replace("S", ".")),
    "a short row": withRows((rows) => rows.replace("o", "")),
    "an unknown character": withRows((rows) => rows.replace("o", "?")),
    "a walled-in spawn": withRows((rows) => rows.replace(/^S\.(.*\r?\n)\./, "S#$1#")),
    "no safe first bubble": withRows((rows) => rows.replace(/^S\.(.*\r?\n)\./, "So$1o")),
    "nothing in it": "",
  };
  for (const [fault, text] of Object.entries(unplayable)) {
    test(`with ${fault} is refused by the server, which keeps the old one`, async () => {
      const [ann] = await gather(server, ["Ann"]);
      ann.send({ type: "configure", map: { kind: "custom", text } });
      assert.equal(await errorOf(ann), "bad-map");
      ann.send({ type: "start" });
      assert.equal((await ann.next("match")).map.name, "海盗14");
      ann.send({ type: "leave" });
    });
  }
});
