// What a page knows of a cup. Only parts that load late import this.

import { SEATS } from "../gen/catalogue.ts";
import type { CupEntrant, CupRole, CupView, Medal } from "../gen/types.js";
import type { ResultState } from "./match.ts";
import { reactive } from "./reactive.ts";
import { IDLE, type Trouble } from "./trouble.ts";

export class CupState {
  link = IDLE;
  /** Why the connection has ended for good, such as `cup-not-found`. */
  ended: Trouble | null = null;
  view: CupView | null = null;
  /** In order of entry. */
  entrants: CupEntrant[] = [];
  you: CupRole | null = null;
  /** When the break ends or the bell rings, by `performance.now()`. None during a pause. */
  nextAt: number | null = null;
  /** When the pause ends by itself. */
  resumesAt: number | null = null;
}

/** The one that the player has open. */
export const cup = reactive(new CupState());

/** What only this page knows of the player's part in it. */
export class CupStay {
  /** The player has a seat in this room, and has stepped out of it or is playing it in another tab. */
  absence: { room: string; why: "left" | "elsewhere" } | null = null;
  /** What the cup has put in the player's record. */
  counted: ResultState["counted"] = null;
  medals: Medal[] = [];
}

export const stay = reactive(new CupStay());

export const myEntry = () => cup.entrants.find(({ id }) => id === cup.you?.entrant) ?? null;

export const isEntered = () => (myEntry()?.presence ?? "left") !== "left";

/** Equals stay in order of entry. */
export const inOrderOfPlace = (entrants: CupEntrant[]) => [...entrants].sort((a, b) => a.place - b.place);

/** A side has the colour of the team with its number. Without sides, an entrant keeps one colour for the whole cup. */
export const colourOfEntrant = ({ id, side }: CupEntrant) => side ?? id % SEATS;

export const roundsPlayed = ({ rounds }: CupEntrant) => rounds.filter((points) => points !== null).length;

/** Until a round is over, everybody is first. */
export const hasStandings = (entrants: CupEntrant[]) => entrants.some((one) => roundsPlayed(one) > 0);
