// What the page may use although one of the oldest browsers lacks it, or a part of it, and why no player is hurt.
// An exemption covers a property's values too.

/** @type {Record<string, string>} */
export const EXEMPTIONS = {
  "api.AbortSignal.timeout_static": "Only the name of the error differs, and nothing reads it.",
  "api.CanvasRenderingContext2D.font": "Only reading it back differs.",
  "api.OffscreenCanvasRenderingContext2D.font": "Only reading it back differs.",
  "api.FontFaceSet.check": "At worst a font that is already there is asked for again.",
  "api.KeyboardEvent.repeat": "At worst a held key presses once more.",
  "api.Navigator.canShare": "It is called only where it exists; elsewhere the file is downloaded.",
  "api.Navigator.clearAppBadge": "As Navigator.setAppBadge.",
  "api.Navigator.setAppBadge": "It is called only where it exists; the title says the same.",
  "api.Navigator.share": "As Navigator.canShare.",
  "api.Navigator.vibrate": "It is called, and offered in the settings, only where it exists.",
  "api.Navigator.wakeLock": "It is called only where it exists; elsewhere the screen may dim.",
  "api.WakeLock": "As Navigator.wakeLock.",
  "api.WakeLockSentinel": "As Navigator.wakeLock.",
  "css.properties.background-clip.text": "The build adds -webkit-background-clip, which takes this value.",
  "css.properties.cursor": "A phone has no pointer.",
  "css.properties.forced-color-adjust": "Safari never forces colours.",
  "css.properties.overscroll-behavior":
    "A box with nothing to scroll passes the drag to a page that cannot scroll.",
  "css.properties.scrollbar-color": "The system's scroll bar shows instead.",
  "css.properties.scrollbar-width": "The system's scroll bar shows instead.",
  "css.properties.text-size-adjust": "Desktop Safari never enlarges text.",
  "css.properties.text-wrap": "The lines are less even.",
};
