// The plaza on the real runtime: proofs of the page's own wasm, the order of its keys, the operator's route, and hosting it yourself.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { hostedServer, newFolder } from "../support/command.js";
import { callPlayer } from "../support/person.js";
import { asPage } from "../support/player.js";
import { callPlaza, moderate, numberedMap, publishMap, sendMap } from "../support/plaza.js";
import { until } from "../support/until.js";
import { realServer } from "./support.js";

const env = { ADMIN_TOKEN: "守门人", BLOCKED_WORDS: "墨鱼" };

async function browse(server, query) {
  const { maps, next } = await callPlaza(server, "Bo", { type: "browse", ...query });
  return [...maps.map(({ name }) => name), ...(next ? await browse(server, { ...query, after: next }) : [])];
}

test("maps of each kind are published, found and moderated, outlast a restart, and go with their maker", async (t) => {
  const server = await realServer(t, { vars: env });
  const shipped = await browse(server);
  assert.ok(shipped.includes("海盗14") && shipped.length > 24);
  const [cove, , stage] = [
    await publishMap(server, "Ann", numberedMap(1, { name: "咕嘟咕🐙" })),
    await publishMap(server, "Ann", numberedMap(2, { name: "Ｇｕｒｇｌｅ", kind: "raid" })),
    await publishMap(server, "Cy", numberedMap(3, { name: "咕噜", kind: "stage" }), { source: "pirate14" }),
  ];
  assert.equal((await sendMap(server, "Bo", numberedMap(1))).original.id, cove.id);
  assert.equal((await sendMap(server, "Bo", numberedMap(4, { name: "墨鱼" }))).why, "blocked-word");
  assert.equal(
    (await sendMap(server, "Bo", numberedMap(4), { proof: " ".repeat(220_000) })).error,
    "too-large",
  );
  await callPlaza(server, "Bo", { type: "report", id: stage.id, reason: "broken" });

  await server.restart();
  const found = await Promise.all(["咕", "🐙", "URGL"].map((search) => browse(server, { search })));
  assert.deepEqual(found, [["咕嘟咕🐙", "咕噜"], ["咕嘟咕🐙"], ["Gurgle"]]);
  assert.equal((await callPlaza(server, "Bo", { type: "open", id: stage.id })).source.name, "海盗14");
  assert.equal((await moderate(server, "guess")).error, "wrong-token");
  assert.equal((await moderate(server, env.ADMIN_TOKEN)).rows[0].map.id, stage.id);
  await moderate(server, env.ADMIN_TOKEN, { order: { type: "hide", id: stage.id, on: true } });

  await callPlayer(server, { browser: asPage("Ann").browser, request: { type: "delete" } });
  await until(
    async () => (await browse(server)).length === shipped.length,
    "only the shipped maps to be left",
  );
});

test("a server of one's own has a plaza, which its backup holds", async (t) => {
  const [server, file] = [await hostedServer(t), join(newFolder(), "bay.backup")];
  const { id, name } = await publishMap(server, "Ann", numberedMap(1));
  assert.equal((await moderate(server, "")).error, "not-found");
  await server.run("backup", file);
  await callPlaza(server, "Ann", { type: "withdraw", id });
  assert.deepEqual(await browse(server, { search: name }), []);
  await server.run("restore", file);
  assert.deepEqual(await browse(server, { search: name }), [name]);
});
