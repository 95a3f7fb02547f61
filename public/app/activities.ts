// Opening and closing the editor, the replay viewer, the record and the day's challenge.

import { activityBehind, type Handover, login, page, update, visit } from "../store/index.ts";
import { dayIn, today } from "./calendar.ts";
import { stayOnResult } from "./match/actions.ts";

export function openEditor(handover: Handover | null = null) {
  update(page, { activity: "editor", handover });
}

export function openReplay(handover: Handover | null = null) {
  stayOnResult();
  update(page, { activity: "replay", handover });
}

/** Leaves the editor, the replay or the lessons for where it was opened. */
export function closeActivity() {
  update(page, { activity: activityBehind(), handover: null, lesson: null });
}

export function openRecord() {
  stayOnResult();
  page.career = "record";
}

export function openWardrobe() {
  stayOnResult();
  page.career = "wardrobe";
}

export const openChallenge = (day = today()) => update(page, { career: { day } });

export const closeCareer = () => update(page, { career: null });

/** What the activity was asked to open, once. */
export function takeHandover() {
  const { handover } = page;
  page.handover = null;
  return handover;
}

/** Whether the viewer is to go on with the replay that a match broke into. It is asked once. */
export function takePausedReplay() {
  const { replayPaused } = page;
  page.replayPaused = false;
  return replayPaused;
}

/** The changes that open the challenge in the address, if there is one. */
export function challengeInTheAddress() {
  const day = dayIn(location.hash);
  return day === null ? {} : { career: { day } };
}

/** Its link, pasted into the address bar, changes only the fragment, and so loads no page. */
export function followChallengeLinks() {
  window.addEventListener(
    "hashchange",
    () => login.named && !visit.inside && !page.cup && update(page, challengeInTheAddress()),
  );
}
