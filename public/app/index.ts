// What happens when: all that the player can ask of the page, and what follows from the room's messages. Scenes
// call these actions, which never throw: a failure becomes a notice or an interruption.
// This folder must not know how anything looks or is worded.

export * from "./activities.ts";
export * from "./adventure.ts";
export * from "./assets.ts";
export * from "./calendar.ts";
export * from "./chat.ts";
export * from "./clipboard.ts";
export * from "./clubs.ts";
export * from "./cups.ts";
export * from "./invite.ts";
export * from "./lessons.ts";
export * from "./map-links.ts";
export * from "./match/actions.ts";
export { hasCamera } from "./match/camera.ts";
export * from "./moving.ts";
export * from "./muting.ts";
export * from "./navigation.ts";
export * from "./notices.ts";
export * from "./preferences.ts";
export * from "./room.ts";
export * from "./saving.ts";
export * from "./shelves.ts";
export * from "./stale-page.ts";
