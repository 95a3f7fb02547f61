import type { Scene, State } from "../store/state.ts";

/** The one place that decides what shows. */
export function sceneOf({ named, tool, inside, match, result }: State): Scene {
  if (match && !result) return "match";
  if (tool === "replay") return tool;
  if (result) return "result";
  if (inside) return "room";
  return named ? (tool ?? "lobby") : "login";
}
