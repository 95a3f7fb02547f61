import type { Entrant, StageBrief } from "../../gen/types.js";
import { entrantName, inMyLanguage } from "../../strings/index.ts";
import { Face } from "../../ui/index.ts";

type Props = { stage: StageBrief | undefined; roster: Entrant[]; when: "start" | "won" | "lost" };

/** What a stage's rival says, if it has one. */
export function RivalLine({ stage, roster, when }: Props) {
  const [line, rival] = [stage?.rival?.lines[when], roster.find(({ team }) => team > 0)];
  if (!line || !rival) return null;
  return (
    <p class="rival-line" role="status">
      <Face character={rival.character} colour={rival.colour} />
      <span>
        <b>{entrantName(rival)}</b> {inMyLanguage(line)}
      </span>
    </p>
  );
}
