// A day's challenge: what it is, the player's best and streak, and a line to share.

import { useEffect, useMemo, useRef } from "preact/hooks";
import { challengeLink, dateOf, openChallenge, shareText, startChallenge, today } from "../../app/index.ts";
import type { Challenge } from "../../gen/types.js";
import { dailyChallenge } from "../../gen/wasm/bubble_page.js";
import { type Played, siteOrigin } from "../../store/index.ts";
import { currentLanguage } from "../../strings/index.ts";
import { Button, Face, Thumbnail } from "../../ui/index.ts";
import { useToday } from "../shell/today.ts";
import { dailyOf } from "./streak.ts";
import { t } from "./strings.ts";

/** At midnight, today's challenge gives way to the next. An earlier day's stays. */
function useMidnight(day: number) {
  const latest = useToday();
  const before = useRef(latest);
  useEffect(() => {
    if (latest !== before.current && day === before.current) openChallenge();
    before.current = latest;
  }, [latest]);
}

export function Daily({ day, matches }: { day: number; matches: Played[] }) {
  useMidnight(day);
  const challenge: Challenge = useMemo(() => JSON.parse(dailyChallenge(day)), [day]);
  const { map, twist, quest, target, character } = challenge;
  const { best, met, streak } = dailyOf(matches, day, Date.now());
  const date = new Date(dateOf(day)).toLocaleDateString(currentLanguage(), {
    dateStyle: "long",
    timeZone: "UTC",
  });
  const goal = t(`quest.${quest}`, { target });
  const outcome = best === null ? "untried" : met ? "met" : "missed";
  const line = `${t(`daily.share-${outcome}`, { date, goal, best: best ?? 0, streak })} ${challengeLink(siteOrigin(), day)}`;
  return (
    <>
      <div class="daily-terms">
        <Thumbnail sheet={map} />
        <div>
          <p class="hint">{t(day === today() ? "daily.today" : "daily.past", { date })}</p>
          <p class="daily-goal">{goal}</p>
          <p class="row">
            <Face character={character} colour={0} />
            <span class="map-card-idea grow">{t(`twist.${twist}`)}</span>
          </p>
        </div>
      </div>
      <dl class="career-totals">
        <div class="well" data-met={String(outcome === "met")}>
          <dt>{t(outcome === "met" ? "daily.best-met" : "daily.best")}</dt>
          <dd>{best ?? "-"}</dd>
        </div>
        <div class="well">
          <dt>{t("daily.streak")}</dt>
          <dd>{streak}</dd>
        </div>
      </dl>
      <div class="dialog-buttons">
        <Button
          class="gold"
          icon="play"
          label={t("daily.play")}
          autofocus
          onClick={() => startChallenge(challenge)}
        />
        <Button
          class="green"
          icon="send"
          label={t("daily.share")}
          onClick={() => shareText({ text: line }, line)}
        />
      </div>
    </>
  );
}
