// The files of a self-hosted server: which are swept, and which a backup takes.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { beforeEach, test } from "node:test";
import { pack, unpack } from "../../host/data/archive.js";
import { objectFiles, readObjects, replaceObjects, settleRestore } from "../../host/data/objects.js";
import { sweep } from "../../host/data/sweep.js";
import { gameConfig } from "../../host/game.js";
import { Runtime } from "../../host/runtime.js";
import { CAN_PAUSE } from "../../host/workerd.js";
import { freePort, hostedServer, newFolder } from "../support/command.js";
import { createRoom, startMatch } from "../support/player.js";
import { assertUndisturbed } from "./support.js";

beforeEach(() => process.chdir(newFolder()));

function write(file, content) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  return file;
}

/** Of a class that the game does not have. */
const database = (bytes) =>
  write(`objects/bay-Later/${randomBytes(32).toString("hex")}.sqlite`, randomBytes(bytes));

const contents = () => new Map(objectFiles().map((file) => [file, readFileSync(file)]));
const roomFiles = (data = ".") =>
  objectFiles(`${data}/objects/bubble-bay-Room`).filter((file) => /[0-9a-f]{64}\.sqlite$/.test(file));

/** A server on which `meanwhile` happens just before each pause. */
const busy = (meanwhile, open = new Set()) => ({
  openFiles: () => open,
  whileStopped: async (work) => work(),
  async whilePaused(work) {
    meanwhile();
    return work();
  },
});

test("closed rooms and wrong codes leave no file past the next start, and an open room stays", async (t) => {
  const server = await hostedServer(t, { env: { ADMIN_TOKEN: "keeper" } });
  const open = await createRoom(server);
  for (let room = 0; room < 20; room++) await server.order({ type: "close", code: await createRoom(server) });
  await server.fetch("/api/rooms/AAAAAA");
  assert.equal(roomFiles(server.data).length, 22);
  await server.stop("SIGKILL");
  await server.start();
  assert.equal(roomFiles(server.data).length, 1);
  assert.equal((await server.fetch(`/api/rooms/${open}`)).status, 200);
});

test("during a match the sweep spares an empty file that workerd has open", {
  skip: !CAN_PAUSE,
}, async (t) => {
  const port = await freePort();
  const runtime = new Runtime(gameConfig({}), {
    address: "127.0.0.1",
    port,
    front: { formerOrigins: [], proxies: [] },
  });
  t.after(() => runtime.stop());
  await runtime.start();
  const url = `http://127.0.0.1:${port}`;
  const server = { url, fetch: (path, init) => fetch(url + path, init) };
  const [ann] = await startMatch(server);
  const abandoned = database(4096);
  // Its object lives on for 10 s, and could become a room.
  await server.fetch("/api/rooms/AAAAAA");
  await sweep(runtime);
  assert.equal(existsSync(abandoned), false);
  assert.equal(roomFiles().length, 2);
  await assertUndisturbed(ann);
});

test("the sweep spares whatever holds data, or comes to life while it looks", async () => {
  const [full, logged, opened, written] = [database(8192), database(4096), database(4096), database(4096)];
  const kept = [
    full,
    logged,
    write(`${logged}-wal`, "x"),
    opened,
    written,
    write("objects/a/metadata.sqlite", ""),
  ];
  for (let count = 0; count < 450; count++) write(`${database(4096)}-wal`, "");
  const open = new Set();
  const comeToLife = () => {
    open.add(opened.split("/").at(-1));
    write(written, randomBytes(8192));
  };
  await sweep(busy(comeToLife, open));
  assert.deepEqual(objectFiles().sort(), kept.sort());
});

test("a backup holds the files as they were at its pause, and reads only the changed ones then", async () => {
  const [still, changed, gone] = [database(100_000), database(8192), database(8192)];
  write("objects/other/kind/of/file", "");
  const play = () => {
    write(changed, randomBytes(12_288));
    rmSync(gone);
    database(8192);
  };
  const read = await Array.fromAsync(readObjects(busy(play), Date.now() + 60_000));
  const times = (file) => read.filter(([name]) => `objects/${name}` === file).length;
  assert.deepEqual([still, changed, gone].map(times), [1, 2, 2]);

  const expected = contents();
  process.chdir(newFolder());
  await replaceObjects(
    busy(() => {}),
    (await unpack(await pack(read))).changes,
  );
  assert.deepEqual(contents(), expected);
});

test("a restore that a crash cut short is undone, or completed once the old files have been moved", () => {
  const file = write("objects/a", "old");
  write("objects.restoring/a", "half");
  settleRestore();
  assert.deepEqual([readFileSync(file, "utf8"), existsSync("objects.restoring")], ["old", false]);
  write("objects.restoring/a", "new");
  renameSync("objects", "objects.before-restore");
  settleRestore();
  assert.equal(readFileSync(file, "utf8"), "new");
});
