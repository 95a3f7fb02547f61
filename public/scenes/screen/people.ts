// What the screen shows of people, be they a room's, a club's or a cup's.

import type { Character, SideView } from "../../gen/types.js";

export type Person = { id: string | number; name: string; character: Character; colour: number };

/** Equals share a `place`. */
export type Ranked = Person & { place: number; points: number };

/** One side of a team cup. It has the colour of its number. */
export type Side = SideView & { people: Person[] };
