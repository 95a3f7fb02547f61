// Maps that are no copies of each other, real proofs of them, and calling the plaza as a device and as the operator do.

import { asPage } from "./player.js";
import { until } from "./until.js";
import { playLocally, wasm } from "./wasm.js";

const EMPTY_ROW = ".".repeat(15);
const KINDS = {
  plain: { mode: "free-for-all", rows: { 3: "...S...S...S...", 9: "...S...S...S..." } },
  raid: { mode: "raid", rows: { 3: ".S...........S.", 6: ".S.[.......].S.", 9: ".S...........S." } },
  stage: {
    mode: "monsters",
    rows: { 9: ".S...S...S...S." },
    headings: ["goal: race", "first: 1,9", "pearls: 2,9"],
  },
};

/** An open field, with boxes along its top that spell the `number`, below 8,192. Walking right clears the stage. */
export function numberedMap(number, { name = `空地${number}`, kind = "plain", headings = [] } = {}) {
  const top = `#${number.toString(2).padStart(13, "0").replaceAll("0", ".").replaceAll("1", "o")}.`;
  const rows = Array.from({ length: 13 }, (_, y) => ({ 0: top, ...KINDS[kind].rows })[y] ?? EMPTY_ROW);
  return [
    `name: ${name}`,
    "theme: village",
    ...(KINDS[kind].headings ?? []),
    ...headings,
    "",
    ...rows,
    "",
  ].join("\n");
}

const kindOf = (text) => JSON.parse(wasm.checkMap(new TextEncoder().encode(text))).kind;

/** The proof of a practice match on this map. On a stage the player walks right, and elsewhere stays under their own bubble. */
export function proofOf(text) {
  const kind = kindOf(text);
  const room = wasm.LocalRoom.seeded(1, 0);
  const settings = {
    rules: "party",
    mode: KINDS[kind].mode,
    map: { kind: "custom", text },
    bots: kind === "stage" ? 0 : 1,
  };
  const keys = kind === "stage" ? { hold: "right" } : { hold: null, press: "bubble" };
  for (const { message, send } of playLocally(room, { name: "小满" }, settings)) {
    if (message.type === "error") throw new Error(`The practice room refused the map: ${message.code}`);
    if (message.type === "result") return room.proof();
    if (message.type === "tick" && message.t % 100 === 95)
      send({ type: "input", seq: message.t, tick: message.t + 1, ...keys });
  }
}

/** From the browser that goes by this name. Gives the reply, or `{error}`. */
export async function callPlaza(server, name, request, headers) {
  const body = JSON.stringify({ browser: asPage(name).browser, name, request });
  return (await server.fetch("/api/plaza", { method: "POST", body, headers })).json();
}

/** Sends a map, with a proof unless `more` gives one, and waits for the verdict. `more` may also hold `id` and `source`. */
export async function sendMap(server, name, text, more = {}) {
  const proof = "proof" in more ? more.proof : proofOf(text);
  const first = await callPlaza(server, name, { type: "publish", text, ...more, proof });
  if (first.type !== "checking") return first;
  const verdict = async () => {
    await server.skip?.(100);
    const reply = await callPlaza(server, name, { type: "verdict", ticket: first.ticket });
    return reply.type !== "checking" && reply;
  };
  return until(verdict, `the verdict on ${name}'s map`);
}

/** The same for a map that must be taken. Gives its `PlazaMap`. One name can send twelve in a row. */
export async function publishMap(server, name, text, more) {
  const reply = await sendMap(server, name, text, more);
  if (reply.type !== "published") throw new Error(`The map was not published: ${JSON.stringify(reply)}`);
  return reply.map;
}

/** Takes a `ModerationCall`, and gives the `ModerationView` or `{error}`. */
export async function moderate(server, token, call = {}) {
  const headers = { Authorization: `Bearer ${encodeURIComponent(token)}` };
  return (
    await server.fetch("/api/admin/plaza", { method: "POST", headers, body: JSON.stringify(call) })
  ).json();
}
