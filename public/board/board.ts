// One canvas, and the order in which a frame is painted on it.

import { itemIds, modes, mountIds } from "../gen/catalogue.ts";
import type { Cell, Entrant, Mode, Theme, View } from "../gen/types.js";
import type { Pose } from "./art.ts";
import { drawingsIn, figureName, late, loadWears, mountName, pickUpName } from "./art.ts";
import { drawBlocks } from "./blocks.ts";
import { nextShot, type Shot, sightOf, subjectOf, transformOf } from "./camera.ts";
import { drawEdgeMarks, edgeSprites } from "./edge-marks.ts";
import { Effects } from "./effects.ts";
import type { Frame } from "./frame.ts";
import { DIRECTIONS } from "./grid.ts";
import { drawGround } from "./ground.ts";
import { drawFlag, drawGuide } from "./guide.ts";
import { fitLayout, fitViewport, type Layout, type Size } from "./layout.ts";
import { drawEmotes, drawMarks, isHere } from "./marks.ts";
import { Painter } from "./painter.ts";
import { drawPearls } from "./pearls.ts";
import { drawBubbles, drawDarts, drawItems } from "./pieces.ts";
import { drawPlayers } from "./players.ts";
import { RowCache } from "./row-cache.ts";
import { drawSea } from "./sea.ts";
import { Sprites } from "./sprites.ts";
import { drawSupplies } from "./supplies.ts";
import { Tags } from "./tags.ts";
import { drawWater } from "./water.ts";

/** How much larger a close-up is. */
const CLOSE_UP = 1.5;
/** The most height that a note under the board takes from it. */
const NOTE_PX = 60;

/**
 * `guide` shows where water will go, and `flag` stands in a cell to be reached. `nameless` leaves the tags out,
 * and `largeNames` keeps names up throughout, for a hall.
 * The camera moves by `now`, in ms, and `closeUp` is a cell for it to close in on.
 */
type DrawOptions = Partial<Pick<Frame, "away" | "beside" | "emotes">> & {
  guide?: false | "near" | "all";
  flag?: Cell;
  nameless?: boolean;
  largeNames?: boolean;
  now?: number;
  closeUp?: Cell;
};

const JOLT_MS = 240;

const boards = new WeakMap<Element, Board>();

export class Board {
  /** The board that draws on a canvas. */
  static on(canvas: Element) {
    return boards.get(canvas);
  }

  /** Where the last frame had each player, in cells. */
  #figures: { x: number; head: number; foot: number; isHere: boolean }[] = [];
  #canvas;
  #theme;
  #roster;
  #tags;
  #painter;
  #effects = new Effects();
  #rowCache = new RowCache();
  #sprites = new Sprites(() => this.#repaintSoon());
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  #life = new AbortController();
  #ratioWatch = new AbortController();
  #latest: { view: View; options: DrawOptions } | null = null;
  #repaintRequest = 0;
  /** The CSS size that the canvas has to fit. */
  #box: [number, number] | null = null;
  #viewport;
  #mayFollow = false;
  #shot: Shot | null = null;

  /** Needs `loadBoardArt` to have finished. */
  constructor(
    canvas: HTMLCanvasElement,
    {
      theme,
      roster,
      size,
      label = (entrant) => entrant.name,
    }: { theme: Theme; roster: Entrant[]; size?: Size; label?: (entrant: Entrant) => string },
  ) {
    // The floor covers it all. Knowing that, the browser need not paint the page beneath for each frame.
    const context = canvas.getContext("2d", { alpha: false });
    if (!context) throw new Error("The canvas has no 2D context");
    this.#canvas = canvas;
    boards.set(canvas, this);
    this.#theme = theme;
    this.#roster = roster;
    void loadWears(roster);
    this.#tags = new Tags(label);
    const layout = fitLayout(canvas.width, canvas.height, 1, size);
    this.#viewport = { width: layout.width, height: layout.height, layout, whole: layout };
    this.#painter = new Painter(context, this.#sprites, layout);
    const { signal } = this.#life;
    canvas.addEventListener("contextrestored", () => this.#recover(), { signal });
    // Safari may wipe a hidden page's canvas, and tells nobody.
    document.addEventListener("visibilitychange", () => this.#repaintSoon(), { signal });
  }

  /** Changes who is drawn in each seat. The sprites that it has stay, so the picture never blanks. */
  setRoster(roster: Entrant[]) {
    this.#roster = roster;
    void loadWears(roster);
    void this.warmUp();
  }

  /** Keeps the canvas the largest board that fits its parent. At the signal, the board is disposed of. */
  fillParent(signal: AbortSignal, onResize = () => {}) {
    const parent = this.#canvas.parentElement as HTMLElement;
    const fit = () => {
      this.resize(parent.clientWidth, parent.clientHeight);
      onResize();
    };
    const observer = new ResizeObserver(fit);
    fit();
    observer.observe(parent);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      this.dispose();
    });
  }

