import type { Wear } from "../gen/types.js";
import { hash } from "./hash.ts";

/** Each banner's animal and the hue of its cloth, chosen to set the animal off. */
const BANNERS = {
  rat: 345,
  ox: 130,
  tiger: 215,
  rabbit: 320,
  dragon: 0,
  snake: 275,
  horse: 175,
  goat: 245,
  monkey: 95,
  rooster: 195,
  dog: 22,
  pig: 155,
};
const EFFECTS = ["bubbles", "stars", "waves", "petals", "embers", "leaves"];
const MEDALS = 5;

/** The decorations of a name's card: the same for everyone, on every visit. */
export function cardStyle(name: string) {
  const banners = Object.entries(BANNERS);
  const [animal, hue] = banners[hash(`banner ${name}`) % banners.length] as [string, number];
  return {
    animal,
    hue,
    effect: EFFECTS[hash(`effect ${name}`) % EFFECTS.length],
    medal: 1 + (hash(`medal ${name}`) % MEDALS),
  };
}

/** Those that are earned: the picture on the banner, its hue, and the pattern. */
const EARNED: Partial<Record<Wear, [string, number, string]>> = {
  "card-buoy": ["wear/buoy", 195, "waves"],
  "card-pearl": ["pieces/pearl", 280, "petals"],
  "card-crown": ["pieces/crown", 350, "embers"],
  "card-kraken": ["monsters/kraken-portrait", 45, "stars"],
  "card-dragon": ["monsters/dragon-portrait", 10, "leaves"],
  "card-pyramid": ["wear/pyramid", 205, "embers"],
  "card-compass": ["wear/compass", 225, "waves"],
};

/** The card that someone has chosen, or else the one that their name gives. */
export function cardOf(name: string, card?: Wear) {
  const { animal, ...given } = cardStyle(name);
  const [art, hue, effect] = (card && EARNED[card]) ?? [`icons/${animal}`, given.hue, given.effect];
  return { art, hue, effect, medal: given.medal };
}
