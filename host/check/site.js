// The site under check, asked as its own page would ask it.

import { Refusal, Socket } from "./socket.js";

export const PROTOCOL = 2;

export class Site {
  /** @param {string} origin @param {number} patience in milliseconds, for any one answer */
  constructor(origin, patience) {
    this.origin = origin;
    this.patience = patience;
  }

  /** Follows no redirect, so that nothing but this site is ever asked. @param {string} path @param {RequestInit} [init] */
  async fetch(path, init) {
    const response = await fetch(`${this.origin}${path}`, {
      redirect: "manual",
      signal: AbortSignal.timeout(this.patience),
      ...init,
    });
    return {
      ok: response.ok,
      status: response.status,
      headers: response.headers,
      body: await response.text(),
    };
  }

  /** The same, and throws a `Refusal` for anything but success. @param {string} path @param {RequestInit} [init] */
  async require(path, init) {
    const answer = await this.fetch(path, init);
    if (!answer.ok) throw new Refusal(answer.status, answer.body);
    return answer;
  }

  /** Gives the code of a new private room. @returns {Promise<string>} */
  async createRoom() {
    const body = JSON.stringify({ private: true });
    const answer = await this.require("/api/rooms", {
      method: "POST",
      body,
      headers: { Origin: this.origin },
    });
    return JSON.parse(answer.body).code;
  }

  /** @param {string} path */
  async connect(path) {
    const socket = new Socket(`${this.origin}${path}`, {
      origin: this.origin,
      handshakeTimeout: this.patience,
    });
    return socket.opened;
  }
}
