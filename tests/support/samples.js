import { readFileSync } from "node:fs";
import { inRoot } from "../../scripts/lib/paths.js";

/** A file that a release stored, as bytes unless an `encoding` is given. */
export const sample = (name, encoding) => readFileSync(inRoot("tests/samples", name), encoding);
