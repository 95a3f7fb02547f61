// The two ways of hosting, each as a server that the soak can kill and look into.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { OBJECTS } from "../../host/data/folder.js";
import { hostedServer } from "../support/command.js";
import { startServer } from "../support/server.js";
import { storedObjects } from "../support/storage.js";

async function packaged(env) {
  const server = await hostedServer(null, { env });
  const [logs, objects] = [[], join(server.data, OBJECTS)];
  async function kill() {
    await server.stop("SIGKILL");
    logs.push(...server.output.split("\n").map((message) => ({ message })));
  }
  const folderOf = (className) => readdirSync(objects).find((name) => name.endsWith(className));
  return {
    url: server.url,
    logs,
    fetch: (...request) => server.fetch(...request),
    start: () => server.start(),
    kill,
    stop: kill,
    stored: (className) => storedObjects(join(objects, folderOf(className))),
  };
}

/** Each takes the variables that differ from wrangler.toml's. */
export const HOSTS = { miniflare: (vars) => startServer({ vars }), package: packaged };
