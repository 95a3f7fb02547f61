// A crowded room's owner through a playlist: its chooser and editor, the bench, the podium, and the club that it becomes.

import { closeDialog, count, createRoom, enter, press, speak, waitFor } from "../../support/controls.js";
import { Player } from "../../support/player.js";
import { dismiss } from "../../support/tour.js";
import { until } from "../../support/until.js";
import { skipUntil } from "./time.js";

/** As `tour` does, in a tab of its own. */
export async function tourPlaylist(server, tab, { names, roomName }, stop) {
  await tab.goto(server.url);
  await enter(tab, names[0], "lobby");
  await createRoom(tab);
  const code = await tab.locator(".room-code b").textContent();
  const party = [];
  for (const name of names.slice(1, 12)) party.push(await Player.visit(server, code, name));
  const [one] = party;
  await skipUntil(async () => (await count(tab, ".entrance")) === 0, "the entrances to end");
  await press(tab, ".seats-foot > .button");
  await press(tab, ".playlist-line > .button");
  await waitFor(tab, ".playlist-now");
  await stop("playlists", {});
  await press(tab, ".playlist-now .button");
  await waitFor(tab, ".playlist-editor");
  await stop("playlist-editor", {});
  await press(tab, ".playlist-editor .dialog-buttons > .purple");
  await waitFor(tab, ".plaza-picker .stall img");
  await stop("playlist-plaza", {});
  await press(tab, ".plaza-picker > .dialog-panel > .row > button");
  // Each look changes the language.
  await speak(tab, "zh-CN");
  // What is left is a free-for-all, and then four against four.
  for (let left = 5; left >= 2; left--) await tab.locator(".playlist-round > .red").first().click();
  await tab.locator(".playlist-round select").nth(2).selectOption({ label: "4 对 4" });
  await press(tab, ".playlist-editor .dialog-buttons > .gold");

  for (const number of [1, 2]) {
    await until(() => one.room.settings.playlist.rounds.length === 2, "the playlist");
    if (number === 2) await press(tab, '.room-go-keys > [aria-pressed="false"]');
    await until(() => number === 1 || one.room.members[0].watch, "the owner to watch");
    await press(tab, ".room-go .big");
    await skipUntil(
      () => one.match?.number === number && one.tick > one.match.world.startsAt,
      "the countdown",
    );
    if (number === 2) {
      await skipUntil(
        async () => (await count(tab, ".bench")) && !(await count(tab, ".countdown")),
        "the bench",
      );
      await stop("match-bench", {});
    }
    for (const player of party) if (player.member.seat !== null) player.input(null, "bubble");
    await skipUntil(() => count(tab, "main.result"), "the result");
    await press(tab, ".result-extras > .dark");
    if (number === 1) {
      party.find(({ member }) => member.seat !== null).send({ type: "hold", hold: true });
      await waitFor(tab, ".series-line .green");
      await stop("result-playlist", {});
    }
    await press(tab, ".result-actions > button");
    if (number === 1) await waitFor(tab, "main.room").then(() => stop("room-playlist", {}));
  }

  await press(tab, ".podium-side > .green");
  await tab.fill(".club-form input", roomName);
  await press(tab, ".club-form > .gold");
  await waitFor(tab, ".podium-club");
  await stop("podium-club", {});
  await closeDialog(tab);
  await skipUntil(async () => (await count(tab, ".notice")) === 0, "the notice to go");
  await stop("room-club", { seen: "tabs", dialogs: ["rename"] });
  await press(tab, ".room-tonight");
  await waitFor(tab, ".club-table");
  await stop("tonight", {});
  await press(tab, ".tonight-club > .button");
  await waitFor(tab, ".poster img");
  await stop("poster", {});
  dismiss(party);
}
