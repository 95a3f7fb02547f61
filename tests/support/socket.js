// A WebSocket that remembers all it hears, so that a test can wait for a message without a race.

import { EventEmitter } from "node:events";
import WebSocket from "ws";
import { PATIENCE_MS, until } from "./until.js";

/** After its close frame, workerd may keep the connection until the object hibernates. The frame is what counts. */
const TIMEOUTS = { handshakeTimeout: PATIENCE_MS, closeTimeout: 500 };

/** The server answered the upgrade with an ordinary response. */
export class Refusal extends Error {
  constructor(status, body) {
    super(`The server refused the socket: ${status} ${body}`);
    Object.assign(this, { status, body });
  }
}

/** Emits `message` with each parsed message. */
export class Socket extends EventEmitter {
  /** Every message so far. Text that is not JSON is `{type: "text", text}`. */
  heard = [];
  /** `{code, reason}` once closed. */
  closure;
  #read = 0;

  /** `options` are those of the ws package, such as `headers` and `origin`. */
  constructor(url, options = {}) {
    super();
    this.ws = new WebSocket(url.replace(/^http/, "ws"), { ...TIMEOUTS, ...options });
    this.ws.on("message", (data) => {
      const text = String(data);
      const message = text.startsWith("{") ? JSON.parse(text) : { type: "text", text };
      this.heard.push(message);
      this.emit("message", message);
    });
    this.ws.on("close", (code, reason) => {
      this.closure = { code, reason: String(reason) };
    });
    /** Resolves to this socket once it is open, or rejects, with a `Refusal` if the server gave one. */
    this.opened = new Promise((resolve, reject) => {
      this.ws.on("open", () => resolve(this));
      this.ws.on("error", reject);
      this.ws.on("unexpected-response", async (_request, response) => {
        reject(new Refusal(response.statusCode, Buffer.concat(await response.toArray()).toString()));
        this.ws.terminate();
      });
    });
  }

  /** Sends a string or bytes as they are, and anything else as JSON. */
  send(message) {
    this.ws.send(
      typeof message === "string" || message instanceof Uint8Array ? message : JSON.stringify(message),
    );
  }

  /** The first message of this type that passes `test`, after the one that `next` last returned. */
  next(type, test = () => true, patience = PATIENCE_MS) {
    const search = () => {
      while (this.#read < this.heard.length) {
        const message = this.heard[this.#read++];
        if (message.type === type && test(message)) return message;
      }
      if (this.closure)
        throw new Error(`Closed with ${JSON.stringify(this.closure)} while waiting for "${type}"`);
    };
    return until(search, `a "${type}" message where ${test}`, patience);
  }

  /** Makes `next` pass over all that was heard so far. */
  skipHeard() {
    this.#read = this.heard.length;
  }

  all(type) {
    return this.heard.filter((message) => message.type === type);
  }

  /** Waits until the server has closed the socket. */
  closed(patience = PATIENCE_MS) {
    return until(() => this.closure, "the socket to close", patience);
  }

  /** Cuts the connection without a word, as a tunnel does. */
  drop() {
    this.ws.terminate();
  }
}
