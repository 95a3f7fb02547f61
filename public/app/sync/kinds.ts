// The player's belongings as the server keeps them: texts, each under a key of its kind and its name. The texts are
// stored formats, so a new format is a new kind. A page leaves the kinds that it does not know alone.

import { THING_BYTES } from "../../gen/catalogue.ts";
import type { ClubBadge } from "../../gen/types.js";
import { hash } from "../../scenery/hash.ts";
import { badgeIn, clubId, withClub, withoutClub } from "../../storage/clubs.ts";
import { newId, type StoredMap, type StoredReplay } from "../../storage/database.ts";
import { fromBase64, toBase64 } from "../../storage/packing.ts";
import { progressFrom } from "../../storage/progress.ts";
import { settingsFrom } from "../../storage/settings.ts";
import {
  DEFAULT_SETTINGS,
  idIfLeft,
  KEPT_REPLAY_BYTES,
  merged,
  NO_PROGRESS,
  outdatedOf,
  type Played,
  type Progress,
  type Settings,
} from "../../store/index.ts";

export type Belongings = {
  settings: Settings;
  progress: Progress;
  /** Persons. */
  muted: string[];
  clubs: ClubBadge[];
  record: Played[];
  maps: StoredMap[];
  replays: StoredReplay[];
};

/** Two with the same digest need no exchange. The value is made only when it is to be sent. */
export type Thing = { digest: string; value: () => unknown };

export type Kind = {
  /** By name. `isKnown` says whether the server has one of a name. */
  things(mine: Belongings, isKnown: (name: string) => boolean): [string, Thing][];
  /**
   * Merges the server's value in, and gives that value's digest. It throws on one that it cannot read.
   * @param hasChanged this device has changed the thing since the two last agreed
   */
  take(mine: Belongings, name: string, value: unknown, hasChanged: boolean): [Partial<Belongings>, string];
  /** Another device has removed it. Without this, it is offered again. */
  drop?(mine: Belongings, name: string): Partial<Belongings>;
};

/** The digest of a thing whose name says all of it. An edit of one is a removal and a new thing, so two edits both stay. */
const THERE = "";
/** The longest record then has parts of 150 KB, and carrying it up takes few writes. */
const RECORD_PARTS = 64;

const digestOf = (value: unknown) => {
  const text = JSON.stringify(value);
  return [hash(text), hash(`.${text}`)].map((half) => half.toString(36)).join("-");
};

function sound<T>(value: unknown, isSound: (value: T) => boolean) {
  if (value === null || !isSound(value as T)) throw new TypeError("It is not what its key says.");
  return value as T;
}

const setting: Kind = {
  things: ({ settings }, isKnown) =>
    Object.entries(settings)
      .filter(
        ([name, value]) =>
          isKnown(name) || digestOf(value) !== digestOf(DEFAULT_SETTINGS[name as keyof Settings]),
      )
      .map(([name, value]) => [name, { digest: digestOf(value), value: () => value }]),
  take({ settings }, name, value, hasChanged) {
    const theirs = settingsFrom({ version: 1, [name]: value })[
      sound<keyof Settings>(name, (it) => it in settings)
    ];
    return [hasChanged ? {} : { settings: { ...settings, [name]: theirs } }, digestOf(theirs)];
  },
};

const progressDigest = ({ tutorial, step, stars, hinted, stages }: Progress) =>
  digestOf([
    tutorial,
    step,
    Object.entries(stars).sort(),
    [...hinted].sort(),
    ...Object.entries(stages ?? {})
      .map(([key, best]) => `${key} ${best.stars} ${best.ticks}`)
      .sort(),
  ]);

const progress: Kind = {
  things({ progress }) {
    const digest = progressDigest(progress);
    return digest === progressDigest(NO_PROGRESS)
      ? []
      : [["all", { digest, value: () => ({ version: 1, ...progress }) }]];
  },
  take({ progress }, _, value, hasChanged) {
    const theirs = progressFrom(sound<Record<string, unknown>>(value, ({ version }) => version === 1));
    return [
      { progress: hasChanged ? merged(theirs, progress) : merged(progress, theirs) },
      progressDigest(theirs),
    ];
  },
};

const muted: Kind = {
  things: ({ muted }) => muted.map((person) => [person, { digest: THERE, value: () => true }]),
  take: ({ muted }, person) => [muted.includes(person) ? {} : { muted: [...muted, person] }, THERE],
  drop: ({ muted }, person) => ({ muted: muted.filter((other) => other !== person) }),
};

const badgeDigest = ({ code, name, emblem }: ClubBadge) => digestOf([code, name, emblem]);

const club: Kind = {
  things: ({ clubs }) =>
    clubs.map((badge) => [clubId(badge.code), { digest: badgeDigest(badge), value: () => badge }]),
  take({ clubs }, name, value, hasChanged) {
    const theirs = sound<ClubBadge>(badgeIn(value)[0] ?? null, ({ code }) => clubId(code) === name);
    return [hasChanged ? {} : { clubs: withClub(clubs, theirs) }, badgeDigest(theirs)];
  },
  drop: ({ clubs }, name) => ({ clubs: withoutClub(clubs, name) }),
};

