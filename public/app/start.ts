// Sets the page's behaviour going. What it looks like is the scenes' business.

import { loadBoardArt } from "../board/index.ts";
import { controls } from "../input/controls.ts";
import { keepAwake } from "../input/guards.ts";
import { listenForInput } from "../input/index.ts";
import { page, retryDownloads, visit, watch } from "../store/index.ts";
import { followChallengeLinks } from "./activities.ts";
import { loadEssentials, themesOf } from "./assets.ts";
import { reportAttention } from "./attention.ts";
import { followResults } from "./auto-level.ts";
import { followClubs } from "./clubs.ts";
import { followHistory } from "./history.ts";
import { learnInviteOrigin } from "./invite.ts";
import { followLanguage } from "./language.ts";
import { restoreProgress, showLessonMenu } from "./lessons.ts";
import { followLobby } from "./lobby.ts";
import { followMapLinks } from "./map-links.ts";
import { openOverMatch, skipCutaway } from "./match/actions.ts";
import { followMoveLinks } from "./moving.ts";
import { followMuted } from "./muting.ts";
import { arrive, goBack } from "./navigation.ts";
import { keepForOffline } from "./offline.ts";
import { keepThings } from "./person.ts";
import { bindButton, bindKey, cancelRebinding, changeSettings, restoreSettings } from "./preferences.ts";
import { joinSofa, sendEmote } from "./room.ts";
import { protectShelves } from "./shelves.ts";
import { rememberPads } from "./sofa.ts";
import { followWithSound } from "./sounds.ts";
import { reloadOnWrongVersion } from "./stale-page.ts";

/** Nobody is at the big screen to press Retry. */
const SCREEN_RETRY_MS = 5000;

/** Comes first. The page starts, and is drawn, when this resolves. */
export function prepare() {
  restoreSettings();
  return followLanguage();
}

export function startScreen() {
  keepAwake(() => true);
  setInterval(retryDownloads, SCREEN_RETRY_MS);
  void learnInviteOrigin();
}

export function start() {
  restoreProgress();
  rememberPads();
  followMuted();
  followClubs();
  followResults();
  watch(
    () => page.device,
    (device) => document.documentElement.setAttribute("data-device", device),
  );
  // A head start only: the match loads its art itself, and reports a failure.
  watch(
    () => visit.room?.state === "waiting" && visit.room.settings,
    (settings) =>
      settings &&
      Promise.all(
        themesOf(settings.map, settings.rules).map((theme) => loadBoardArt(theme, settings.mode)),
      ).catch(console.warn),
  );
  followLobby();
  followChallengeLinks();
  followMapLinks();
  followMoveLinks();
  reportAttention();
  followWithSound();
  protectShelves();
  reloadOnWrongVersion();
  const openMenu = () => (page.lesson ? showLessonMenu(true) : openOverMatch("menu"));
  listenForInput(
    { back: goBack, openMenu, skipCutaway, joinSofa, bindKey, bindButton, cancelRebinding },
    (layout) => changeSettings({ layout }),
  );
  controls.on("emote", sendEmote);
  addEventListener("online", retryDownloads);
  void loadEssentials();
  keepForOffline();
  void arrive();
  void keepThings();
  followHistory(goBack);
}
