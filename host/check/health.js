// Finding the site, and seeing that it is this game.

import { BAD_CERTIFICATE, diagnose, HTTPS_ONLY } from "./diagnosis.js";
import { Fault, failure, pass, warning } from "./report.js";
import { PROTOCOL, Site } from "./site.js";
import { parse, Refusal } from "./socket.js";

/** @import { Finding } from "./report.js" */

/** @param {Site} site @returns {Promise<{site?: Site, finding: Finding}>} */
async function ask(site) {
  const { origin, patience } = site;
  const { status, headers, body } = await site.fetch("/api/health");
  const target = new URL(headers.get("Location") ?? "", origin);
  if (target.origin !== origin) {
    const isUpgrade = origin.startsWith("http:") && target.protocol === "https:";
    if (isUpgrade && target.hostname === new URL(origin).hostname) return findSite([target.origin], patience);
    throw new Fault(
      failure(
        `${origin} redirects to ${target.origin}.`,
        "The site has another address, or a login stands before it.",
        "If that is the game's address, check that one.",
      ),
    );
  }
  if (status === 400 && body.includes("HTTPS")) throw new Error(HTTPS_ONLY);
  if (status === 401 || status === 403 || status >= 500) throw new Refusal(status, body);
  const health = parse(body);
  if (health.ok !== true || !Number.isInteger(health.protocol)) {
    throw new Fault(
      failure(
        `${origin} answers, but it is not Bubble Bay: /api/health gave ${status} without the game's versions.`,
        "Another site has this address, or the proxy sends this name or /api/ elsewhere.",
        "Check the address, and have the proxy pass every path to the game. The game cannot live under a sub-path.",
      ),
    );
  }
  if (health.protocol !== PROTOCOL) {
    throw new Fault(
      failure(
        `The site speaks protocol ${health.protocol}, and this command speaks ${PROTOCOL}.`,
        "They are from different releases.",
        "Check with the release that the site runs.",
      ),
    );
  }
  const text = `${origin} runs build ${health.build}, protocol ${health.protocol}.`;
  if (!health.inviteOrigin || health.inviteOrigin === origin) return { site, finding: pass(text) };
  const finding = warning(
    `${text} Its invite links point at ${health.inviteOrigin}.`,
    "--origin, --lan or INVITE_ORIGIN names that address.",
    `If players use that one, check it too. If they use this one, set --origin ${origin}`,
  );
  return { site, finding };
}

/** Tries each origin until one is the game. @param {string[]} origins @param {number} patience @returns {Promise<{site?: Site, finding: Finding}>} */
export async function findSite(origins, patience) {
  const findings = [];
  for (const origin of origins) {
    try {
      return await ask(new Site(origin, patience));
    } catch (error) {
      const finding = diagnose(`Could not reach the game at ${origin}`, error, origin);
      // Whatever answered, if only with a bad certificate, is the site that was meant.
      const hasAnswered = error instanceof Fault || error instanceof Refusal;
      if (hasAnswered || BAD_CERTIFICATE.test(Object(error).cause?.code)) return { finding };
      findings.push(finding);
    }
  }
  return { finding: findings[0] };
}
