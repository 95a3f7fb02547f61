// Cups on the real runtime: a whole one through a kill, its routes and links, its club, its budget and the operator.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { askForCup, createCup, cupSocket, Entrant, gatherCup } from "../support/cup.js";
import { callClub } from "../support/person.js";
import { asPage, Player } from "../support/player.js";
import { SLICE_MS } from "../support/probe.js";
import { Socket } from "../support/socket.js";
import { until } from "../support/until.js";
import { assertClosedWith, errorOf, probedServer, TOGETHER } from "./support.js";

const namesOf = (count) => Array.from({ length: count }, (_, index) => `P${index}`);
const summaryOf = async (server, code) => (await server.fetch(`/api/cups/${code}`)).json();
const seated = (entrants) => until(() => entrants.every((it) => it.isSeated), "everyone to be at a table");
const skipUntil = (server, holds, what) =>
  until(async () => holds() || void (await server.probe({ skip: SLICE_MS })), what, 120_000);

describe("a cup", TOGETHER, () => {
  test("of ten plays two tables, goes through a kill, and ends in a final, a champion and its club's list", async (t) => {
    const server = await probedServer(t);
    const found = { type: "found", name: "三班", emblem: 1, timeZone: "UTC" };
    const club = (await callClub(server, "P0", undefined, found)).value.badge.code;
    let entrants = await gatherCup(server, namesOf(10), { name: " 元旦杯 ", club });
    const { code } = entrants[0];
    entrants[0].send({ type: "start" });
    await seated(entrants);
    const rooms = entrants[0].cup.round.tables.map(({ room }) => room);
    assert.deepEqual(
      rooms.map((room) => entrants.filter(({ player }) => player.code === room).length),
      [5, 5],
    );
    await assertClosedWith(await Player.knock(server, rooms[0], "X", asPage("X")), "not-at-this-table", 4013);
    await skipUntil(server, () => entrants.every(({ player }) => player.tick > 120), "the heats");

    await server.restart();
    entrants = await Promise.all(entrants.map(({ name }) => Entrant.look(server, code, name)));
    await seated(entrants);
    const [organiser] = entrants;
    await skipUntil(server, () => organiser.cup.round.isFinal, "the final");
    await until(() => entrants.filter(({ isSeated }) => isSeated).length === 8, "the finalists");
    assert.ok(organiser.entrants.every(({ rounds }) => rounds.length === 1 && rounds[0] > 0));

    const finalists = entrants.filter(({ isSeated }) => isSeated);
    await skipUntil(server, () => finalists.every(({ player }) => player.tick > 120), "the final's start");
    organiser.send({ type: "end" });
    await until(() => organiser.cup.phase === "over");
    const firsts = organiser.entrants.filter(({ place }) => place === 1);
    assert.deepEqual(
      firsts.map(({ id, rounds }) => [id, rounds.length]),
      [[organiser.cup.champion, 2]],
    );

    const summary = await summaryOf(server, code);
    assert.deepEqual([summary.name, summary.entrants, summary.champion[0]], ["元旦杯", 10, firsts[0].name]);
    const listed = async () => (await callClub(server, "P0", club, { type: "open" })).value.cups;
    await until(async () => (await listed())[0].phase === "over");
    assert.deepEqual(await listed(), [summary]);
    await server.restart();
    assert.deepEqual((await Entrant.look(server, code)).entrants, organiser.entrants);
  });

  test("that is asked for wrongly is refused, and a bent link leads to it", async (t) => {
    const server = await probedServer(t);
    const refusalOf = async (wish) => (await (await askForCup(server, "Ann", wish)).json()).error;
    const wishes = [{ minutes: 5 }, { sides: ["一班"] }, { sides: ["Ａ", "a"] }, { browser: "short" }];
    assert.deepEqual(await Promise.all(wishes.map(refusalOf)), Array(4).fill("malformed"));
    assert.equal(await refusalOf({ club: "nonsense" }), "club-not-found");
    assert.deepEqual(await summaryOf(server, "AAAAAAAA"), { error: "cup-not-found" });
    await assert.rejects(new Socket(cupSocket(server, "AAAAAAAA")).opened, /404.*cup-not-found/);
    assert.deepEqual(server.stored("Cup"), []);

    const code = await createCup(server, "Ann");
    assert.equal((await summaryOf(server, ` ${code.toLowerCase()}。`)).code, code);
    const { headers } = await server.fetch(`/cup/${code.toLowerCase()}，快来`, { redirect: "manual" });
    assert.equal(headers.get("Location"), `/?cup=${code}`);
  });

  test("starts only if the day's budget carries it, and the operator can delete it", async (t) => {
    // Nine matches' worth.
    const server = await probedServer(t, { vars: { DAILY_BUDGET: 0.047, ADMIN_TOKEN: "keeper" } });
    const [organiser, ...others] = await gatherCup(server, namesOf(9), { minutes: 20 });
    assert.equal((await until(() => organiser.cup.budget)).fits, false);
    organiser.send({ type: "start" });
    assert.equal(await errorOf(organiser), "over-budget");
    organiser.send({ type: "plan", minutes: 8, programme: "mixed" });
    organiser.send({ type: "start" });
    await seated(others);

    const order = (body) =>
      server.fetch("/api/admin", {
        method: "POST",
        body: JSON.stringify(body),
        headers: { Authorization: "Bearer keeper" },
      });
    const code = await until(async () => (await (await order({ type: "look" })).json()).rooms[0]?.cup);
    assert.equal((await order({ type: "close-cup", code })).status, 200);
    await assertClosedWith(organiser, "cup-not-found", 4004);
    await until(() => server.stored("Cup").length === 0, "its storage to go");
  });
});
