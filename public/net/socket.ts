// A WebSocket that comes back by itself.

import type { LobbyMessage, ServerMessage } from "../gen/types.js";
import type { Link, Trouble } from "../store/state.ts";
import type { Answer } from "./api.ts";
import { api, noAnswer } from "./api.ts";
import { closesSocket, errorOfClose, isFinal, retryDelay } from "./closing.ts";
import { Heartbeat } from "./heartbeat.ts";
import type { Listener, Transport } from "./transport.ts";

/** From dialling to the answer to `hello`. */
const CONNECT_MS = 7000;

export const roomSocket: (code: string, listener: Listener<ServerMessage>) => Transport = (code, listener) =>
  new Socket(`/api/rooms/${code}/socket`, listener, () => api.room(code));

export const lobbySocket: (listener: Listener<LobbyMessage>) => Transport = (listener) =>
  new Socket("/api/lobby/socket", listener, api.health);

class Socket<Message extends ServerMessage | LobbyMessage> implements Transport {
  #url;
  #listener;
  #enquire;
  #socket: WebSocket | null = null;
  #link: Link = { status: "connecting", attempt: 0, trouble: null };
  /** The connect time-out while there is a socket, and the back-off while there is none. */
  #timer = 0;
  #closed = new AbortController();
  #heartbeat = new Heartbeat({ ping: () => this.send("ping"), dead: () => this.#lose(noAnswer()) });

  /** @param enquire a plain request that fails as the socket would */
  constructor(path: string, listener: Listener<Message>, enquire: () => Promise<Answer<unknown>>) {
    this.#url = location.origin.replace(/^http/, "ws") + path;
    this.#listener = listener;
    this.#enquire = enquire;
    const options = { signal: this.#closed.signal };
    window.addEventListener("online", () => this.retry(), options);
    window.addEventListener("offline", () => this.retry(), options);
    document.addEventListener("visibilitychange", () => document.hidden || this.retry(), options);
    this.#dial();
  }

  send(text: string) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(text);
    this.#heartbeat.sent();
  }

  clock(pageTime: number) {
    return pageTime;
  }

  expectTicks(expected: boolean) {
    this.#heartbeat.inMatch = expected;
  }

  retry() {
    if (this.#closed.signal.aborted) return;
    if (!this.#socket) this.#dial();
    else if (this.#link.status === "open") this.#heartbeat.probe();
  }

  close() {
    this.#closed.abort();
    this.#hangUp();
  }

  #dial() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(noAnswer()), CONNECT_MS);
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    socket.onopen = () => this.send(JSON.stringify(this.#listener.greet()));
    socket.onmessage = ({ data }) => this.#hear(data);
    socket.onclose = ({ code }) => {
      const error = errorOfClose(code);
      if (!error && this.#link.status !== "open") void this.#askWhy();
      this.#lose(error ?? this.#link.trouble ?? noAnswer());
    };
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#heartbeat.stop();
    if (!this.#socket) return;
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  #hear(text: string) {
    this.#heartbeat.heard();
    if (text === "pong") return;
    const message: Message = JSON.parse(text);
    if (message.type === "error" && closesSocket(message.code)) return this.#lose(message.code);
    if (this.#link.status !== "open") {
      clearTimeout(this.#timer);
      this.#heartbeat.start();
      this.#report({ status: "open", attempt: 0, trouble: null });
    }
    this.#listener.heard(message, text);
  }

  #lose(trouble: Trouble) {
    if (isFinal(trouble)) {
      this.close();
      this.#listener.ended(trouble);
      return;
    }
    this.#hangUp();
    const attempt = this.#link.attempt + 1;
    this.#timer = setTimeout(() => this.#dial(), retryDelay(attempt));
    this.#report({ status: "retrying", attempt, trouble });
  }

  // A browser never tells why a handshake failed.
  async #askWhy() {
    const { trouble } = await this.#enquire();
    if (!trouble || this.#closed.signal.aborted || this.#link.status === "open") return;
    if (isFinal(trouble)) this.#lose(trouble);
    else this.#report({ ...this.#link, trouble });
  }

  #report(link: Link) {
    this.#link = link;
    this.#listener.changed(link);
  }
}
