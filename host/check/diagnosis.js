// From what went wrong to its likely cause and its cure.

import { Fault, failure } from "./report.js";
import { parse, Refusal } from "./socket.js";

const PASS_UPGRADES =
  'Let the proxy pass WebSockets. In nginx: proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection "upgrade";';
const READ_LOGS = "Read the logs of the server and of any proxy, and check again.";

/** An `error` message on a room's socket. The message is its code. */
export class RoomRefusal extends Error {}

/** The code in one of the game's own refusals. @param {string} body @returns {string} */
function errorIn(body) {
  const { error, reason } = parse(body);
  return String(reason ?? error ?? "");
}

/** @param {string} origin @returns {Map<string, [cause: string, cure: string]>} */
const refusals = (origin) =>
  new Map(
    Object.entries({
      "foreign-origin": [
        `The server does not know that it is ${origin}, because a proxy rewrites the Host header or --origin names another site.`,
        `Start the server with --origin ${origin}`,
      ],
      "not-a-socket": [
        "A proxy drops the Upgrade header, so the page loads and no room opens.",
        PASS_UPGRADES,
      ],
      "rate-limited": [
        "This address has met a rate limit. Behind a proxy that is not named, all visitors share one.",
        "Wait a minute. Behind a proxy, have it set X-Forwarded-For, and name it with --trust-proxy.",
      ],
      maintenance: ["The operator has stopped new rooms.", "End the stop at /admin."],
      "over-budget": ["Today's budget is spent.", "Wait until 00:00 UTC, or raise DAILY_BUDGET."],
      "over-quota": [
        "A free quota of Cloudflare's has run out.",
        "Wait until 00:00 UTC, or take a paid plan.",
      ],
      "unknown-token": [
        "RECONNECT_GRACE_SECONDS is 0, so a reload or a weak signal ends a player's match.",
        "Give it a few seconds; the default is 10.",
      ],
      "blocked-name": [
        "BLOCKED_WORDS matches the names of the check's players, Check 1 and Check 2.",
        "List longer words.",
      ],
      unavailable: ["The server cannot reach its rooms or their storage.", READ_LOGS],
    }),
  );

/** @param {Refusal} refusal @param {string} origin @returns {[cause: string, cure: string]} */
function whyRefused({ status, body }, origin) {
  const known = refusals(origin).get(errorIn(body));
  if (known) return known;
  if (status >= 502)
    return [
      "A proxy answers, but cannot reach the game behind it.",
      "Start the server, and see that the proxy points at its address and port.",
    ];
  if (status === 401 || status === 403)
    return [
      "A login, a firewall or a bot challenge stands before the game.",
      "Let this address through, or check from one that is let through.",
    ];
  return [
    "Something else answers in the game's place.",
    "Check the address, and have the proxy pass every path to the game, WebSockets included.",
  ];
}

export const BAD_CERTIFICATE = /CERT|UNABLE_TO_VERIFY/;
export const HTTPS_ONLY = "plain HTTP was refused";

/** @type {[RegExp, text: string, cause: string, cure: string][]} */
const NETWORK = [
  [
    /ECONNREFUSED/,
    "nothing is listening",
    "The server is not running, has another port, or listens on its own computer only.",
    "Start it, and check the port. Other computers need --lan or a proxy.",
  ],
  [
    /ENOTFOUND|EAI_AGAIN/,
    "the name is not known",
    "It is misspelt, or its DNS record is missing or new.",
    "Check the spelling and the record.",
  ],
  [
    BAD_CERTIFICATE,
    "its certificate is not accepted",
    "It has expired, is for another name, lacks its chain, or is from an authority of your own.",
    "Renew it, and serve the full chain. For your own authority, set NODE_EXTRA_CA_CERTS to its file.",
  ],
  [
    /ERR_SSL|EPROTO/,
    "HTTPS could not be set up",
    "This port speaks plain HTTP, or has no certificate for this name.",
    "Try http://, or give the proxy a certificate.",
  ],
  [new RegExp(HTTPS_ONLY), HTTPS_ONLY, "This port speaks HTTPS.", "Try https://."],
  [
    /Closed with/,
    "the connection was closed",
    "The server stopped, or a proxy cuts sockets short.",
    READ_LOGS,
  ],
  [
    /bad port/,
    "browsers refuse this port",
    "It belongs to another protocol.",
    "Serve the game on another, such as 3001.",
  ],
  [
    /TimeoutError|TIME_?D?OUT|timed out|UNREACH|Gave up/,
    "no answer came in time",
    "A firewall or a proxy holds the traffic back, or the server is stuck.",
    "Open the port, and let WebSockets through unbuffered. From mainland China, workers.dev needs a domain of your own.",
  ],
];

/** The finding for any error. @param {string} doing such as "Could not open a room" @param {unknown} error @param {string} origin */
export function diagnose(doing, error, origin) {
  if (error instanceof Fault) return error.finding;
  if (error instanceof Refusal) {
    const answer = `${error.status} ${errorIn(error.body)}`.trim();
    return failure(`${doing}: the answer was ${answer}.`, ...whyRefused(error, origin));
  }
  if (error instanceof RoomRefusal) {
    const [cause, cure] = refusals(origin).get(error.message) ?? [
      "The site runs another release.",
      READ_LOGS,
    ];
    return failure(`${doing}: the room said ${error.message}.`, cause, cure);
  }
  const root = /** @type {NodeJS.ErrnoException} */ (Object(error).cause ?? error);
  const known = NETWORK.find(([pattern]) => pattern.test(`${root.code} ${root}`));
  if (known) return failure(`${doing}: ${known[1]}.`, known[2], known[3]);
  return failure(
    `${doing}: ${root.message}`,
    "The server, or a proxy on the way, broke the connection off or garbled it.",
    READ_LOGS,
  );
}
