// Runs in the page, for the part `network`: it plays from the drawn view, and notes what each frame showed.

import { Script } from "./script.js";
import { KEYS, sightOf } from "./sight.js";

/** Like a person, it sees another's bubble as a danger only when that is about to burst. */
const HEEDED_SECONDS = 0.55;
const FRAME_MS = 1000 / 60;

/** The frames since the countdown, and the page's own count of its corrections. */
export const probe = { frames: [], corrections: null };

const script = new Script(Math.random);
/** The last update, and when it came. */
let heard = null;
let held = null;

window.WebSocket = class extends WebSocket {
  constructor(...args) {
    super(...args);
    this.addEventListener("message", ({ data }) => {
      if (data.startsWith('{"type":"tick"')) heard = { tick: JSON.parse(data).t, at: performance.now() };
    });
  }
};

const key = (type, code) =>
  document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true, cancelable: true }));

function steer(view) {
  const heeds = ({ owner, fuse }) => owner === view.me || (fuse ?? 0) < HEEDED_SECONDS;
  const isFree = view.players[view.me].state === "free";
  const { hold, press } = isFree ? script.keys(sightOf(view, heeds), true) : { hold: null };
  if (press) for (const type of ["keydown", "keyup"]) key(type, "Space");
  if (hold === held) return;
  if (hold) key("keydown", KEYS[hold]);
  if (held) key("keyup", KEYS[held]);
  held = hold;
}

function isWet({ water, players, me }) {
  const [x, y] = [players[me].x, players[me].y].map(Math.floor);
  return water.some(({ cell, reach: [up, down, left, right] }) => {
    const [across, along] = [x - cell[0], y - cell[1]];
    return (
      (across === 0 && along >= -up && along <= down) || (along === 0 && across >= -left && across <= right)
    );
  });
}

let steering = 0;
addEventListener("bubble-frame", ({ detail: { view, corrections } }) => {
  if (view.countdown > 0 || !heard) return;
  const { tick, remaining, players } = view;
  const spots = players.map(({ x, y, cover }) => (cover === "hidden" ? null : [x, y]));
  const [at, drawnAt] = [document.timeline.currentTime, performance.now()];
  probe.frames.push({ at, drawnAt, tick, remaining, heard, spots, wet: isWet(view) });
  probe.corrections = corrections;
  // A person's keys fall anywhere between two frames.
  clearTimeout(steering);
  steering = setTimeout(steer, Math.random() * FRAME_MS * 0.8, view);
});
