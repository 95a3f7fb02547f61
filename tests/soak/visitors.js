// Visitors who each test one promise of a room. Each gives true if it saw the promise kept, and throws if it saw it broken.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { LARGEST_CHAT } from "../support/player.js";
import { HELD_MS, SAVED_MS } from "./seats.js";

/** A socket may leave 180 updates unacknowledged. */
const UNREAD_TICKS = 200;

/** Calls `each` four times a second, for `ms` or until `stops` says so. */
async function repeat(ms, stops, each = () => {}) {
  for (const end = performance.now() + ms; performance.now() < end && !stops(); await sleep(250)) each();
}

/** Stays away for longer than the grace, comes back by token or in a new tab, and must be the same member. */
async function absentee({ seats, random, isOver }, name) {
  const guest = await seats.join(name);
  if (!guest) return false;
  await sleep(SAVED_MS);
  guest.drop();
  await sleep(15_000);
  await repeat(random() ** 2 * (HELD_MS - 20_000), isOver);
  const back = await seats.rejoin(guest, random() < 0.5 ? {} : { token: undefined });
  back?.send({ type: "leave" });
  return Boolean(back);
}

/** Sends and never reads. A running match must give up on it. */
async function nonReader(room, name) {
  const guest = await room.seats.join(name);
  if (!guest) return false;
  let ticksInARow = 0;
  const count = ({ type }) => {
    // The host may still be reading ticks from before the guest came.
    if (type === "match" || room.host.room.canSkip || !room.host.memberOf(guest)) ticksInARow = 0;
    if (type === "tick") ticksInARow++;
  };
  const isAway = () => room.host.memberOf(guest)?.away === true;
  guest.ws.pause();
  room.on("message", count);
  await repeat(
    30_000,
    () => isAway() || ticksInARow >= UNREAD_TICKS,
    () => guest.send(LARGEST_CHAT),
  );
  room.off("message", count);
  guest.drop();
  // A kill ends the socket, and if the room forgets the guest in it, somebody else gets their id.
  if (room.crashes.between(guest.joinedAt)) return false;
  assert.ok(isAway() || ticksInARow < UNREAD_TICKS, `${name} reads nothing, and is still sent ticks`);
  return isAway();
}

/** Is removed, is refused again and again under other names, and gets in once the host relents. */
function removedGuest(room, name) {
  let attempts = 0;
  // A kill may lose the removal, so the story then starts again in another browser.
  return room.crashes.retrying(async () => {
    const browser = `${name}.${++attempts}`;
    const guest = await room.seats.join(browser);
    if (!guest) return false;
    const isListed = () => room.host.room.removed.some(({ id }) => id === guest.id);
    // The host may be in the middle of a reload, and then has to say it again.
    const insist = (type, isDone) => repeat(5000, isDone, () => room.host.send({ type, member: guest.id }));
    await insist("remove", isListed);
    assert.equal((await guest.closed()).reason, "removed");
    for (let attempt = 0; attempt < 10; attempt++) {
      const again = await room.seats.knock(`Angel ${attempt}`, guest.hello);
      assert.equal(again.closure?.reason, "removed", `${name} was removed, and got back in`);
      await sleep(500);
    }
    await insist("readmit", () => !isListed());
    const back = await room.seats.join(browser);
    back?.send({ type: "leave" });
    return Boolean(back);
  });
}

export const VISITORS = { absentees: absentee, nonReaders: nonReader, removals: removedGuest };
