// What there is to say of a stage. The build has read the game's own, and any other is read here.

import { loadPracticeWasm } from "../../app/index.ts";
import { ISLANDS } from "../../gen/adventure.ts";
import type { StageBrief } from "../../gen/types.js";
import { readStage } from "../../gen/wasm/bubble_practice.js";
import type { WhichStage } from "../../store/index.ts";
import { useDownload } from "../../ui/index.ts";

async function read(text: string | undefined) {
  if (text === undefined) return null;
  await loadPracticeWasm();
  return { text, brief: JSON.parse(readStage(text)) as StageBrief | null };
}

/** Nothing while a custom stage is being read, or if its text is no stage. */
export function useStage({ id, text }: WhichStage = {}): StageBrief | undefined {
  const { value } = useDownload(() => read(text), [text]);
  if (text === undefined) return ISLANDS.flatMap(({ stages }) => stages).find((stage) => stage.id === id);
  return (value?.text === text && value.brief) || undefined;
}
