// The picture that a chat app shows beside a link to the site: the logo over all the characters.

import { readFileSync } from "node:fs";
import { inRoot } from "../lib/paths.js";
import { withPortraits } from "./characters.js";

const art = (/** @type {string} */ name) => readFileSync(inRoot("assets/art", `${name}.svg`), "utf8");

/** @param {string} svg @param {number[]} box */
const placed = (svg, [x, y, width, height]) =>
  `<image x="${x}" y="${y}" width="${width}" height="${height}" href="data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}"/>`;

export async function linkPicture() {
  const { OWN_COLOURS } = await import("../../public/figures/cast.ts");
  const cast = Object.keys(OWN_COLOURS);
  const drawings = await withPortraits(Object.fromEntries(cast.map((id) => [id, art(`figures/${id}`)])));
  const portraits = cast.map((id, index) =>
    placed(drawings[`portrait-${id}`], [
      ((index + 0.5) * 1140) / cast.length - 75,
      400 + (index % 2) * 14,
      210,
      210,
    ]),
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1200 630">
    <linearGradient id="sky" x2="0" y2="1"><stop stop-color="#5fd6ff"/><stop offset="1" stop-color="#0874d4"/></linearGradient>
    <path d="M0 0h1200v630H0Z" fill="url(#sky)"/>
    <ellipse cx="600" cy="650" rx="760" ry="130" fill="#ffe9ad" stroke="#fff" stroke-width="14"/>
    ${placed(art("app/logo"), [220, 14, 760, 380])}${portraits.join("")}
  </svg>`;
}
