// Under a stage's result: what settled it, and its rival's last word.

import type { JudgedMatch } from "../../store/index.ts";
import { RivalLine } from "./rival.tsx";
import { useStage } from "./stage.ts";
import { endingText } from "./words.ts";

export function StageEnding({ result }: { result: JudgedMatch }) {
  const stage = useStage(result.stage);
  const ending = endingText(result.decision?.reason);
  return (
    <>
      {ending && <p class="result-reason">{ending}</p>}
      <RivalLine stage={stage} roster={result.roster} when={result.winners.length > 0 ? "lost" : "won"} />
    </>
  );
}
