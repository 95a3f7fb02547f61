// The words for what the rules find wrong with a map or a stage.

import { themeIds } from "../../gen/catalogue.ts";
import type { Cell, MapFault, MapProblem, StageProblem } from "../../gen/types.js";
import { t } from "./strings.ts";

/** Of a stranger's text, in a message. */
const QUOTED_CHARS = 20;

const quoted = (problem: MapProblem | StageProblem) =>
  "found" in problem ? String(problem.found).slice(0, QUOTED_CHARS) : "";

/** The headings that a goal may need, or have no use for. */
type Part = "monsters" | "castle" | "way" | "raft" | "tide" | "pearls" | "rival" | "gather" | "hearts";
type Speech = "rival" | "called" | "greets" | "gloats" | "yields";

function stageProblemText(problem: StageProblem) {
  const key = `stage-problem.${problem.code}` as const;
  switch (problem.code) {
    case "missing":
      return t(key, { part: t(`part.${problem.anyOf[0] as Part}`) });
    case "useless":
    case "half-a-rival":
      return t(key, { part: t(`part.${problem.heading as Part | Speech}`) });
    case "out-of-reach":
    case "taken":
      return t(key, { what: t(`placed.${problem.what}`) });
    case "impossible-star":
      return t(key, { star: t(`star-kind.${problem.star.kind}`) });
    case "unreadable":
      return t(key, { found: quoted(problem), heading: problem.heading });
    case "bad-wave":
      return t(key, { wave: problem.wave });
    case "bad-arena":
      return t(key, { phase: problem.phase });
    default:
      return t(key, { found: quoted(problem) });
  }
}

export const problemText = (problem: MapProblem) =>
  problem.code === "stage"
    ? stageProblemText(problem.problem)
    : t(`problem.${problem.code}`, {
        ...("red" in problem && { red: problem.red, blue: problem.blue }),
        found: quoted(problem),
        most: "most" in problem ? problem.most : "",
        fewest: "fewest" in problem ? problem.fewest : "",
        themes: themeIds.join(", "),
      });

export const cellText = ([x, y]: Cell) => t("editor.cell", { row: y + 1, column: x + 1 });

export const faultText = ({ problem, cell }: MapFault) =>
  problemText(problem) + (cell ? ` (${cellText(cell)})` : "");
