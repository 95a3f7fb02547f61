// A site's address, as people type it.

import { isIP } from "node:net";

/**
 * The origins that the text may mean, the likeliest first: one if it has a scheme, two if not, and none if it is no address.
 * Spaces, quotes, full-width forms and a path are forgiven.
 * @param {string} typed
 */
export function originsIn(typed) {
  const text = typed
    .normalize("NFKC")
    .replaceAll("。", ".")
    .replace(/[\s\p{Cf}"'“”‘’<>「」]/gu, "")
    .replace(/[.,;]+$/, "");
  const [, scheme, rest] = /^(?:([a-z]+)(?::?[/\\]{2,}|:[/\\]))?(.*)$/i.exec(text) ?? [];
  if (scheme && !/^(http|ws)s?$/i.test(scheme)) return [];
  if (!URL.canParse(`http://${rest}`)) return [];
  const [plain, secure] = ["http", "https"].map((it) => new URL(`${it}://${rest}`));
  if (plain.username) return [];
  if (scheme) return [/^(https|wss)$/i.test(scheme) ? secure.origin : plain.origin];
  // A certificate is the rule only for a public name on the usual port.
  const isPublicName = plain.hostname.includes(".") && !isIP(plain.hostname);
  const isSecure = plain.port === "443" || (isPublicName && secure.port === "");
  return isSecure ? [secure.origin, plain.origin] : [plain.origin, secure.origin];
}
