// How the events of monsters look, and a boss's big moments: a new phase, a new arena, and its defeat.

import type { GameEvent, MonsterView, View } from "../../gen/types.js";
import { animation, behind, during, easeOut, flipbook, type Point, shrunk, sprayOf } from "../acts.ts";
import type { Frame } from "../frame.ts";
import { COLUMNS } from "../grid.ts";
import { centreOf, GOLD, JOLT, type Moment, ring } from "../moments.ts";
import type { Painter } from "../painter.ts";
import { LAST_PHASE, paintParts, type Who } from "./boss.ts";
import { bossIn, isBoss } from "./looks.ts";

const RAGE = "#ff5a4d";

export function monsterAnimation(event: GameEvent, { calm }: Frame) {
  const at = centreOf(event.cell);
  const spray = calm ? () => () => {} : sprayOf;
  switch (event.kind) {
    case "grew":
    case "gulped":
      return animation(10, flipbook("pieces/puff", at));
    case "booted":
      return animation(6, flipbook("pieces/impact", at));
    case "lobbed":
      return animation(7, spray("pieces/droplet", at, 4, 0.6, 0.15));
    case "surfaced": {
      const size = isBoss(event) ? 3 : 1;
      return animation(14, spray("monsters/clod", at, 6 * size, 0.9 * size, 0.7 * size));
    }
    case "struck":
      return animation(14, flipbook("pieces/impact", at), spray("pieces/star", at, 6, 1.5, 0.9));
    case "caught":
    case "escaped":
      return animation(12, spray("pieces/droplet", at, 10, 1.05, 0.3));
    case "vanquished": {
      const size = isBoss(event) ? 3 : 1;
      const pop = animation(
        14 * size,
        during(0, 0.7 / size, shrunk(size, flipbook("pieces/pop", at), at)),
        spray("pieces/droplet", at, 10 * size, 1.4 * size, 0.6 * size),
        spray("pieces/star", at, 5 * size, 1.1 * size, size),
      );
      return isBoss(event) ? behind(at, pop) : pop;
    }
    case "stomped": {
      const feet = [-1.4, 0, 1.4].map((dx) => ({ x: at.x + dx, y: at.y + 1.3 - 0.2 * Math.abs(dx) }));
      const dust = feet.map((foot) => shrunk(1.4, flipbook("pieces/puff", foot), foot));
      return animation(16, ...dust, spray("pieces/droplet", at, 14, 2.6, 0.8));
    }
    default:
      return null;
  }
}

export function bossMoments(frame: Frame, events: GameEvent[], before: View): Moment[] {
  const [was, boss] = [bossIn(before), bossIn(frame.view)];
  const moments = events.flatMap((event) => {
    const at = centreOf(event.cell);
    if (event.kind === "quaked") return newArena(frame, at, before);
    // By the time that its pop is confirmed, the prediction may long have taken it out of the view.
    if (event.kind !== "vanquished" || !isBoss(event)) return [];
    return defeat(frame, { ...at, species: event.species, phase: LAST_PHASE });
  });
  return was && boss && boss.phase > was.phase ? [...moments, newPhase(frame, was)] : moments;
}

/** Its old look swells and bursts in a cloud, and the new one is under it. */
function newPhase({ calm }: Frame, was: MonsterView): Moment {
  const middle = { x: was.x, y: was.y - 0.5 };
  if (calm) return { ...animation(36, ring(middle, 2.6, 2.6, RAGE)), jolt: 0 };
  const oldLook = (painter: Painter, t: number) =>
    painter.faded(3 * (1 - t), () =>
      painter.scaled(1 + 0.3 * t, middle.x, middle.y, () => paintParts(painter, was, "hit")),
    );
  const waves = [0.15, 0.3, 0.45].map((from) => during(from, from + 0.55, ring(middle, 1.8, 6, RAGE)));
  const acts = [
    during(0, 0.3, oldLook),
    ...around(middle, 1.3, 7).map((at, index) =>
      during(0.1 + 0.02 * index, 0.45 + 0.02 * index, shrunk(1.8, flipbook("pieces/puff", at), at)),
    ),
    ...waves,
    during(0.15, 1, sprayOf("pieces/star", middle, 14, 4, 1.5)),
  ];
  return { ...animation(40, ...acts), jolt: JOLT.hard };
}

