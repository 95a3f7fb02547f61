// The tutorial and the puzzles. They are data in assets/lessons, played by the real rules in the page.

import { puzzles, tutorial } from "../../gen/lessons.ts";
import { page } from "../../store/index.ts";
import { Lesson } from "./lesson.tsx";
import { Menu } from "./menu.tsx";

export function Lessons() {
  const { lesson } = page;
  if (!lesson) return <Menu />;
  const { course, index } = lesson;
  return <Lesson course={course} index={index} all={{ tutorial, puzzles }[course]} />;
}
