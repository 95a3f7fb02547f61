// The thread of a final's crowd. They all come at once, each cheers every few seconds, and it reports at the result.

import { parentPort, workerData } from "node:worker_threads";
import { until } from "../support/until.js";
import { Watcher } from "../support/watcher.js";
import { sum } from "./report.js";

const CHEER_EVERY_MS = 4000;

const { url, code, count } = workerData;
const join = () => Watcher.join({ url }, code, { remembers: false });
const watchers = await Promise.all(Array.from({ length: count }, join));
let cheers = 0;
const cheering = setInterval(() => watchers[cheers % count].cheer(cheers++ % 8), CHEER_EVERY_MS / count);
await until(() => watchers.every(({ result }) => result), "the final's result", 180_000);
clearInterval(cheering);
parentPort.postMessage({ joined: watchers.length, missed: sum(watchers.map(({ gaps }) => gaps)), cheers });
