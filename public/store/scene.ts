import { computed } from "@preact/signals";
import { login } from "./login.ts";
import { type Activity, page } from "./page.ts";
import { visit } from "./visit.ts";

export type Scene =
  | "login"
  | "lobby"
  | "club"
  | "cup"
  | "adventure"
  | "plaza"
  | "room"
  | "match"
  | "result"
  | "lesson"
  | Activity;

/** The one place that decides what shows. */
const scene = computed((): Scene => {
  if (visit.match && !visit.result) return "match";
  if (page.activity === "replay") return "replay";
  if (visit.result) return "result";
  // A heat has nothing to choose, so its players wait on the cup's page. A result shows without a name.
  if (page.cup) return "cup";
  if (visit.inside) return "room";
  // A map's card shows before a name is asked for.
  if (page.plaza.length > 0 && !page.activity) return "plaza";
  if (!login.named) return "login";
  if (page.lesson) return "lesson";
  return page.activity ?? (page.club ? "club" : page.adventure ? "adventure" : "lobby");
});

export const currentScene = () => scene.value;
