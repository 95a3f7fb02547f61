// Playing a match, and seeing what the page draws and what the server makes of it.

import { until } from "../../support/until.js";

export const seen = (tab) => tab.evaluate(() => window.seen);

/** The ticks that the next `count` frames show. */
export const ticksIn = (tab, count) =>
  tab.evaluate(async (count) => {
    const ticks = new Set();
    for (let frame = 0; frame < count; frame++) {
      await new Promise((resolve) => addEventListener("bubble-frame", resolve, { once: true }));
      ticks.add(seen.view.tick);
    }
    return [...ticks];
  }, count);

export const memberIds = (host) => host.room.members.map(({ id }) => id);

/** The tab's own player, as last drawn. */
export const me = (tab) => tab.evaluate(() => seen.view.players.find(({ seat }) => seat === seen.view.me));

/** The tab's player, as the server tells it to the scripted host. */
export const guestOf = (host) => host.bodyOf(host.room.members.find(({ id }) => id !== host.id));

export const laid = (host) => host.events.filter(({ kind }) => kind === "laid").length;

/** Waits until the server has the guest walking that way. */
export async function walks(host, direction) {
  const [axis, sign] = { left: [0, -1], right: [0, 1], up: [1, -1], down: [1, 1] }[direction];
  let last = guestOf(host).at[axis];
  const stepped = () => {
    const before = last;
    last = guestOf(host).at[axis];
    return (last - before) * sign > 0;
  };
  await until(stepped, `the guest to walk ${direction}`);
}

export const stands = (tab) => until(async () => !(await me(tab)).walking, "the player to stand still");

/** Shows that the tab's keys reach the server. */
export async function canPlay(tab, host, key = "ArrowUp", direction = "up") {
  await Promise.all([walks(host, direction), tab.keyboard.down(key)]);
  await tab.keyboard.up(key);
}
