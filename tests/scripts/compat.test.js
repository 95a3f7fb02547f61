// The check that the page uses nothing newer than the oldest browsers.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { usesInScripts } from "../../scripts/compat/scripts.js";
import { usesInStyles } from "../../scripts/compat/styles.js";
import { lacking } from "../../scripts/compat/support.js";

const tooNew = (uses) => [
  ...new Set(uses.filter((use) => lacking(use).length > 0).map(({ line, feature }) => `${line} ${feature}`)),
];

test("styles that are too new are found, with their lines", () => {
  const sheet = `a { paint-order: stroke }
    a::after { content: "a" / "" }
    b { zoom: 2 }
    i { color: color-mix(in srgb, var(--a), blue) }
    p { width: 2rlh }
    q:popover-open { top: 0 }
    u { grid-template-rows: subgrid }
    @starting-style { s { top: 0 } }`;
  assert.deepEqual(tooNew(usesInStyles(sheet)), [
    "1 css.properties.paint-order",
    "2 css.properties.content.alt_text",
    "3 css.properties.zoom",
    "4 css.types.color.color-mix",
    "5 css.types.length.rlh",
    "6 css.selectors.popover-open",
    "7 css.properties.grid-template-rows.subgrid",
    "8 css.at-rules.starting-style",
  ]);
});

test("styles that the build lowers or prefixes, or that ask first, pass", () => {
  const sheet = `a { mask-image: linear-gradient(red, blue); user-select: none; & b { width: 2cqw } }
    @supports (zoom: 2) { a { zoom: 2 } }`;
  assert.deepEqual(tooNew(usesInStyles(sheet)), []);
});

test("built-ins that are too new are found by their type, and a namesake of one's own is not", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "bubble-bay-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const script = `[1].toSorted();
    Promise.withResolvers();
    document.querySelector("a")?.checkVisibility();
    URL.canParse("a");
    requestIdleCallback(() => {});
    (new Set([1]) as ReadonlySet<number>).union(new Set());
    new Map().keys().toArray();
    document.body.setHTMLUnsafe("");
    ({ toSorted() {} }).toSorted();
    [1].findLast(Boolean);`;
  writeFileSync(join(folder, "sample.ts"), script);
  writeFileSync(
    join(folder, "tsconfig.json"),
    JSON.stringify({ compilerOptions: { lib: ["esnext", "dom"] } }),
  );
  const [uses] = usesInScripts(join(folder, "tsconfig.json")).values();
  assert.deepEqual(tooNew(uses), [
    "1 javascript.builtins.Array.toSorted",
    "2 javascript.builtins.Promise.withResolvers",
    "3 api.Element.checkVisibility",
    "4 api.URL.canParse_static",
    "5 api.Window.requestIdleCallback",
    "6 javascript.builtins.Set.union",
    "7 javascript.builtins.Iterator.toArray",
    "8 api.Element.setHTMLUnsafe",
  ]);
});
