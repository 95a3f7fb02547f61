// `npm start`, as a host runs it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/lib/paths.js";
import { freePort } from "../support/command.js";
import { until } from "../support/until.js";

/** Only the first Node is old. The one that it finds in the cache is this one. */
const OLD_NODE = `data:text/javascript,process.env.PATH.includes("/cached/")||Object.defineProperty(process.versions,"node",{value:"20.11.1"})`;

test("it has no explorer, no traces and no budget, and a SIGTERM stops it where Node was fetched", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "bubble-bay-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const [bin, state] = [join(folder, "cached/bubble-bay/node-24/bin"), join(folder, "state")];
  mkdirSync(bin, { recursive: true });
  symlinkSync(process.execPath, join(bin, "node"));
  const port = await freePort();
  const npm = spawn(
    "npm",
    ["start", "--", "--persist-to", state, "--var", "ADMIN_TOKEN:keeper", "--inspector-port", "0"],
    {
      cwd: ROOT,
      env: {
        ...process.env,
        PORT: port,
        XDG_CACHE_HOME: join(folder, "cached"),
        npm_config_node_options: `--import ${encodeURI(OLD_NODE)}`,
        NODE_ENV: "production",
        X_LOCAL_EXPLORER: "true",
      },
    },
  );
  t.after(() => npm.kill());
  let printed = "";
  for (const stream of [npm.stdout, npm.stderr]) stream.on("data", (text) => (printed += text));
  await until(() => printed.includes("is running at") || npm.exitCode !== null, "the server", 120_000);
  assert.equal(npm.exitCode, null, printed);

  const ask = (path, init) => fetch(`http://127.0.0.1:${port}${path}`, init);
  const status = await ask("/api/admin", { method: "POST", headers: { Authorization: "Bearer keeper" } });
  assert.equal((await status.json()).hasBudget, false);
  assert.equal((await ask("/cdn-cgi/local/explorer/api/workers/durable_objects/namespaces")).status, 404);
  assert.doesNotMatch(String(readdirSync(state, { recursive: true })), /observability|trace/i);

  npm.kill("SIGTERM");
  // Every process that it started holds its output open.
  await once(npm, "close");
  await assert.rejects(ask("/api/health"));
});
