// @ts-check
// Static files, gzipped. Each is compressed once and kept, since the matches run on the same thread.

const COMPRESSIBLE = /^text\/|javascript|json|wasm|xml/;

/** By the file's ETag, so there is one for each file of the site. @type {Map<string, ArrayBuffer>} */
const kept = new Map();

/** @param {Request} request */
const acceptsGzip = (request) =>
  (request.headers.get("Accept-Encoding") ?? "")
    .split(",")
    .some((coding) => /^\s*gzip\s*(;\s*q=(1|0\.\d*[1-9]).*)?$/i.test(coding));

/** @param {Request} request @param {Response} file */
export async function compressed(request, file) {
  const headers = new Headers(file.headers);
  const { status, body } = file;
  const tag = headers.get("ETag");
  headers.append("Vary", "Accept-Encoding");
  const isWorthIt =
    request.method === "GET" && status === 200 && COMPRESSIBLE.test(headers.get("Content-Type") ?? "");
  if (!isWorthIt || !body || !tag || !acceptsGzip(request)) return new Response(body, { status, headers });

  let bytes = kept.get(tag);
  if (bytes) await body.cancel();
  else {
    bytes = await new Response(body.pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
    kept.set(tag, bytes);
  }
  headers.set("Content-Encoding", "gzip");
  headers.set("ETag", `W/${tag}`);
  headers.delete("Content-Length");
  return new Response(bytes, { headers, encodeBody: "manual" });
}
