// What a stage's goal puts on the board. The view lists the marks, and a table says how each looks. It loads late.

import { tiles } from "../gen/catalogue.ts";
import type { GameEvent, MarkView as Mark, View } from "../gen/types.js";
import { animation, during, easeOut, flipbook, type Point, sprayOf } from "./acts.ts";
import { type Frame, OVERHEAD } from "./frame.ts";
import { arc, HEADINGS, tileAt } from "./grid.ts";
import { MARGIN } from "./layout.ts";
import type { GoalPin } from "./out-of-sight.ts";
import { paintTimeLeft } from "./time-left.ts";

/** In cells: from a cell's centre up to the lid of a box on it, and from one heart to the next. */
const LID = 0.24;
const HEART_STEP = 0.36;
/** Of the pearls out of sight, only the nearest are worth a place on the edge. */
const PEARL_PINS = 2;

type Look = {
  draw: (frame: Frame, mark: Mark) => void;
  /** Its picture on the edge of the camera's, if it is marked there. */
  pin?: string;
  /** From its cell's centre up to its hearts. */
  height?: number;
  /** The same, for the arrow over a place to be reached. */
  arrow?: number;
};

const goalOf = ({ mode }: View) => (mode?.kind === "monsters" ? mode.goal : undefined);

const isUnderBlock = ({ blocks }: View, { x, y }: Point) =>
  ![tiles.floor.glyph, tiles.sea.glyph].includes(tileAt(blocks, x, y));

/** It trembles ever harder as a bite comes near. */
const tremor = ({ idleTick }: Frame, { mood, share }: Mark) =>
  (mood === "hurt" ? 0.08 : 0.035 * share) * Math.sin(idleTick * 1.9);

function castleOf({ hearts }: Mark) {
  const [have, of] = hearts ?? [1, 1];
  return have === of ? "castle" : have > of / 3 ? "castle-hurt" : "castle-ruined";
}

function ducklingOf(view: View, { mood, facing, x, y }: Mark) {
  if (goalOf(view)?.marks.some((other) => other.kind === "nest" && other.x === x && other.y === y))
    return "happy";
  if (mood === "scared" || mood === "hurt") return "frightened";
  return facing === "up" || facing === "down" ? facing : "side";
}

const LOOKS: Record<Mark["kind"], Look> = {
  castle: {
    pin: "castle",
    height: 1.45,
    draw(frame, mark) {
      const { painter, idleTick } = frame;
      const x = mark.x + tremor(frame, mark);
      painter.stand(mark.y, () => painter.sprite(`goals/${castleOf(mark)}`, idleTick / 5, x, mark.y));
    },
  },
  duckling: {
    pin: "duckling-down",
    height: 0.95,
    draw(frame, mark) {
      const { painter, view, idleTick } = frame;
      const [x, y, pose] = [mark.x + tremor(frame, mark), mark.y, ducklingOf(view, mark)];
      const step =
        mark.mood === "walking"
          ? view.tick / 3
          : pose === "happy" || pose === "frightened"
            ? idleTick / 3
            : 0;
      painter.scaled(0.75, x, y + 0.3, () => painter.sprite("pieces/shadow", 0, x, y));
      // It is small, and shows before a player in its cell.
      painter.stand(y + 0.1, () =>
        painter.mirrored(mark.facing === "left", x, () =>
          painter.sprite(`goals/duckling-${pose}`, step, x, y),
        ),
      );
    },
  },
  nest: {
    pin: "nest",
    arrow: 0.8,
    draw: ({ painter, idleTick }, { x, y }) =>
      painter.stand(y - 0.45, () => painter.sprite("goals/nest", idleTick / 8, x, y)),
  },
  footprint: {
    draw({ painter, view }, mark) {
      const paint = (y: number) =>
        painter.turned("goals/footprints", 0, mark.x, y, HEADINGS[mark.facing].turns);
      // On its lid, it tells which box to break.
      if (isUnderBlock(view, mark)) painter.stand(mark.y + 0.49, () => paint(mark.y - LID));
      else paint(mark.y);
    },
  },
  raft: {
    pin: "raft-sail",
    arrow: 1.5,
    draw({ painter, idleTick }, { x, y }) {
      painter.sprite("goals/raft", idleTick / 6, x, y);
      const foot = Math.max(y, 1.25 - MARGIN.top);
      painter.stand(y - 0.45, () => painter.sprite("goals/raft-sail", idleTick / 5, x, foot));
    },
  },
  pearl: {
    pin: "pearl",
    draw({ painter, view, idleTick }, mark) {
      const { x, y } = mark;
      const beat = idleTick / 5 + x + y;
      if (isUnderBlock(view, mark))
        return painter.stand(y + 0.49, () => painter.sprite("goals/buried-pearl", beat, x, y - LID));
      painter.scaled(0.7, x, y + 0.3, () => painter.sprite("pieces/shadow", 0, x, y));
      painter.stand(y - 0.2, () => painter.sprite("goals/pearl", beat, x, y - 0.03 + 0.04 * Math.sin(beat)));
    },
  },
  arrival: {
    pin: "wave-mark",
    draw: ({ painter, idleTick }, { x, y, share }) =>
      painter.scaled(0.55 + 0.5 * easeOut(share), x, y, () =>
        painter.sprite("goals/wave-mark", idleTick / 2, x, y),
      ),
  },
};

