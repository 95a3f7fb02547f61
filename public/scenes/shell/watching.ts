import { rules } from "../../gen/catalogue.ts";
import { myMember, visit } from "../../store/index.ts";
import { t } from "../../strings/index.ts";

/** Why I am not playing, and when I will be. */
export function whyWatching() {
  const { room, me, watching } = visit;
  if (myMember()?.watch) return t("watching.chosen");
  const place = room && me !== null ? room.queue.indexOf(me) : -1;
  if (!room || place < 0 || !rules[room.settings.rules].takesTurns)
    return t(`watching.${watching ?? "playing"}`);
  return place < room.seats ? t("watching.next") : t("watching.queued", { place: place + 1 });
}
