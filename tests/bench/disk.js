// What a self-hosted server keeps on disk as 10,000 rooms come and go.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { hostedServer } from "../support/command.js";
import { createRoom, Player } from "../support/player.js";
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

export async function disk(use) {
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