  /**
   * Whether a camera may follow the viewer, where the whole board would be small. While it may, the sprites keep
   * their close size however it zooms. Once it may not, it zooms out, and only then are they made anew.
   */
  allowCamera(mayFollow: boolean) {
    const { layout, whole } = this.#viewport;
    const hasZoomedOut = layout !== whole && (this.#shot?.cell ?? whole.cell) === whole.cell;
    const isDue = mayFollow ? !this.#mayFollow : hasZoomedOut;
    this.#mayFollow = mayFollow;
    if (isDue && this.#box) this.resize(...this.#box);
  }

  /** Makes the canvas the largest board that fits, or the most of one that a camera can show. */
  resize(cssWidth: number, cssHeight: number) {
    const { layout: old, whole } = this.#viewport;
    const isZoomedIn = old !== whole && (this.#shot?.cell ?? 0) > whole.cell;
    // A note that comes and goes takes a little height, which is not worth new sprites.
    const isAlike = this.#box?.[0] === cssWidth && Math.abs(this.#box[1] - cssHeight) < NOTE_PX;
    const kept = isAlike && old !== whole && old.ratio === devicePixelRatio ? old.cell : undefined;
    this.#box = [cssWidth, cssHeight];
    this.#viewport = fitViewport(
      cssWidth,
      cssHeight,
      devicePixelRatio,
      old.size,
      this.#mayFollow || isZoomedIn,
      kept,
    );
    const { layout, width, height } = this.#viewport;
    if (layout === this.#viewport.whole) this.#shot = null;
    this.#painter.layout = layout;
    this.#sprites.resize(layout.cell);
    this.#canvas.style.width = `${width / layout.ratio}px`;
    this.#canvas.style.height = `${height / layout.ratio}px`;
    if (this.#canvas.width !== width || this.#canvas.height !== height) {
      this.#canvas.width = width;
      this.#canvas.height = height;
      // Sizing a canvas wipes it, which would show as a flicker.
      this.#painter.blank();
      this.repaint();
    }

    // Moving the window to another display changes the ratio and nothing else.
    this.#ratioWatch.abort();
    this.#ratioWatch = new AbortController();
    matchMedia(`(resolution: ${layout.ratio}dppx)`).addEventListener(
      "change",
      () => this.resize(cssWidth, cssHeight),
      { signal: this.#ratioWatch.signal },
    );
  }

  /** Makes every sprite that the match can need, soonest needed first. Drawing may go on meanwhile. */
  async warmUp(mode?: Mode) {
    const posed = (pose: Pose, facings = DIRECTIONS) =>
      this.#roster.flatMap((entrant) => facings.map((facing) => figureName(entrant, pose, facing)));
    const mounts = mountIds.flatMap((mount) => [
      mountName(mount, "all", "left"),
      ...DIRECTIONS.flatMap((facing) => [
        mountName(mount, "back", facing),
        mountName(mount, "front", facing),
      ]),
    ]);
    this.#sprites.prepare([
      ...drawingsIn(this.#theme),
      ...drawingsIn("pieces").filter((name) => /\/(bubble|water|guide)/.test(name)),
      ...posed("walk"),
      ...posed("idle"),
      ...(mode && modes[mode].mapKind === "stage" && late.stage ? late.stage.sprites() : []),
      ...itemIds.map(pickUpName),
      ...drawingsIn("pieces").filter((name) => !name.includes("/item-")),
      ...(this.#mayFollow ? edgeSprites(this.#roster) : []),
      ...posed("trapped", ["down"]),
      ...posed("popped", ["down"]),
      ...posed("blink"),
      ...posed("ride"),
      ...mounts,
    ]);
    await Promise.all([this.#sprites.settled(), this.#tags.loadFont()]);
  }

  /** Paints a frame with the sprites that are ready, and again when the rest are. */
  draw(view: View, options: DrawOptions = {}) {
    cancelAnimationFrame(this.#repaintRequest);
    const painter = this.#painter;
    const calm = this.#reducedMotion.matches;
    const shot = this.#moveCamera(view, options, calm);
    const { layout, whole } = this.#viewport;
    this.#latest = { view, options };
    const frame = {
      painter,
      view,
      theme: this.#theme,
      roster: this.#roster,
      away: options.away ?? [],
      beside: options.beside ?? [],
      emotes: options.emotes ?? [],
      calm,
      idleTick: calm ? 0 : view.tick,
    };
    this.#jolt(this.#effects.advance(frame));
    this.#rowCache.nextFrame();

    this.#beginFrame(shot);
    const hasFloor = drawGround(frame);
    drawBlocks(frame, this.#rowCache);
    if (options.guide) drawGuide(frame, options.guide);
    if (options.flag) drawFlag(frame, options.flag);
    drawWater(frame);
    drawSea(frame);
    drawSupplies(frame);
    drawPearls(frame);
    late.stage?.draw(frame);
    drawItems(frame, this.#effects);
    drawBubbles(frame);
    drawDarts(frame);
    const stances = drawPlayers(frame);
    this.#figures = stances.flatMap(({ player, x, head, foot }) =>
      player.state !== "dead" || isHere(frame, player)
        ? { x, head, foot, isHere: isHere(frame, player) }
        : [],
    );
    this.#effects.draw(frame);
    painter.paintStanding();
    if (shot.cell > whole.cell && layout !== whole && !options.closeUp)
      drawEdgeMarks(frame, sightOf(shot, this.#viewport));
    // Tags are painted for the nearer of the two sizes, so that names are legible during the countdown.
    if (shot.cell < (whole.cell + layout.cell) / 2) this.#paintIn(whole, shot);
    if (!options.nameless) drawMarks(frame, stances, this.#tags, options.largeNames);
    drawEmotes(frame, stances);
    painter.context.restore();
    painter.layout = layout;
    // The rest has been asked for, but tags and rings are not shown floating on nothing.
    if (!hasFloor) painter.blank();
  }

  #moveCamera(view: View, { now = 0, closeUp }: DrawOptions, calm: boolean) {
    const { layout, whole } = this.#viewport;
    const subject = this.#mayFollow ? subjectOf(view) : undefined;
    const { x, y } = subject ?? this.#shot ?? { x: 0, y: 0 };
    const aim = closeUp
      ? { x: closeUp[0] + 0.5, y: closeUp[1] + 0.5, cell: CLOSE_UP * layout.cell, glides: true }
      : { x, y, cell: (subject ? layout : whole).cell };
    const ms = Math.max(0, now - (this.#latest?.options.now ?? now));
    this.#shot = nextShot(this.#shot, aim, this.#viewport, ms, calm);
    return this.#shot;
  }

  /** Wipes the canvas, and keeps what follows to the board, where the shot has it. It ends with a `restore`. */
  #beginFrame(shot: Shot) {
    const { context } = this.#painter;
    const { layout, width, height } = this.#viewport;
    const hasSurround = shot.cell < layout.cell;
    if (hasSurround) this.#painter.blank();
    else context.clearRect(0, 0, width, height);
    context.save();
    this.#paintIn(layout, shot);
    if (!hasSurround) return;
    context.beginPath();
    context.rect(0, 0, layout.width, layout.height);
    context.clip();
  }

  #paintIn(layout: Layout, shot: Shot) {
    this.#painter.layout = layout;
    this.#painter.context.setTransform(transformOf(shot, { ...this.#viewport, layout }));
  }

  /** The last frame lacked no sprite. */
  get isWhole() {
    return this.#sprites.areAllThere;
  }

  /** Paints one complete picture, making only the sprites in it. */
  async drawStill(view: View, options?: DrawOptions) {
    this.draw(view, options);
    await this.#sprites.settled();
    this.repaint();
  }

  /** Paints the last frame again. */
  repaint() {
    if (this.#latest) this.draw(this.#latest.view, this.#latest.options);
  }

  /** Where a cell is, in client coordinates like those of `getBoundingClientRect`. */
  cellRect([x, y]: Cell) {
    const [painter, viewport] = [this.#painter, this.#viewport];
    const { a, e, f } = this.#shot ? transformOf(this.#shot, viewport) : { a: 1, e: 0, f: 0 };
    const box = this.#canvas.getBoundingClientRect();
    const scale = box.width / viewport.width;
    const size = a * painter.layout.cell * scale;
    const [left, top] = [a * painter.pixelX(x) + e, a * painter.pixelY(y) + f];
    return new DOMRect(box.left + left * scale, box.top + top * scale, size, size);
  }

  /** Where the players are, in client coordinates, with room for a badge and a step. */
  figures() {
    const { left, top, width: cell } = this.cellRect([0, 0]);
    return this.#figures.map(({ x, head, foot, isHere }) => ({
      box: new DOMRect(
        left + (x - 0.7) * cell,
        top + (head - 0.2) * cell,
        1.4 * cell,
        (foot - head + 0.3) * cell,
      ),
      isHere,
    }));
  }

  dispose() {
    cancelAnimationFrame(this.#repaintRequest);
    this.#latest = null;
    this.#life.abort();
    this.#ratioWatch.abort();
    this.#sprites.dispose();
    this.#rowCache.dispose();
  }

  /** Shakes the canvas as a whole, which paints nothing again. `reach` is in cells. */
  #jolt(reach: number) {
    if (reach === 0) return;
    const { cell, ratio } = this.#painter.layout;
    const pixels = (reach * cell) / ratio;
    const translate = [0, 1, -0.7, 0.4, -0.2, 0].map(
      (share) => `${share * pixels * 0.5}px ${share * pixels}px`,
    );
    this.#canvas.animate({ translate }, JOLT_MS);
  }

  /** A lost context comes back blank, and whatever took it may have taken the pictures that were kept too. */
  #recover() {
    this.#sprites.remake();
    this.#rowCache.dispose();
    this.#tags.remake();
    this.#painter.blank();
    this.repaint();
  }

  /** A running match draws again first and so cancels this. A still board needs it. */
  #repaintSoon() {
    cancelAnimationFrame(this.#repaintRequest);
    this.#repaintRequest = requestAnimationFrame(() => this.repaint());
  }
}
