// Guests with a story each. A restart may cut a story short, which is no fault.

import { setTimeout as sleep } from "node:timers/promises";
import { asPage, LARGEST_CHAT, Player } from "../support/player.js";
import { until } from "../support/until.js";

/** Within the three minutes of the long hold. */
const HELD_MS = 170_000;
/** A socket may leave 180 updates unacknowledged. */
const DEAF_TICKS = 200;

/** Lets time pass, unless the evening ends first. */
async function stay(ms, isOver, each = () => {}) {
  for (const end = performance.now() + ms; performance.now() < end && !isOver(); await sleep(250)) each();
}

/** Goes for long, comes back by token or in a new tab, and must be the same member. */
async function absentee(party, name, isOver) {
  const { server, code, random, faults } = party;
  const guest = await Player.visit(server, code, name);
  // A busy room gathers its saves, and a kill meanwhile would forget the visit.
  await sleep(6000);
  if (guest.closure) return;
  const leftAt = performance.now();
  guest.drop();
  await stay(15_000 + random() * (HELD_MS - 15_000), isOver);
  await sleep(1000);
  await until(() => server.fetch("/api/health").catch(() => {}), "the server", HELD_MS);
  const token = random() < 0.5 ? guest.welcome.token : undefined;
  const back = await Player.knock(server, code, name, { ...asPage(name), token });
  const answer = await until(() => back.heard[0]);
  if (answer.you !== guest.id && performance.now() - leftAt < HELD_MS && party.fullAt < leftAt) {
    faults.push(`${code} lost the place of ${name}: ${answer.code ?? "a new member"}`);
  }
  back.send({ type: "leave" });
}

/** Sends and never reads. A running match must give up on it. */
async function deaf(party, name, isOver) {
  const guest = await Player.join(party.server, party.code, name);
  const { host } = party;
  let ticksInARow = 0;
  const count = ({ type, t }) => {
    // The host may still be reading ticks from before the guest came.
    if (type === "match" || host.room.canSkip || !host.memberOf(guest)) ticksInARow = 0;
    if (type === "tick" && ++ticksInARow === DEAF_TICKS && host.memberOf(guest)?.away === false) {
      party.faults.push(`${party.code} still sends to ${name} at tick ${t}`);
    }
  };
  guest.ws.pause();
  host.on("message", count);
  await stay(30_000, isOver, () => guest.send(LARGEST_CHAT));
  host.off("message", count);
  guest.drop();
}

/** Is removed, and tries again and again under other names, until the host relents. */
async function pest(party, name) {
  const { server, code, faults } = party;
  const guest = await Player.visit(server, code, name);
  party.host.send({ type: "remove", member: guest.id });
  await guest.closed();
  for (let attempt = 0; attempt < 10; attempt++) {
    const again = await Player.knock(server, code, `Angel ${attempt}`, asPage(name));
    await until(() => again.closure || again.room);
    if (again.room?.removed.some(({ id }) => id === guest.id)) faults.push(`${code} let ${name} back in`);
    again.send({ type: "leave" });
    await sleep(500);
  }
  party.host.send({ type: "readmit", member: guest.id });
}

export const CALLERS = { absentees: absentee, deaf, pests: pest };
