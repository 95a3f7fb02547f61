// The lobby's socket, open for as long as the lobby shows.

import type { Piece } from "../gen/types.js";
import { protocolVersion } from "../gen/wasm/bubble_page.js";
import { lobbySocket } from "../net/socket.ts";
import type { Transport } from "../net/transport.ts";
import { wornIn } from "../store/selectors.ts";
import type { State } from "../store/state.ts";
import { IDLE } from "../store/state.ts";
import { getState, update, watch } from "../store/store.ts";
import { askForAnotherName } from "./notices.ts";

let socket: Transport | null = null;

const change = (changes: Partial<State["lobby"]>) => update({ lobby: { ...getState().lobby, ...changes } });

export function followLobby() {
  watch(
    // A lobby's socket says one hello, so a new card takes a new one.
    ({ scene, settings }) => scene === "lobby" && (wornIn("card", settings.wears) ?? true),
    (showing) => {
      socket?.close();
      socket = showing ? connect() : null;
      change({
        link: showing ? { ...IDLE, status: "connecting" } : IDLE,
        rooms: [],
        players: [],
        online: 0,
        notice: null,
      });
    },
  );
}

export function retryLobby() {
  socket?.retry();
}

/** A whole list is one with no piece of the old in it. */
const joined = <Entry>(old: Entry[], pieces: Piece<Entry>[]) =>
  pieces.flatMap((piece) => (Array.isArray(piece) ? old.slice(...piece) : [piece]));

function connect() {
  return lobbySocket({
    greet() {
      const { name, wears } = getState().settings;
      return { type: "hello", version: protocolVersion(), name, wears, changes: true };
    },
    heard(message) {
      if (message.type === "notice") change({ notice: message.text });
      if (message.type !== "lobby" && message.type !== "changes") return;
      const { rooms, players } = getState().lobby;
      const { online } = message;
      change({ rooms: joined(rooms, message.rooms), players: joined(players, message.players), online });
    },
    changed: (link) => change({ link }),
    ended(trouble) {
      change({ link: { ...IDLE, trouble } });
      if (trouble === "blocked-name") return askForAnotherName(null);
      update({ interruption: getState().interruption ?? { code: trouble, room: null } });
    },
  });
}
