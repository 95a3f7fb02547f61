// Clubs on the real runtime: one room for a crowd, results through kills, real time zones, links and the operator.

import assert from "node:assert/strict";
import { test } from "node:test";
import { callClub } from "../support/person.js";
import { asPage, gather, listRooms, Player } from "../support/player.js";
import { until } from "../support/until.js";
import { probedServer } from "./support.js";

const FOUND = { type: "found", name: "周五夜", emblem: 1, timeZone: "Asia/Shanghai" };
const found = async (server, more) =>
  (await callClub(server, "Ann", undefined, { ...FOUND, ...more })).value.badge.code;

async function come(server, club, name) {
  const { value } = await callClub(server, name, club, { type: "play" });
  return Player.visit(server, value.code, name);
}

/** The other leaves a match, and so loses it. */
async function win(winner, loser) {
  winner.send({ type: "configure", bots: 0 });
  winner.send({ type: "start" });
  await loser.next("match");
  loser.send({ type: "leave" });
  await winner.next("result");
}

async function table(server, club) {
  const { value } = await callClub(server, "Ann", club, { type: "open" });
  return value.month.rows.map(({ name, tally }) => `${name} ${tally.points}`);
}

test("twelve who press at once meet in one unlisted room, and next week in one new room", async (t) => {
  const server = await probedServer(t);
  const club = await found(server);
  const names = Array.from({ length: 12 }, (_, index) => `P${index}`);
  const meet = () => Promise.all(names.map((name) => come(server, club, name)));
  const first = await meet();
  assert.deepEqual([new Set(first.map(({ code }) => code)).size, await listRooms(server)], [1, []]);
  const { room } = await callClub(server, "Ann", club, { type: "glance" });
  assert.deepEqual([room.players.length, room.watchers], [8, 4]);
  assert.equal((await callClub(server, "Stranger", club, { type: "glance" })).room, null);

  for (const player of first) player.send({ type: "leave" });
  await Promise.all(first.map((player) => player.closed()));
  await server.probe({ jump: 7 * 86_400_000, ring: first[0].code });
  const codes = new Set((await meet()).map(({ code }) => code));
  assert.deepEqual([codes.size, codes.has(first[0].code)], [1, false]);
});

test("a result waits out its club's outage and a kill, and counts once", async (t) => {
  const server = await probedServer(t);
  const club = await found(server);
  const [ann, bo] = [await come(server, club, "Ann"), await come(server, club, "Bo")];
  await server.probe({ clubs: "failing", alarmsLost: true });
  await win(ann, bo);
  await server.restart();
  await server.probe({ clubs: "working" });
  assert.deepEqual(await table(server, club), []);
  for (let ring = 0; ring < 2; ring++) await server.probe({ ring: ann.code });
  await until(
    () => server.stored("Room")[0].keys.every((key) => !key.startsWith("outbox/")),
    "an empty outbox",
  );
  assert.deepEqual(await table(server, club), ["Ann 3", "Bo 1"]);
});

test("a room becomes a club with its result, and the operator can close both", async (t) => {
  const server = await probedServer(t, { vars: { ADMIN_TOKEN: "secret" } });
  const [ann, bo] = await gather(server, ["Ann", "Bo"], undefined, Player.visit);
  await win(ann, bo);
  assert.equal((await callClub(server, "Bo", undefined, { ...FOUND, room: ann.code })).trouble, "not-host");
  const club = await found(server, { room: ann.code });
  await until(async () => String(await table(server, club)) === "Ann 3,Bo 1", "tonight's result");
  await until(async () => (await listRooms(server)).length === 0, "the room to leave the list");

  const body = JSON.stringify({ type: "close-club", code: `${server.url}/?club=${club}` });
  await server.fetch("/api/admin", { method: "POST", body, headers: { Authorization: "Bearer secret" } });
  assert.equal((await ann.closed()).reason, "room-closed");
  assert.equal((await callClub(server, "Ann", club, { type: "open" })).trouble, "club-not-found");
  assert.deepEqual(server.stored("Club"), []);
});

test("a club has the month of its own time zone, a bent link leads to it, and a forger is nobody", async (t) => {
  const server = await probedServer(t);
  const now = new Date();
  const turn = Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + 2);
  const zones = ["Asia/Shanghai", "America/New_York"];
  const clubs = await Promise.all(zones.map((timeZone) => found(server, { timeZone })));
  await server.probe({ jump: turn - now });
  const views = await Promise.all(
    clubs.map(async (club) => (await callClub(server, "Ann", club, { type: "open" })).value),
  );
  assert.deepEqual(
    views.map(({ month }) => month.period),
    [turn, turn - 1].map((at) => new Date(at).toISOString().slice(0, 7)),
  );
  assert.equal(
    (await callClub(server, "Ann", undefined, { ...FOUND, timeZone: "Mars/Olympus" })).trouble,
    "malformed",
  );

  const bent = await server.fetch(`/？club=${clubs[0].toLowerCase()}快来`, { redirect: "manual" });
  assert.equal(bent.headers.get("Location"), `/?club=${clubs[0]}`);
  const forged = {
    browser: "f".repeat(32),
    person: views[0].me,
    club: clubs[0],
    request: { type: "delete" },
  };
  assert.equal(
    (await server.fetch("/api/clubs", { method: "POST", body: JSON.stringify(forged) })).status,
    401,
  );
});

test("a place is handed over only to a person whose key the caller has", async (t) => {
  const server = await probedServer(t);
  const [club, other] = [await found(server), await found(server)];
  const roleOf = async (name) => (await callClub(server, name, club, { type: "glance" })).value.role;
  const { browser } = asPage("Laptop");
  const { me: person } = (await callClub(server, "Bo", other, { type: "open" })).value;
  const toBo = await callClub(server, "Ann", club, { type: "hand-over", browser, person });
  assert.deepEqual([toBo.trouble, await roleOf("Bo")], ["cut-off", null]);
  await callClub(server, "Ann", club, { type: "hand-over", browser });
  assert.deepEqual([await roleOf("Ann"), await roleOf("Laptop")], [null, "founder"]);
});
