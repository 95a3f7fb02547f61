// A judged match in words. Who won, and why, are Rust's to say.

import { modes } from "../../gen/catalogue.ts";
import type { JudgedMatch } from "../../store/index.ts";
import { colourName, entrantName, type Key, listOf, t } from "../../strings/index.ts";

/** Everybody but a stage's rival, who has not lost when the players have. */
export const crewOf = ({ mode, roster }: Pick<JudgedMatch, "mode" | "roster">) =>
  roster.filter(({ team }) => team < modes[mode].teams);

/** A team, or in a mode where each plays alone, its one member. */
function sideName({ mode, roster }: JudgedMatch, team: number) {
  const member = roster.find((entrant) => entrant.team === team);
  return member && modes[mode].teamSize === 1 ? entrantName(member) : colourName(team, true);
}

export function headline(result: JudgedMatch) {
  const {
    mode,
    winners: [winner],
    row,
  } = result;
  if (row?.daily) return t(row.daily.met ? "result.met" : "result.missed");
  if (modes[mode].teams === 1) return t(winner ? "result.cleared" : "result.not-cleared");
  if (!winner) return t("result.nobody");
  return t(modes[mode].teamSize === 1 ? "result.winner" : "result.winners", {
    name: sideName(result, winner.team),
  });
}

/** What settled it, and between teams what each had. A challenge has its own goal, a stage its own words, and an old result no decision. */
export function explanation(result: JudgedMatch) {
  const { mode, decision, row } = result;
  const { teams, teamSize, objective } = modes[mode];
  if (!decision || row?.daily || teams === 1) return null;
  const { reason, tallies } = decision;
  if (reason === "most-traps") return t("reason.most-traps", { count: tallies[0][1] });
  const sentence = t(
    reason === "ahead" && objective.kind === "raid" ? "reason.most-pearls" : (`reason.${reason}` as Key),
  );
  const counts = tallies.map(([team, count]) => `${sideName(result, team)} ${count}`);
  return teamSize > 1 && counts.length > 0
    ? t("reason.with-tallies", { sentence, tallies: listOf(counts) })
    : sentence;
}

/** The words on the ribbon, which fit everyone at the screen. */
export function banner({ mode, verdict, verdicts, row }: JudgedMatch) {
  if (row?.daily) return t(row.daily.met ? "result.met" : "result.challenge-over");
  const winners = verdicts.flatMap(([entrant, own]) => (own === "win" ? [entrantName(entrant)] : []));
  if (winners.length > 0 && winners.length < verdicts.length)
    return t(winners.length === 1 ? "result.winner" : "result.some-win", { name: listOf(winners) });
  if (verdicts.length > 0 || verdict === "draw") return t(`result.${verdict}`);
  return t(modes[mode].teams > 1 ? "result.over" : `result.stage-${verdict}`);
}