/** Each cell that has changed is hidden in dust, which a shock from the boss blows away. No player is hidden. */
function newArena({ view, calm }: Frame, boss: Point, before: View): Moment {
  const dust = [...view.ground].flatMap((tile, index) => {
    const at = centreOf([index % COLUMNS, Math.floor(index / COLUMNS)]);
    const away = ({ x, y }: Point) => Math.hypot(at.x - x, at.y - y);
    const isSame = tile === before.ground[index] && view.blocks[index] === before.blocks[index];
    if (isSame || view.players.some((player) => away(player) < 1.5)) return [];
    const puff = shrunk(1.2, flipbook("pieces/puff", at), at);
    return [during(0, 0.35 + away(boss) / 16, (painter, t) => puff(painter, 0.35 + 0.65 * t * t))];
  });
  const shock = calm ? [] : [ring(boss, 1.5, 10, GOLD)];
  return { ...animation(20, ...dust, ...shock), jolt: 2 * JOLT.hard };
}

/** It shudders before a sunburst, and flies off like a balloon let go. The last pop's slow motion shows 21 ticks of it. */
function defeat({ calm }: Frame, boss: Who & Point): Moment[] {
  const middle = { x: boss.x, y: boss.y - 0.5 };
  const paint = (painter: Painter) => paintParts(painter, boss, "dazed");
  if (calm) {
    const fades = animation(40, (painter, t) => painter.faded(2 * (1 - t), () => paint(painter)));
    return [{ ...fades, depth: boss.y - 1.45, jolt: 0 }];
  }
  const shudder = (painter: Painter, t: number) => {
    const squash = 0.09 * Math.sin(t * 6 * Math.PI);
    painter.stretched(1 + squash, 1 - squash, boss.x, boss.y + 1.3, () => paint(painter));
  };
  const course = (t: number) => ({ x: middle.x + 1.6 * t * Math.sin(t * 8), y: middle.y - 2.6 * t });
  const flight = (painter: Painter, t: number) => {
    const { x, y } = course(t);
    painter.scaled(1 - t, x, y, () => paintParts(painter, { ...boss, x, y: y + 0.5 }, "dazed"));
  };
  const pops = around(middle, 1.3, 5).map((at, index) =>
    during(0.04 * index, 0.04 * index + 0.14, shrunk(1.6, flipbook("pieces/impact", at), at)),
  );
  const acts = [
    during(0, 0.3, shudder),
    ...pops,
    during(0.3, 0.58, flight),
    during(0.28, 0.7, ring(middle, 1, 6, GOLD)),
    during(0.55, 0.8, shrunk(2.5, flipbook("pieces/sparkle", course(1)), course(1))),
    during(0.28, 1, sprayOf("pieces/sparkle", middle, 18, 4, 2)),
  ];
  return [
    { ...animation(36, sunburst(middle, GOLD)), depth: 0, jolt: 0 },
    { ...animation(36, ...acts), jolt: JOLT.hard },
  ];
}

const around = ({ x, y }: Point, radius: number, count: number) =>
  Array.from({ length: count }, (_, index) => {
    const angle = (4 * Math.PI * index) / count;
    return { x: x + radius * Math.sin(angle), y: y - radius * Math.cos(angle) };
  });

/** Rays that open, turn and fade. */
function sunburst({ x, y }: Point, colour: string) {
  const RAYS = 12;
  return (painter: Painter, t: number) => {
    const { context, layout } = painter;
    const [left, top] = [painter.pixelX(x), painter.pixelY(y)];
    const radius = layout.cell * (2 + 4 * easeOut(Math.min(1, 4 * t)));
    const light = context.createRadialGradient(left, top, 0, left, top, radius);
    light.addColorStop(0.2, "#fff");
    light.addColorStop(0.5, colour);
    light.addColorStop(1, `${colour}00`);
    context.beginPath();
    for (let ray = 0; ray < RAYS; ray++) {
      const angle = (2 * Math.PI * ray) / RAYS + t;
      context.moveTo(left, top);
      context.arc(left, top, radius, angle, angle + Math.PI / RAYS);
    }
    painter.faded(Math.min(0.85, 3 * (1 - t)), () => Object.assign(context, { fillStyle: light }).fill());
  };
}
