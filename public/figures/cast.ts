import type { Character } from "../gen/types.js";

/** The colour each wears outside a room: the mascot is blue, like the water its cap is shaped after. */
export const OWN_COLOURS: Record<Character, number> = {
  baobao: 1,
  pirate: 0,
  pangpang: 2,
  luobo: 5,
  xiaoman: 3,
  tiedan: 1,
  yunduo: 4,
  ahai: 0,
};

/** The name of the drawing of a character standing in its own colour. */
export const portraitArt = (character: Character) => `figures/portrait-${character}`;
