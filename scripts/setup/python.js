// Python, in which the example bot and the tests' outside bots are written.

import { works } from "../lib/programs.js";
import { Problem } from "../lib/report.js";
import { installFromDebian } from "./debian.js";

const hasPython = () => works(["python3", "-c", "import json"]);

export async function ensurePython() {
  if (!hasPython()) await installFromDebian("Python", ["python3"]);
  if (!hasPython())
    throw new Problem("The tests of outside bots need python3. On Debian: apt-get install python3");
}
