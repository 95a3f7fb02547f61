// @ts-check
// The guard around the Rust objects. All rooms of an isolate share one wasm instance, and a panic
// wipes it. What must outlive that is here: the timer, and the knowledge of whose panic it was.

import { DurableObject } from "cloudflare:workers";
import {
  ClubObject,
  CupObject,
  LeaderboardObject,
  LobbyObject,
  PlayerObject,
  PlazaObject,
  RelayObject,
  RoomObject,
  fetch as route,
  SiteObject,
} from "./build/index.js";
import { noteTrap, soundInstance } from "./instance.js";

// wrangler writes this in as it bundles: "production" for a deploy, and "development" for `wrangler dev`.
Object.assign(globalThis, { isDeployed: process.env.NODE_ENV === "production" });

/** @type {ExportedHandler} */
export default {
  fetch(request, env, context) {
    soundInstance();
    return route(request, env, context);
  },
};

/** MESSAGE_BYTES of bubble-protocol. A deflated frame can inflate to 30 MiB, too much to copy into wasm. */
const LONGEST_MESSAGE = 8192;
/** ErrorCode::OverQuota of bubble-protocol. */
const OVER_QUOTA = { closeCode: 4012, code: "over-quota" };
/** After any other failed write, clients come back with their tokens. */
const SERVICE_RESTART = 1012;

/** Such as "Exceeded allowed rows written in Durable Objects free tier". @param {unknown} error */
const isOverQuota = (error) => String(error).includes("free tier");

/**
 * What the Rust objects offer. Every call is synchronous. One that has no sockets, alarm, timer or memory lacks the calls for those.
 * @typedef {object} Core
 * @property {(afterOwnPanic: boolean) => void} [wake]
 * @property {(question: string) => string} ask
 * @property {() => Response} accept
 * @property {(socket: WebSocket, text: string) => void} text
 * @property {(socket: WebSocket, isBinary: boolean) => void} unreadable
 * @property {(socket: WebSocket) => void} closed
 * @property {() => void} alarm
 * @property {() => void} pulse
 * @property {() => number | undefined} [rest] ends an event, and gives the time of the next pulse
 */

/** @param {new (state: DurableObjectState, env: unknown, guard: object) => Pick<Core, "ask">} RustObject */
const guarded = (RustObject) =>
  class extends DurableObject {
    /** @type {{core: Core, instance: number} | undefined} */
    #made;
    /** @type {{at: number, id: ReturnType<typeof setTimeout>} | undefined} */
    #timer;

    /** The last write. When storage fails, it fails them all. @type {Promise<unknown> | undefined} */
    #write;

    /** Rust never waits, so it hears of an answer by being asked a question of its own choosing. */
    #guard = {
      tell: (/** @type {string} */ question) => this.ask(question).catch(() => {}),
      watch: (/** @type {Promise<unknown>} */ write) => {
        this.#write = write;
        write.catch((error) => this.#giveUp(error));
      },
    };

    /** It fails if what it wrote does. @param {string} question */
    async ask(question) {
      this.#write = undefined;
      const answer = this.#run((core) => core.ask(question));
      await this.#write;
      return answer;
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
        const hasPanicked = noteTrap(error);
        if (isOverQuota(error)) throw this.#giveUp(error);
        console.error(error);
        this.#made = undefined;
        this.#core().wake?.(hasPanicked);
        return undefined;
      } finally {
        this.#pulseAt(this.#core().rest?.());
      }
    }

    /** Storage has failed, so what is in memory can be neither kept nor trusted. @param {unknown} error */
    #giveUp(error) {
      console.error(error);
      this.#made = undefined;
      this.#pulseAt(undefined);
      for (const socket of this.ctx.getWebSockets()) {
        if (socket.readyState !== WebSocket.OPEN) continue;
        if (isOverQuota(error)) {
          socket.send(JSON.stringify({ type: "error", code: OVER_QUOTA.code }));
          socket.close(OVER_QUOTA.closeCode, OVER_QUOTA.code);
        } else socket.close(SERVICE_RESTART);
      }
      return error;
    }

    /** The Rust object, made anew after a panic in any room. */
    #core() {
      const instance = soundInstance();
      if (this.#made?.instance !== instance)
        this.#made = {
          core: /** @type {Core} */ (new RustObject(this.ctx, this.env, this.#guard)),
          instance,
        };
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
      // On Cloudflare, Date.now() in a timer is the time that the timer was set for, however late it runs, so a stall
      // would be played through at full speed. This callback runs once the timer is gone, and sees the true time.
      this.ctx.blockConcurrencyWhile(async () => this.#run((core) => core.pulse()));
    }
  };

export class Room extends guarded(RoomObject) {}
export class Relay extends guarded(RelayObject) {}
export class Lobby extends guarded(LobbyObject) {}
export class Site extends guarded(SiteObject) {}
export class Player extends guarded(PlayerObject) {}
export class Club extends guarded(ClubObject) {}
export class Cup extends guarded(CupObject) {}
export class Leaderboard extends guarded(LeaderboardObject) {}
export class Plaza extends guarded(PlazaObject) {}
