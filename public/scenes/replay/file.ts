// The replay file: a tape as JSON, in gzip.

import { upgradeReplayFrames } from "../../gen/wasm/bubble_page.js";
import { pack, Refusal, unpack } from "../../storage/packing.ts";
import { t } from "./strings.ts";
import type { Tape } from "./tape.ts";
import { isSound } from "./tape.ts";

const FORMAT = "bubble-bay-replay";
const VERSION = 2;
const FILE_BYTES = 1 << 20;
const UNPACKED_BYTES = 4 << 20;
const GZIP_MAGIC = [0x1f, 0x8b];

export const writeReplay = (tape: Tape) =>
  pack(JSON.stringify({ format: FORMAT, version: VERSION, ...tape }), "gzip");

function refuse(why: "not" | "cut" | "newer" | "large"): never {
  throw new Refusal(t(`refused.${why}-replay`));
}

export async function readReplay(file: Blob): Promise<Tape> {
  if (file.size > FILE_BYTES) refuse("large");
  const bytes = new Uint8Array(await file.arrayBuffer().catch(() => refuse("not")));
  if (GZIP_MAGIC.some((byte, index) => bytes[index] !== byte)) refuse("not");
  const text = await unpack(bytes, "gzip", UNPACKED_BYTES).catch(() => refuse("cut"));
  if (text === null) refuse("large");
  const { format, version, ...tape } = parse(text);
  if (format !== FORMAT) refuse("not");
  if (version > VERSION) refuse("newer");
  if (version === 1) tape.frames = parse(upgradeReplayFrames(JSON.stringify(tape.frames ?? null)) ?? "");
  if (![1, VERSION].includes(version) || !isSound(tape)) refuse("cut");
  return tape;
}

function parse(text: string) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}
