// @ts-check
// The guard around the Rust objects. All rooms of an isolate share one wasm instance, and a panic
// wipes it. What must outlive that is here: the timer, and the knowledge of whose panic it was.

import { DurableObject } from "cloudflare:workers";
import { LobbyObject, RoomObject, fetch as route } from "./build/index.js";
import { noteTrap, soundInstance } from "./instance.js";

/** @type {ExportedHandler} */
export default {
  fetch(request, env, context) {
    soundInstance();
    return route(request, env, context);
  },
};

/** MESSAGE_BYTES of bubble-protocol. A deflated frame can inflate to 30 MiB, too much to copy into wasm. */
const LONGEST_MESSAGE = 8192;

/**
 * What both Rust objects offer. Every call is synchronous.
 * @typedef {object} Core
 * @property {(afterOwnPanic: boolean) => void} wake
 * @property {(question: string) => string} ask
 * @property {() => Response} accept
 * @property {(socket: WebSocket, text: string) => void} text
 * @property {(socket: WebSocket, isBinary: boolean) => void} unreadable
 * @property {(socket: WebSocket) => void} closed
 * @property {() => void} alarm
 * @property {() => void} pulse
 * @property {() => number | undefined} nextPulse
 */

/** @typedef {{ask: (question: string) => Promise<string | undefined>}} Remote another object */

/** @param {new (state: DurableObjectState, env: unknown, courier: object) => Core} RustObject */
const guarded = (RustObject) =>
  class extends DurableObject {
    /** @type {{core: Core, instance: number} | undefined} */
    #made;
    /** @type {{at: number, id: ReturnType<typeof setTimeout>} | undefined} */
    #timer;

    /** Rust never waits, so it hears of an answer by being asked a question of its own choosing. */
    #courier = {
      /** @param {Remote} receiver @param {string} question @param {string} receipt */
      deliver: async (receiver, question, receipt) => {
        try {
          if ((await receiver.ask(question)) !== undefined) this.ask(receipt);
        } catch (error) {
          console.error(error);
        }
      },
    };

    /** @param {string} question */
    ask(question) {
      return this.#run((core) => core.ask(question));
    }

    /** @override */
    fetch() {
      return this.#run((core) => core.accept()) ?? Response.error();
    }

    /** @override @param {WebSocket} socket @param {string | ArrayBuffer} message */
    webSocketMessage(socket, message) {
      const isText = typeof message === "string";
      if (isText && message.length <= LONGEST_MESSAGE) this.#run((core) => core.text(socket, message));
      else this.#run((core) => core.unreadable(socket, !isText));
    }

    /** @override @param {WebSocket} socket */
    webSocketClose(socket) {
      this.#run((core) => core.closed(socket));
    }

    /** @override @param {WebSocket} socket */
    webSocketError(socket) {
      this.webSocketClose(socket);
    }

    /** @override */
    alarm() {
      this.#run((core) => core.alarm());
    }

    /**
     * @template T
     * @param {(core: Core) => T} call
     * @returns {T | undefined} nothing if it failed, in which case the object has been rebuilt from storage
     */
    #run(call) {
      try {
        return call(this.#core());
      } catch (error) {
        console.error(error);
        const hasPanicked = noteTrap(error);
        this.#made = undefined;
        this.#core().wake(hasPanicked);
        return undefined;
      } finally {
        this.#pulseAt(this.#core().nextPulse());
      }
    }

    /** The Rust object, made anew after a panic in any room. */
    #core() {
      const instance = soundInstance();
      if (this.#made?.instance !== instance)
        this.#made = { core: new RustObject(this.ctx, this.env, this.#courier), instance };
      return this.#made.core;
    }

    /** With no timer pending, the object can hibernate. @param {number | undefined} at */
    #pulseAt(at) {
      if (at === this.#timer?.at) return;
      if (this.#timer) clearTimeout(this.#timer.id);
      this.#timer =
        at === undefined ? undefined : { at, id: setTimeout(() => this.#pulse(), at - Date.now()) };
    }

    #pulse() {
      this.#timer = undefined;
      this.#run((core) => core.pulse());
    }
  };

export class Room extends guarded(RoomObject) {}
export class Lobby extends guarded(LobbyObject) {}
