// Bringing a device and the server to agree. The server takes changes only from a device that has seen all before them,
// so every merge happens here, against the ledger of what the two last agreed on.

import { CALL_BYTES, CHANGES_AT_ONCE } from "../../gen/catalogue.ts";
import type { PlayerReply, PlayerRequest } from "../../gen/types.js";
import type { Answer } from "../../net/api.ts";
import type { Ledger } from "../../storage/database.ts";
import type { Trouble } from "../../store/index.ts";
import { type Belongings, fittingReplays, KINDS, type Thing } from "./kinds.ts";

export type Copy = { mine: Belongings; ledger: Ledger };
/** Replaces the device's copy by what `change` makes of it, all or nothing, and gives the new one. */
export type Update = (change: (copy: Copy) => Copy) => Promise<Copy>;
type News = PlayerReply & { type: "news" };
/** Null removes the thing. */
type Change = [key: string, Thing | null];

/** Far more than the largest belongings take, while other devices keep changing them. */
const MOST_ROUNDS = 200;
/** For the rest of the request. */
const SPARE_BYTES = 2000;

export const newLedger = (copy: string): Ledger => ({ copy, since: 0, known: {} });

function partsOf(key: string) {
  const [kind, ...name] = key.split("/");
  return { kind: KINDS.get(kind), name: name.join("/") };
}

const knowsOf =
  ({ known }: Ledger, kind: string) =>
  (name: string) =>
    `${kind}/${name}` in known;

function thingsOf({ mine, ledger }: Copy) {
  const all = [...KINDS].flatMap(([id, kind]) =>
    kind.things(mine, knowsOf(ledger, id)).map(([name, thing]) => [`${id}/${name}`, thing] as const),
  );
  return new Map<string, Thing>(all);
}

export function unfitReplays({ mine, ledger }: Copy) {
  const fitting = fittingReplays(mine.replays, knowsOf(ledger, "replay"));
  return mine.replays.filter((replay) => replay.starred && !fitting.includes(replay)).map(({ id }) => id);
}

/**
 * What the server has yet to hear. Removals follow what takes their place. New replays wait until all else is there,
 * so that they can never crowd it out.
 */
export function changesIn(copy: Copy, { evenAName = false } = {}): Change[] {
  const [things, { known, since }] = [thingsOf(copy), copy.ledger];
  const fresh = [...things].filter(([key, { digest }]) => known[key] !== digest && known[key] !== null);
  const gone = Object.keys(known).filter((key) => !things.has(key) && known[key] !== null);
  const urgent = [
    ...fresh.filter(([key]) => !key.startsWith("replay/")),
    ...gone.map((key): Change => [key, null]),
  ];
  const changes = urgent.length > 0 ? urgent : fresh;
  // The server makes no person for a name alone.
  const isWorthIt = evenAName || since > 0 || fresh.some(([key]) => key !== "setting/name");
  return isWorthIt ? changes : [];
}

/** As many as one request holds. */
function batchOf(changes: Change[]) {
  const batch = { texts: {} as Record<string, string | null>, digests: {} as Ledger["known"] };
  let bytes = SPARE_BYTES;
  for (const [key, thing] of changes.slice(0, CHANGES_AT_ONCE)) {
    const text = thing && JSON.stringify(thing.value());
    bytes += new Blob([JSON.stringify([key, text])]).size;
    if (bytes > CALL_BYTES) break;
    [batch.texts[key], batch.digests[key]] = [text, thing ? thing.digest : null];
  }
  return batch;
}

function afterSaving({ mine, ledger }: Copy, digests: Ledger["known"], since: number): Copy {
  const known = { ...ledger.known };
  for (const [key, digest] of Object.entries(digests)) {
    if (digest === null) delete known[key];
    else known[key] = digest;
  }
  return { mine, ledger: { copy: ledger.copy, since, known } };
}

function afterNews(copy: Copy, { revision, things, keys }: News): Copy {
  const [before, known] = [thingsOf(copy), { ...copy.ledger.known }];
  let { mine } = copy;
  for (const [key, text] of Object.entries(things)) {
    const { kind, name } = partsOf(key);
    if (!kind || text === undefined) continue;
    try {
      const hasChanged = key in known && known[key] !== before.get(key)?.digest;
      const [changes, digest] = kind.take(mine, name, JSON.parse(text), hasChanged);
      mine = { ...mine, ...changes };
      known[key] = digest;
    } catch {
      known[key] = null;
    }
  }
  const remaining = new Set(keys);
  for (const key of keys ? Object.keys(known).filter((key) => !remaining.has(key)) : []) {
    const { kind, name } = partsOf(key);
    mine = { ...mine, ...kind?.drop?.(mine, name) };
    delete known[key];
  }
  return { mine, ledger: { copy: copy.ledger.copy, since: revision, known } };
}

/** Goes on until the two agree. Gives why they do not, if they do not. */
export async function exchange(
  update: Update,
  ask: (request: PlayerRequest) => Promise<Answer<PlayerReply>>,
  options?: Parameters<typeof changesIn>[1],
): Promise<Trouble | null> {
  // It listens first, so that it does not send what the server would turn down for being behind.
  let isListening = true;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    let changes = {};
    const { ledger } = await update((copy) => {
      const { texts, digests } = batchOf(isListening ? [] : changesIn(copy, options));
      if (Object.keys(texts).length === 0) return copy;
      changes = texts;
      const [batch] = crypto.getRandomValues(new Uint32Array(1));
      return { ...copy, ledger: { ...copy.ledger, sent: { batch, digests } } };
    });
    if (!isListening && Object.keys(changes).length === 0) return null;

    const { since, sent } = ledger;
    const { value: reply, trouble } = await ask({ type: "sync", since, changes, batch: sent?.batch });
    if (!reply) return trouble;
    await update((copy) => {
      // Another tab has been quicker.
      if (copy.ledger.since !== since) return copy;
      if (reply.type === "saved") return afterSaving(copy, sent?.digests ?? {}, reply.revision);
      if (reply.type === "news") return afterNews(copy, reply);
      return reply.type === "start-over" ? { ...copy, ledger: newLedger(ledger.copy) } : copy;
    });
    if (reply.type !== "saved")
      isListening = reply.type === "start-over" || (reply.type === "news" && !reply.keys);
  }
  return "rate-limited";
}
