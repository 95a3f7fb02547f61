import type { Scene, State } from "../store/state.ts";

/** The one place that decides what shows. */
export function sceneOf({ named, tool, lesson, inside, match, result }: State): Scene {
  if (match && !result) return "match";
  if (tool === "replay") return tool;
  if (result) return "result";
  if (inside) return "room";
  if (named && lesson) return "lesson";
  return named ? (tool ?? "lobby") : "login";
}
