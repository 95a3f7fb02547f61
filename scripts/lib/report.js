// What the scripts say: progress lines, and one clear line when something is wrong.

/** A failure that its message explains in full, so it is shown without a stack trace. */
export class Problem extends Error {}

/** @param {string} doing */
export function progress(doing) {
  console.log(`▸ ${doing}`);
}

/** Runs a script's body, and turns a `Problem` into its line and a failing exit code. @param {() => Promise<void>} body */
export async function reportProblems(body) {
  try {
    await body();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    console.error(`✗ ${error.message}`);
    process.exitCode = 1;
  }
}
