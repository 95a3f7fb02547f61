// Who won, why, and the table of scores: on the result, over the next match, and at the end of a replay.

import { modes, TICKS_PER_SECOND } from "../../gen/catalogue.ts";
import type { Objective, Score } from "../../gen/types.js";
import type { JudgedMatch } from "../../store/index.ts";
import { clockTime, entrantName, t } from "../../strings/index.ts";
import { currentLayout, Face, Fitted, Icon, shades } from "../../ui/index.ts";
import { StageEnding } from "../late.tsx";
import { explanation, headline } from "./words.ts";

type Count = Exclude<keyof Score, "survived">;

const COUNTS: Record<Objective["kind"], Count[]> = {
  "last-standing": ["traps", "pops", "rescues", "boxes", "items"],
  brawl: ["points", "traps", "pops", "rescues", "boxes", "items"],
  raid: ["points", "traps", "pops", "rescues", "boxes", "items"],
  monsters: ["points", "traps", "rescues", "boxes", "items"],
};

/** The winners first, then by what they earned, by points and by time survived. The best of each column is lit. */
function Scores({ result }: { result: JudgedMatch }) {
  const { mode, roster, scores, winners, seat, verdicts, decision, points } = result;
  const isHere = (one: number) => one === seat || verdicts.some(([entrant]) => entrant.seat === one);
  const { objective, teamSize, mapKind } = modes[mode];
  const counts = COUNTS[objective.kind]
    .filter((count) => count !== "rescues" || teamSize > 1)
    // An upright phone has no room for one more column.
    .filter((count) => count !== "items" || !points || currentLayout() !== "tall");
  const isTimed = objective.kind === "last-standing";
  const isBest = (count: Count, value: number) => value > 0 && scores.every((score) => score[count] <= value);
  const rows = roster
    .map((entrant, index) => ({
      entrant,
      score: scores[index],
      earned: points?.[index] ?? 0,
      won: winners.some((one) => one.seat === entrant.seat),
    }))
    .sort(
      (a, b) =>
        Number(b.won) - Number(a.won) ||
        b.earned - a.earned ||
        b.score.points - a.score.points ||
        b.score.survived - a.score.survived,
    )
    .map(({ entrant, score, earned, won }) => (
      <tr class={`${won ? "won" : ""} ${isHere(entrant.seat) ? "mine" : ""}`} style={shades(entrant.colour)}>
        <th scope="row">
          <span class="scores-player row">
            <Face {...entrant} />
            <span class="scores-name">
              <Fitted text={entrantName(entrant)} />
              {decision?.left.includes(entrant.seat) && <span class="scores-left">{t("result.left")}</span>}
            </span>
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
        {points && (
          <td>
            <span class="scores-earned tag gold">+{earned}</span>
          </td>
        )}
      </tr>
    ));
  const headings = [
    t("result.player"),
    ...counts.map((count) => t(count === "points" && mapKind === "raid" ? "result.raid" : `result.${count}`)),
    ...(isTimed ? [t("result.survived")] : []),
    ...(points ? [t("series.earned")] : []),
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

export function Summary({
  result,
  title = headline(result),
  as: Title = "h3",
  hasTable = true,
}: {
  result: JudgedMatch;
  title?: string;
  as?: "h2" | "h3";
  hasTable?: boolean;
}) {
  const why = explanation(result);
  return (
    <>
      <Title class="result-headline outlined">
        <Fitted text={title} names={result.roster.map(entrantName)} />
      </Title>
      {why && <p class="result-reason">{why}</p>}
      {modes[result.mode].teams === 1 && <StageEnding result={result} />}
      {hasTable && <Scores result={result} />}
    </>
  );
}
