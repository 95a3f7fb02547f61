// The lobby's socket, open for as long as the lobby shows.

import { protocolVersion } from "../gen/wasm/bubble_page.js";
import { joined } from "../net/pieces.ts";
import { lobbySocket } from "../net/socket.ts";
import type { Transport } from "../net/transport.ts";
import { currentScene, IDLE, LobbyState, lobby, page, update, user, watch, wornIn } from "../store/index.ts";
import { askForAnotherName } from "./notices.ts";

let socket: Transport | null = null;

export function followLobby() {
  watch(
    // A lobby's socket says one hello, so a new name or card takes a new one.
    () => currentScene() === "lobby" && `${user.settings.name} ${wornIn("card", user.settings.wears)}`,
    (showing) => {
      socket?.close();
      socket = showing ? connect() : null;
      update(lobby, { ...new LobbyState(), link: showing ? { ...IDLE, status: "connecting" } : IDLE });
    },
  );
}

export const retryLobby = () => socket?.retry();

function connect() {
  return lobbySocket({
    greet() {
      const { name, wears } = user.settings;
      return { type: "hello", version: protocolVersion(), name, wears, changes: true };
    },
    heard(message) {
      if (message.type === "notice") lobby.notice = message.text;
      if (message.type !== "lobby" && message.type !== "changes") return;
      const { rooms, players, online } = message;
      update(lobby, { rooms: joined(lobby.rooms, rooms), players: joined(lobby.players, players), online });
    },
    changed: (link) => update(lobby, { link }),
    ended(trouble) {
      lobby.link = { ...IDLE, trouble };
      if (trouble === "blocked-name") askForAnotherName(null);
      else page.interruption ??= { code: trouble, room: null };
    },
  });
}
