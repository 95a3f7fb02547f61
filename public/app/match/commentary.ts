// What a match says of itself: the feed, a tip for each new item and kind of ground, and why I went out, with the kill cam.

import { tileIds, tiles } from "../../gen/catalogue.ts";
import type { Downfall, TileRow, View } from "../../gen/types.js";
import type { Driver } from "../../play/index.ts";
import {
  type FeedEvent,
  isFeedEvent,
  type MatchState,
  type MatchTip,
  update,
  user,
  visit,
} from "../../store/index.ts";
import { addProgress } from "../lessons.ts";

const FEED_MS = 4000;
const FEED_LINES = 3;
const TIP_MS = 4000;
/** Long enough to see oneself pop. */
const BEFORE_KILL_CAM_MS = 900;
/** A page that draws no frames would never come to its end. */
const LONGEST_KILL_CAM_MS = 4500;

const GROUND_TIPS: [MatchTip, (tile: TileRow) => unknown][] = [
  ["ice", ({ slippery }) => slippery],
  ["spikes", ({ pricks }) => pricks],
  ["portal", ({ warps }) => warps],
  ["cannon", ({ fires }) => fires],
  ["tough-box", ({ washed }) => washed === "box"],
];

export class Commentary {
  #match;
  #driver;
  #lines = 0;
  #wasSlow = false;

  constructor(match: MatchState, driver: Driver) {
    this.#match = match;
    this.#driver = driver;
  }

  /** Call it before the panel has had this view. */
  commentOn(view: View) {
    const { events, unseen, me, downfall, tide, overtime } = view;
    const match = this.#match;
    const { hud } = match;
    const self = view.players.find(({ seat }) => seat === me);
    if (hud.countdown === 0 && self && !match.tip) this.#explainGround(view);
    if (hud.remaining !== null && tide && !hud.tide) this.#showTip("tide");
    if (hud.remaining !== null && overtime && !hud.overtime) this.#showTip("overtime");
    for (const [index, event] of events.entries()) {
      if (isFeedEvent(event) && !unseen.includes(index)) this.#tell(event);
      if (event.kind === "picked" && event.seat === me) this.#explain(event.item);
      if (event.kind === "cursed" && event.seat === me) this.#explain("imp");
      if (event.kind === "stole" && event.seat === me) this.#explain("laden");
      if (event.kind === "caught" && self?.state === "free") this.#explain("caught");
    }
    if (self && self.state !== "dead") match.downfall = null;
    if (downfall && !match.downfall) this.#tellDownfall(downfall, self?.returns !== undefined);
    else if (!match.killCam && !tide && self?.ghost !== undefined) this.#explain("ghost");
  }

  /** What to draw in place of the live match, while the kill cam runs. */
  killCamView(now: number) {
    const { slowMotion } = this.#match;
    // It waits for the last pop's slow motion, and then plays from its start.
    if (this.#wasSlow && !slowMotion && this.#match.killCam) this.#startKillCam(0);
    this.#wasSlow = slowMotion;
    const { killCam } = this.#match;
    if (!killCam || slowMotion || now < killCam.from) return null;
    const view = this.#driver.killCam((now - killCam.from) / 1000);
    if (!view || !killCam.playing) this.#match.killCam = view && { ...killCam, playing: true };
    return view;
  }

  #tell(event: FeedEvent) {
    const [match, line] = [this.#match, { id: ++this.#lines, event }];
    match.feed = [...match.feed, line].slice(-FEED_LINES);
    setTimeout(() => update(match, { feed: match.feed.filter((other) => other !== line) }), FEED_MS);
  }

  /** One new kind at the start of a match. */
  #explainGround({ ground, blocks }: View) {
    const present = tileIds.map((id) => tiles[id]).filter(({ glyph }) => (ground + blocks).includes(glyph));
    const [tip] =
      GROUND_TIPS.find(([tip, is]) => !user.progress.hinted.includes(tip) && present.some(is)) ?? [];
    if (tip) this.#explain(tip);
  }

  /** Once in a player's life. */
  #explain(tip: MatchTip) {
    if (user.progress.hinted.includes(tip) || this.#match.isController) return;
    addProgress({ hinted: [tip] });
    this.#showTip(tip);
  }

  #showTip(tip: MatchTip) {
    const match = this.#match;
    match.tip = tip;
    setTimeout(() => match.tip === tip && update(match, { tip: null }), TIP_MS);
  }

  #tellDownfall(downfall: Downfall, isComingBack: boolean) {
    const match = this.#match;
    match.downfall = downfall;
    // Others at this screen are still playing on it, or there is no time, or no board.
    if (visit.sofa.length === 0 && !isComingBack && !match.isController)
      this.#startKillCam(BEFORE_KILL_CAM_MS);
  }

  #startKillCam(delay: number) {
    const match = this.#match;
    const from = performance.now() + delay;
    update(match, { tip: null, killCam: { from, playing: false } });
    const end = () => match.killCam?.from === from && update(match, { killCam: null });
    setTimeout(end, delay + LONGEST_KILL_CAM_MS);
  }
}
