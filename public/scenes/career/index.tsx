// The player's own story, which loads when it is first shown: the record, medals, things to wear, and the day's challenge.

import { useEffect } from "preact/hooks";
import { refresh } from "../../app/sync/account.ts";
import { listPlayed } from "../../storage/record.ts";
import { starCount } from "../../store/adventure.ts";
import type { CareerPage } from "../../store/index.ts";
import { Dialog, Tabs } from "../../ui/index.ts";
import { DailyBoard } from "../boards/index.tsx";
import { KeptNote } from "../sharing/kept.tsx";
import { useShelf } from "../sharing/use-shelf.ts";
import { MoveButton } from "../storage/index.tsx";
import { Daily } from "./daily.tsx";
import { LevelBar } from "./gain.tsx";
import { Medals } from "./medals.tsx";
import { Record } from "./record.tsx";
import { t } from "./strings.ts";
import { standingOf } from "./totals.ts";
import { Wardrobe } from "./wardrobe.tsx";

export { Gain } from "./gain.tsx";

export function CareerDialog({ career, onClose }: { career: CareerPage; onClose: () => void }) {
  const { things, trouble } = useShelf(listPlayed);
  const matches = things ?? [];
  useEffect(() => void (typeof career === "string" && refresh()), []);
  const warning = trouble && (
    <p class="match-note" role="alert">
      {t("career.unread", { trouble: t(`trouble.${trouble}`) })}
    </p>
  );
  if (typeof career === "object") {
    return (
      <Dialog class="daily" title={t("lobby.daily")} onClose={onClose}>
        <div class="daily-challenge">
          <Daily day={career.day} matches={matches} />
          {warning}
        </div>
        <DailyBoard key={career.day} day={career.day} />
      </Dialog>
    );
  }
  const standing = standingOf(matches, starCount());
  const pages = [
    { title: t("career.record"), content: <Record matches={matches} /> },
    {
      title: t("career.medals", { count: standing.medals.size }),
      content: <Medals earned={standing.medals} />,
    },
    {
      title: t("career.wardrobe"),
      content: <Wardrobe unlocked={standing.wears} />,
      opens: career === "wardrobe",
    },
  ];
  return (
    <Dialog class="career" title={t("career.title")} onClose={onClose}>
      {warning ?? (
        <p class="career-level row">
          <LevelBar level={standing.level} from={standing.share} to={standing.share} />
          {standing.missing > 0 && (
            <span class="hint">{t("career.missing", { count: standing.missing })}</span>
          )}
        </p>
      )}
      <Tabs class="career-pages" label={t("career.title")} pages={pages} />
      <div class="career-kept row">
        <KeptNote />
        <MoveButton />
      </div>
    </Dialog>
  );
}
