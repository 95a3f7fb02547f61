// The tour's way through the plaza. Publishing takes a match for each map, so the tab is told of made-up ones.

import { closeDialog, press, sceneIs, type, waitFor } from "./controls.js";
import { OPEN_FIELD } from "./open-field.js";

/** Runs in the page. Its maps have the longest names and the widest figures. */
function fillPlaza([field, names]) {
  const maps = names.map((maker, index) => ({
    id: `MAP${index}`,
    text: field.replace("theme:", `idea: ${maker.repeat(3)} | ${maker.repeat(3)}\ntheme:`),
    name: maker.repeat(2),
    englishName: null,
    kind: ["plain", "raid", "stage"][index % 3],
    maker: { id: `maker${index}`, name: maker },
    isOurs: index === 2,
    isRemix: true,
    isFeatured: true,
    state: "listed",
    plays: 234_567,
    likes: 8888,
    isLiked: index === 0,
    publishedAt: Date.now(),
    updatedAt: null,
  }));
  const answer = ({ type, search }) =>
    type === "browse"
      ? { type: "page", maps: search ? [] : maps, next: null }
      : { type: "card", map: maps[0], source: maps[1] };
  const real = fetch;
  window.fetch = async (path, options) =>
    path === "/api/plaza" ? Response.json(answer(JSON.parse(options.body).request)) : real(path, options);
  window.emptyPlaza = () => {
    window.fetch = real;
  };
}

/** From the lobby, and back to it. */
export async function tourPlaza(tab, names, stop) {
  const back = async (sight) => {
    await press(tab, ".plaza-bar > .red");
    await waitFor(tab, sight);
  };
  await tab.evaluate(fillPlaza, [OPEN_FIELD, names.slice(1, 4)]);
  await press(tab, ".lobby-plaza");
  await waitFor(tab, ".stall img");
  await stop("plaza", {});
  await press(tab, ".stall");
  await waitFor(tab, "button.map-source");
  await stop("plaza-card", {});
  await press(tab, ".map-extras > :last-child");
  await waitFor(tab, ".map-report");
  await stop("plaza-report", {});
  await closeDialog(tab);
  await press(tab, ".map-maker > button");
  await waitFor(tab, ".stall img");
  await stop("plaza-maker", {});
  await back(".map-stall");
  await back(".plaza-search");
  await type(tab, ".plaza-search > input", names[1]);
  await waitFor(tab, ".signpost");
  await stop("plaza-none", {});
  await tab.evaluate(() => emptyPlaza());
  await press(tab, ".plaza-bar > .red");
  await sceneIs(tab, "lobby");
}
