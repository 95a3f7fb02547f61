import type { Highlight } from "../../store/watch.ts";
import { entrantName, STRINGS, type Wording, wordsOf } from "../../strings/index.ts";
import { bench } from "../bench/strings.ts";
import { replay } from "../replay/strings.ts";

export const watch = {
  "watch.trapped-many": ["{by} 一口气困住 {count} 个", "{by} traps {count} in one go"],
  "watch.popped-many": ["{by} 连着戳破 {count} 个", "{by} pops {count} in a row"],
  "watch.freed-many": ["{by} 连着救出 {count} 个", "{by} rescues {count} in a row"],
  "watch.connecting": ["正在入场…", "Finding you a place…"],
  "watch.waiting": ["马上开始…", "Starting soon…"],
  "watch.count": ["{count} 人在看", "{count} watching"],
} satisfies Record<string, Wording>;

export const t = wordsOf({ ...STRINGS, ...bench, ...replay, ...watch });

export function captionOf({ deed, who, victims }: Highlight) {
  const by = entrantName(who);
  if (victims.length > 1 && (deed === "trapped" || deed === "popped" || deed === "freed"))
    return t(`watch.${deed}-many`, { by, count: victims.length });
  return t(`moment.${deed}`, { by, name: entrantName(victims[0] ?? who) });
}
