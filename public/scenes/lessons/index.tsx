// The tutorial and the puzzles. They are data in assets/lessons, played by the real rules in the page.

import { useLayoutEffect } from "preact/hooks";
import { playLesson } from "../../app/index.ts";
import { puzzles, tutorial } from "../../gen/lessons.ts";
import { page } from "../../store/index.ts";
import { Lesson } from "./lesson.tsx";
import { Menu, nextPuzzle } from "./menu.tsx";

export function Lessons() {
  const { lesson } = page;
  useLayoutEffect(() => {
    if (lesson === "next-puzzle") playLesson("puzzles", nextPuzzle());
  }, [lesson]);
  if (!lesson) return <Menu />;
  if (lesson === "next-puzzle") return null;
  const { course, index } = lesson;
  const all = { tutorial, puzzles }[course];
  // The stored step may be one of a release that had more.
  return <Lesson course={course} index={index < all.length ? index : 0} all={all} />;
}
