// The `bubble-bay` command as a server that is left running.

import assert from "node:assert/strict";
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { experimental_readRawConfig } from "wrangler";
import { gameConfig } from "../../host/game.js";
import { inRoot } from "../../scripts/lib/paths.js";
import { bubbleBay, hostedServer, newFolder } from "../support/command.js";
import { createRoom, Player, startMatch } from "../support/player.js";
import { MOST_TICKS_LOST, say, TOGETHER } from "./support.js";

const TOML = experimental_readRawConfig({ config: inRoot("wrangler.toml") }).rawConfig;
const ADMIN_TOKEN = "keeper";

const health = async (server) => (await server.fetch("/api/health")).json();

describe("the command", TOGETHER, () => {
  test("takes every variable and rate limit of wrangler.toml from the environment", () => {
    const vars = Object.fromEntries(Object.keys(TOML.vars).map((name) => [name, `${name}!`]));
    const limits = TOML.ratelimits.map(({ name }, index) => [name, index + 1]);
    const typed = Object.fromEntries(limits.map(([name, limit]) => [name, ` ${limit}\r`]));
    const config = gameConfig({ ...vars, ...typed, HOME: "/elsewhere" });
    assert.deepEqual(config.vars, vars);
    assert.deepEqual(
      config.ratelimits.map(({ name, simple }) => [name, simple.limit]),
      limits,
    );
    assert.deepEqual(gameConfig({ DAILY_BUDGET: " " }).vars, { ...TOML.vars });
    assert.deepEqual(Object.keys(config.exports), Object.keys(TOML.exports));
  });

  test("serves the game with no budget and no development route, and shares no port or folder", async (t) => {
    const server = await hostedServer(t, { env: { ADMIN_TOKEN } });
    assert.equal((await server.order()).hasBudget, false);
    assert.equal((await health(server)).inviteOrigin, null);

    const { files } = await (await server.fetch("/gen/precache.json")).json();
    for (const file of files) {
      const response = await server.fetch(file, { redirect: "manual" });
      assert.equal(response.status, 200, file);
      if (file.endsWith(".wasm")) assert.ok(WebAssembly.validate(await response.arrayBuffer()));
      else await response.arrayBuffer();
    }
    const page = await server.fetch("/");
    assert.equal(page.headers.get("Content-Encoding"), "gzip");
    assert.ok(page.headers.has("Content-Security-Policy"));
    const closed = [
      "/cdn-cgi/explorer",
      "/cdn-cgi/local/explorer",
      "/cdn-cgi/handler/scheduled",
      "/_headers",
    ];
    for (const path of closed) assert.equal((await server.fetch(path)).status, 404, path);

    assert.match((await server.run("--port", server.port)).output, /^✗ Another bubble-bay is using/);
    assert.match(
      (await bubbleBay(["--port", server.port, "--data", newFolder()])).output,
      /^✗ Port \d+ is in use/,
    );
    assert.equal((await health(server)).ok, true);
  });

  test("hands its variables and --origin to the game", async (t) => {
    const server = await hostedServer(t, {
      args: ["--origin", "HTTPS://Play.Example.com/"],
      env: { ADMIN_TOKEN, BLOCKED_WORDS: "坏话", DAILY_BUDGET: "2", CREATIONS: "1" },
    });
    assert.equal((await health(server)).inviteOrigin, "https://play.example.com");
    assert.equal((await server.order()).allowance.requests, 200_000);
    const ann = await Player.join(server, await createRoom(server), "Ann");
    ann.send({ type: "chat", text: "说坏话" });
    await ann.next("chat", ({ line }) => line.text === "说**");
    // The limiter's minute may turn once meanwhile.
    const create = async () => (await server.fetch("/api/rooms", { method: "POST" })).status;
    assert.ok([await create(), await create()].includes(429));
    assert.ok(!readdirSync(server.data).some((name) => name.endsWith(".json")), "the token stays on disk");
    assert.equal(statSync(join(server.data, "objects")).mode & 0o077, 0);
  });

  test("stops on a signal, and its match goes on after that and after a kill", async (t) => {
    const server = await hostedServer(t);
    let players = await startMatch(server);
    await players[0].go();
    await players[0].ticksPass(MOST_TICKS_LOST);
    const reached = players[0].tick;
    for (const signal of ["SIGKILL", "SIGTERM", "SIGINT"]) {
      // This waits for workerd too, which shares the command's output.
      assert.equal(await server.stop(signal), signal === "SIGKILL" ? null : 0);
      await players[0].closed();
      await server.start();
      players = await Promise.all(players.map((player) => player.rejoin()));
      const { number, world } = await players[0].next("match");
      assert.equal(number, 1);
      assert.ok(reached - world.tick <= MOST_TICKS_LOST, `${reached - world.tick} ticks were lost`);
    }
    await players[0].ticksPass(3);
    await say(players[0], "back");
  });

  test("answers a mistake with one line", async () => {
    const file = join(newFolder(), "file");
    writeFileSync(file, "");
    const mistakes = [
      [["--prot", "80"], /Unknown option '--prot'/],
      [["--port", "70000"], /--port must be a number/],
      [["--origin", "https://example.com/bay"], /--origin must be an address with no path/],
      [["--data", file], /cannot be used as the data folder/],
      [["start"], /There is no command "start"/],
      [["backup"], /Name one file/],
      [["backup", "bay.backup", "--data", newFolder()], /No server has kept data in/],
      [["--data", newFolder()], /CREATIONS must be a whole number/, { CREATIONS: "many" }],
    ];
    for (const [args, reason, env] of mistakes) {
      const { code, output } = await bubbleBay(args, { env });
      assert.match(output, /^✗ .*\n$/);
      assert.match(output, reason);
      assert.equal(code, 1);
    }
  });
});
