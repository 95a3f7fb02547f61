// A backup file: the line "bubble-bay server backup 1", and then, gzipped, a line of JSON and the files that it lists.

import { promisify } from "node:util";
import { gunzip, gzip } from "node:zlib";
import { Problem } from "../../scripts/lib/report.js";
import { VERSION } from "../game.js";
import { OBJECT_FILE } from "./objects.js";

/** @import { Files } from "./objects.js" */
/** @typedef {{release: string, made: string, files: [name: string, length: number][]}} Contents */

const TITLE = "bubble-bay server backup";
const FORMAT = 1;

/** @param {Buffer} bytes @returns {[line: string, rest: Buffer]} */
function firstLine(bytes) {
  const end = bytes.indexOf("\n") + 1;
  return [bytes.toString("utf8", 0, end).trimEnd(), bytes.subarray(end)];
}

/** @param {Files} files */
export async function pack(files) {
  /** @type {Contents} */
  const contents = {
    release: VERSION,
    made: new Date().toISOString(),
    files: [...files].map(([name, bytes]) => [name, bytes.length]),
  };
  const body = Buffer.concat([Buffer.from(`${JSON.stringify(contents)}\n`), ...files.values()]);
  return Buffer.concat([Buffer.from(`${TITLE} ${FORMAT}\n`), await promisify(gzip)(body)]);
}

/** gzip's own checksum and length show up a file that is cut short or changed. @param {Buffer} gzipped */
async function readBody(gzipped) {
  let [line, rest] = firstLine(await promisify(gunzip)(gzipped));
  /** @type {Contents} */
  const { release, made, files: listed } = JSON.parse(line);
  /** @type {Files} */
  const files = new Map();
  for (const [name, length] of listed) {
    if (!OBJECT_FILE.test(name) || !(length >= 0 && length <= rest.length)) throw new RangeError(name);
    files.set(name, rest.subarray(0, length));
    rest = rest.subarray(length);
  }
  return { release: String(release), made, files };
}

/** @param {Buffer} bytes */
export const isBackup = (bytes) => bytes.toString("utf8", 0, TITLE.length) === TITLE;

/** Reads a whole backup, or refuses it. @param {Buffer} bytes */
export async function unpack(bytes) {
  const refusal = (/** @type {string} */ reason) => new Problem(`${reason} Nothing was changed.`);
  if (!isBackup(bytes)) throw refusal("This file was not made by `bubble-bay backup`.");
  const [title, gzipped] = firstLine(bytes);
  const tooNew = `This backup is from a newer Bubble Bay than ${VERSION}: upgrade first.`;
  if (Number(title.slice(TITLE.length)) > FORMAT) throw refusal(tooNew);
  const backup = await readBody(gzipped).catch(() => {
    throw refusal("This backup is cut short or damaged.");
  });
  if (backup.release.localeCompare(VERSION, "en", { numeric: true }) > 0) throw refusal(tooNew);
  return backup;
}
