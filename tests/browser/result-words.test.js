// What a result says, to each kind of viewer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { banner, explanation } from "../../public/scenes/result/words.ts";
import { speak } from "../../public/strings/index.ts";
import { readLanguage } from "../../scripts/build/languages.js";

speak("en", readLanguage("en"));
const [ann, bo, cy] = ["Ann", "Bo", "Cy"].map((name, seat) => ({ name, seat, team: seat, bot: null }));

test("the banner tells nobody that they have lost unless they have", () => {
  const said = (mode, verdict, ...verdicts) => banner({ mode, verdict, verdicts, row: null });
  assert.equal(said("brawl", "lose", [ann, "lose"]), "You lose…");
  assert.equal(said("brawl", "win", [ann, "lose"], [bo, "win"]), "Bo wins");
  assert.equal(said("pairs", "win", [ann, "win"], [bo, "lose"], [cy, "win"]), "Ann, Cy win");
  assert.equal(said("pairs", "win", [ann, "win"], [bo, "win"]), "You win!");
  assert.deepEqual(
    [said("brawl", "win"), said("brawl", "draw"), said("monsters", "lose"), said("monsters", "win")],
    ["Game over!", "Draw", "Stage lost", "Cleared!"],
  );
  assert.equal(banner({ mode: "brawl", verdict: "lose", row: { daily: { met: false } } }), "Not this time");
});

test("a reason is worded for its mode, with what each team had", () => {
  const said = (mode, reason, ...tallies) =>
    explanation({ mode, roster: [ann, bo], decision: { reason, tallies } });
  assert.equal(said("raid", "ahead", [1, 4], [0, 2]), "The most pearls when time ran out: Blues 4, Reds 2");
  assert.equal(said("brawl", "ahead", [1, 4], [0, 2]), "The most points when time ran out");
  assert.match(said("pairs", "most-traps", [1, 3]), /most traps .*: 3$/);
  assert.equal(said("monsters", "time-up"), null, "a stage's ending has its own words");
  assert.equal(explanation({ mode: "raid" }), null);
});
