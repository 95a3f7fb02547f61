// The Rust toolchain's parts, and the two tools that turn its output into something a JavaScript runtime loads.

import { existsSync } from "node:fs";
import { inToolCache } from "../lib/paths.js";
import { executable, isFile, onPath, output, run, WINDOWS, works } from "../lib/programs.js";
import { Problem, progress } from "../lib/report.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

/** Each version must equal that of its crate in Cargo.toml: `wasm-bindgen` and `worker`. */
export const TOOLS = {
  "wasm-bindgen": { crate: "wasm-bindgen-cli", version: "0.2.129" },
  "worker-build": { crate: "worker-build", version: "0.8.7" },
};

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

/** worker-build links to the system's OpenSSL on Linux, and would fail minutes into its build without it. */
function requireOpenSsl() {
  if (process.platform !== "linux" || process.env.OPENSSL_DIR || works(["pkg-config", "--exists", "openssl"]))
    return;
  throw new Problem(
    "pkg-config or OpenSSL's headers are missing. Debian, Ubuntu: sudo apt install pkg-config libssl-dev. Fedora: sudo dnf install pkgconf openssl-devel",
  );
}

/** The tool's path, after compiling it if this user never has. @param {keyof typeof TOOLS} name */
export async function rustTool(name) {
  const { crate, version } = TOOLS[name];
  const root = inToolCache(`${crate}-${version}`);
  const path = inToolCache(`${crate}-${version}`, "bin", executable(name));
  if (isFile(path)) return path;
  if (name === "worker-build") requireOpenSsl();
  progress(`Compiling ${crate} ${version} into ${root} (about 2 minutes, once for all checkouts)`);
  // A debug build compiles three times as fast, and these tools run for only a moment.
  await run([
    "cargo",
    "install",
    "--locked",
    "--debug",
    "--force",
    "--root",
    root,
    "--bin",
    name,
    `${crate}@${version}`,
  ]);
  return path;
}
