// Sets the page's behaviour going. What it looks like is the scenes' business.

import { loadBoardArt } from "./board/index.js";
import { controls } from "./input/controls.js";
import { listenForInput } from "./input/index.js";
import { loadEssentials, sheetOf } from "./state/assets.js";
import { followLobby } from "./state/lobby.js";
import { arrive, followMapLinks } from "./state/navigation.js";
import { keepForOffline } from "./state/offline.js";
import { followWithSound } from "./state/sounds.js";
import { watch } from "./state/store.js";

export function start() {
  watch(
    ({ scene }) => scene,
    (scene) => document.body.setAttribute("data-scene", scene),
  );
  watch(
    ({ language }) => language,
    (language) => document.documentElement.setAttribute("lang", language === "zh" ? "zh-CN" : "en"),
  );
  // A head start only: the match loads its art itself, and reports a failure.
  watch(
    ({ room }) => room && sheetOf(room.settings.map)?.theme,
    (theme) => theme && loadBoardArt(theme).catch(console.warn),
  );
  followLobby();
  followMapLinks();
  followWithSound();
  listenForInput();
  const moved = new Promise((resolve) => controls.addEventListener("hold", resolve, { once: true }));
  keepForOffline({ loaded: loadEssentials(), moved }).catch(console.warn);
  void arrive();
}
