import { useMemo } from "preact/hooks";
import { openChallenge } from "../../app/index.ts";
import { Art } from "../../art/picture.tsx";
import type { Challenge } from "../../gen/types.js";
import { dailyChallenge } from "../../gen/wasm/bubble_page.js";
import { listPlayed } from "../../storage/record.ts";
import { t } from "../../strings/index.ts";
import { Fitted, Icon } from "../../ui/index.ts";
import { dailyOf } from "../career/streak.ts";
import { useShelf } from "../sharing/use-shelf.ts";
import { useToday } from "../shell/today.ts";

/** Today's challenge: its goal, whether that is met, and the streak. */
export function Daily() {
  const day = useToday();
  const { quest, target }: Challenge = useMemo(() => JSON.parse(dailyChallenge(day)), [day]);
  const { things } = useShelf(listPlayed);
  const { met, streak } = useMemo(() => dailyOf(things ?? [], day, Date.now()), [things, day]);
  return (
    <div class="lobby-daily card row">
      {met ? <Icon name="check" /> : <Art art="result/trophy" />}
      <div class="grow">
        <p class="row">
          <button type="button" aria-haspopup="dialog" onClick={() => openChallenge()}>
            {t("lobby.daily")}
          </button>
          {streak > 0 && <span class="tag">{t("lobby.streak", { count: streak })}</span>}
        </p>
        <p class="hint">
          <Fitted text={met ? t("lobby.met") : t(`quest.${quest}`, { target })} names={[]} />
        </p>
      </div>
    </div>
  );
}
