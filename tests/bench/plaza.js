// The rows that SQLite reads for a page of the plaza, with 100 of people's maps and with 100,000.
// The first hundred are published with their proofs, and featured, played and liked, through the API. Each then gets 999 twins by SQL,
// since checking them all would take hours. A later page is asked for with the same `after` both times, which then leads far down its list.

import { callPlaza, moderate, numberedMap, publishMap } from "../support/plaza.js";
import { startServer } from "../support/server.js";
import { median, round, row } from "./report.js";

const [FEW, MANY] = [100, 100_000];
const TOKEN = "keeper";
const NAMES = ["泡泡海湾", "海湾泡泡", "Bubble Cove"];
/** Enough of each that every list has a full page. Ann has the raids and some more, and each other maker has ten. */
const kindOf = (number) => (number < 14 ? "raid" : number < 44 ? "stage" : "plain");
const makerOf = (number) => (number < 20 ? "Ann" : `P${Math.floor(number / 10)}`);

async function publishAll(server) {
  const maps = [];
  for (let number = 0; number < FEW; number++) {
    const kind = kindOf(number);
    const text = numberedMap(number, { name: `${NAMES[number % 3]}${number}`, kind });
    // A restart fills the rate of checks, which Ann would outrun.
    if (number === 10) await server.restart();
    const map = await publishMap(server, makerOf(number), text);
    await moderate(server, TOKEN, { order: { type: "feature", id: map.id, on: true } });
    await callPlaza(server, "Reader", { type: "like", id: map.id, isLiked: true });
    if (number % 4 === 0) await callPlaza(server, "Bo", { type: "played", map: { kind: "custom", text } });
    if (number % 5 === 0) await callPlaza(server, "Bo", { type: "report", id: map.id, reason: "other" });
    maps.push(map);
  }
  return maps;
}

export async function plaza(use) {
  const wrapper = new URL("plaza.worker.js", import.meta.url);
  const server = await use(
    startServer({ wrapper, vars: { ADMIN_TOKEN: TOKEN }, limits: { OPERATOR: 1000 } }),
  );
  const bench = async (route, ...values) =>
    (await server.fetch(`/api/bench/${route}`, { method: "POST", body: JSON.stringify(values) })).json();
  const browse = (query) => callPlaza(server, "Reader", { type: "browse", ...query });
  const maps = await publishAll(server);

  const kinds = [undefined, "plain", "raid", "stage"];
  const ordered = ["new", "popular", "featured"].flatMap((order) => kinds.map((kind) => ({ order, kind })));
  const searches = ["泡", "海湾", "泡泡海湾", "ｂｕｂｂｌｅ c"].map((search) => ({ search }));
  async function later(query, pages) {
    let after;
    for (let page = 0; page < pages; page++) after = (await browse({ ...query, after })).next;
    return { ...query, after };
  }
  const groups = {
    "a first page, in each order and of each kind": ordered,
    "a maker's page": [{ maker: maps[0].maker.id }, { maker: maps[0].maker.id, kind: "raid" }],
    "a search": [...searches, { search: "湾", kind: "stage" }],
    "a search that finds nothing": [{ search: "没有这张图" }],
    "a late page": await Promise.all([
      ...["new", "popular", "featured"].map((order) => later({ order }, 7)),
      later({ search: "泡" }, 4),
    ]),
  };
  const asks = Object.entries(groups).map(([name, queries]) => [
    name,
    queries.map((query) => () => browse(query)),
  ]);
  asks.push(["the operator's page of reports", [() => moderate(server, TOKEN)]]);

  async function measure() {
    const [counts, times] = [[], []];
    for (const [name, requests] of asks) {
      counts.push([]);
      for (const request of requests) {
        await bench("read");
        const began = performance.now();
        const reply = await request();
        times.push(performance.now() - began);
        const { length } = reply.maps ?? reply.rows;
        if (length !== (name.endsWith("nothing") ? 0 : 12)) throw new Error(`${length} maps are in ${name}`);
        counts.at(-1).push(await bench("read"));
      }
    }
    return { counts, ms: median(times), ...(await bench("census")) };
  }

  const few = await measure();
  for (const { id } of maps) await bench("multiply", id, MANY / FEW - 1);
  const many = await measure();
  const rows = asks.map(([name], index) => {
    const [before, after] = [few, many].map(({ counts }) => counts[index]);
    const detail = `${before.join(" ")} with ${few.maps} maps; ${after.join(" ")} with ${many.maps}`;
    return row(`Rows read for ${name}`, Math.max(...after), "rows", detail, { most: Math.max(...before) });
  });
  return [
    ...rows,
    row("A page, over loopback", many.ms, "ms", `median; ${round(few.ms)} ms with ${few.maps} maps`),
    row(
      "The storage of one map",
      many.bytes / many.maps / 1000,
      "KB",
      `${round(many.rows / many.maps)} rows`,
    ),
  ];
}
