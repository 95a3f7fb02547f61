// The work that one step in a tab costs the page and the server, in processor time, which a busy machine changes little.

import { setTimeout as sleep } from "node:timers/promises";
import { settled } from "../support/controls.js";
import { cpuMicros } from "./load.js";
import { sum } from "./report.js";

const TRACE = { categories: ["disabled-by-default-devtools.timeline"] };
/** A page is at rest once it has worked less than this in one window. One that never rests is given up on. */
const REST = { workMs: 4, windowMs: 200, windows: 25 };

/** Waits until the tab has its pictures and fonts, and its main thread has no more to do. */
export async function rest(tab) {
  if (tab.url() === "about:blank") return;
  const session = await tab.context().newCDPSession(tab);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const worked = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
  for (let window = 0; window < REST.windows; window++) {
    await settled(tab);
    const before = await worked();
    await sleep(REST.windowMs);
    if ((await worked()) - before < REST.workMs) break;
  }
  await session.detach();
}

/** The processor time of each task of the pages' main threads, in ms. */
function tasksIn(trace) {
  const { traceEvents } = JSON.parse(trace);
  const threadOf = ({ pid, tid }) => `${pid}/${tid}`;
  const mains = new Set(traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf));
  return traceEvents
    .filter((event) => event.name === "RunTask" && mains.has(threadOf(event)))
    .map(({ tdur = 0 }) => tdur / 1000);
}

/** Gives the tab a `traffic`: its calls to the API, and the bytes of their bodies and of its sockets' messages. */
export function countTraffic(tab) {
  tab.traffic = { requests: 0, bytes: 0 };
  const add = (body) => {
    tab.traffic.bytes += Buffer.byteLength(body ?? "");
  };
  tab.on("response", (response) => {
    if (!response.url().includes("/api/")) return;
    tab.traffic.requests++;
    add(response.request().postData());
    response.body().then(add, () => {});
  });
  tab.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => add(payload)));
}

/** From the start of `step` until the tab is at rest. No other tab may be open. */
export async function workOf(server, tab, step) {
  const browser = tab.context().browser();
  await rest(tab);
  await browser.startTracing(undefined, TRACE);
  tab.traffic = { requests: 0, bytes: 0 };
  const before = cpuMicros(server.pid);
  await step();
  await rest(tab);
  const serverMs = (cpuMicros(server.pid) - before) / 1000;
  const tasks = tasksIn(await browser.stopTracing());
  return { pageMs: sum(tasks), longestMs: tasks.reduce((a, b) => Math.max(a, b)), serverMs, ...tab.traffic };
}
