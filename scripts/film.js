// `npm run film`: plays a match against hard bots in Chromium, and keeps its liveliest seconds as the README's picture.

import { writeFileSync } from "node:fs";
import gifenc from "gifenc";
import { play } from "../tests/bench/keyboard.js";
import { launchBrowser, newProfile, openTab } from "../tests/support/browser.js";
import { gather } from "../tests/support/player.js";
import { startServer } from "../tests/support/server.js";
import { inRoot } from "./lib/paths.js";

const WIDTH = 560;
const TICKS_PER_FRAME = 3;
const FRAMES = 70;
/** Ticks. By then there is room to fight, and still something of the map. */
const [FROM, UNTIL] = [600, 1800];
const CLEAR = 255;

/** Runs in the page. */
function installCamera({ width, every, from }) {
  window.probe = { frames: [], due: from };
  addEventListener("bubble-frame", ({ detail: { view } }) => {
    probe.view = view;
    probe.deeds =
      (probe.deeds ?? 0) +
      view.events.reduce((sum, { kind }) => sum + ({ burst: 1, trapped: 8, popped: 8 }[kind] ?? 0), 0);
    if (view.tick < probe.due) return;
    const board = document.querySelector(".match-board canvas");
    const context = new OffscreenCanvas(width, Math.round((width * board.height) / board.width)).getContext(
      "2d",
    );
    context.fillStyle = "#063f8f";
    context.fillRect(0, 0, width, context.canvas.height);
    context.imageSmoothingQuality = "high";
    context.drawImage(board, 0, 0, width, context.canvas.height);
    probe.frames.push({
      deeds: probe.frames.length > 0 ? probe.deeds : 0,
      picture: context.getImageData(0, 0, width, context.canvas.height),
    });
    Object.assign(probe, { deeds: 0, due: probe.due + every });
  });
}

async function shoot(server, browser) {
  const [host] = await gather(server, ["导演"], { rules: "party", level: "hard", bots: 7 });
  host.send({ type: "watch", watch: true });
  const profile = await newProfile(browser);
  await profile.addInitScript(installCamera, { width: WIDTH, every: TICKS_PER_FRAME, from: FROM });
  const tab = await openTab(profile, `${server.url}/?room=${host.code}`);
  await tab.getByRole("textbox", { name: "昵称" }).fill("小满");
  await tab.keyboard.press("Enter");
  await host.next("room", ({ members }) => members.length === 2);
  host.send({ type: "start" });
  await play(tab, (UNTIL * 1000) / 30);
  await tab.waitForFunction((tick) => probe.view.tick >= tick, UNTIL, { timeout: 90_000 });
  host.drop();

  const deeds = await tab.evaluate(() =>
    Object.assign(probe, { due: Infinity }).frames.map((frame) => frame.deeds),
  );
  const liveliness = deeds
    .slice(FRAMES)
    .map((_, start) => deeds.slice(start, start + FRAMES).reduce((a, b) => a + b));
  const start = liveliness.indexOf(Math.max(...liveliness));
  const frames = [];
  for (let index = start; index < start + FRAMES; index++)
    frames.push(
      Uint8Array.from(
        Buffer.from(
          await tab.evaluate((at) => new Uint8Array(probe.frames[at].picture.data.buffer).toBase64(), index),
          "base64",
        ),
      ),
    );
  return frames;
}

/** One palette for all, and in each frame only the pixels that changed. */
function gifOf(frames) {
  const palette = gifenc.quantize(
    Uint8Array.from(Buffer.concat(frames.filter((_, index) => index % 10 === 0))),
    CLEAR,
  );
  const gif = gifenc.GIFEncoder();
  let before;
  for (const frame of frames) {
    const whole = gifenc.applyPalette(frame, palette);
    const changed = whole.map((colour, at) => (colour === before?.[at] ? CLEAR : colour));
    const first = before
      ? {}
      : { palette: Array.from({ length: 256 }, (_, index) => palette[index] ?? [0, 0, 0]) };
    const delay = (TICKS_PER_FRAME * 1000) / 30;
    gif.writeFrame(changed, WIDTH, whole.length / WIDTH, {
      ...first,
      delay,
      transparent: true,
      transparentIndex: CLEAR,
      dispose: 1,
    });
    before = whole;
  }
  gif.finish();
  return gif.bytes();
}

const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
try {
  const gif = gifOf(await shoot(server, browser));
  writeFileSync(inRoot("docs/images/match.gif"), gif);
  console.log(`docs/images/match.gif: ${Math.round(gif.length / 1000)} KB`);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
