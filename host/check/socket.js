// A WebSocket that remembers all it hears, so that its owner can wait for a message without a race.

import { EventEmitter } from "node:events";
import WebSocket from "ws";
import { PATIENCE_MS, until } from "./until.js";

/** After its close frame, workerd may keep the connection until the object hibernates. The frame is what counts. */
const TIMEOUTS = { handshakeTimeout: PATIENCE_MS, closeTimeout: 500 };

/** The server answered the upgrade with an ordinary response. */
export class Refusal extends Error {
  /** @param {number} status @param {string} body */
  constructor(status, body) {
    super(`The server refused the socket: ${status} ${body}`);
    this.status = status;
    this.body = body;
  }
}

/** A JSON object, or else `{type: "text", text}`. @param {string} text */
export function parse(text) {
  try {
    if (text.startsWith("{")) return JSON.parse(text);
  } catch {}
  return { type: "text", text };
}

/** Emits `message` with each parsed message. */
export class Socket extends EventEmitter {
  /** Every message so far. Text that is not JSON is `{type: "text", text}`. @type {any[]} */
  heard = [];
  /** Set once closed. @type {{code: number, reason: string} | undefined} */
  closure;
  #read = 0;

  /** @param {string} url @param {WebSocket.ClientOptions} options such as `headers` and `origin` */
  constructor(url, options = {}) {
    super();
    this.ws = new WebSocket(url.replace(/^http/, "ws"), { ...TIMEOUTS, ...options });
    this.ws.on("message", (data) => {
      const text = String(data);
      const message = parse(text);
      this.heard.push(message);
      this.emit("message", message);
    });
    this.ws.on("close", (code, reason) => {
      this.closure = { code, reason: String(reason) };
    });
    /** Resolves to this socket once it is open, or rejects, with a `Refusal` if the server gave one. @type {Promise<this>} */
    this.opened = new Promise((resolve, reject) => {
      this.ws.on("open", () => resolve(this));
      this.ws.on("error", reject);
      this.ws.on("unexpected-response", async (_request, response) => {
        const body = Buffer.concat(await response.toArray().catch(() => []));
        reject(new Refusal(response.statusCode ?? 0, body.toString()));
        this.ws.terminate();
      });
    });
  }

  /** Sends a string or bytes as they are, and anything else as JSON. @param {unknown} message */
  send(message) {
    this.ws.send(
      typeof message === "string" || message instanceof Uint8Array ? message : JSON.stringify(message),
    );
  }

  /**
   * The first message of this type that passes `test`, after the one that `next` last returned.
   * @param {string} type
   * @param {(message: any) => boolean} test
   */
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

  /** @param {string} type */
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
