// Keys go by physical position, so WASD is the same four keys on every layout and under every IME.

/** @type {Record<string, string | undefined>} */
const LABELS = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Control: "Ctrl",
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
};

/** A `KeyboardEvent.code` as the settings hold it: either side's modifier is the same key. @param {string} code */
export const bindingOf = (code) => code.replace(/^(Control|Shift|Alt|Meta)(Left|Right)$/, "$1");

/** Keys that the page or the system needs cannot be bound. @param {string} binding */
export const isBindable = (binding) =>
  !/^(|Unidentified|Enter|NumpadEnter|Tab|Escape|Meta|Alt|CapsLock|F\d+)$/.test(binding);

/** What is printed on the key. @param {string} binding */
export const keyLabel = (binding) =>
  LABELS[binding] ?? binding.replace(/^(Key|Digit)/, "").replace(/^Numpad/, "Num ");
