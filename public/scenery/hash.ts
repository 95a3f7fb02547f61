/** A 32-bit hash that is the same in every browser, so that everyone sees the same decoration. */
export function hash(text: string) {
  let value = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text)) {
    value = Math.imul(value ^ byte, 0x01000193);
  }
  // FNV-1a mixes its low bits poorly, and callers take remainders.
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  return (value ^ (value >>> 13)) >>> 0;
}
