// Takes the player from table to table: into each room that the cup names, once the last one's result has been seen.

import { cup, stay } from "../../store/cup.ts";
import { type Trouble, visit, watch } from "../../store/index.ts";
import { currentVisit, startVisit } from "../visit.ts";

/** The longest that the end of a heat and its result may keep the player. */
const LINGER_MS = 10_000;
/** They are in the next room this long before its countdown, whatever they were looking at. */
const EARLY_MS = 4000;
const RETRY_MS = 3000;

function wantedRoom() {
  const room = cup.ended || cup.view?.phase === "over" ? null : (cup.you?.room ?? null);
  return room === stay.absence?.room ? null : room;
}

const isShowingHeat = () => Boolean(visit.match || visit.result);

/** How long the last heat may still show. */
function patience() {
  if (cup.view?.phase === "playing" || cup.ended || cup.you?.isRemoved) return 0;
  return Math.min(LINGER_MS, (cup.nextAt ?? Infinity) - EARLY_MS - performance.now());
}

export function returnToTable() {
  stay.absence = null;
}

export class Seating {
  /** The one that is being visited. */
  #room = visit.room?.code ?? null;
  #timer = 0;
  /** When the last heat has to give way, once another room or none is wanted. */
  #dueAt = Infinity;
  /** The room whose seat this tab has already taken back from another. */
  #retaken: string | null = null;

  constructor(signal: AbortSignal) {
    // A visit must not begin while the last is in the middle of a message.
    const stop = watch(
      () => `${wantedRoom()} ${isShowingHeat()} ${cup.nextAt}`,
      () => this.#moveIn(0),
    );
    // The tab that is being looked at is the one that plays.
    const claim = () => !document.hidden && stay.absence?.why === "elsewhere" && returnToTable();
    document.addEventListener("visibilitychange", claim, { signal });
    signal.addEventListener("abort", () => {
      stop();
      clearTimeout(this.#timer);
      this.#goTo(null);
    });
  }

  #moveIn(ms: number) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#move(), ms);
  }

  #move() {
    const [room, now] = [wantedRoom(), performance.now()];
    this.#dueAt = room === this.#room ? Infinity : Math.min(this.#dueAt, now + patience());
    if (room === this.#room) return;
    if (isShowingHeat() && now < this.#dueAt) this.#moveIn(this.#dueAt - now);
    else this.#goTo(room);
  }

  #goTo(room: string | null) {
    const last = this.#room;
    this.#room = room;
    this.#dueAt = Infinity;
    if (room) startVisit({ code: room, heat: { ended: (trouble) => this.#ended(room, trouble) } });
    else if (last) currentVisit()?.leave();
  }

  #ended(room: string, trouble: Trouble | null) {
    if (room !== this.#room) return;
    this.#room = null;
    const mayRetake = document.hasFocus() && this.#retaken !== room;
    if (trouble === null) stay.absence = { room, why: "left" };
    else if (trouble !== "replaced") this.#moveIn(RETRY_MS);
    else if (!mayRetake) stay.absence = { room, why: "elsewhere" };
    else {
      this.#retaken = room;
      this.#moveIn(0);
    }
  }
}
