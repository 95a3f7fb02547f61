// The lobby's socket, open for as long as the lobby shows.

import { protocolVersion } from "../gen/wasm/bubble_page.js";
import { lobbySocket } from "../net/socket.ts";
import type { Transport } from "../net/transport.ts";
import { wornIn } from "../store/selectors.ts";
import type { State } from "../store/state.ts";
import { IDLE } from "../store/state.ts";
import { getState, update, watch } from "../store/store.ts";

let socket: Transport | null = null;

const change = (changes: Partial<State["lobby"]>) => update({ lobby: { ...getState().lobby, ...changes } });

export function followLobby() {
  watch(
    // A lobby's socket says one hello, so a new card takes a new one.
    ({ scene, settings }) => scene === "lobby" && (wornIn("card", settings.wears) ?? true),
    (showing) => {
      socket?.close();
      socket = showing ? connect() : null;
      change({ link: showing ? { ...IDLE, status: "connecting" } : IDLE, rooms: [], players: [], online: 0 });
    },
  );
}

export function retryLobby() {
  socket?.retry();
}

function connect() {
  return lobbySocket({
    greet() {
      const { name, wears } = getState().settings;
      return { type: "hello", version: protocolVersion(), name, wears };
    },
    heard(message) {
      if (message.type !== "lobby") return;
      const { rooms, players, online } = message;
      change({ rooms, players, online });
    },
    changed: (link) => change({ link }),
    ended(trouble) {
      change({ link: { ...IDLE, trouble } });
      update({ interruption: getState().interruption ?? { code: trouble, room: null } });
    },
  });
}
