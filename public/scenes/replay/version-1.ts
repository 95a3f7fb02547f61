// Replays of version 1, whose worlds and updates are classic and have older names. It is released, so what this reads
// never changes. It only renames: the wasm then judges the whole.

import { rules } from "../../gen/catalogue.ts";
import { asRecord } from "../../storage/web.ts";

const each = (list: unknown, upgrade: (old: Record<string, unknown>) => object) =>
  Array.isArray(list) ? list.map((old) => upgrade(asRecord(old))) : list;

/** Or a patch of one, which has only the fields that changed. */
const player = ({ remotes, kick, protectedUntil, ...rest }: Record<string, unknown>) => ({
  ...rest,
  ...(remotes !== undefined && { tool: remotes ? { kind: "remote", uses: remotes } : null }),
  ...(kick !== undefined && { abilities: { kick } }),
  ...(protectedUntil !== undefined && { effects: { protected: protectedUntil } }),
});

function event(old: Record<string, unknown>) {
  const { seat, ...rest } = old;
  if (old.kind === "burst" || old.kind === "broke") return { ...rest, by: seat };
  return old.kind === "cleared" ? { ...old, ground: "bush" } : old;
}

const world = (old: Record<string, unknown>) => ({
  ...old,
  rules: rules.classic.ruleset,
  objective: { kind: "last-standing" },
  players: each(old.players, player),
});

export const upgradeFrames = (frames: unknown) =>
  each(frames, (old) =>
    old.world
      ? { world: world(asRecord(old.world)) }
      : { ...old, p: each(old.p, player), e: each(old.e, event) },
  );
