// The replay file: a tape as JSON, in gzip.

/** @import { Tape } from "./tape.js" */

import { pack, Refusal, unpack } from "../sharing/packing.js";
import { t } from "./strings.js";
import { isSound } from "./tape.js";

const FORMAT = "bubble-bay-replay";
const VERSION = 1;
const FILE_BYTES = 1 << 20;
const UNPACKED_BYTES = 4 << 20;
const GZIP_MAGIC = [0x1f, 0x8b];

/** @param {Tape} tape */
export const writeReplay = (tape) =>
  pack(JSON.stringify({ format: FORMAT, version: VERSION, ...tape }), "gzip");

/** @param {"not" | "cut" | "newer" | "large"} why @returns {never} */
function refuse(why) {
  throw new Refusal(t(`refused.${why}-replay`));
}

/** @param {Blob} file @returns {Promise<Tape>} */
export async function readReplay(file) {
  if (file.size > FILE_BYTES) refuse("large");
  const bytes = new Uint8Array(await file.arrayBuffer().catch(() => refuse("not")));
  if (GZIP_MAGIC.some((byte, index) => bytes[index] !== byte)) refuse("not");
  const text = await unpack(bytes, "gzip", UNPACKED_BYTES).catch(() => refuse("cut"));
  if (text === null) refuse("large");
  const { format, version, ...tape } = parse(text);
  if (format !== FORMAT) refuse("not");
  if (version > VERSION) refuse("newer");
  if (version !== VERSION || !isSound(tape)) refuse("cut");
  return tape;
}

/** @param {string} text */
function parse(text) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}
