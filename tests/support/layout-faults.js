/**
 * Runs in the page. Describes whatever is out of place in the open dialog, or else in the scene: text or a
 * control that is off the screen, cut off, out of its box or under another, text too small to read or broken inside
 * a word, a covered face, a box that scrolls but cannot show one of its lines or controls, anything that must be in
 * sight and would have to be scrolled to, and on a phone, a control too small for a finger.
 */
export function findLayoutFaults() {
  const SLACK_PX = 1.5;
  const isPhone = document.documentElement.matches('.compact[data-device="touch"]');
  const LEAST_TEXT_PX = isPhone ? 12 : 8;
  const LEAST_TARGET_PX = isPhone ? 44 : 0;
  const LEAST_NAME_EMS = 4;
  const BOXES = "button, li, td, th, dialog, .panel, .well, .tag, .notice, .room-sign, .seat-name";
  /** A scene's main button, and whatever a player needs while their hands are busy. */
  const IN_SIGHT =
    "main:not(.lessons) [data-main], .players, .match-talk > .button, .match-note, .editor-actions";
  /** All that may scroll sideways. */
  const PANS = ".chart-sea";
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const roots = dialog ? [dialog] : [...document.querySelectorAll("main, .notices > .notice")];
  const all = (selector) => roots.flatMap((root) => [...root.querySelectorAll(selector)]).filter(shown);
  const nameOf = (element) =>
    `<${element.className || element.localName} ${element.ariaLabel ?? element.textContent}>`;
  const screen = document.querySelector(".safe-area").getBoundingClientRect();
  const faults = [];
  const report = (thing, fault) => faults.push(`${thing.name} ${fault}`);
  const shown = (element) => element.checkVisibility() && !element.closest(".unseen");

  const things = all("button, input, canvas, .touch-stick, .touch-buttons, .thumbnail, .player").map(
    (element) => ({
      element,
      holder: element.parentElement,
      name: nameOf(element),
      rect: element.getBoundingClientRect(),
    }),
  );
  for (const thing of things.filter(({ element }) => element.matches("button:enabled, input"))) {
    // A small button may be hit from around it, through its ::after.
    const around = getComputedStyle(thing.element, "::after");
    const [width, height] = ["width", "height"].map((side) =>
      Math.max(thing.rect[side], Number.parseFloat(around[side]) || 0),
    );
    if (Math.min(width, height) < LEAST_TARGET_PX - 0.1)
      report(thing, `is ${width.toFixed()} by ${height.toFixed()} px`);
  }
  const words = new Intl.Segmenter("zh", { granularity: "word" });
  const range = document.createRange();
  const linesOf = (node, start = 0, end = node.length) => {
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()];
  };
  const texts = roots.flatMap((root) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    return nodes.filter((node) => node.data.trim() && shown(node.parentElement));
  });
  for (const node of texts) {
    const element = node.parentElement;
    const style = getComputedStyle(element);
    const size = Number.parseFloat(style.fontSize);
    const name = `"${node.data.trim()}"`;
    if (size < LEAST_TEXT_PX - 0.01) report({ name }, `is ${size.toFixed(1)} px`);
    const lines = linesOf(node);
    const end = style.textOverflow === "ellipsis" ? element.getBoundingClientRect().right : Infinity;
    for (const { x, y, width, height } of lines.filter(({ x }) => x < end)) {
      // A line's box is taller than its letters.
      const rect = new DOMRect(x, y + height / 2 - size * 0.4, Math.min(width, end - x), size * 0.8);
      things.push({ element, holder: element, name, rect, size, isText: true });
    }
    const isCut = end < Infinity && lines.some(({ right }) => right > end + SLACK_PX);
    if (isCut && element.clientWidth < LEAST_NAME_EMS * size) report({ name }, "is cut to next to nothing");
    const isBroken = (lines) => lines.some(({ top }) => top > lines[0].top + size / 2);
    if (!isBroken(lines)) continue;
    // Chinese prose may break anywhere, and so may a link or a line of chat that is one long word.
    const isName = element.localName === "bdi" && !element.translate && !element.closest(".chat-log");
    for (const { segment, index } of words.segment(node.data)) {
      const mayBreak = !isName && (!/^[a-z]{2,11}$/i.test(segment) || element.closest(".invite-link"));
      if (!mayBreak && isBroken(linesOf(node, index, index + segment.length)))
        report({ name }, `breaks inside ${segment}`);
    }
  }

  const sticksOut = (rect, box, scrolls, pans) =>
    (!pans && (rect.left < box.left - SLACK_PX || rect.right > box.right + SLACK_PX)) ||
    (!scrolls && (rect.top < box.top - SLACK_PX || rect.bottom > box.bottom + SLACK_PX));
  const boxes = new Map();
  const measure = (box) => {
    const { overflowY, display } = getComputedStyle(box);
    boxes.set(box, { overflowY, display, isBox: box.matches(BOXES), rect: box.getBoundingClientRect() });
    return boxes.get(box);
  };
  for (const thing of things) {
    // A corner badge is meant to overhang.
    const overhangs = thing.holder.closest(".badge, .touch-button b");
    const root = roots.find((root) => root.contains(thing.holder));
    const staysInSight = thing.element.closest(IN_SIGHT) && !dialog;
    let [scrolls, pans] = [false, false];
    for (let box = thing.holder; root.contains(box); box = box.parentElement) {
      const { overflowY, display, isBox, rect } = boxes.get(box) ?? measure(box);
      if (display === "contents") continue;
      if (overflowY === "auto" || box.matches(PANS)) thing.scroller ??= box;
      pans ||= box.matches(PANS) && !staysInSight;
      scrolls ||= overflowY === "auto" && !staysInSight;
      const bounds = overflowY !== "visible" || (isBox && !overhangs);
      if (bounds && sticksOut(thing.rect, rect, scrolls, pans)) {
        report(thing, `sticks out of <${box.className || box.localName}>`);
      }
    }
    if (sticksOut(thing.rect, screen, scrolls, pans)) report(thing, "is off the screen");
  }

  for (const thing of things.filter(({ scroller }) => scroller)) {
    const { paddingTop, paddingBottom } = getComputedStyle(thing.scroller);
    const room =
      thing.scroller.clientHeight - Number.parseFloat(paddingTop) - Number.parseFloat(paddingBottom);
    // A card that is taller than its list can still be read and pressed.
    const needed = thing.size ?? Math.min(thing.rect.height, 44) - SLACK_PX;
    if (room < needed) report(thing, `scrolls in ${room.toFixed()} px`);
  }

  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK_PX &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK_PX;
  const layered = ({ element }) =>
    element.closest(
      ".notices, .tally, .announcement, .feed, .tip, .briefing, .lesson-cheer, .map-card-custom, .thing-mark, .editor-label, .stall-marks, .tryout-cells, .touch-button",
    );
  const flat = things.filter((thing) => !layered(thing) && !thing.element.matches(".player"));
  for (const [index, a] of flat.entries()) {
    for (const b of flat.slice(0, index)) {
      if (a.scroller !== b.scroller || !overlap(a.rect, b.rect)) continue;
      if (!a.element.contains(b.element) && !b.element.contains(a.element)) report(a, `overlaps ${b.name}`);
    }
  }

  // Where the eyes and the mouth are, as shares of each kind of picture: left, top, width and height.
  const FACES = {
    ".face": [0.25, 0.25, 0.5, 0.5],
    ".seat-stage > img:not(.seat-hat)": [0.36, 0.42, 0.28, 0.18],
  };
  for (const [selector, [left, top, across, down]] of Object.entries(FACES)) {
    for (const picture of all(selector)) {
      const { x, y, width, height } = picture.getBoundingClientRect();
      const face = new DOMRect(x + left * width, y + top * height, across * width, down * height);
      const marks = (picture.closest("li, tr") ?? picture).querySelectorAll(
        ".badge, .tag, .player-points, .seat-corner",
      );
      for (const mark of [...marks].filter(shown)) {
        if (overlap(mark.getBoundingClientRect(), face)) report({ name: nameOf(mark) }, "covers a face");
      }
    }
  }

  for (const thing of things.filter(
    ({ element, isText }) => !isText && element.matches("button:enabled, input"),
  )) {
    const [x, y] = [thing.rect.x + thing.rect.width / 2, thing.rect.y + thing.rect.height / 2];
    const view = thing.scroller?.getBoundingClientRect();
    if (view && (y < view.top + SLACK_PX || y > view.bottom - SLACK_PX)) continue;
    const hit = document.elementsFromPoint(x, y).find((element) => !element.matches(".click-guard"));
    const isScrolledAway =
      thing.scroller && !thing.scroller.contains(hit) && thing.scroller.parentElement.closest(".scrolls");
    if (hit && !thing.element.contains(hit) && !isScrolledAway)
      report(thing, `is under <${hit.className || hit.localName}>`);
  }

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  return [...new Set(faults)];
}
