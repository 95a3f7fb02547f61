import { rules } from "../../gen/catalogue.ts";
import { myMember } from "../../store/index.ts";
import type { State } from "../../store/state.ts";
import { t } from "../../strings/index.ts";

/** Why I am not playing, and when I will be. */
export function whyWatching(state: State) {
  const { room, me, watching } = state;
  if (myMember(state)?.watch) return t("watching.chosen");
  const place = room && me !== null ? room.queue.indexOf(me) : -1;
  if (!room || place < 0 || !rules[room.settings.rules].takesTurns)
    return t(`watching.${watching ?? "playing"}`);
  return place < room.seats ? t("watching.next") : t("watching.queued", { place: place + 1 });
}
