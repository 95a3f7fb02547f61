// Whether a canvas shows a given drawing. The drawing is read from assets/art and painted here, by none of the game's code.

import { readdirSync, readFileSync } from "node:fs";
import { inRoot } from "../../../scripts/lib/paths.js";

/** The text of each drawing of some folders, by its name: "pirate/box". */
export const drawingsOf = (...folders) =>
  Object.fromEntries(
    folders.flatMap((folder) =>
      readdirSync(inRoot("assets/art", folder)).map((file) => [
        `${folder}/${file.replace(".svg", "")}`,
        readFileSync(inRoot("assets/art", folder, file), "utf8"),
      ]),
    ),
  );

/** Runs in the page, and gives it `framesOf` and `likeness`. */
export function installLikeness() {
  const UNITS_PER_CELL = 40;
  /** Summed over red, green, blue and alpha. */
  const TOLERANCE = 60;

  /** Each frame of a drawing, as `{image, box}`. `data-fill="red;blue"` gives `fill` in each frame. */
  window.framesOf = (text) => {
    const root = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    const lists = [...root.querySelectorAll("*")].flatMap((element) =>
      [...element.attributes]
        .filter(({ name }) => name.startsWith("data-"))
        .map(({ name, value }) => ({ element, name: name.slice(5), values: value.split(";") })),
    );
    const length = Math.max(1, ...lists.map(({ values }) => values.length));
    const frames = Array.from({ length }, async (_, frame) => {
      for (const { element, name, values } of lists)
        element.setAttribute(name, values[frame % values.length]);
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(root))}`;
      await image.decode();
      return { image, box: root.viewBox.baseVal };
    });
    return Promise.all(frames);
  };

  /**
   * The share of a frame's pixels that the canvas has too, with the frame's origin at `x`, `y` and turned so many quarters.
   * Pixels fainter than `alpha` do not count, and a frame with no others is like nothing.
   */
  window.likeness = (canvas, { image, box }, { x, y, cell, turns = 0, alpha = 255 }) => {
    const scale = cell / UNITS_PER_CELL;
    const model = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", {
      willReadFrequently: true,
    });
    model.translate(x, y);
    model.rotate((turns * Math.PI) / 2);
    model.drawImage(image, box.x * scale, box.y * scale, box.width * scale, box.height * scale);
    const [wanted, found] = [model, canvas.getContext("2d")].map(
      (context) => context.getImageData(0, 0, canvas.width, canvas.height).data,
    );
    let [counted, alike] = [0, 0];
    for (let at = 0; at < wanted.length; at += 4) {
      if (wanted[at + 3] < alpha) continue;
      let distance = 0;
      for (let channel = at; channel < at + 4; channel++)
        distance += Math.abs(wanted[channel] - found[channel]);
      counted++;
      if (distance <= TOLERANCE) alike++;
    }
    return alike / Math.max(counted, 1);
  };
}
