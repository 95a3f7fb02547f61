// Lobbies in several regions, and several in each, are one place.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gather, listRooms, Player, watchLobby } from "../support/player.js";
import { until } from "../support/until.js";
import { probedServer, quickJoin, realServer } from "./support.js";

const PLACES = {
  shanghai: [31.2, 121.5],
  frankfurt: [50.1, 8.7],
  warsaw: [52.2, 21],
  sydney: [-33.9, 151.2],
};

/** The server as it is reached from a city. miniflare takes what Cloudflare would say of a request from this header. */
function from(city, server) {
  const [latitude, longitude] = PLACES[city].map(String);
  const headers = { "MF-CF-Blob": JSON.stringify({ latitude, longitude }) };
  return { url: server.url, headers, fetch: (path, init) => server.fetch(path, { ...init, headers }) };
}

const shown = (rooms) => rooms.map(({ host, far }) => (far ? `${host} (far)` : host)).join(", ");

test("lists and quick joins prefer the visitor's region, look further when it is quiet, and follow changes", async (t) => {
  const server = await realServer(t, { vars: { LOBBY_SHARDS: 4, ADMIN_TOKEN: "keeper" } });
  const [shanghai, frankfurt, warsaw, sydney] = Object.keys(PLACES).map((city) => from(city, server));
  const visitor = await watchLobby(warsaw, "Ola");
  const [li] = await gather(shanghai, ["Li"]);
  const [max] = await gather(frankfurt, ["Max"]);
  await visitor.next("lobby", ({ rooms, online }) => shown(rooms) === "Max, Li (far)" && online === 3);
  // Each request goes to one of the region's lobbies, and each of those hears the news in its own time.
  await until(async () => {
    const lists = await Promise.all(Array.from({ length: 8 }, () => listRooms(shanghai)));
    return lists.every((rooms) => shown(rooms) === "Li, Max (far)");
  }, "every lobby to list both rooms");

  const joined = await Promise.all(
    [shanghai, frankfurt, warsaw, sydney].map((city) => quickJoin(city, "Guest")),
  );
  assert.deepEqual(
    joined.map(({ code }) => code),
    [li.code, max.code, max.code, li.code],
  );
  await Player.join(frankfurt, li.code, "By code");
  await visitor.next("lobby", ({ rooms }) => String(rooms.map(({ players }) => players.length)) === "3,4");

  const init = { method: "POST", body: '{"type":"look"}', headers: { Authorization: "Bearer keeper" } };
  const { rooms } = await until(async () => {
    const status = await (await server.fetch("/api/admin", init)).json();
    return status.crowd.players === 7 && status.visitors === 1 && status;
  }, "the site to count everybody");
  assert.deepEqual(
    rooms.map(({ code }) => code),
    [li.code, max.code],
  );

  max.send({ type: "configure", private: true });
  await visitor.next("lobby", ({ rooms }) => shown(rooms) === "Li (far)");
});

test("a site that fails keeps no lobby from listing its rooms, and no quick join from a seat", async (t) => {
  const server = await probedServer(t);
  await server.probe({ siteObject: "failing" });
  const ann = await quickJoin(server, "Ann");
  await until(async () => (await listRooms(server)).length === 1);
  assert.equal((await quickJoin(server, "Bo")).code, ann.code);
});
