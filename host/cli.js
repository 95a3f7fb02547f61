#!/usr/bin/env node
// The `bubble-bay` command. All of host/ runs on Node 20, with only the package's own dependencies.

import { Problem, reportProblems } from "../scripts/lib/report.js";
import { VERSION } from "./game.js";
import { HELP } from "./help.js";

/** Each is loaded when it is asked for. @type {Record<string, (args: string[]) => Promise<void>>} */
const COMMANDS = {
  serve: async (args) => (await import("./serve.js")).serve(args),
  backup: async (args) => (await import("./backup.js")).backup(args),
  restore: async (args) => (await import("./backup.js")).restore(args),
  check: async (args) => (await import("./check/index.js")).check(args),
  deploy: async (args) => (await import("./deploy.js")).deploy(args),
};

await reportProblems(async () => {
  const args = process.argv.slice(2);
  if (args[0] === "help" || args.includes("--help") || args.includes("-h")) return console.log(HELP);
  if (args[0] === "--version") return console.log(VERSION);
  const [command, ...rest] = /^[^-]/.test(args[0] ?? "") ? args : ["serve", ...args];
  if (!Object.hasOwn(COMMANDS, command))
    throw new Problem(`There is no command "${command}". Choose from: ${Object.keys(COMMANDS).join(", ")}.`);
  await COMMANDS[command](rest);
});
