// Packing text for a file or a link, and unpacking it within a limit. It must not know what a map or a replay is.

/** Why something from outside was turned away. The message is ready to show. */
export class Refusal extends Error {}

/** Inflating goes in steps of this many bytes, which can grow a thousandfold at most. */
const STEP_BYTES = 1024;

export function pack(text: string, format: CompressionFormat) {
  return new Response(new Blob([text]).stream().pipeThrough(new CompressionStream(format))).blob();
}

/** The packed text, or null as soon as it passes the limit. Throws if the bytes are cut short or altered. */
export async function unpack(bytes: Uint8Array<ArrayBuffer>, format: CompressionFormat, mostBytes: number) {
  let fed = 0;
  const steps = new ReadableStream({
    pull(stream) {
      if (fed < bytes.length) stream.enqueue(bytes.subarray(fed, fed + STEP_BYTES));
      else stream.close();
      fed += STEP_BYTES;
    },
  });
  const reader = steps.pipeThrough(new DecompressionStream(format)).getReader();
  const parts = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > mostBytes) {
      // Whatever is wrong with the rest no longer matters.
      reader.cancel().catch(() => {});
      return null;
    }
    parts.push(part.value);
  }
  return new Blob(parts).text();
}
