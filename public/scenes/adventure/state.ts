// What the player is looking at. It outlives the scene, so a puzzle, a stage or a replay leads back to the same place.

import { adventure, nextStop, page, update, type Voyage, watch } from "../../store/index.ts";
import { reactive } from "../../store/reactive.ts";
import { type Station, standing, stationOf } from "./route.ts";

class ChartState {
  voyage: Voyage = 1;
  /** The island in the middle of the window. Null until the chart is opened. */
  island: number | null = null;
  /** The stop whose card is open, and whether that shows its leaderboard. */
  card: Station | null = null;
  showsBoard = false;
  /** The last stop of the island that is being celebrated. */
  triumph: Station | null = null;

  /** As the scene appears. Gives the stop that was cleared since it last did, once. */
  enter() {
    const { cleared } = adventure;
    const station = stationOf(cleared?.id);
    adventure.cleared = null;
    // Only a leaderboard is come back to, from one of its replays.
    if (!this.showsBoard) this.card = null;
    // The scene also appears for an instant between two tries, so a celebration waits until it has been seen.
    if (station?.isLast) this.triumph = station;
    if (cleared && station) update(chart, { voyage: cleared.voyage, island: station.island, card: null });
    else if (this.island === null) this.sail(nextStop()?.voyage ?? 2);
    return station;
  }

  sail(voyage: Voyage) {
    update(chart, { voyage, island: standing(voyage)?.island ?? 0 });
  }

  open(card: Station) {
    update(chart, { card, showsBoard: false });
  }

  turnCard() {
    this.showsBoard = !this.showsBoard;
  }

  celebrate(triumph: Station | null) {
    this.triumph = triumph;
  }

  close() {
    this.card = null;
  }
}

export const chart = reactive(new ChartState());

watch(
  () => page.adventure,
  (isOpen) => isOpen || update(chart, { island: null, card: null }),
);
