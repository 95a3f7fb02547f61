/**
 * Runs in the page. Describes whatever is out of place in the open dialog, or else in the scene: text or a
 * control that is off the screen, cut off, out of its box or under another, text too small to read,
 * a box that scrolls but cannot show one line, and on a phone, a control too small for a finger.
 */
export function findLayoutFaults() {
  const SLACK_PX = 1.5;
  const isPhone = document.documentElement.matches('.compact[data-device="touch"]');
  const LEAST_TEXT_PX = isPhone ? 12 : 8;
  const LEAST_TARGET_PX = isPhone ? 44 : 0;
  const BOXES =
    "button, li, td, th, dialog, .panel, .well, .tag, .notice, .room-sign, .room-card-title, .seat-name";
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector("main");
  const screen = document.querySelector(".safe-area").getBoundingClientRect();
  const faults = [];
  const report = (thing, fault) => faults.push(`${thing.name} ${fault}`);
  const shown = (element) => element.checkVisibility() && !element.closest(".unseen");

  const things = [...root.querySelectorAll("button, input, canvas, .touch-stick, .touch-buttons, .thumbnail")]
    .filter(shown)
    .map((element) => ({
      element,
      holder: element.parentElement,
      name: `<${element.className || element.localName} ${element.ariaLabel ?? element.textContent}>`,
      rect: element.getBoundingClientRect(),
    }));
  for (const thing of things.filter(({ element }) => element.matches("button:enabled, input"))) {
    // A small button may be hit from around it, through its ::after.
    const around = getComputedStyle(thing.element, "::after");
    const [width, height] = ["width", "height"].map((side) =>
      Math.max(thing.rect[side], Number.parseFloat(around[side]) || 0),
    );
    if (Math.min(width, height) < LEAST_TARGET_PX - 0.1)
      report(thing, `is ${width.toFixed()} by ${height.toFixed()} px`);
  }
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const {
      currentNode: node,
      currentNode: { parentElement: element },
    } = texts;
    if (!node.data.trim() || !shown(element)) continue;
    const range = document.createRange();
    range.selectNode(node);
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    const name = `"${node.data.trim()}"`;
    if (size < LEAST_TEXT_PX - 0.01) report({ name }, `is ${size.toFixed(1)} px`);
    for (const { x, y, width, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const rect = new DOMRect(x, y + height / 2 - size * 0.4, width, size * 0.8);
      things.push({ element, holder: element, name, rect, size, isText: true });
    }
  }

  const sticksOut = (rect, box, scrolls) =>
    rect.left < box.left - SLACK_PX ||
    rect.right > box.right + SLACK_PX ||
    (!scrolls && (rect.top < box.top - SLACK_PX || rect.bottom > box.bottom + SLACK_PX));
  for (const thing of things) {
    // A corner badge is meant to overhang.
    const overhangs = thing.holder.closest(".badge, .touch-button b, .player-state");
    let scrolls = false;
    for (let box = thing.holder; root.contains(box); box = box.parentElement) {
      const { overflowY, display } = getComputedStyle(box);
      if (display === "contents") continue;
      if (overflowY === "auto") thing.scroller ??= box;
      scrolls ||= overflowY === "auto";
      const bounds = overflowY !== "visible" || (box.matches(BOXES) && !overhangs);
      if (bounds && sticksOut(thing.rect, box.getBoundingClientRect(), scrolls)) {
        report(thing, `sticks out of <${box.className || box.localName}>`);
      }
    }
    if (sticksOut(thing.rect, screen, scrolls)) report(thing, "is off the screen");
  }

  for (const thing of things.filter(({ scroller, isText }) => scroller && isText)) {
    const { paddingTop, paddingBottom } = getComputedStyle(thing.scroller);
    const room =
      thing.scroller.clientHeight - Number.parseFloat(paddingTop) - Number.parseFloat(paddingBottom);
    if (room < thing.size) report(thing, `scrolls in ${room.toFixed()} px`);
  }

  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK_PX &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK_PX;
  const layered = ({ element }) =>
    element.closest(
      ".announcement, .feed, .tip, .lesson-cheer, .player-state, .map-card-custom, .thing-mark, .touch-button",
    );
  const flat = things.filter((thing) => !layered(thing));
  for (const [index, a] of flat.entries()) {
    for (const b of flat.slice(0, index)) {
      const nested = a.element.contains(b.element) || b.element.contains(a.element);
      if (!nested && a.scroller === b.scroller && overlap(a.rect, b.rect)) report(a, `overlaps ${b.name}`);
    }
  }

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  return [...new Set(faults)];
}