const isPlayed = ({ id, played, xp, medals }: Played) =>
  typeof id === "string" && Number.isFinite(played) && Number.isFinite(xp) && Array.isArray(medals);

/** Without the time, which each device keeps its own of, since that finds the match's replay. */
const recordDigest = (rows: Played[]) => digestOf(rows.map(({ id, xp }) => `${id} ${xp}`).sort());

const partsById = new Map<string, number>();

/** A match's row for leaving is in the same part as its own. */
function partOf({ id }: Played) {
  let part = partsById.get(id);
  if (part === undefined) {
    part = hash(idIfLeft(id)) % RECORD_PARTS;
    partsById.set(id, part);
  }
  return part;
}

/** Of two rows for one match, that which saw more of it stays. */
function withRows(record: Played[], rows: Played[]) {
  const touched = new Set(rows.map(partOf));
  const [byId, rest] = [new Map<string, Played>(), [] as Played[]];
  for (const row of record) {
    if (touched.has(partOf(row))) byId.set(row.id, row);
    else rest.push(row);
  }
  for (const row of rows) {
    const mine = byId.get(row.id);
    if (!mine || row.xp > mine.xp) byId.set(row.id, { ...row, played: (mine ?? row).played });
  }
  for (const id of outdatedOf(new Set(byId.keys()))) byId.delete(id);
  return { record: [...rest, ...byId.values()] };
}

const record: Kind = {
  things({ record }) {
    const parts: Played[][] = Array.from({ length: RECORD_PARTS }, () => []);
    for (const row of record) parts[partOf(row)].push(row);
    return parts.flatMap((rows, part): [string, Thing][] =>
      rows.length > 0 ? [[String(part), { digest: recordDigest(rows), value: () => rows }]] : [],
    );
  },
  take({ record }, _, value) {
    const rows = sound<Played[]>(value, (rows) => rows.every(isPlayed));
    return [withRows(record, rows), recordDigest(rows)];
  },
};

/** A row that a room has sent. No device has it as a thing, so the one that takes it into the record removes it. */
const result: Kind = {
  things: () => [],
  take: ({ record }, _, value) => [withRows(record, [sound(value, isPlayed)]), THERE],
};

const map: Kind = {
  things: ({ maps }) =>
    maps.map(({ text, changed }) => [digestOf(text), { digest: THERE, value: () => ({ text, changed }) }]),
  take({ maps }, _, value) {
    const { text, changed } = sound<StoredMap>(
      value,
      (it) => typeof it.text === "string" && Number.isFinite(it.changed),
    );
    return [
      maps.some((mine) => mine.text === text) ? {} : { maps: [...maps, { id: newId(), text, changed }] },
      THERE,
    ];
  },
  drop: ({ maps }, name) => ({ maps: maps.filter(({ text }) => digestOf(text) !== name) }),
};

/** A gzip file ends in the checksum and the length of what it holds. */
const nameOf = ({ bytes }: Pick<StoredReplay, "bytes">) => toBase64(bytes.slice(-8));

/** Those that the server has stay, and the latest of the rest join them while they fit. */
export function fittingReplays(replays: StoredReplay[], isKnown: (name: string) => boolean) {
  const starred = replays.filter(({ starred }) => starred).sort((a, b) => b.played - a.played);
  const fitting = starred.filter((replay) => isKnown(nameOf(replay)));
  let bytes = fitting.reduce((sum, replay) => sum + replay.bytes.length, 0);
  for (const replay of starred.filter((replay) => !fitting.includes(replay))) {
    const { length } = replay.bytes;
    if (bytes + length > KEPT_REPLAY_BYTES || length > 0.7 * THING_BYTES) continue;
    bytes += length;
    fitting.push(replay);
  }
  return fitting;
}

const replay: Kind = {
  things: ({ replays }, isKnown) =>
    fittingReplays(replays, isKnown).map(({ bytes, played }) => [
      nameOf({ bytes }),
      { digest: THERE, value: () => ({ file: toBase64(bytes), played }) },
    ]),
  take({ replays }, name, value) {
    const { file, played } = sound<{ file: string; played: number }>(value, (it) =>
      Number.isFinite(it.played),
    );
    const same = replays.find((mine) => nameOf(mine) === name);
    if (same?.starred) return [{}, THERE];
    const starred = { id: newId(), bytes: fromBase64(file), played, ...same, starred: true };
    return [{ replays: [...replays.filter((mine) => mine !== same), starred] }, THERE];
  },
  drop: ({ replays }, name) => ({
    replays: replays.filter((mine) => !mine.starred || nameOf(mine) !== name),
  }),
};

/** What matters most comes first. */
export const KINDS = new Map(Object.entries({ setting, progress, muted, club, record, result, map, replay }));
