// Clubs for a page to meet: one that scripted people have made, and one with a long past.

import { characterIds, PLAYLISTS, RANKS } from "../../../public/gen/catalogue.ts";
import { closeDialog, enter, press, waitFor } from "../../support/controls.js";
import { OPEN_FIELD } from "../../support/open-field.js";
import { asPage } from "../../support/player.js";
import { running } from "./time.js";

/** As the scripted person of that name. */
export async function askAs(name, club, request) {
  const body = JSON.stringify({ browser: asPage(name).browser, name, club, request });
  return (await running.server.fetch("/api/clubs", { method: "POST", body })).json();
}

/** Gives its code. 房东 is its founder. */
export async function foundClub(name = "周五泡泡夜") {
  const request = { type: "found", name, emblem: 2, timeZone: "Asia/Shanghai", room: null };
  return (await askAs("房东", undefined, request)).reply.badge.code;
}

/** From now on the tab's club seems to have these members and months of matches. The first of them is the tab's player. */
export async function fillClub(tab, names) {
  const total = { traps: 3, pops: 2, rescues: 1, boxes: 9, items: 4, survived: 900, points: 0 };
  const people = names.map((name, index) => ({
    person: index.toString(16).padStart(32, "0"),
    name,
    character: characterIds[index % characterIds.length],
  }));
  const members = people.map((one, index) => {
    const points = 1450 - ((index * 137 + 280) % 700);
    const role = { 0: "founder", 1: "keeper", 10: "waiting", 11: "removed" }[index] ?? "member";
    return {
      ...one,
      role,
      rating: index % 7 === 6 ? null : { points, rank: RANKS.filter((from) => points >= from).length },
    };
  });
  const table = (period, who, scale) => ({
    period,
    rows: who.map((one, index) => ({
      ...one,
      place: index + 1,
      awards: [],
      tally: {
        points: (who.length - index) * scale + 9,
        played: scale,
        wins: Math.max(4 - index, 0),
        honour: index % 3,
        total,
      },
    })),
  });
  const ranked = [...people.slice(1, 4), people[0], ...people.slice(4)];
  const match = (number) => ({
    id: `ABCDEF/${number}`,
    endedAt: Date.UTC(2027, 0, 8, 13, -4 * number),
    month: "2027-01",
    evening: "2027-01-08",
    mode: "free-for-all",
    map: ["海盗船", "Pirate ship"],
    players: ranked.slice(0, 8).map((one, seat) => ({
      ...one,
      bot: null,
      team: seat,
      place: seat + 1,
      won: seat === 0,
      points: 17 - 2 * seat,
      score: total,
    })),
    bench: people.slice(8, 12).map(({ person }) => person),
    benchPoints: 9,
    guessed: [],
    isStruck: number === 2,
    hasReplay: number === 1,
  });
  const past = {
    club: {
      me: people[0].person,
      members,
      tonight: table("2027-01-08", ranked.slice(0, 12), 7),
      isTonight: true,
      month: table("2027-01", ranked, 23),
      champions: ["2026-12", "2026-11", "2026-10"].map((month, index) =>
        table(month, [people[index % people.length]], 412),
      ),
      playlists: [{ ...PLAYLISTS[0], name: names[0] }],
      maps: [OPEN_FIELD],
    },
    history: { matches: [1, 2, 3].map(match), hasMore: true },
    member: {
      form: [4, 2, 6, 1, 3, 8, 1, 2, 5, 1].map((place) => ({ place, players: 8, won: place === 1 })),
      favourite: "pirate",
      curve: [1020, 990, 960, 1010, 1060, 1045, 1120, 1095, 1170].map((rating, time) => [time, rating]),
      versus: people.slice(1, 6).map(({ person }, index) => ({
        person,
        ahead: 14 - 3 * index,
        behind: 4 + index,
        level: index % 2,
        together: 3 * index,
      })),
    },
  };
  const room = {
    players: names.slice(1, 9),
    watchers: Math.min(Math.max(names.length - 9, 0), 3),
    state: "playing",
  };
  await tab.route("**/api/clubs", async (route) => {
    const { type } = route.request().postDataJSON().request;
    const real = type in past ? { reply: { type } } : await (await route.fetch()).json();
    await route.fulfill({ json: { reply: { ...real.reply, ...past[real.reply.type] }, room } });
  });
}

/** Calls `stop` at each of a full club's screens, as the tours of tests/support do. */
export async function tourClub(tab, { names, roomName }, stop) {
  const look = async (name, selector) => {
    await waitFor(tab, selector);
    await stop(`club-${name}`, {});
  };
  const showTab = (number) => press(tab, `.club-pages > .choice > :nth-child(${number})`);
  await fillClub(tab, names);
  await tab.goto(`${running.server.url}/?club=${await foundClub(roomName)}`);
  await look("login", ".login-club");
  await enter(tab, names[0], "club");
  await look("tables", ".club-table");
  for (const [number, opener, selector] of [
    [1, "button.club-who", ".club-curve"],
    [2, ".club-tools > .green", ".qr-code"],
    [3],
    [4, ".club-page .green", ".map-shelf"],
  ]) {
    await showTab(number);
    if (number > 1) await look(`tab${number}`, ".club-members, .club-match, .club-maps img");
    if (!opener) continue;
    await press(tab, opener);
    await look(`tab${number}-dialog`, selector);
    await closeDialog(tab);
  }
  await press(tab, ".club-tools > .dark");
  await look("manage", ".club-manage");
  await press(tab, ".club-manage .purple");
  await look("badge", ".club-emblems");
  await tab.reload();
  await press(tab, ".club-bar > .button");
  await press(tab, ".lobby-clubs");
  await look("list", ".club-list");
  await press(tab, ".club-list + .button");
  await look("found", ".club-emblems");
}
