// What the player can do at a leaderboard: look at it, choose to be listed, and watch a run. It loads late.

import type { LeaderboardView, Look, RunRefusal, Trial } from "../../gen/types.js";
import { fromBase64 } from "../../storage/packing.ts";
import { boards, isRefused, runOf } from "../../store/boards.ts";
import { currentScene, page, type Trouble, until } from "../../store/index.ts";
import { closeCareer, openReplay } from "../activities.ts";
import { askBoards } from "./ask.ts";
import { noteListed, sendAgain, startSendingRuns } from "./outbox.ts";

export { sendRuns } from "./outbox.ts";

export type Sight = { view?: LeaderboardView; trouble?: Trouble; refusal?: RunRefusal };

/** The runs that a board was found to lack. Each is sent again only once in a visit. */
const resent = new Set<number>();

export async function lookAtBoard(look: Look): Promise<Sight> {
  startSendingRuns();
  const own = runOf(look.trial);
  const score = own && !isRefused(own) ? own.score : undefined;
  const { edition } = boards;
  const { value, trouble } = await askBoards({ type: "look", ...look, score });
  if (value?.type !== "board") return value?.type === "refused" ? { refusal: value.why } : { trouble };
  // Otherwise the answer may be from before the player's choice.
  if (edition === boards.edition) noteListed(value.isListed);
  // Another of their devices may have taken them off the boards, and put them on again.
  if (value.isListed && !value.mine && own?.state === "counted" && !resent.has(own.run.seal)) {
    resent.add(own.run.seal);
    sendAgain(own);
  }
  return { view: value };
}

/** For all boards. Gives what went wrong, if anything did. */
export async function chooseToBeListed(isListed: boolean) {
  const { trouble } = await askBoards({ type: "choose", isListed });
  if (trouble) return trouble;
  noteListed(isListed);
  boards.edition++;
  return null;
}

/** Opens the run in the replay viewer, and afterwards the day's dialog again if it was open. */
export async function watchRun(
  trial: Trial,
  person: string,
  isWanted: () => boolean,
): Promise<Trouble | null> {
  const { value, trouble } = await askBoards({ type: "replay", trial, person });
  if (value?.type !== "replay") return trouble ?? "not-found";
  if (!isWanted()) return null;
  const [{ career }, scene] = [page, currentScene()];
  closeCareer();
  openReplay(new File([fromBase64(value.file)], "run.bubblereplay"));
  void until(() => page.activity !== "replay").then(() => {
    if (currentScene() === scene) page.career ??= career;
  });
  return null;
}
