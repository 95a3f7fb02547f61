// @ts-check
// Who is asking. The game believes CF-Connecting-IP, so no client may set it.

/**
 * @param {Request} request
 * @param {import("../settings.js").Settings["front"]} _settings
 * @returns {Request | Response} the request to pass on, or a refusal
 */
export function admit(request, _settings) {
  const admitted = new Request(request);
  admitted.headers.set("CF-Connecting-IP", String(request.cf?.clientIp).replace(/^\[|\]?:\d+$/g, ""));
  return admitted;
}
