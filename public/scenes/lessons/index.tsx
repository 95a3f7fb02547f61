// The tutorial and the puzzles. They are data in assets/lessons, played by the real rules in the page.

import { puzzles, tutorial } from "../../gen/lessons.ts";
import { useStore } from "../../store/index.ts";
import type { Worded } from "../index.tsx";
import { Lesson } from "./lesson.tsx";
import { Menu } from "./menu.tsx";

export function Lessons({ language }: Worded) {
  const lesson = useStore((state) => state.lesson);
  if (!lesson) return <Menu language={language} />;
  const { course, index } = lesson;
  return <Lesson course={course} index={index} all={{ tutorial, puzzles }[course]} language={language} />;
}
