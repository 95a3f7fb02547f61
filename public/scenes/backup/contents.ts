// Gathering all that the player has, and taking in what they had elsewhere.

import { addProgress, changeClubs, changeSettings } from "../../app/index.ts";
import { storedClubs, withClub } from "../../storage/clubs.ts";
import { changeShelves, troubleOf } from "../../storage/database.ts";
import { addMaps, listMaps, oldDrafts } from "../../storage/map-shelf.ts";
import { progressFrom, storedProgress } from "../../storage/progress.ts";
import { addPlayed, listPlayed } from "../../storage/record.ts";
import { addReplays, listReplays, unsavedReplays } from "../../storage/replay-shelf.ts";
import { settingsFrom, storedSettings } from "../../storage/settings.ts";
import { DEFAULT_SETTINGS, type Settings, user } from "../../store/index.ts";
import type { BackupContents } from "./file.ts";

/** With what this visit could not store. Shelves that cannot be read, which the dialog says, hold back nothing else. */
export async function gather(): Promise<BackupContents> {
  const orNone = <Thing>(listing: Promise<Thing[]>) =>
    listing.catch((error): Thing[] => troubleOf(error) && []);
  const [maps, replays, record] = await Promise.all([
    orNone(listMaps()),
    orNone(listReplays()),
    orNone(listPlayed()),
  ]);
  const unmoved = oldDrafts().map((text) => ({ text, changed: Date.now() }));
  return {
    maps: [...maps, ...unmoved],
    replays: [...unsavedReplays(), ...replays],
    record,
    settings: storedSettings(),
    progress: storedProgress(),
    clubs: storedClubs(),
  };
}

/** Adds what is not here, or with any failure nothing. Says how much was new. */
export async function merge({ maps, replays, record, settings, progress, clubs }: BackupContents) {
  const added = await changeShelves(async (shelves) => ({
    maps: await addMaps(shelves, maps),
    replays: await addReplays(shelves, replays),
    matches: await addPlayed(shelves, record),
  }));
  const isUntouched = (name: keyof Settings) =>
    JSON.stringify(user.settings[name]) === JSON.stringify(DEFAULT_SETTINGS[name]);
  const theirs = Object.entries(settingsFrom(settings));
  changeSettings(Object.fromEntries(theirs.filter(([name]) => isUntouched(name as keyof Settings))));
  addProgress(progressFrom(progress));
  changeClubs(storedClubs().reduce(withClub, clubs));
  return added;
}
