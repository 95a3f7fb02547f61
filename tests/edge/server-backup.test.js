// `bubble-bay backup` and `bubble-bay restore`.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import { inRoot } from "../../scripts/lib/paths.js";
import { bubbleBay, hostedServer, newFolder } from "../support/command.js";
import { createRoom, startMatch } from "../support/player.js";
import { sample } from "../support/samples.js";
import { storedObjects } from "../support/storage.js";
import { assertUndisturbed, TOGETHER } from "./support.js";

const SAMPLE = "server-v1.backup";
const env = { ADMIN_TOKEN: "keeper" };

const newFile = (content) => {
  const file = join(newFolder(), "泡泡 湾.backup");
  if (content !== undefined) writeFileSync(file, content);
  return file;
};

async function succeeds(running) {
  const { code, output } = await running;
  assert.equal(code, 0, output);
}

const roomStatus = async (server, code) => (await server.fetch(`/api/rooms/${code}`)).status;

describe("a server's backup", TOGETHER, () => {
  test("is made during a match, and brings the match back on that server and on another", async (t) => {
    const server = await hostedServer(t, { env });
    const players = await startMatch(server);
    await players[0].ticksPass(1);
    await server.order({ type: "notice", text: "before" });
    const file = newFile();
    await succeeds(server.run("backup", file));
    if (process.platform === "linux") await assertUndisturbed(players[0]);

    const later = await createRoom(server);
    await server.order({ type: "notice", text: "after" });
    async function assertRestored(to) {
      assert.equal((await to.order()).notice, "before");
      assert.equal(await roomStatus(to, later), 404);
      const [ann] = await Promise.all(
        players.map((player) => Object.assign(player, { server: to }).rejoin()),
      );
      assert.equal((await ann.next("match")).number, 1);
      await ann.ticksPass(2);
    }
    await succeeds(server.run("restore", file));
    await assertRestored(server);

    await server.stop("SIGKILL");
    await succeeds(server.run("backup", file));
    const data = join(newFolder(), "new");
    await succeeds(bubbleBay(["restore", file, "--data", data]));
    await assertRestored(await hostedServer(t, { env, data }));
  });

  test("of the first format opens", async (t) => {
    const data = newFolder();
    await succeeds(bubbleBay(["restore", inRoot("tests/samples", SAMPLE), "--data", data]));
    const [room, ...others] = storedObjects(join(data, "objects/bubble-bay-Room"));
    assert.ok(room.alarm && room.keys.length > 0 && others.length === 0);
    // The room has long expired. The notice shows that a new workerd finds an old object's file.
    const server = await hostedServer(t, { env, data });
    assert.equal((await server.order()).notice, "周五晚八点见");
  });

  test("that is bad is refused, and changes nothing", async (t) => {
    const server = await hostedServer(t);
    const [ann] = await startMatch(server);
    const good = sample(SAMPLE);
    const written = (text, format = 1) =>
      Buffer.concat([Buffer.from(`bubble-bay server backup ${format}\n`), gzipSync(text)]);
    const heading = '{"release":"0.1.0"}\n';
    const files = [
      ["", /not made by `bubble-bay backup`/],
      [sample("backup-v1.bubblebackup"), /not made by `bubble-bay backup`/],
      [good.subarray(0, 30), /cut short or damaged/],
      [good.subarray(0, -1), /cut short or damaged/],
      [Buffer.from(good.with(-6, ~good.at(-6))), /cut short or damaged/],
      [written(`${heading}["a/b",9]\nshort`), /cut short or damaged/],
      [written(`${heading}["../outside",1]\nx`), /cut short or damaged/],
      [written(heading, 2), /newer Bubble Bay/],
      [written('{"release":"999.0.0"}\n'), /newer Bubble Bay/],
      [undefined, /cannot be read: no such file/],
    ];
    for (const [content, reason] of files) {
      const { code, output } = await server.run("restore", newFile(content));
      assert.match(output, reason);
      assert.equal(code, 1);
    }
    assert.deepEqual(readdirSync(server.data).sort(), ["control.sock", "objects"]);
    await assertUndisturbed(ann);

    const notes = newFile("my notes");
    assert.match((await server.run("backup", notes)).output, /exists and is not a backup/);
    assert.equal(readFileSync(notes, "utf8"), "my notes");
    assert.match((await server.run("backup", join(newFile(), "x"))).output, /cannot be written/);
  });
});
