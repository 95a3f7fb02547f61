// The manual against the repository: its links, its length, its two languages, and the protocol's tables.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";
import { filesUnder, nameWithin } from "../../scripts/lib/files.js";
import { inRoot, ROOT } from "../../scripts/lib/paths.js";

const MOST_WORDS = 24_680;

const read = (file) => readFileSync(inRoot(file), "utf8");
const under = (...folders) =>
  folders.flatMap((folder) => filesUnder(inRoot(folder))).map((file) => nameWithin(ROOT, file));
const allOf = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
const prose = (page) => read(page).replace(/```[\s\S]*?```/g, "");

const PAGES = ["README.md", "README.zh.md", ...under("docs").filter((file) => file.endsWith(".md"))];
const ENGLISH = PAGES.filter((page) => !page.endsWith(".zh.md"));

/** As GitHub makes them. */
const anchorsOf = (page) =>
  allOf(prose(page), /^#+ (.*)/gm).map((title) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

function leadsSomewhere(file, anchor) {
  return existsSync(inRoot(file)) && (!anchor || anchorsOf(file).includes(anchor));
}

test("every link of the manual leads to a file, and to a heading that it has", () => {
  const broken = [...PAGES, "CHANGELOG.md"].flatMap((page) =>
    allOf(prose(page), /\]\((?!https?:)([^)]+)\)/g)
      .filter((link) => {
        const [path, anchor] = link.split("#");
        return !leadsSomewhere(path ? posix.join(posix.dirname(page), path) : page, anchor);
      })
      .map((link) => `${page}: ${link}`),
  );
  assert.deepEqual(broken, []);
});

test("the pages that the code names exist, and so do the files that the manual names", () => {
  const code = under("game", "host", "public", "room-object", "scripts", "worker/src", "examples");
  const named = [
    ...code.flatMap((file) => allOf(read(file), /\b(docs\/[\w/.-]+\.md)/g).map((path) => [file, path])),
    ...PAGES.flatMap((page) =>
      allOf(read(page), /`((?:assets|game|host|public|scripts|tests|worker)\/[a-z\d/._-]+)`/g).map((path) => [
        page,
        path,
      ]),
    ),
  ];
  const missing = named.filter(([, path]) => !path.startsWith("public/gen") && !existsSync(inRoot(path)));
  assert.deepEqual(missing, []);
});

test("the English manual stays short", () => {
  const words = ENGLISH.map(read).join(" ").trim().split(/\s+/).length;
  assert.ok(words <= MOST_WORDS, `It has ${words} words`);
});

test("a page for players, organisers or hosts has a Chinese twin with the same headings, rows and commands", () => {
  const outline = (page) => ({
    headings: allOf(prose(page), /^(#+) /gm),
    rows: allOf(prose(page), /^(\|)/gm).length,
    commands: allOf(read(page), /```sh\n([\s\S]*?)```/g).map((block) => block.split("\n").length),
  });
  for (const page of ENGLISH.filter((name) => /^(README|docs\/(players|organisers|hosts)\/)/.test(name)))
    assert.deepEqual(outline(page.replace(".md", ".zh.md")), outline(page), page);
});

test("the protocol's limits are the code's", () => {
  const source = read("game/protocol/src/limits.rs") + read("game/rules/src/timing.rs");
  const product = (text) => text.split("*").reduce((all, factor) => all * factor.replaceAll("_", ""), 1);
  const valuesOf = (name) => {
    const [, written] = RegExp(`const ${name}: \\w+ = (.*);`).exec(source);
    return allOf(written.replace(/[A-Z_]{5,}/g, valuesOf), /(\d[\d_ *]*)/g).map(product);
  };
  const rows = [
    ...under("docs/makers")
      .map(read)
      .join("")
      .matchAll(/^\| ((?:`[A-Z_]{5,}`(?:, )?)+) \| (.*?) \|/gm),
  ];
  assert.ok(rows.length > 5);
  for (const [, names, values] of rows)
    assert.deepEqual(
      allOf(values.replaceAll(",", ""), /(\d+)/g).map(Number),
      allOf(names, /`(\w+)`/g).flatMap(valuesOf),
    );
});

test("the manual names every message of a room, every error that closes its socket, and every route", () => {
  const manual = ENGLISH.map(read).join("");
  const variants = (file, name) =>
    allOf(
      RegExp(`pub enum ${name} \\{[\\s\\S]*?\\n\\}`).exec(read(`game/protocol/src/${file}`))[0],
      /^ {4}([A-Z]\w+)/gm,
    );
  const names = [
    ...variants("client.rs", "ClientMessage").filter((name) => name !== "Unknown"),
    ...variants("server.rs", "ServerMessage"),
    ...allOf(read("game/protocol/src/error.rs"), /Self::(\w+)(?=.* => \d{4},)/g),
  ].map((name) => name.replace(/\B[A-Z]/g, "-$&").toLowerCase());
  const routes = allOf(read("worker/src/routes.rs"), /^ {8}\([^,]+, \[(.*)\]\) =>/gm).map(
    (segments) => `/${segments.replaceAll('"', "").replaceAll(", ", "/").replace("code", "CODE")}`,
  );
  assert.ok(names.length > 40 && routes.length > 10);
  assert.deepEqual(
    [...names, ...routes].filter((name) => !RegExp(`[\`" ]${name}[\`"]`).test(manual)),
    [],
  );
});
