// What a self-hosted server keeps on disk as 10,000 rooms come and go, and what a backup and a sweep do to a match.

import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { hostedServer, newFolder } from "../support/command.js";
import { createRoom, Player, startMatch } from "../support/player.js";
import { until } from "../support/until.js";
import { row } from "./report.js";

const [ROOMS, A_SECOND] = [10_000, 50];
/** A room's file outlasts it by 10 s in workerd, and by up to 30 s more until the sweep. */
const LONGEST_WAIT_MS = 120_000;

function usage(folder) {
  const files = readdirSync(folder, { recursive: true });
  const bytes = (file) => (statSync(join(folder, file), { throwIfNoEntry: false })?.blocks ?? 0) * 512;
  return {
    rooms: files.filter((file) => /Room.[0-9a-f]{64}\.sqlite$/.test(file)).length,
    megabytes: files.reduce((total, file) => total + bytes(file), 0) / 1e6,
  };
}

async function churn(use) {
  const env = { EMPTY_ROOM_SECONDS: "2", CREATIONS: "100000", CONNECTIONS: "100000" };
  const server = await use(hostedServer(undefined, { env }));
  const samples = [];
  const visit = async () => {
    const player = await Player.join(server, await createRoom(server), "小蓝");
    player.send({ type: "leave" });
    player.ws.close();
  };
  for (let opened = 0; opened < ROOMS; opened += A_SECOND) {
    await Promise.all([sleep(1000), ...Array.from({ length: A_SECOND }, visit)]);
    samples.push(usage(server.data));
  }
  const peak = (some) => Math.max(...some.map(({ megabytes }) => megabytes));
  const [early, late] = [samples.slice(0, samples.length / 2), samples.slice(samples.length / 2)];
  const isSwept = () => sleep(1000).then(() => usage(server.data).rooms === 0);
  await until(isSwept, "the rooms' files to go", LONGEST_WAIT_MS);
  return [
    row("Most on disk during the first 5,000 rooms", peak(early), "MB", `up to ${A_SECOND} rooms a second`),
    row("The same during the next 5,000", peak(late), "MB", ""),
    row("On disk once all have closed", usage(server.data).megabytes, "MB", "no room's file is left"),
  ];
}

/** The longest time between two of the player's ticks while the work is done. */
async function longestGap(player, work) {
  let [last, longest] = [performance.now(), 0];
  const note = ({ type }) => {
    if (type === "tick") [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
  };
  player.on("message", note);
  await work();
  await player.ticksPass(2);
  player.off("message", note);
  return longest;
}

/** A folder of files that are named as the objects of a class are, and written a few at a time. */
async function fill(folder, content) {
  mkdirSync(folder);
  for (let count = 0; count < ROOMS; count++) {
    writeFileSync(join(folder, `${randomBytes(32).toString("hex")}.sqlite`), content);
    if (count % 100 === 0) await sleep(0);
  }
}

async function pauses(use) {
  const server = await use(hostedServer());
  const [full, empty] = ["full", "empty"].map((name) => join(server.data, "objects", name));
  await fill(full, Buffer.concat([randomBytes(1000)], 12_288));
  const [ann] = await Promise.all((await startMatch(server)).map(use));
  await ann.go();

  const usual = await longestGap(ann, () => sleep(3000));
  const began = performance.now();
  let seconds;
  const inBackup = await longestGap(ann, async () => {
    const { code, output } = await server.run("backup", join(newFolder(), "bay.backup"));
    if (code !== 0) throw new Error(output);
    seconds = (performance.now() - began) / 1000;
  });
  const [, kilobytes] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"));
  await fill(empty, Buffer.alloc(4096));
  const isSwept = () => sleep(1000).then(() => readdirSync(empty).length === 0);
  const inSweep = await longestGap(ann, () => until(isSwept, "the sweep", LONGEST_WAIT_MS));
  return [
    row(
      "A backup of 10,000 files of 12 KB",
      seconds,
      "s",
      `the command held ${Math.round(kilobytes / 1000)} MB at most`,
    ),
    row("Longest gap between ticks during it", inBackup, "ms", `${Math.round(usual)} ms before it`),
    row("The same while 10,000 empty files are swept", inSweep, "ms", ""),
  ];
}

export const disk = async (use) => [...(await churn(use)), ...(await pauses(use))];
