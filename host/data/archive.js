// A backup file: the line "bubble-bay server backup 1", and then, gzipped, the line `{"release": …, "made": …}` and the
// changes. Each is a line `[name, length]` and that many bytes, or `[name, null]` for a file that has gone.
// Only the gzipped form is ever whole in memory.

import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import { Problem } from "../../scripts/lib/report.js";
import { VERSION } from "../game.js";

/** @import { Change } from "./objects.js" */

const TITLE = "bubble-bay server backup";
const FORMAT = 1;

/** A path that stays within its folder, on every system. */
const isSafeName = (/** @type {string} */ name) =>
  !/[\\:\0]/.test(name) && name.split("/").every((part) => /[^. ]/.test(part));

/** @param {unknown} value */
const line = (value) => `${JSON.stringify(value)}\n`;

/** @param {AsyncIterable<Change>} changes */
export async function pack(changes) {
  async function* body() {
    yield line({ release: VERSION, made: new Date().toISOString() });
    for await (const [name, bytes] of changes) {
      yield line([name, bytes?.length ?? null]);
      if (bytes) yield bytes;
    }
  }
  return Buffer.concat([Buffer.from(`${TITLE} ${FORMAT}\n`), await pipeline(body, createGzip(), buffer)]);
}

/** Reads lines and bytes out of gzip, whose own checksum and length show up a file that is cut short or changed. */
class Reader {
  #chunks;
  #held = Buffer.alloc(0);

  /** @param {Buffer} gzipped */
  constructor(gzipped) {
    this.#chunks = createGunzip().end(gzipped)[Symbol.asyncIterator]();
  }

  /** Whether so many bytes are left. @param {number} length */
  async has(length) {
    const parts = [this.#held];
    for (let held = this.#held.length; held < length; ) {
      const { done, value } = await this.#chunks.next();
      if (done) break;
      parts.push(value);
      held += value.length;
    }
    if (parts.length > 1) this.#held = Buffer.concat(parts);
    return this.#held.length >= length;
  }

  /** @param {number} length */
  async bytes(length) {
    if (!(length >= 0 && (await this.has(length)))) throw new RangeError(`${length} bytes`);
    const bytes = this.#held.subarray(0, length);
    this.#held = this.#held.subarray(length);
    return bytes;
  }

  async line() {
    const LONGEST = 1024;
    await this.has(LONGEST);
    return JSON.parse(String(await this.bytes(this.#held.indexOf("\n") + 1)));
  }
}

/** @param {string} reason */
const refusal = (reason) => new Problem(`${reason} Nothing was changed.`);
const tooNew = () => refusal(`This backup is from a newer Bubble Bay than ${VERSION}: upgrade first.`);
const damaged = () => refusal("This backup is cut short or damaged.");

/** @param {Reader} reader @returns {AsyncGenerator<Change>} */
async function* changesIn(reader) {
  try {
    while (await reader.has(1)) {
      const [name, length] = await reader.line();
      if (!isSafeName(name)) throw new RangeError(name);
      yield [name, length === null ? null : await reader.bytes(length)];
    }
  } catch {
    throw damaged();
  }
}

/** @param {Buffer} bytes */
export const isBackup = (bytes) => bytes.toString("utf8", 0, TITLE.length) === TITLE;

/** Damage may show only at the end of `changes`. @param {Buffer} bytes */
export async function unpack(bytes) {
  if (!isBackup(bytes)) throw refusal("This file was not made by `bubble-bay backup`.");
  const start = bytes.indexOf("\n") + 1;
  if (Number(bytes.toString("utf8", TITLE.length, start)) > FORMAT) throw tooNew();
  const reader = new Reader(bytes.subarray(start));
  const heading = await reader.line().catch(() => undefined);
  if (typeof heading?.release !== "string") throw damaged();
  if (heading.release.localeCompare(VERSION, "en", { numeric: true }) > 0) throw tooNew();
  return { made: String(heading.made), changes: changesIn(reader) };
}
