/** A map with nothing in the way of any spawn, in any direction. */
export const OPEN_FIELD = [
  "version: 1",
  "name: 空地",
  "theme: village",
  "",
  ...Array.from({ length: 13 }, (_, y) => (y === 3 || y === 9 ? "...S...S...S..." : ".".repeat(15))),
].join("\n");
