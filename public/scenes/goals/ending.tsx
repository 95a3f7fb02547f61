// Under a stage's result: what settled it, and its rival's last word.

import type { JudgedMatch } from "../../store/index.ts";
import { RivalLine } from "./rival.tsx";
import { goals, t } from "./strings.ts";

const isWorded = (key: string): key is keyof typeof goals => key in goals;

export function StageEnding({ result }: { result: JudgedMatch }) {
  const ending = `ending.${result.decision?.reason}`;
  return (
    <>
      {isWorded(ending) && <p class="result-reason">{t(ending)}</p>}
      <RivalLine
        stage={result.stageId}
        roster={result.roster}
        when={result.winners.length > 0 ? "lost" : "won"}
      />
    </>
  );
}
