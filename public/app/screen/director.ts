// Which of a round's heats is the large one. Like a television director, it cuts seldom, and only for a reason.

/** A heat stays large for at least this long, unless it ends. */
const LEAST_SHOT_MS = 10_000;
/** After that, another has to be this much more exciting. */
const MARGIN = 0.15;
/** A heat that has ended stays for its winner to be seen. */
const ENDING_MS = 2500;

export type Candidate = {
  code: string;
  /** From 0 to 1. */
  excitement: number;
  /** It has a picture to show. */
  hasMatch: boolean;
  isOver: boolean;
  /** Somebody in it plays by this screen, with a phone that shows no board. */
  hasControllers: boolean;
};

export type Shot = { code: string; since: number; endedAt: number | null };

const appeal = ({ excitement, hasControllers }: Candidate) => excitement + (hasControllers ? 1 : 0);

/** The shot that follows `shot` at this time. It is the same one for as long as nothing changes. */
export function nextShot(shot: Shot | null, heats: Candidate[], now: number): Shot | null {
  const current = heats.find(({ code }) => code === shot?.code);
  const [best] = heats
    .filter(({ hasMatch, isOver }) => hasMatch && !isOver)
    .sort((one, other) => appeal(other) - appeal(one));
  const cutTo = (heat: Candidate | undefined) =>
    heat ? { code: heat.code, since: now, endedAt: null } : null;
  if (!shot || !current) return cutTo(best ?? heats[0]);
  // A phone gives up its board only at the countdown, so its heat has to be large by then.
  const awaited = heats.find(({ hasControllers }) => hasControllers);
  if (awaited && !current.hasControllers && !current.hasMatch && !current.isOver) return cutTo(awaited);
  if (current.isOver) {
    if (shot.endedAt === null) return { ...shot, endedAt: now };
    return best && now - shot.endedAt >= ENDING_MS ? cutTo(best) : shot;
  }
  if (!best || best === current || current.hasControllers) return shot;
  const isOutdone = now - shot.since >= LEAST_SHOT_MS && appeal(best) > appeal(current) + MARGIN;
  return isOutdone || !current.hasMatch ? cutTo(best) : shot;
}
