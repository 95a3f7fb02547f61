import type { Scene, State } from "../store/state.ts";

/** The one place that decides what shows. */
export function sceneOf({ named, activity, lesson, inside, match, result }: State): Scene {
  if (match && !result) return "match";
  if (activity === "replay") return activity;
  if (result) return "result";
  if (inside) return "room";
  if (named && lesson) return "lesson";
  return named ? (activity ?? "lobby") : "login";
}
