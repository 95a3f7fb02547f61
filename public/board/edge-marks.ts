// The marks on the edge of the camera's picture. A danger is a burst, and anything else is a round pin.

import { dress } from "../figures/colours.ts";
import { faceSvg } from "../figures/index.ts";
import type { Entrant } from "../gen/types.js";
import { viewBoxOf } from "../rasterizer/elements.ts";
import { derivedName, drawing, late } from "./art.ts";
import type { Sight } from "./camera.ts";
import type { Frame } from "./frame.ts";
import { HEADINGS } from "./grid.ts";
import { type EdgeMark, edgeMarks } from "./out-of-sight.ts";

/** The longer side of the picture on a mark, in art units. */
const PICTURE = 23;
/** From this wait on, a danger flashes. */
const IMMINENT = 3;
const PICTURES = { bubble: "bubble", cannon: "cannon-down", dart: "dart", pearl: "pearl" };

/** The name of a sprite that shows a drawing in small, about its origin. */
const miniature = (name: string, svg = () => drawing(name).svg(0)) =>
  derivedName(`miniature/${name}`, () => {
    const text = svg();
    const [x, y, width, height] = viewBoxOf(text);
    const fit = `scale(${PICTURE / Math.max(width, height)}) translate(${-x - width / 2} ${-y - height / 2})`;
    return text
      .replace(/viewBox="[^"]*"([^>]*)>/, `viewBox="-12 -12 24 24"$1><g transform="${fit}">`)
      .replace(/<\/svg>\s*$/, "</g></svg>");
  });

const playerSprites = ({ character, colour }: Entrant) => [
  derivedName(`edge-pin/${colour}`, () => dress(drawing("pieces/edge-pin").svg(0), colour)),
  miniature(`face/${character}/${colour}`, () => faceSvg(character, colour)),
];

/** Those to make before they are needed. */
export const edgeSprites = (roster: Entrant[]) => [
  ...Object.values(PICTURES).map((name) => miniature(`pieces/${name}`)),
  ...roster.flatMap(playerSprites),
];

/** The sprite that points, its frame, and the picture on it. */
function lookOf({ roster, idleTick }: Frame, mark: EdgeMark): [string, number, string] | undefined {
  if (mark.kind === "pearl") return ["pieces/edge-pin", 1, miniature("pieces/pearl")];
  if (mark.kind === "goal") {
    const flash = 1 + (Math.floor(idleTick / 4) % 2);
    return mark.isUrgent
      ? ["pieces/edge-danger", flash, miniature(mark.art)]
      : ["pieces/edge-pin", 1, miniature(mark.art)];
  }
  if (mark.kind === "monster")
    return late.stage && ["pieces/edge-pin", 2, miniature(late.stage.portraitOf(mark.species))];
  if (mark.kind !== "player") {
    const frame = mark.wait > IMMINENT ? 0 : 1 + (Math.floor(idleTick / 4) % 2);
    return ["pieces/edge-danger", frame, miniature(`pieces/${PICTURES[mark.kind]}`)];
  }
  const entrant = roster.find(({ seat }) => seat === mark.seat);
  if (!entrant) return undefined;
  const [pin, face] = playerSprites(entrant);
  return [pin, 0, face];
}

export function drawEdgeMarks(frame: Frame, sight: Sight) {
  const { painter } = frame;
  for (const mark of edgeMarks(frame.view, sight, late.stage?.goalPins(frame.view))) {
    const look = lookOf(frame, mark);
    if (!look) continue;
    const [pin, pinFrame, picture] = look;
    painter.turned(pin, pinFrame, mark.x, mark.y, HEADINGS[mark.side].turns);
    painter.sprite(picture, 0, mark.x, mark.y);
  }
}
