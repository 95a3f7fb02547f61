// The big buttons of a result: the way back, and the way on.

import { backToRoom, playAgain, startChallenge, startStage } from "../../app/index.ts";
import { modes } from "../../gen/catalogue.ts";
import { isHost, type ResultState, type Stop, stopAfter, visit } from "../../store/index.ts";
import { type Key, t } from "../../strings/index.ts";
import { Button } from "../../ui/index.ts";

type Way = { label: Key; take: () => void };

function wayBack(): Key {
  const { room, challenge, stage, playtest } = visit;
  if (room?.cup) return "result.to-cup";
  if (challenge) return "result.to-lobby";
  if (stage) return "result.to-chart";
  if (playtest) return `result.to-${playtest}`;
  return room?.standings?.over ? "result.podium" : "result.back";
}

const wayTo = (label: Key, { id, voyage }: Stop): Way => ({ label, take: () => startStage(id, voyage) });

/** None after an island's last stage, whose celebration is on the chart, and none before a podium. */
function wayOn({ mode, verdict, stage: played }: ResultState): Way | null {
  const { room, challenge, stage } = visit;
  if (challenge) return { label: "result.retry", take: () => startChallenge(challenge) };
  if (stage) {
    const next = stopAfter(stage);
    return verdict === "win" ? next && wayTo("result.next-stage", next) : wayTo("result.retry", stage);
  }
  if (!isHost() || room?.standings?.over) return null;
  if (modes[mode].teams === 1 && !room?.standings) {
    if (verdict !== "win") return { label: "result.retry", take: playAgain };
    if (!played?.text) return { label: "result.next-stage", take: playAgain };
  }
  return { label: room?.standings ? "result.next" : "result.again", take: playAgain };
}

export function Ways({ result }: { result: ResultState }) {
  const on = wayOn(result);
  // A maker played in order to go on with the map, unless its stage is still to be cleared.
  const isBackMain = !on || (visit.playtest === "editor" && on.label !== "result.retry");
  const look = (isMain: boolean) => (isMain ? { class: "big gold", "data-main": true } : { class: "big" });
  return (
    <>
      <Button {...look(isBackMain)} icon="back" label={t(wayBack())} onClick={backToRoom} />
      {on && <Button {...look(!isBackMain)} icon="play" label={t(on.label)} onClick={on.take} />}
    </>
  );
}
