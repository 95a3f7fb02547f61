// The characters that have a model sheet in assets/art/figures.

/** The colour each wears outside a room: the mascot is blue, like the water its cap is shaped after. */
export const OWN_COLOURS = {
  baobao: 1,
  pirate: 0,
  pangpang: 2,
  luobo: 5,
  xiaoman: 3,
  tiedan: 1,
  yunduo: 4,
  ahai: 0,
};

export type Character = keyof typeof OWN_COLOURS;

export const CHARACTERS = Object.keys(OWN_COLOURS) as Character[];

/** The folder of drawings that holds a character's `sheet` and `portrait`. */
export const packOf = (character: string) => `character-${character}`;

/** The name of the drawing of a character standing in its own colour. */
export const portraitArt = (character: Character) => `${packOf(character)}/portrait`;
