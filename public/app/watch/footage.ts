// What a watcher has seen of one match, and the best of it.

import type { BestPlay, ServerMessage } from "../../gen/types.js";
import { ReplayDecoder } from "../../gen/wasm/bubble_page.js";
import { framesOf, type Heard, heardIn } from "../../play/recorder.ts";
import type { Highlight } from "../../store/watch.ts";

type Match = ServerMessage & { type: "match" };

export class Footage {
  #match;
  #heard: Heard[] = [];
  /** The highlight of the first so many messages. */
  #known: { count: number; highlight: Highlight | null } = { count: 0, highlight: null };

  constructor(match: Match, text: string) {
    this.#match = match;
    this.add(match, text);
  }

  add(message: ServerMessage, text: string) {
    if (message.type === "match" && message.number !== this.#match.number) return;
    if (message.type === "match") this.#match = message;
    const heard = heardIn(message, text);
    if (heard) this.#heard.push(heard);
  }

  highlight() {
    const count = this.#heard.length;
    if (count !== this.#known.count) this.#known = { count, highlight: this.#find() };
    return this.#known.highlight;
  }

  #find(): Highlight | null {
    const frames = `[${framesOf(this.#heard)}]`;
    const play = bestPlayIn(frames);
    const { mode, map, roster } = this.#match;
    const who = roster.find(({ seat }) => seat === play?.climax.by);
    if (!play || !who) return null;
    const victims = roster.filter(({ seat }) => play.victims.includes(seat));
    return { ...play, deed: play.climax.kind, who, victims, mode, map, roster, frames };
  }
}

/** None either if the frames cannot be played, as when a later server has sent what this page cannot read. */
function bestPlayIn(frames: string): BestPlay | null {
  let decoder: ReplayDecoder | undefined;
  try {
    decoder = new ReplayDecoder(frames);
    return JSON.parse(decoder.bestPlay());
  } catch {
    return null;
  } finally {
    decoder?.free();
  }
}
