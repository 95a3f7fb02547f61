// What the list of a person's devices calls this one: its system and its browser, such as "iPhone · WeChat".

/** The first that matches counts, since every browser also claims to be those after it. */
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  HarmonyOS: /Harmony/,
  Android: /Android/,
  Chromebook: /CrOS/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};
const BROWSERS = {
  WeChat: /MicroMessenger/,
  QQ: /\bQQ\/|QQBrowser/,
  DingTalk: /DingTalk/,
  Edge: /Edg\w*\//,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};

export const deviceLabel = () =>
  [SYSTEMS, BROWSERS]
    .flatMap(
      (table) => Object.entries(table).find(([, pattern]) => pattern.test(navigator.userAgent))?.[0] ?? [],
    )
    .join(" · ") || undefined;
