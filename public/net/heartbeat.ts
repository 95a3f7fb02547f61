// Keeps a quiet socket alive, and notices a dead one that still looks open.

const PULSE_MS = 500;
/** `quietMs` of silence earns a ping, and that many `pulses` without an answer mean death. */
const AT_REST = { quietMs: 20_000, pulses: 12 };
const IN_A_MATCH = { quietMs: 900, pulses: 5 };

export class Heartbeat {
  inMatch = false;
  #ping;
  #dead;
  #timer = 0;
  #heardAt = 0;
  #sentAt = 0;
  /**
   * Pulses since the ping, or null without one. Counting pulses rather than time means that a page
   * that was frozen or throttled does not blame the socket.
   */
  #unanswered: number | null = null;

  constructor({ ping, dead }: { ping: () => void; dead: () => void }) {
    this.#ping = ping;
    this.#dead = dead;
  }

  start() {
    this.heard();
    this.#timer = setInterval(() => this.#pulse(), PULSE_MS);
  }

  stop() {
    clearInterval(this.#timer);
  }

  heard() {
    this.#heardAt = performance.now();
    this.#unanswered = null;
  }

  sent() {
    this.#sentAt = performance.now();
  }

  probe() {
    this.#unanswered ??= 0;
    this.#ping();
  }

  #pulse() {
    const { quietMs, pulses } = this.inMatch ? IN_A_MATCH : AT_REST;
    const now = performance.now();
    if (this.#unanswered !== null) {
      if (++this.#unanswered >= pulses) this.#dead();
    } else if (now - this.#heardAt >= quietMs || now - this.#sentAt >= AT_REST.quietMs) {
      this.probe();
    }
  }
}
