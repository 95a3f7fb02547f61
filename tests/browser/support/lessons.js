import { puzzles, tutorial } from "../../../public/gen/lessons.ts";

/**
 * Keeps the latest frame of a lesson in the page's `lesson`. Each frame is made one tick long, however slowly it
 * comes, so that keys can be timed by frames.
 */
export const followLessons = (tab) =>
  tab.evaluate(() => {
    const realFrame = requestAnimationFrame;
    const times = new Map();
    window.requestAnimationFrame = (draw) =>
      realFrame((time) => {
        if (!times.has(time)) times.set(time, (times.size * 1000) / 30 + times.size / 1000);
        draw(document.body.dataset.scene === "lesson" ? times.get(time) : time);
      });
    addEventListener("bubble-lesson", ({ detail }) => {
      window.lesson = detail;
    });
  });

/** Plays the open lesson's own solution, on the keyboard. */
export const solve = (tab, id) =>
  tab.evaluate(
    async (cues) => {
      const CODES = {
        up: "ArrowUp",
        down: "ArrowDown",
        left: "ArrowLeft",
        right: "ArrowRight",
        bubble: "Space",
        item: "KeyE",
      };
      const key = (type, name) =>
        document.body.dispatchEvent(new KeyboardEvent(type, { code: CODES[name], bubbles: true }));
      const frame = () =>
        new Promise((resolve) => addEventListener("bubble-lesson", resolve, { once: true }));
      do await frame();
      while (lesson.seconds > 0);
      let held = null;
      for (const [tick, , { hold, press }] of cues) {
        while (Math.round(lesson.seconds * 30) < tick && !lesson.judgement) await frame();
        if (held && hold !== undefined) key("keyup", held);
        if (hold !== undefined) held = hold;
        if (hold ?? press) key("keydown", hold ?? press);
        if (press) key("keyup", press);
      }
      while (!lesson.judgement) await frame();
      if (lesson.judgement.kind !== "passed") throw new Error(JSON.stringify(lesson.judgement));
    },
    [...tutorial, ...puzzles].find((worded) => worded.id === id).lesson.solution,
  );
