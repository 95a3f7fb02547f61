// Packing text for a file or a link, and unpacking it within a limit. It must not know what a map or a replay is.

/** Why something from outside was turned away. The message is ready to show. */
export class Refusal extends Error {}

type Bytes = Uint8Array<ArrayBuffer>;

/** Inflating goes in steps of this many bytes, which can grow a thousandfold at most. */
const STEP_BYTES = 1024;

/** Empty for what cannot be read, such as a folder that was dropped on the page. */
export const bytesOf = async (file: Blob): Promise<Bytes> =>
  new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));

export const isGzip = (bytes: Bytes) => bytes[0] === 0x1f && bytes[1] === 0x8b;

export const toBase64 = (bytes: Bytes) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

/** Throws unless it is base64. */
export const fromBase64 = (text: string): Bytes => Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));

export function pack(text: string, format: CompressionFormat) {
  return new Response(new Blob([text]).stream().pipeThrough(new CompressionStream(format))).blob();
}

async function* inflate(bytes: Bytes, format: CompressionFormat) {
  let fed = 0;
  const steps = new ReadableStream({
    pull(stream) {
      if (fed < bytes.length) stream.enqueue(bytes.subarray(fed, fed + STEP_BYTES));
      else stream.close();
      fed += STEP_BYTES;
    },
  });
  const reader = steps.pipeThrough(new DecompressionStream(format)).getReader();
  try {
    for (let part = await reader.read(); !part.done; part = await reader.read()) yield part.value;
  } finally {
    // Whatever is wrong with the rest no longer matters.
    reader.cancel().catch(() => {});
  }
}

/** The packed bytes, or null as soon as they pass the limit. Throws if they are cut short or altered. */
export async function unpack(bytes: Bytes, format: CompressionFormat, mostBytes: number) {
  const parts = [];
  let size = 0;
  for await (const part of inflate(bytes, format)) {
    size += part.length;
    if (size > mostBytes) return null;
    parts.push(part);
  }
  return new Blob(parts);
}

/** The first of the packed text, whatever becomes of the rest. */
export async function unpackStart(bytes: Bytes, format: CompressionFormat) {
  const parts = inflate(bytes, format);
  const { value } = await parts.next().catch(() => ({ value: undefined }));
  await parts.return();
  return value ? new TextDecoder().decode(value) : "";
}

type Packed = { format: string; version: number; fileBytes: number; unpackedBytes: number };

/** The fields of a JSON object in gzip that names its `format` and a `version` from 1 to the one given. */
export async function unpackObject(
  file: Blob,
  expected: Packed,
  refuse: (why: "not" | "cut" | "newer" | "large") => never,
) {
  if (!isGzip(await bytesOf(file.slice(0, 2)))) refuse("not");
  if (file.size > expected.fileBytes) refuse("large");
  const unpacked = await unpack(await bytesOf(file), "gzip", expected.unpackedBytes).catch(() =>
    refuse("cut"),
  );
  if (!unpacked) refuse("large");
  const { format, ...fields } = (await new Response(unpacked).json().catch(() => null)) ?? {};
  if (format !== expected.format) refuse("not");
  if (fields.version > expected.version) refuse("newer");
  if (!Number.isInteger(fields.version) || fields.version < 1) refuse("cut");
  return fields;
}
