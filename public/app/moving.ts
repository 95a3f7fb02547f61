// Opening the dialog for changing devices, and the links that carry a code to it. The rest is in sync/account.ts.

import { readStored, writeStored } from "../storage/web.ts";
import { type MovingPage, page } from "../store/index.ts";
import { stayOnResult } from "./match/actions.ts";

/** The code that waits for an answer, so that a reload asks again. */
const STORAGE_KEY = "bubble-bay.move";

/** In the fragment, which no server sees. */
export const moveLink = (origin: string, code: string) => `${origin}/#move=${code}`;

/** The code of such a link, if the text has one in it. */
export const moveCodeIn = (text: string) => /#move=([\w-]*)/i.exec(text.normalize("NFKC"))?.[1];

export function openMoving(moving: MovingPage) {
  stayOnResult();
  page.moving = moving;
}

export function askAboutCode(code: string) {
  writeStored("sessionStorage", STORAGE_KEY, { code });
  openMoving({ code });
}

export const forgetCode = () => writeStored("sessionStorage", STORAGE_KEY, null);

export function closeMoving() {
  forgetCode();
  page.moving = null;
}

/** A code is a secret, so it leaves the address as soon as it is read. */
export function followMoveLinks() {
  const take = () => {
    const code = moveCodeIn(location.hash);
    if (code === undefined) return;
    history.replaceState(history.state, "", location.pathname + location.search);
    askAboutCode(code);
  };
  const { code } = readStored("sessionStorage", STORAGE_KEY);
  if (typeof code === "string") page.moving = { code };
  take();
  window.addEventListener("hashchange", take);
}
