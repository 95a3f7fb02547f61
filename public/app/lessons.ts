// The way through the tutorial and the puzzles, and keeping what has been learned.

import { progressFrom, saveProgress, storedProgress } from "../storage/progress.ts";
import { type Course, merged, type Progress, page, update, user } from "../store/index.ts";

export const restoreProgress = () => update(user, { progress: progressFrom(storedProgress()) });

export function addProgress(more: Partial<Progress>) {
  user.progress = saveProgress(merged(user.progress, more));
}

/** The tutorial for whoever has not met it, or is in the middle of it and of nothing else. Otherwise the list of all lessons. */
export function openLessons() {
  const { tutorial, step, stars } = user.progress;
  const isUnderWay = tutorial === "offered" && step && Object.keys(stars).length === 0;
  if (tutorial === "new" || isUnderWay) resumeTutorial();
  else update(page, { activity: "lessons", lesson: null });
}

export const resumeTutorial = () => playLesson("tutorial", user.progress.step ?? 0);

export function playLesson(course: Course, index: number) {
  if (course === "tutorial") addProgress({ tutorial: "offered", step: index });
  update(page, { activity: page.adventure ? null : "lessons", lesson: { course, index }, lessonMenu: false });
}

/** The first that is unsolved. Only the lessons know which that is, and they load late. */
export const playNextPuzzle = () =>
  update(page, { activity: "lessons", lesson: "next-puzzle", lessonMenu: false });

export const showLessonMenu = (lessonMenu: boolean) => update(page, { lessonMenu });

export const closeLesson = () => update(page, { lesson: null, lessonMenu: false });
