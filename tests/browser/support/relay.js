// The network between a browser and the test's server, with the faults that real ones have.

import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";

class Relay {
  /** `{path, body}` of each file served in full. */
  served = [];
  /** How many sockets have been asked for. */
  sockets = 0;
  /** By the start of a path: a function from the server's `{status, body}` to what the browser gets instead. */
  rewrites = new Map();
  #deployed = "";
  #server;
  #down = false;
  #tunnels = new Set();
  #http = createServer((request, response) =>
    this.#forward(request, response).catch(() => response.destroy()),
  );

  constructor(server) {
    this.#server = server;
    this.#http.on("upgrade", (request, socket) => this.#tunnel(request, socket));
  }

  get url() {
    return `http://127.0.0.1:${this.#http.address().port}`;
  }

  async listen() {
    await once(this.#http.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  /** Cuts every connection, and refuses new ones until `comeBack`. */
  goDown() {
    this.#down = true;
    for (const end of [...this.#tunnels].flat()) end.destroy();
    this.#http.closeAllConnections();
  }

  comeBack() {
    this.#down = false;
  }

  /** The open sockets carry nothing more, but look open from both ends. New ones work. */
  stallSockets() {
    for (const end of [...this.#tunnels].flat()) end.unpipe().removeAllListeners("close").pause();
  }

  /** From now on the site has this version, every built file has a new name, and those of the last are gone. */
  deploy(version) {
    this.#deployed = `${version}~`;
  }

  close() {
    this.goDown();
    this.#http.close();
  }

  async #forward(request, response) {
    if (this.#down) return response.destroy();
    const path = request.url.split("?")[0];
    const url = path.startsWith("/assets/") ? this.#undeployed(request.url) : request.url;
    const answer = await this.#server.fetch(url, {
      method: request.method,
      body: request.method === "POST" ? Buffer.concat(await request.toArray()) : undefined,
    });
    const content = this.#asDeployed(path, Buffer.from(await answer.arrayBuffer()));
    const original = { status: answer.status, body: content };
    const [, rewrite] = [...this.rewrites].findLast(([start]) => path.startsWith(start)) ?? [];
    const { status, body } = { ...original, ...(await rewrite?.(original, path)) };
    const headers = [...answer.headers].filter(([name]) => !/^(content-length|.*-encoding|etag)$/.test(name));
    if (status !== answer.status) headers.push(["cache-control", "no-store"]);
    this.served.push({ path, body });
    response.writeHead(status, Object.fromEntries(headers)).end(body);
  }

  #undeployed(url) {
    const start = `/assets/${this.#deployed}`;
    return url.startsWith(start) ? url.replace(start, "/assets/") : "/assets/gone";
  }

  #asDeployed(path, body) {
    if (!this.#deployed || /^\/(api|sw\.js)|\.(wasm|woff2|png)$/.test(path)) return body;
    return String(body)
      .replaceAll("/assets/", `/assets/${this.#deployed}`)
      .replace(/(?<=version"?[=:]")\w{12}(?=")/, this.#deployed.slice(0, -1));
  }

  #tunnel(request, near) {
    if (this.#down) return near.destroy();
    this.sockets++;
    const far = connect(new URL(this.#server.url).port, "127.0.0.1");
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${request.url} HTTP/1.1\r\n${headers.join("")}\r\n`);
    const ends = [near, far];
    this.#tunnels.add(ends);
    for (const [from, to] of [ends, [far, near]]) {
      from.setNoDelay().pipe(to);
      from.on("error", () => from.destroy()).on("close", () => to.end());
    }
  }
}

/** On a loopback port of its own. Call `close` when done. */
export const startRelay = (server) => new Relay(server).listen();
