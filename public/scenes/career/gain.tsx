// On the result: the level's bar filling, and what the match has opened.

import { openBackup, openRecord, stayOnResult } from "../../app/index.ts";
import { Art } from "../../art/picture.tsx";
import { listPlayed } from "../../storage/record.ts";
import type { ResultState } from "../../store/index.ts";
import { Button } from "../../ui/index.ts";
import { useShelf } from "../sharing/use-shelf.ts";
import { t } from "./strings.ts";
import { standingOf } from "./totals.ts";

export function LevelBar({ level, from, to }: { level: number; from: number; to: number }) {
  return (
    <>
      <span class="tag gold">{t("career.level", { level })}</span>
      <span class="level-bar">
        <span style={{ "--from": `${100 * from}%`, width: `${100 * to}%` }} />
      </span>
    </>
  );
}

export function Gain({ counted: { id, trouble } }: { counted: ResultState["counted"] & {} }) {
  const matches = useShelf(listPlayed).things ?? [];
  const index = matches.findIndex((match) => match.id === id);
  if (trouble) {
    const rescue = () => {
      stayOnResult();
      openBackup();
    };
    return (
      <p class="match-note row" role="alert">
        <span class="grow">{t("career.uncounted", { trouble: t(`trouble.${trouble}`) })}</span>
        <Button class="small green" icon="chest" label={t("backup.button")} onClick={rescue} />
      </p>
    );
  }
  if (index < 0) return null;
  const [before, after] = [index, index + 1].map((end) => standingOf(matches.slice(0, end)));
  const medals = [...after.medals].filter((medal) => !before.medals.has(medal));
  const hasRisen = after.level > before.level;
  const news = after.wears.length > before.wears.length ? "career.new-wear" : hasRisen && "career.risen";
  return (
    <button type="button" class="gain row well" aria-haspopup="dialog" onClick={openRecord}>
      <LevelBar level={after.level} from={hasRisen ? 0 : before.share} to={after.share} />
      <span>{matches[index].xp > 0 ? `+${matches[index].xp}` : t("career.no-deeds")}</span>
      {medals.map((medal) => (
        <span class="gain-medal" role="img" aria-label={t(`medal.${medal}`)} title={t(`medal.${medal}`)}>
          <Art art={`medals/${medal}`} />
        </span>
      ))}
      {news && <span class="tag red">{t(news)}</span>}
    </button>
  );
}
