// Whoever uses the data folder listens on a socket in it. That is the lock, which no crash leaves shut, and the way
// to ask a running server for a backup or a restore. It is no network port: the folder's permissions guard it.

import { createHash } from "node:crypto";
import { once } from "node:events";
import { chmodSync, rmSync } from "node:fs";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { buffer } from "node:stream/consumers";
import { WINDOWS } from "../../scripts/lib/programs.js";
import { Problem } from "../../scripts/lib/report.js";
import { pack, unpack } from "./archive.js";
import { readObjects, replaceObjects, settleRestore } from "./objects.js";

/** @import { Holder } from "./objects.js" */

const socketPath = () =>
  WINDOWS
    ? `\\\\.\\pipe\\bubble-bay-${createHash("sha256").update(process.cwd().toLowerCase()).digest("hex")}`
    : "./control.sock";

/** @type {Record<string, (holder: Holder, body: Buffer) => Promise<Buffer | undefined>>} */
const REQUESTS = {
  "/backup": async (holder) => pack(readObjects(holder)),
  async "/restore"(holder, body) {
    await replaceObjects(holder, (await unpack(body)).changes);
    return undefined;
  },
};

async function isAnswered() {
  const socket = connect(socketPath());
  try {
    await once(socket, "connect");
    return true;
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code === "ECONNREFUSED" || code === "ENOENT") return false;
    throw error;
  } finally {
    socket.destroy();
  }
}

/**
 * Takes the working folder. Gives the function that lets it go, or nothing if another process has it.
 * @param {Holder} holder
 */
export async function claim(holder) {
  /** One request is served at a time. @type {Promise<unknown>} */
  let queue = Promise.resolve();
  const server = createServer((asked, answer) => {
    queue = queue
      .then(async () => answer.end(await REQUESTS[asked.url ?? ""](holder, await buffer(asked))))
      .catch((error) => answer.writeHead(500).end(error.message));
  });
  const listens = () =>
    once(server.listen(socketPath()), "listening").then(
      () => true,
      (error) => (error.code === "EADDRINUSE" ? false : Promise.reject(error)),
    );
  try {
    if (!(await listens())) {
      if (await isAnswered()) return undefined;
      rmSync(socketPath(), { force: true });
      if (!(await listens())) return undefined;
    }
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    throw new Problem(
      `${process.cwd()} cannot be locked (${code}). It must be this user's, and on a local disk.`,
    );
  }
  if (!WINDOWS) chmodSync(socketPath(), 0o600);
  settleRestore();
  return () => once(server.close(), "close");
}

/** Asks the process that has the working folder. @param {"/backup" | "/restore"} path @param {Buffer} [body] */
export async function ask(path, body) {
  const asking = request({ socketPath: socketPath(), method: "POST", path, agent: false }).end(body);
  const [status, reply] = await once(asking, "response")
    .then(async ([answer]) => /** @type {const} */ ([answer.statusCode, await buffer(answer)]))
    .catch((error) => {
      throw new Problem(`The server stopped before it had answered (${error.code}). Try again.`);
    });
  if (status !== 200) throw new Problem(String(reply));
  return reply;
}
