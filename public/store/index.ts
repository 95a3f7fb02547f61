// All that the page knows, as plain data that is grouped by scene. Anything may read it.
// This folder must not know where any of it comes from.

export * from "./account.ts";
export * from "./adventure.ts";
export * from "./downloads.ts";
export * from "./emotes.ts";
export * from "./language.ts";
export * from "./lobby.ts";
export * from "./login.ts";
export * from "./match.ts";
export * from "./pads.ts";
export * from "./page.ts";
export * from "./progress.ts";
export * from "./reactive.ts";
export * from "./record.ts";
export * from "./replay.ts";
export * from "./scene.ts";
export * from "./selectors.ts";
export * from "./settings.ts";
export * from "./trouble.ts";
export * from "./user.ts";
export * from "./visit.ts";
