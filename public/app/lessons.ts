// The way through the tutorial and the puzzles, and keeping what has been learned.

import { progressFrom, saveProgress, storedProgress } from "../storage/progress.ts";
import { type Course, merged, type Progress, page, update, user } from "../store/index.ts";

export const restoreProgress = () => update(user, { progress: progressFrom(storedProgress()) });

export function addProgress(more: Partial<Progress>) {
  user.progress = saveProgress(merged(user.progress, more));
}

/** The tutorial for whoever has not met it, and otherwise the list of all lessons. */
export function openLessons() {
  if (user.progress.tutorial === "new") playLesson("tutorial", 0);
  else update(page, { activity: "lessons", lesson: null });
}

export function playLesson(course: Course, index: number) {
  if (course === "tutorial") addProgress({ tutorial: "offered" });
  update(page, { activity: "lessons", lesson: { course, index } });
}

export const closeLesson = () => update(page, { lesson: null });
