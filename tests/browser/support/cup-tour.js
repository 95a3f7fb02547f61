// A team cup with the longest names, as its organiser sees it, who plays too.

import { closeDialog, count, enter, press, type, waitFor } from "../../support/controls.js";
import { Entrant } from "../../support/cup.js";
import { skip, skipUntil } from "./time.js";

export async function tourCup(test, server, tab, { names, roomName }, stop) {
  const look = async (name, selector) => {
    await waitFor(tab, selector);
    await stop(`cup-${name}`, {});
  };
  const lookAtDialog = async (name, opener, selector) => {
    await press(tab, opener);
    await look(name, selector);
    await closeDialog(tab);
  };
  const tool = (tone) => `.club-tools > .${tone}[aria-haspopup]`;
  await tab.goto(server.url);
  await enter(tab, names[0]);
  await press(tab, ".lobby-cup");
  await type(tab, ".cup-about input", roomName);
  await press(tab, ".cup-form .setting:nth-child(4) .choice-key:last-child");
  for (const side of [1, 2, 3, 4]) await type(tab, `.cup-side-names > :nth-child(${side})`, names[side]);
  await look("hold", ".cup-side-names");
  await press(tab, ".cup-form [type=submit]");
  await waitFor(tab, "main.cup");
  const code = await tab.evaluate(() => new URLSearchParams(location.search).get("cup"));
  const entrants = await Promise.all(names.slice(1, 8).map((name) => Entrant.enter(server, code, name)));
  test.after(() => entrants.map((entrant) => entrant.drop()));
  await press(tab, ".club-tools > .green");
  await look("side", "dialog .side-choice");
  await press(tab, "dialog .choice-key");
  await look("gathering", ".cup-person.mine");
  await lookAtDialog("character", tool("purple"), ".roster");
  await lookAtDialog("manage", tool("dark"), ".cup-roll");

  await press(tab, ".club-side > .big:enabled");
  await press(tab, ".club-tools > .gold");
  await look("paused", ".cup-next > .row > .hint");
  await press(tab, ".club-tools:last-child > .green");
  await skipUntil(() => count(tab, ".players"));
  await skip(4000);
  await press(tab, ".match-menu > .red");
  await press(tab, "dialog .red:not(.round)");
  await press(tab, tool("dark"));
  await press(tab, "dialog .purple");
  await press(tab, "dialog dialog .red:not(.round)");
  await skipUntil(() => count(tab, '[data-over="true"]'));
  await look("over", ".gain");
}
