import { ISLANDS } from "../../public/gen/adventure.ts";
import { SURPRISE_NAMES, shippedMaps } from "../../public/gen/catalogue.ts";
import { puzzles, tutorial } from "../../public/gen/lessons.ts";

const stages = ISLANDS.flatMap(({ stages }) => stages);
const pairs = [
  ...[...shippedMaps, ...stages].flatMap(({ sheet, idea }) => [[sheet.name], idea ?? []]),
  ...stages.flatMap(({ rival }) => (rival ? [rival.name, ...Object.values(rival.lines)] : [])),
  ...[...tutorial, ...puzzles].flatMap(({ title, prompt }) => [title, prompt]),
];
const texts = [...SURPRISE_NAMES, ...pairs.flatMap(([chinese]) => chinese || [])];

/** The keys of a language's `content`: the Chinese words of the shipped maps, stages and lessons, less a name's number. */
export const SHIPPED_WORDS = [...new Set(texts.map((text) => text.replace(/\d+$/, "")))];
