// The scores are served as they are written.

import { publishFolder, readFolder } from "../lib/files.js";
import { inGen, inRoot } from "../lib/paths.js";

export function buildMusic() {
  publishFolder(inGen("music"), readFolder(inRoot("assets/music")));
}
