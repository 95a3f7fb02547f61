// What the check says: a line for each finding, with the cause and the cure under a bad one.

/**
 * A warning leaves the site playable, and a failure does not, or leaves it open to harm.
 * @typedef {{grade: "pass" | "warning" | "failure", text: string, cause?: string, cure?: string}} Finding
 */

/** @param {string} text @returns {Finding} */
export const pass = (text) => ({ grade: "pass", text });

/** @param {string} text @param {string} cause @param {string} cure @returns {Finding} */
export const warning = (text, cause, cure) => ({ grade: "warning", text, cause, cure });

/** @param {string} text @param {string} cause @param {string} cure @returns {Finding} */
export const failure = (text, cause, cure) => ({ grade: "failure", text, cause, cure });

/** Ends a step with its finding. */
export class Fault extends Error {
  /** @param {Finding} finding */
  constructor(finding) {
    super(finding.text);
    this.finding = finding;
  }
}

const MARKS = { pass: "✓", warning: "!", failure: "✗" };
const TOPIC_COLUMNS = 13;

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export class Report {
  #counts = { pass: 0, warning: 0, failure: 0 };
  #unanswered;
  #print;

  /** @param {string[]} topics @param {(line: string) => void} print */
  constructor(topics, print) {
    this.#unanswered = new Set(topics);
    this.#print = print;
  }

  /** @param {string} topic @param {Finding} finding */
  add(topic, { grade, text, cause, cure }) {
    this.#counts[grade]++;
    this.#unanswered.delete(topic);
    // Some of the text is the site's own, which must not steer the terminal.
    this.#print(`${MARKS[grade]} ${topic.padEnd(TOPIC_COLUMNS)}${text}`.replace(/\p{Cc}/gu, " "));
    const indent = " ".repeat(TOPIC_COLUMNS + 2);
    if (cause) this.#print(`${indent}Likely cause: ${cause}`);
    if (cure) this.#print(`${indent}Cure: ${cure}`);
  }

  /** Prints the verdict, and gives the exit code. */
  end() {
    const { warning: warnings, failure: failures } = this.#counts;
    if (this.#unanswered.size > 0)
      this.#print(`- Not checked: ${[...this.#unanswered].join(", ").toLowerCase()}.`);
    if (failures > 0) this.#print(`\nThe site is not ready: ${counted(failures, "failure")}.`);
    else this.#print(`\nThe site works${warnings > 0 ? `, with ${counted(warnings, "warning")}` : ""}.`);
    return failures > 0 ? 1 : 0;
  }
}
