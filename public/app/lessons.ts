// The way through the tutorial and the puzzles, and keeping what has been learned.

import { progressFrom, saveProgress, storedProgress } from "../storage/progress.ts";
import { merged, type Progress } from "../store/progress.ts";
import type { Course } from "../store/state.ts";
import { getState, update } from "../store/store.ts";

export const restoreProgress = () => update({ progress: progressFrom(storedProgress()) });

export function addProgress(more: Partial<Progress>) {
  update({ progress: saveProgress(merged(getState().progress, more)) });
}

/** The tutorial for whoever has not met it, and otherwise the list of all lessons. */
export function openLessons() {
  if (getState().progress.tutorial === "new") playLesson("tutorial", 0);
  else update({ activity: "lessons", lesson: null });
}

export function playLesson(course: Course, index: number) {
  if (course === "tutorial") addProgress({ tutorial: "offered" });
  update({ activity: "lessons", lesson: { course, index } });
}

export const closeLesson = () => update({ lesson: null });
