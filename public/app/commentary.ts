// What a match says of itself: the feed, a hint for each new item and kind of ground, and why I went out, with its replay.

import { tileIds, tiles } from "../gen/catalogue.ts";
import type { Downfall, GameEvent, TileRow, View } from "../gen/types.js";
import { driver } from "../play/index.ts";
import type { FeedEvent, State } from "../store/state.ts";
import { getState, update } from "../store/store.ts";
import { addProgress } from "./lessons.ts";

const FEED_MS = 4000;
const FEED_LINES = 3;
const TIP_MS = 4000;
/** Long enough to see oneself pop. */
const BEFORE_LOOK_BACK_MS = 900;
/** A page that draws no frames would never come to the replay's end. */
const LONGEST_LOOK_BACK_MS = 4500;

type Tip = NonNullable<State["tip"]>;

const GROUND_TIPS: [Tip, (tile: TileRow) => unknown][] = [
  ["ice", ({ slippery }) => slippery],
  ["spikes", ({ pricks }) => pricks],
  ["portal", ({ warps }) => warps],
  ["cannon", ({ fires }) => fires],
  ["tough-box", ({ washed }) => washed === "box"],
];

let events = 0;

const isFeedEvent = (event: GameEvent): event is FeedEvent =>
  ["trapped", "popped", "freed", "stole", "delivered"].includes(event.kind);

export function commentOn(view: View) {
  const { events, unseen, me, downfall, tide, overtime, players } = view;
  const { hud, lookBack, tip } = getState();
  if (hud?.countdown === 0 && me !== null && !tip) explainGround(view);
  if (tide && hud?.tide === false) showTip("tide");
  if (overtime && hud?.overtime === false) showTip("overtime");
  for (const [index, event] of events.entries()) {
    if (isFeedEvent(event) && !unseen.includes(index)) tell(event);
    if (event.kind === "picked" && event.seat === me) explain(event.item);
    if (event.kind === "cursed" && event.seat === me) explain("imp");
    if (event.kind === "stole" && event.seat === me) explain("laden");
    if (event.kind === "caught" && players.some(({ seat, state }) => seat === me && state === "free"))
      explain("caught");
  }
  if (getState().downfall && players.some(({ seat, state }) => seat === me && state !== "dead"))
    update({ downfall: null });
  const isComingBack = players.some(({ seat, returns }) => seat === me && returns !== undefined);
  if (downfall && !getState().downfall) lookBackOn(downfall, isComingBack);
  else if (!lookBack && !tide && players.some(({ seat, ghost }) => seat === me && ghost !== undefined))
    explain("ghost");
}

function tell(event: FeedEvent) {
  const line = { id: ++events, event };
  update({ feed: [...getState().feed, line].slice(-FEED_LINES) });
  setTimeout(() => update({ feed: getState().feed.filter((other) => other !== line) }), FEED_MS);
}

/** One new kind at the start of a match. */
function explainGround({ ground, blocks }: View) {
  const present = tileIds.map((id) => tiles[id]).filter(({ glyph }) => (ground + blocks).includes(glyph));
  const { hinted } = getState().progress;
  const [tip] = GROUND_TIPS.find(([tip, is]) => !hinted.includes(tip) && present.some(is)) ?? [];
  if (tip) explain(tip);
}

function explain(item: Tip) {
  if (getState().progress.hinted.includes(item)) return;
  addProgress({ hinted: [item] });
  showTip(item);
}

function showTip(tip: Tip) {
  update({ tip });
  setTimeout(() => getState().tip === tip && update({ tip: null }), TIP_MS);
}

function lookBackOn(downfall: Downfall, isComingBack: boolean) {
  // Others at this screen are still playing on it, or there is no time.
  if (getState().sofa.length > 0 || isComingBack) return update({ downfall });
  const from = performance.now() + BEFORE_LOOK_BACK_MS;
  update({ downfall, tip: null, lookBack: { from, playing: false } });
  setTimeout(
    () => getState().lookBack?.from === from && skipLookBack(),
    BEFORE_LOOK_BACK_MS + LONGEST_LOOK_BACK_MS,
  );
}

export const skipLookBack = () => update({ lookBack: null });

/** What to draw in place of the live match, while my downfall is replayed. */
export function lookingBack(now: number) {
  const { lookBack } = getState();
  if (!lookBack || now < lookBack.from) return null;
  const view = driver.lookBack((now - lookBack.from) / 1000);
  if (!view) skipLookBack();
  else if (!lookBack.playing) update({ lookBack: { ...lookBack, playing: true } });
  return view;
}
