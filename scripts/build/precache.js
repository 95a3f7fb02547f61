// What the service worker keeps for offline play, and a version that changes whenever any of it does.

import { filesUnder, hashFiles, nameWithin, publish } from "../lib/files.js";
import { inGen, inRoot } from "../lib/paths.js";

/** Files in public/ that the page never fetches. */
const NOT_FETCHED = /^(_headers|sw\.js|gen\/precache\.json)$|\.d\.ts$/;

/** The asset server redirects `/index.html` to `/` and `/page.html` to `/page`. @param {string} name */
const servedAt = (name) => `/${name}`.replace(/(?<=\/)index\.html$|\.html$/, "");

export function buildPrecache() {
  const site = inRoot("public");
  const files = filesUnder(site).filter((file) => !NOT_FETCHED.test(nameWithin(site, file)));
  const list = { version: hashFiles(files), files: files.map((file) => servedAt(nameWithin(site, file))) };
  publish(inGen("precache.json"), JSON.stringify(list));
}
