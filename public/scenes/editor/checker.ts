// The rules' checks, for a part of the page that may not have their wasm module yet.

import { loadPracticeWasm } from "../../app/index.ts";
import { report } from "./map-text.ts";

export async function checked(text: string) {
  await loadPracticeWasm();
  return report(text);
}
