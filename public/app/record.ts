// Opening the dialogs of the player's record and of the day's challenge.

import { page, update } from "../store/index.ts";
import { today } from "./calendar.ts";
import { stayOnResult } from "./match/actions.ts";

export function openRecord() {
  stayOnResult();
  page.career = "record";
}

export const openChallenge = (day = today()) => update(page, { career: { day } });

export const closeCareer = () => update(page, { career: null });
