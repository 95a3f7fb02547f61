// A WebSocket that comes back by itself.

import type { CupMessage, LobbyMessage, ServerMessage } from "../gen/types.js";
import type { Link, Trouble } from "../store/index.ts";
import { type Answer, api, noAnswer } from "./api.ts";
import { closesSocket, errorOfClose, isFinal, retryDelay } from "./closing.ts";
import { Heartbeat } from "./heartbeat.ts";
import type { Batch, Listener, Transport } from "./transport.ts";

/** From dialling to the answer to `hello`. */
const CONNECT_MS = 7000;

/** An outage, and then the hold of a seat, with time to spare. */
const SEAT_HELD_MS = 7 * 60_000;
/**
 * After this many failures, a try is a plain request, and only an answer to it leads to a socket. Browsers
 * punish failed sockets with delays of their own, which in Firefox grow to a minute.
 */
const BLIND_TRIES = 3;
/** A blind try that hangs must not hold up the next. */
const BLIND_CONNECT_MS = 3000;

type Route = {
  path: string;
  /** A plain request that fails as the socket would. */
  enquire: () => Promise<Answer<unknown>>;
  /** For how long after losing the connection to try every few seconds. */
  briskMs: number;
};

const pathOf = (code: string) => `/api/rooms/${code}/socket`;
const dial = (path: string) => new WebSocket(location.origin.replace(/^http/, "ws") + path);

let early: WebSocket | undefined;

/** Opens a room's socket while there is nothing to say on it yet. If it is not taken up, the room closes it. */
export function dialEarly(code: string) {
  early = dial(pathOf(code));
}

function takeEarly(path: string) {
  const socket = early;
  early = undefined;
  return socket?.url.endsWith(path) && socket.readyState <= WebSocket.OPEN ? socket : undefined;
}

export const roomSocket = (code: string, listener: Listener<ServerMessage>): Transport =>
  new Socket({ path: pathOf(code), enquire: () => api.room(code), briskMs: SEAT_HELD_MS }, listener);

export const lobbySocket = (listener: Listener<LobbyMessage>): Transport =>
  new Socket({ path: "/api/lobby/socket", enquire: api.health, briskMs: 0 }, listener);

export class Socket<Message extends ServerMessage | LobbyMessage | CupMessage | Batch> implements Transport {
  #route;
  #listener;
  #lostAt = performance.now();
  #socket: WebSocket | null = null;
  #link: Link = { status: "connecting", attempt: 0, trouble: null };
  /** The connect time-out while there is a socket, and the back-off while there is none. */
  #timer = 0;
  #onPong = () => {};
  #closed = new AbortController();
  #heartbeat = new Heartbeat({ ping: () => this.send("ping"), dead: () => this.#lose(noAnswer()) });

  constructor(route: Route, listener: Listener<Message>) {
    this.#route = route;
    this.#listener = listener;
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

  roundTrip() {
    const sentAt = performance.now();
    this.send("ping");
    return new Promise<number>((resolve) => {
      this.#onPong = () => resolve(performance.now() - sentAt);
    });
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

  #dial(patienceMs = CONNECT_MS) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(noAnswer()), patienceMs);
    const socket = takeEarly(this.#route.path) ?? dial(this.#route.path);
    this.#socket = socket;
    const greet = () => this.send(JSON.stringify(this.#listener.greet()));
    if (socket.readyState === WebSocket.OPEN) queueMicrotask(greet);
    else socket.onopen = greet;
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
    if (text === "pong") return this.#onPong();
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
    if (this.#link.status === "open") this.#lostAt = performance.now();
    this.#tryLater(trouble);
  }

  #tryLater(trouble: Trouble | null) {
    const attempt = this.#link.attempt + 1;
    const brisk = performance.now() - this.#lostAt < this.#route.briskMs;
    const next = attempt > BLIND_TRIES ? () => this.#knock() : () => this.#dial(BLIND_CONNECT_MS);
    this.#timer = setTimeout(next, retryDelay(attempt, brisk, trouble));
    this.#report({ status: "retrying", attempt, trouble });
  }

  /** The next try does not wait for this one, which may hang. */
  async #knock() {
    this.#tryLater(this.#link.trouble);
    if (this.#closed.signal.aborted) return;
    if ((await this.#askWhy()) && !this.#socket) this.#dial();
  }

  /** A browser never tells why a handshake failed. Returns whether another is worth trying. */
  async #askWhy() {
    const { trouble } = await this.#route.enquire();
    if (this.#closed.signal.aborted || this.#link.status === "open") return false;
    if (!trouble) return true;
    if (isFinal(trouble)) this.#lose(trouble);
    else this.#report({ ...this.#link, trouble });
    return false;
  }

  #report(link: Link) {
    this.#link = link;
    this.#listener.changed(link);
  }
}
