// The Rust toolchain's parts.

import { existsSync } from "node:fs";
import { onPath, output, run, WINDOWS, works } from "../lib/programs.js";
import { Problem, progress } from "../lib/report.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

/** @param {"target" | "component"} kind @param {string} name */
async function addWithRustup(kind, name) {
  if (!onPath("rustup"))
    throw new Problem(`Rust's ${name} ${kind} is missing. Install Rust with rustup: https://rustup.rs`);
  progress(`Adding Rust's ${name} ${kind}`);
  await run(["rustup", kind, "add", name]);
}

export async function ensureRust() {
  if (!onPath("cargo"))
    throw new Problem("Rust is missing. Install it from https://rustup.rs, then open a new terminal.");
  if (!works(["cargo", "--version"]))
    throw new Problem("Rust has no toolchain yet. Run: rustup default stable");
  if (!WINDOWS && !onPath("cc")) {
    throw new Problem(
      "A C compiler is missing. Debian, Ubuntu: sudo apt install build-essential. macOS: xcode-select --install",
    );
  }
  const wasmLibraries = output(["rustc", "--print", "target-libdir", "--target", WASM_TARGET]).trim();
  if (!existsSync(wasmLibraries)) await addWithRustup("target", WASM_TARGET);
}

export async function ensureRustLinters() {
  if (!works(["cargo", "fmt", "--version"])) await addWithRustup("component", "rustfmt");
  if (!works(["cargo", "clippy", "--version"])) await addWithRustup("component", "clippy");
}