/** Over whatever has hearts: those, and while a monster is at it, a ring that runs out with the next bite. */
function drawHearts({ painter }: Frame, { kind, x, y, hearts, share }: Mark) {
  if (!hearts) return;
  const [have, of] = hearts;
  const above = y - (LOOKS[kind].height ?? 1);
  const row = above < 0.2 - MARGIN.top ? y + 0.62 : above;
  const step = Math.min(HEART_STEP, 1.8 / of);
  const half = (step * (of - 1)) / 2;
  const left = Math.max(0.2, Math.min(x - half, painter.layout.size.width - 0.2 - 2 * half));
  if (share > 0) painter.stand(y + 0.5, () => paintTimeLeft(painter, x, y - 0.2, 1, 1 - share));
  painter.stand(y + OVERHEAD, () => {
    for (let index = 0; index < of; index++)
      painter.sprite(index < have ? "goals/heart" : "goals/heart-lost", 0, left + index * step, row);
  });
}

/** With no room above, it points up from below. */
function drawArrow({ painter, idleTick }: Frame, { x, y }: Point, height: number) {
  const bounce = 0.14 * Math.abs(Math.sin(idleTick / 5));
  const isBelow = y - height < 0.5 - MARGIN.top;
  const at = isBelow ? y + 0.9 + bounce : y - height - bounce;
  painter.stand(y + OVERHEAD, () => painter.turned("goals/pointer", 0, x, at, isBelow ? 2 : 0));
}

export function drawGoal(frame: Frame) {
  const goal = goalOf(frame.view);
  for (const mark of goal?.marks ?? []) {
    const { draw, arrow } = LOOKS[mark.kind];
    draw(frame, mark);
    drawHearts(frame, mark);
    if (arrow) drawArrow(frame, mark, arrow);
    // The block that it is waiting for.
    const wanted = goal?.wanted && { x: goal.wanted[0] + 0.5, y: goal.wanted[1] + 0.5 };
    if (mark.mood === "waiting" && wanted && isUnderBlock(frame.view, wanted)) drawArrow(frame, wanted, 0.5);
  }
}

/** What the edge of the camera's picture shows of a goal, the least pressing first. */
export function goalPins(view: View): GoalPin[] {
  const [goal, me] = [goalOf(view), view.players.find(({ seat }) => seat === view.me)];
  if (!goal || !me) return [];
  const nearest = <T extends Point>(places: T[], count: number) =>
    places
      .sort((a, b) => Math.hypot(a.x - me.x, a.y - me.y) - Math.hypot(b.x - me.x, b.y - me.y))
      .slice(0, count);
  const pearls = nearest(
    goal.marks.filter(({ kind }) => kind === "pearl"),
    PEARL_PINS,
  );
  const marks = goal.marks.flatMap((mark) => {
    const { pin } = LOOKS[mark.kind];
    const { x, y, hearts, share, mood } = mark;
    const isUrgent = hearts !== null && (share > 0 || mood === "hurt");
    return pin && (mark.kind !== "pearl" || pearls.includes(mark))
      ? [{ x, y, art: `goals/${pin}`, isUrgent }]
      : [];
  });
  const front = nearest(
    (goal.tide ? view.sinking : []).map(([[x, y]]) => ({ x: x + 0.5, y: y + 0.5 })),
    1,
  );
  return [...front.map((at) => ({ ...at, art: "goals/tide", isUrgent: true })), ...marks];
}

export function goalAnimation(event: GameEvent, { calm }: Frame) {
  const at = { x: event.cell[0] + 0.5, y: event.cell[1] + 0.5 };
  const spray = calm ? () => () => {} : sprayOf;
  const rising = (name: string) =>
    during(0, 1, (painter, t) =>
      painter.faded(3 * (1 - t), () =>
        painter.sprite(name, 0, at.x, at.y - 0.6 - 0.9 * easeOut(t) - 0.2 * arc(t)),
      ),
    );
  switch (event.kind) {
    case "arrived":
    case "sank":
      return animation(
        16,
        during(0, 0.6, flipbook("pieces/pop", at)),
        spray("pieces/droplet", at, 10, 1.1, 1),
      );
    case "bitten":
      return animation(24, during(0, 0.4, flipbook("pieces/impact", at)), rising("goals/heart-lost"));
    case "gathered":
      return animation(20, spray("pieces/sparkle", at, 7, 1, 0.5), rising("pieces/pearl"));
    case "boarded":
      return animation(24, spray("pieces/sparkle", at, 9, 1.3, 0.8));
    default:
      return null;
  }
}
