// How long a club takes to answer, when it is new and when it is as large as it can be.

import { callClub } from "../support/person.js";
import { sample } from "../support/samples.js";
import { startServer } from "../support/server.js";
import { median, row } from "./report.js";

const FOUND = { type: "found", name: "Bench", emblem: 0, timeZone: "Asia/Shanghai" };
const TRIES = 15;

/** Its matches come as a room's letters do, each with the next eight members in it. */
export async function filledClub(server, members, matches) {
  const { code } = (await callClub(server, "M0", undefined, FOUND)).value.badge;
  const persons = [];
  while (persons.length < members)
    persons.push((await callClub(server, `M${persons.length}`, code, { type: "open" })).value.me);
  const club = (await server.miniflare.getDurableObjectNamespace("CLUB")).getByName(code.slice(0, 6));
  const letter = JSON.parse(JSON.parse(sample("club-v1.json")).letter);
  for (let number = 0; number < matches; number++) {
    const players = letter.played.players.map((it, seat) => ({
      ...it,
      person: persons[(8 * number + seat) % members],
    }));
    const played = { ...letter.played, id: `HJK347/${number}`, ended_at: Date.now(), players };
    await club.ask(JSON.stringify({ Played: JSON.stringify({ ...letter, played }) }));
  }
  return { code, person: persons[0] };
}

/** The median of 15 requests over loopback. */
export async function clubs(use) {
  const [server, rows] = [await use(startServer()), []];
  for (const [members, matches] of [
    [12, 10],
    [300, 250],
  ]) {
    const { code, person } = await filledClub(server, members, matches);
    for (const request of [{ type: "open" }, { type: "play" }, { type: "member", person }]) {
      const times = [];
      let answer;
      while (times.length < TRIES) {
        const began = performance.now();
        answer = await callClub(server, "M0", code, request);
        times.push(performance.now() - began);
      }
      if (answer.trouble) throw new Error(answer.trouble);
      const size = `${Math.ceil(JSON.stringify(answer.value).length / 1000)} KB`;
      rows.push(
        row(
          `A club's ${request.type}, with ${members} members and ${matches} matches`,
          median(times),
          "ms",
          size,
        ),
      );
    }
  }
  return rows;
}
