import type { Highlight } from "../../store/watch.ts";
import { COMMON, entrantName, wordsOf } from "../../strings/index.ts";
import { bench } from "../bench/strings.ts";
import { replay } from "../replay/strings.ts";

export const watch = {
  "watch.trapped-many": "{by} 一口气困住 {count} 个",
  "watch.popped-many": "{by} 连着戳破 {count} 个",
  "watch.freed-many": "{by} 连着救出 {count} 个",
  "watch.connecting": "正在入场…",
  "watch.waiting": "马上开始…",
  "watch.count": "{count} 人在看",
};

export const t = wordsOf({ ...COMMON, bench, replay, watch });

export function captionOf({ deed, who, victims }: Highlight) {
  const by = entrantName(who);
  if (victims.length > 1 && (deed === "trapped" || deed === "popped" || deed === "freed"))
    return t(`watch.${deed}-many`, { by, count: victims.length });
  return t(`moment.${deed}`, { by, name: entrantName(victims[0] ?? who) });
}
