// Debian's real nginx and Caddy on loopback, each in a folder of its own.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { inRoot } from "../../scripts/lib/paths.js";
import { findProxy } from "../../scripts/setup/proxies.js";
import { freePort, newFolder } from "./command.js";
import { until } from "./until.js";

export const UPGRADE_HEADERS =
  'proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection "upgrade";';

function isListening(port) {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** Runs the proxy until the test ends, and gives its address once it listens. */
async function serve(t, port, [name, ...args], [file, text]) {
  const cwd = newFolder();
  writeFileSync(join(cwd, file), text);
  const env = { ...process.env, XDG_DATA_HOME: cwd, XDG_CONFIG_HOME: cwd };
  const child = spawn(findProxy(name), args, { cwd, env });
  const closed = once(child, "close");
  t.after(() => child.kill("SIGKILL") && closed);
  let output = "";
  child.stderr.on("data", (text) => (output += text));
  await until(() => {
    if (child.exitCode !== null) throw new Error(`${name} did not start: ${output}`);
    return isListening(port);
  }, name);
  return `http://127.0.0.1:${port}`;
}

/** `http` is what goes in that block. It must listen on `port`. */
export function startNginx(t, port, http) {
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((it) => `${it}_temp_path ${it};`);
  const main = "daemon off; master_process off; pid pid; error_log stderr; events {}";
  const text = `${main} http { access_log off; ${folders.join(" ")}\n${http} }`;
  return serve(t, port, ["nginx", "-p", ".", "-c", "nginx.conf", "-e", "stderr"], ["nginx.conf", text]);
}

/** An nginx with nothing but these directives before the game. */
export async function nginxBefore(t, game, directives, { http = "", port } = {}) {
  port ??= await freePort();
  const location = `location / { proxy_pass ${game.url}; ${directives} }`;
  return startNginx(t, port, `${http} server { listen 127.0.0.1:${port}; ${location} }`);
}

export function startCaddy(t, port, sites) {
  const text = `{\nadmin off\ndefault_bind 127.0.0.1\nauto_https disable_redirects\n}\n${sites}`;
  return serve(t, port, ["caddy", "run", "--config", "Caddyfile"], ["Caddyfile", text]);
}

/** A file of host/templates, with each of these texts replaced as a host would. */
export const template = (name, replacements) =>
  Object.entries(replacements).reduce(
    (text, [old, own]) => text.replaceAll(old, own),
    readFileSync(inRoot("host/templates", name), "utf8"),
  );

/** The files of a self-signed certificate for 127.0.0.1, with any further extensions. */
export function makeCertificate(...extensions) {
  const folder = newFolder();
  const [cert, key] = [join(folder, "cert.pem"), join(folder, "key.pem")];
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=test";
  const added = ["subjectAltName=IP:127.0.0.1", ...extensions].flatMap((it) => ["-addext", it]);
  const rest = [...added, "-out", cert, "-keyout", key];
  const { status, stderr } = spawnSync("openssl", [...request.split(" "), ...rest]);
  if (status !== 0) throw new Error(`openssl made no certificate: ${stderr}`);
  return { cert, key };
}
