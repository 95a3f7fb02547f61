import { backToRoom, openReplay, playAgain, startChallenge, stayOnResult } from "../../app/index.ts";
import { modes, TICKS_PER_SECOND } from "../../gen/catalogue.ts";
import type { Objective, Score } from "../../gen/types.js";
import { Celebration } from "../../scenery/celebration.tsx";
import { isHost, type JudgedMatch, page, type ReplayFile, visit } from "../../store/index.ts";
import { clockTime, colourName, entrantName, t } from "../../strings/index.ts";
import { Button, Face, Fitted, Icon, shades } from "../../ui/index.ts";
import { Gain } from "../late.tsx";
import { saveReplay } from "../sharing/saving.ts";
import { ResumeReplayButton } from "../shell/buttons.tsx";
import { downfallText } from "../shell/downfall.ts";
import { SeriesLine } from "../shell/series.tsx";
import { KeepSurprise } from "./keep-map.tsx";

type Count = Exclude<keyof Score, "survived">;

const COUNTS: Record<Objective["kind"], Count[]> = {
  "last-standing": ["traps", "pops", "rescues", "boxes", "items"],
  brawl: ["points", "traps", "pops", "rescues", "boxes", "items"],
  raid: ["points", "traps", "pops", "rescues", "boxes", "items"],
  monsters: ["points", "traps", "rescues", "boxes", "items"],
};

/** Where players come back, the last time out is not what decided the match. */
const HAS_RETURNS: Objective["kind"][] = ["brawl", "raid"];

/** The winners first, then by points and by time survived. The best of each column is lit. */
export function Scores({ result: { mode, roster, scores, winners, seat } }: { result: JudgedMatch }) {
  const { objective, teamSize, mapKind } = modes[mode];
  const counts = COUNTS[objective.kind].filter((count) => count !== "rescues" || teamSize > 1);
  const isTimed = objective.kind === "last-standing";
  const isBest = (count: Count, value: number) => value > 0 && scores.every((score) => score[count] <= value);
  const rows = roster
    .map((entrant, index) => ({
      entrant,
      score: scores[index],
      won: winners.some((one) => one.seat === entrant.seat),
    }))
    .sort(
      (a, b) =>
        Number(b.won) - Number(a.won) ||
        b.score.points - a.score.points ||
        b.score.survived - a.score.survived,
    )
    .map(({ entrant, score, won }) => (
      <tr class={`${won ? "won" : ""} ${entrant.seat === seat ? "mine" : ""}`} style={shades(entrant.colour)}>
        <th scope="row">
          <span class="scores-player row">
            <Face {...entrant} />
            <Fitted text={entrantName(entrant)} />
            {won && (
              <span class="scores-crown" role="img" aria-label={t("result.won")}>
                <Icon name="crown" />
              </span>
            )}
          </span>
        </th>
        {counts.map((count) => (
          <td class={isBest(count, score[count]) ? "best" : ""}>{score[count]}</td>
        ))}
        {isTimed && <td>{clockTime(Math.floor(score.survived / TICKS_PER_SECOND))}</td>}
      </tr>
    ));
  const headings = [
    t("result.player"),
    ...counts.map((count) =>
      t(count === "points" && mapKind !== "plain" ? `result.${mapKind}` : `result.${count}`),
    ),
    ...(isTimed ? [t("result.survived")] : []),
  ];
  return (
    <table class="scores" style={{ "--rows": rows.length }}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>{rows}</tbody>
    </table>
  );
}

export function headline({ mode, winners: [winner], row }: JudgedMatch) {
  if (row?.daily) return t(row.daily.met ? "result.met" : "result.missed");
  if (modes[mode].teams === 1) return t(winner ? "result.cleared" : "result.not-cleared");
  if (!winner) return t("result.nobody");
  if (modes[mode].teamSize === 1) return t("result.winner", { name: entrantName(winner) });
  return t("result.winners", { name: colourName(winner.team, true) });
}

/** What the host's main button leads to. */
function wayOn({ mode, verdict }: JudgedMatch, inSeries: boolean) {
  if (modes[mode].teams === 1) return verdict === "win" ? "next-stage" : "retry";
  return inSeries ? "next" : "again";
}

function save(file: ReplayFile) {
  stayOnResult();
  void saveReplay(file);
}

export function Result() {
  const { result, room, challenge } = visit;
  if (!result) return null;
  const { verdict, seat, winners, row, secondsLeft, file, counted } = result;
  const crowned = room?.standings?.over ?? false;
  const inSeries = room?.standings?.over === false;
  // The podium comes before another series.
  const hosting = isHost() && !crowned;
  const onTrial = page.activity === "editor";
  const why = downfallText();
  const back = t(
    challenge ? "result.to-lobby" : onTrial ? "result.to-editor" : crowned ? "result.podium" : "result.back",
  );
  const title = t(
    row?.daily?.met ? "result.met" : !row && verdict === "win" ? "result.over" : `result.${verdict}`,
  );
  const quest = challenge && t(`quest.${challenge.quest}`, { target: challenge.target });
  return (
    <main class="scene result" data-verdict={verdict}>
      <h1 class="unseen">{t("result.title")}</h1>
      <div class="result-show frame">
        <Celebration
          outcome={verdict}
          title={title}
          winners={winners}
          losers={result.roster.filter((it) => it.seat === seat)}
        />
      </div>
      <div class="result-sheet panel">
        <h2 class="result-headline outlined">
          <Fitted text={quest ? `${quest} · ${row?.daily?.score}/${challenge.target}` : headline(result)} />
        </h2>
        {why && !HAS_RETURNS.includes(modes[result.mode].objective.kind) && (
          <p class="result-why hint">{why}</p>
        )}
        <Scores result={result} />
        {counted && <Gain counted={counted} />}
        <SeriesLine />
      </div>
      <div class="result-actions row">
        <div class="result-extras">
          {file && (
            <>
              <Button class="purple" icon="film" label={t("result.watch")} onClick={() => openReplay()} />
              <Button class="purple" icon="download" label={t("result.save")} onClick={() => save(file)} />
            </>
          )}
          <KeepSurprise />
          <ResumeReplayButton />
          {secondsLeft !== null && (
            <Button class="dark" label={t("result.stay", { seconds: secondsLeft })} onClick={stayOnResult} />
          )}
        </div>
        <Button
          class={`big ${hosting ? "" : "gold"}`}
          icon="back"
          label={back}
          data-main={hosting ? undefined : true}
          onClick={backToRoom}
        />
        {hosting && (
          <Button
            class="big gold"
            icon="play"
            label={t(`result.${challenge ? "retry" : wayOn(result, inSeries)}`)}
            data-main
            onClick={() => (challenge ? startChallenge(challenge) : playAgain())}
          />
        )}
      </div>
    </main>
  );
}
