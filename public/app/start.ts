// Sets the page's behaviour going. What it looks like is the scenes' business.

import { loadBoardArt } from "../board/index.ts";
import type { Emote } from "../gen/types.js";
import { controls } from "../input/controls.ts";
import { listenForInput } from "../input/index.ts";
import { driver } from "../play/index.ts";
import { getState, update, watch } from "../store/store.ts";
import { followMapLinks } from "./activities.ts";
import { loadEssentials, themesOf } from "./assets.ts";
import { reportAttention } from "./attention.ts";
import { followHistory } from "./history.ts";
import { closeLesson, restoreProgress } from "./lessons.ts";
import { followLobby } from "./lobby.ts";
import { followMuted } from "./muting.ts";
import { arrive, goBack } from "./navigation.ts";
import { openOverMatch } from "./notices.ts";
import { keepForOffline } from "./offline.ts";
import { pausePractice } from "./pausing.ts";
import { cancelRebinding, finishRebinding, restoreSettings } from "./preferences.ts";
import { sendEmote } from "./room.ts";
import { sceneOf } from "./scene.ts";
import { protectShelves } from "./shelves.ts";
import { followSofa, joinSofa } from "./sofa.ts";
import { followWithSound } from "./sounds.ts";
import { reloadOnWrongVersion } from "./stale-page.ts";

export function start() {
  // First, so that whoever else follows the store sees the scene that goes with it.
  watch(sceneOf, (scene) => update({ scene }));
  restoreSettings();
  restoreProgress();
  followMuted();
  watch(
    ({ device }) => device,
    (device) => document.documentElement.setAttribute("data-device", device),
  );
  watch(
    ({ language }) => language,
    (language) => document.documentElement.setAttribute("lang", language === "zh" ? "zh-CN" : "en"),
  );
  // A head start only: the match loads its art itself, and reports a failure.
  watch(
    ({ room }) => room?.state === "waiting" && room.settings,
    (settings) =>
      settings &&
      Promise.all(
        themesOf(settings.map, settings.rules).map((theme) => loadBoardArt(theme, settings.mode)),
      ).catch(console.warn),
  );
  followLobby();
  followMapLinks();
  reportAttention();
  pausePractice();
  followSofa();
  followWithSound();
  protectShelves();
  reloadOnWrongVersion();
  listenForInput({
    menus: {
      back: goBack,
      join: joinSofa,
      open: () => (getState().lesson ? closeLesson() : openOverMatch("menu")),
    },
    rebinder: { finish: finishRebinding, cancel: cancelRebinding },
  });
  controls.addEventListener("hold", () => driver.hold(controls.direction));
  controls.addEventListener("bubble", () => driver.press("bubble"));
  controls.addEventListener("item", () => driver.press("item"));
  controls.addEventListener("emote", (event) => sendEmote((event as CustomEvent<Emote>).detail));
  void loadEssentials();
  keepForOffline();
  void arrive();
  followHistory(goBack);
}
