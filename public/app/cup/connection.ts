// A connection to a cup, which keeps a `CupState` up to date. It changes no scene.

import type { ClientMessage, CupCommand, CupMessage, Refusal } from "../../gen/types.js";
import { protocolVersion } from "../../gen/wasm/bubble_page.js";
import { cupSocket } from "../../net/cup.ts";
import { joined } from "../../net/pieces.ts";
import type { Listener } from "../../net/transport.ts";
import type { credentials } from "../../storage/identity.ts";
import { CupState } from "../../store/cup.ts";
import { IDLE, type Link, type Trouble, update } from "../../store/index.ts";
import { reloadIfStale } from "../stale-page.ts";

type Options = {
  /** Without it, the connection only looks on. */
  who?: typeof credentials;
  refused?: (refusal: Refusal) => void;
};

const after = (ms: number | null) => (ms === null ? null : performance.now() + ms);

export class CupConnection implements Listener<CupMessage> {
  readonly transport;
  #state;
  #options;

  /** @param state a reactive one, which starts afresh */
  constructor(code: string, state: CupState, options: Options = {}) {
    this.#state = state;
    this.#options = options;
    update(state, { ...new CupState(), link: { ...IDLE, status: "connecting" } });
    this.transport = cupSocket(code, this);
  }

  send(command: CupCommand) {
    this.transport.send(JSON.stringify(command));
  }

  close() {
    this.transport.close();
  }

  greet(): ClientMessage {
    return { type: "hello", version: protocolVersion(), name: "", ...this.#options.who?.() };
  }

  heard(message: CupMessage) {
    if (message.type === "error") this.#options.refused?.(message);
    if (message.type === "you") this.#state.you = message;
    if (message.type !== "cup") return;
    const { nextIn, resumesIn } = message.cup;
    update(this.#state, {
      view: message.cup,
      entrants: joined(this.#state.entrants, message.entrants),
      nextAt: resumesIn === null ? after(nextIn) : null,
      resumesAt: after(resumesIn),
    });
  }

  changed(link: Link) {
    this.#state.link = link;
    if (link.trouble === "wrong-version") void reloadIfStale();
  }

  ended(trouble: Trouble) {
    update(this.#state, { link: IDLE, ended: trouble });
  }
}
