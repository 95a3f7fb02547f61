// Web storage that will not take a write, and what a tab keeps there.

import assert from "node:assert/strict";
import { test } from "node:test";
import { keptControllerChoice } from "../../public/storage/controller.ts";
import { progressFrom, saveProgress, storedProgress } from "../../public/storage/progress.ts";
import { followUnsaved } from "../../public/storage/web.ts";
import { NO_PROGRESS } from "../../public/store/progress.ts";
import { sample } from "../support/samples.js";

test("a tab's choice to be a controller opens from version 1", () => {
  globalThis.sessionStorage = { getItem: () => sample("controller-v1.json", "utf8") };
  assert.deepEqual(keptControllerChoice(), { isWanted: true, givenUpIn: "HJK347/1" });
});

test("stars that find no room last for the visit, and later join those that another tab has saved", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  let [text, isFull] = [null, true];
  const setItem = (_, value) => {
    if (isFull) throw new DOMException("", "QuotaExceededError");
    text = value;
  };
  const [document, window] = [new EventTarget(), new EventTarget()];
  Object.assign(globalThis, { document, window, localStorage: { getItem: () => text, setItem } });
  const told = [];
  followUnsaved((trouble) => told.push(trouble));

  saveProgress({ ...NO_PROGRESS, stars: { mine: 3 } });
  t.mock.timers.tick(15_000);
  assert.deepEqual([progressFrom(storedProgress()).stars, text], [{ mine: 3 }, null]);

  [text, isFull] = [JSON.stringify({ version: 1, stars: { theirs: 1 } }), false];
  t.mock.timers.tick(15_000);
  assert.deepEqual(JSON.parse(text).stars, { theirs: 1, mine: 3 });
  assert.deepEqual(told, ["no-space", "no-space", null]);
});
