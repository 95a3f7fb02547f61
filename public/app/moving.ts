// Opening the dialog for changing devices, and the links that carry a code to it. The rest is in sync/account.ts.

import { keepMoveCode, keptMoveCode } from "../storage/tab.ts";
import { type MovingPage, page } from "../store/index.ts";
import { stayOnResult } from "./match/actions.ts";

/** In the fragment, which no server sees. */
export const moveLink = (origin: string, code: string) => `${origin}/#move=${code}`;

/** The code of such a link, if the text has one in it. */
export const moveCodeIn = (text: string) => /#move=([\w-]*)/i.exec(text.normalize("NFKC"))?.[1];

export function openMoving(moving: MovingPage) {
  stayOnResult();
  page.moving = moving;
}

export function askAboutCode(code: string) {
  keepMoveCode(code);
  openMoving({ code });
}

export const forgetCode = () => keepMoveCode(null);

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
  const code = keptMoveCode();
  if (code !== null) page.moving = { code };
  take();
  window.addEventListener("hashchange", take);
}
