// A table of points as a file for a spreadsheet.

type Cell = string | number | null;

const BYTE_ORDER_MARK = "\uFEFF";

/**
 * Quotes alone do not stop a spreadsheet from reading a text as a formula, a number, a date or a truth value, and which
 * texts it would read so depends on its language. A tab before each does.
 */
const cell = (value: Cell) =>
  typeof value === "string" ? `"\t${value.replaceAll('"', '""')}"` : (value ?? "");

export const csvOf = (headings: string[], rows: Cell[][]) =>
  BYTE_ORDER_MARK +
  [headings.map((heading) => `"${heading}"`), ...rows.map((row) => row.map(cell))]
    .map((cells) => `${cells.join(",")}\r\n`)
    .join("");
